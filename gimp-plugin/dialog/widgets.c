#include "dialog/widgets.h"

GtkWidget *
lq_row_new (void)
{
  return gtk_box_new (GTK_ORIENTATION_HORIZONTAL, LQ_SPACING);
}

GtkWidget *
lq_column_new (void)
{
  return gtk_box_new (GTK_ORIENTATION_VERTICAL, LQ_SPACING);
}

GtkWidget *
lq_pack (GtkWidget *box, GtkWidget *child)
{
  gtk_box_pack_start (GTK_BOX (box), child, FALSE, FALSE, 0);
  return child;
}

GtkWidget *
lq_pack_expanding (GtkWidget *box, GtkWidget *child)
{
  gtk_box_pack_start (GTK_BOX (box), child, TRUE, TRUE, 0);
  return child;
}

GtkWidget *
lq_show_on_demand (GtkWidget *child)
{
  gtk_widget_show_all (child);
  gtk_widget_set_no_show_all (child, TRUE);
  return child;
}

GtkWidget *
lq_scrolled_new (GtkWidget *child)
{
  GtkWidget *scrolled = gtk_scrolled_window_new (NULL, NULL);

  gtk_scrolled_window_set_policy (GTK_SCROLLED_WINDOW (scrolled), GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC);
  gtk_scrolled_window_set_overlay_scrolling (GTK_SCROLLED_WINDOW (scrolled), FALSE);
  gtk_container_add (GTK_CONTAINER (scrolled), child);
  /* Tab then brings a control into view. */
  if (GTK_IS_BOX (child))
    gtk_container_set_focus_vadjustment (
        GTK_CONTAINER (child), gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scrolled)));
  return scrolled;
}

GtkWidget *
lq_paragraph_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                       "max-width-chars", 20, "xalign", 0.0, NULL);
}

GtkWidget *
lq_heading_new (const char *text)
{
  GtkWidget *label = lq_paragraph_new (text);

  gimp_label_set_attributes (GTK_LABEL (label), PANGO_ATTR_WEIGHT, PANGO_WEIGHT_BOLD, -1);
  return label;
}

GtkWidget *
lq_button_new (const char *label, GCallback callback, gpointer data)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  g_signal_connect_swapped (button, "clicked", callback, data);
  return button;
}

GtkWidget *
lq_icon_button_new (const char *icon, const char *tooltip, GCallback callback, gpointer data)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon, GTK_ICON_SIZE_BUTTON);

  gtk_widget_set_tooltip_text (button, tooltip);
  atk_object_set_name (gtk_widget_get_accessible (button), tooltip);
  g_signal_connect_swapped (button, "clicked", callback, data);
  return button;
}

GtkWidget *
lq_choice_new (void)
{
  GtkWidget *choice = gtk_combo_box_text_new ();
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (choice));

  g_object_set (cells->data, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_combo_box_set_popup_fixed_width (GTK_COMBO_BOX (choice), FALSE);
  return choice;
}

GtkWidget *
lq_menu_add (GtkWidget *menu, const char *label, GCallback callback, gpointer data)
{
  GtkWidget *item = label ? gtk_menu_item_new_with_mnemonic (label) : gtk_separator_menu_item_new ();

  if (label)
    g_signal_connect_swapped (item, "activate", callback, data);
  gtk_container_add (GTK_CONTAINER (menu), item);
  gtk_widget_show (item);
  return item;
}

GtkWidget *
lq_menu_button_new (const char *label, GtkWidget *menu)
{
  return g_object_new (GTK_TYPE_MENU_BUTTON, "popup", menu, "label", label, "use-underline", TRUE, "image",
                       gtk_image_new_from_icon_name ("pan-down-symbolic", GTK_ICON_SIZE_BUTTON),
                       "always-show-image", TRUE, "image-position", GTK_POS_RIGHT, NULL);
}

GdkModifierType
lq_command_modifier (GtkWidget *widget)
{
  return gtk_widget_get_modifier_mask (widget, GDK_MODIFIER_INTENT_PRIMARY_ACCELERATOR);
}

void
lq_add_css (const char *rules)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (provider, rules, -1, NULL);
  gtk_style_context_add_provider_for_screen (gdk_screen_get_default (), GTK_STYLE_PROVIDER (provider),
                                             GTK_STYLE_PROVIDER_PRIORITY_USER + 1);
}

typedef struct
{
  LqDrag *drag;
  gpointer data;
} DragHandler;

static gboolean
on_press (GtkWidget *area, GdkEventButton *event, DragHandler *handler)
{
  handler->drag (handler->data, event->x, event->y, event);
  return TRUE;
}

static gboolean
on_motion (GtkWidget *area, GdkEventMotion *event, DragHandler *handler)
{
  if (event->state & GDK_BUTTON1_MASK)
    handler->drag (handler->data, event->x, event->y, NULL);
  return TRUE;
}

GtkWidget *
lq_drag_area_new (int width, int height, GCallback draw, LqDrag *drag, gpointer data)
{
  GtkWidget *area = gtk_drawing_area_new ();
  DragHandler *handler = g_new (DragHandler, 1);

  *handler = (DragHandler) { drag, data };
  g_object_set_data_full (G_OBJECT (area), "drag", handler, g_free);
  gtk_widget_set_size_request (area, width, height);
  gtk_widget_add_events (area, GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK | GDK_BUTTON1_MOTION_MASK);
  g_signal_connect (area, "draw", draw, data);
  g_signal_connect (area, "button-press-event", G_CALLBACK (on_press), handler);
  g_signal_connect (area, "motion-notify-event", G_CALLBACK (on_motion), handler);
  return area;
}

void
lq_use_ink (GtkWidget *widget, cairo_t *cr, double alpha)
{
  GtkStyleContext *context = gtk_widget_get_style_context (widget);
  GdkRGBA ink;

  gtk_style_context_get_color (context, gtk_style_context_get_state (context), &ink);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, alpha);
}

void
lq_paint_checks (cairo_t *cr)
{
  cairo_pattern_t *checks = gimp_cairo_checkerboard_create (cr, GIMP_CHECK_SIZE, NULL, NULL);

  cairo_set_source (cr, checks);
  cairo_paint (cr);
  cairo_pattern_destroy (checks);
}

gpointer
lq_state_attach (GtkWidget *owner, gsize size)
{
  gpointer state = g_malloc0 (size);

  g_object_set_data_full (G_OBJECT (owner), "state", state, g_free);
  return state;
}

gpointer
lq_binding_attach (GtkWidget *owner, const LqBinding *binding, gsize size)
{
  LqBinding *copy = lq_state_attach (owner, size);

  *copy = *binding;
  return copy;
}

gpointer
lq_state_of (gpointer owner)
{
  return g_object_get_data (owner, "state");
}

static void
stop_following (GtkWidget *owner, LqEditor *editor)
{
  g_signal_handlers_disconnect_by_data (editor, owner);
}

void
lq_follow (LqEditor *editor, GtkWidget *owner, void (*sync) (GtkWidget *owner))
{
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (sync), owner);
  g_signal_connect (owner, "destroy", G_CALLBACK (stop_following), editor);
  sync (owner);
}

void
lq_color_button_set (GtkWidget *button, LqColor color)
{
  GeglColor *shown = gegl_color_new (NULL);

  gegl_color_set_pixel (shown, babl_format ("R'G'B'A float"), &color);
  gimp_color_button_set_color (GIMP_COLOR_BUTTON (button), shown);
  g_object_unref (shown);
}

/* Rounded to 8 bits, so that a style's file has the six digits that the color picker showed. */
LqColor
lq_color_from_gegl (GeglColor *color)
{
  guint8 bytes[4] = { 0 };

  gegl_color_get_pixel (color, babl_format ("R'G'B'A u8"), bytes);
  return (LqColor) { (float) bytes[0] / 255, (float) bytes[1] / 255, (float) bytes[2] / 255,
                     (float) bytes[3] / 255 };
}

GtkWidget *
lq_color_button_new (const char *title, LqColor color)
{
  GeglColor *initial = gegl_color_new ("black");
  GtkWidget *button = gimp_color_button_new (title, 56, 16, initial, GIMP_COLOR_AREA_SMALL_CHECKS);

  g_object_unref (initial);
  lq_color_button_set (button, color);
  gimp_color_button_set_update (GIMP_COLOR_BUTTON (button), TRUE);
  return button;
}

LqColor
lq_color_button_get (GtkWidget *button)
{
  GeglColor *chosen = gimp_color_button_get_color (GIMP_COLOR_BUTTON (button));
  LqColor color = lq_color_from_gegl (chosen);

  g_object_unref (chosen);
  return color;
}

void
lq_remove_children (GtkWidget *container)
{
  g_list_free_full (gtk_container_get_children (GTK_CONTAINER (container)),
                    (GDestroyNotify) gtk_widget_destroy);
}

#include <math.h>

#include "dialog/kept-effects.h"
#include "dialog/listing.h"
#include "dialog/parts.h"
#include "dialog/resources.h"

#define CHIP_SIDE 12

typedef struct
{
  LqEditor *editor;
  GtkWidget *list, *duplicate, *remove, *up, *down;
  gboolean syncing;
  double height; /* of the part in view */
} EffectList;

static LqSettings *
page_of (gpointer row)
{
  return g_object_get_data (row, "page");
}

static void
on_ticked (GtkToggleButton *tick, EffectList *self)
{
  if (self->syncing)
    return;
  lq_editor_enable (self->editor, page_of (tick), gtk_toggle_button_get_active (tick));
  if (gtk_toggle_button_get_active (tick))
    lq_editor_show (self->editor, page_of (tick));
}

static void
on_row_selected (GtkListBox *list, GtkListBoxRow *row, EffectList *self)
{
  if (row && !self->syncing)
    lq_editor_show (self->editor, page_of (row));
}

/* As in Photoshop, a click on an effect's name also switches it on. */
static void
on_row_activated (GtkListBox *list, GtkListBoxRow *row, EffectList *self)
{
  if (g_object_get_data (G_OBJECT (row), "tick"))
    lq_editor_enable (self->editor, page_of (row), TRUE);
}

/* The first parameter in use, on the open part of the page, that passes `test`; NULL if there is none. */
static const LqParam *
next_shown (const LqSettings *effect, const LqParam *after, gboolean (*test) (const LqParam *))
{
  for (const LqParam *param = after ? after + 1 : effect->schema->params;
       param < effect->schema->params + effect->schema->n_params; param++)
    if (!param->advanced && test (param) && lq_settings_uses (effect, param))
      return param;
  return NULL;
}

static gboolean
is_paint (const LqParam *param)
{
  return param->type == LQ_PARAM_COLOR || (param->type == LQ_PARAM_GRADIENT && !param->may_be_empty);
}

static gboolean
is_length (const LqParam *param)
{
  return param->unit == LQ_UNIT_PIXELS;
}

static gboolean
draw_chip (GtkWidget *chip, cairo_t *cr, const LqSettings *effect)
{
  const LqParam *paint = next_shown (effect, NULL, is_paint);

  if (!paint)
    return TRUE;

  g_autoptr (LqGradient) gradient = paint->type == LQ_PARAM_GRADIENT
                                        ? lq_gradient_parse (lq_param_text (paint, effect), NULL)
                                        : lq_gradient_new ();

  if (paint->type == LQ_PARAM_COLOR)
    g_array_append_vals (gradient->colors, &(LqStop) { 0, 0.5, lq_param_color (paint, effect) }, 1);
  lq_paint_gradient (cr, gradient, LQ_INTERPOLATION_CLASSIC, 0, CHIP_SIDE, CHIP_SIDE);
  cairo_rectangle (cr, 0, 0, CHIP_SIDE, CHIP_SIDE);
  lq_use_ink (chip, cr, 0.5);
  cairo_stroke (cr);
  return TRUE;
}

/* The first two lengths, such as a shadow's distance and size. */
static void
show_lengths (GtkWidget *label, const LqSettings *effect)
{
  const LqParam *first = next_shown (effect, NULL, is_length),
                *second = first ? next_shown (effect, first, is_length) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  if (first)
    g_string_printf (text, "%g", round (10 * lq_param_number (first, effect)) / 10);
  if (second && lq_param_number (second, effect) != 0)
    g_string_append_printf (text, " / %g", round (10 * lq_param_number (second, effect)) / 10);
  gtk_label_set_text (GTK_LABEL (label), text->str);
  gtk_widget_queue_draw (gtk_widget_get_parent (label));
}

/* A color and lengths tell apart the effects of one kind. */
static void
add_marks (GtkWidget *row, GtkWidget *line, LqSettings *effect)
{
  GtkWidget *lengths = lq_pack (line, gtk_label_new (NULL));
  GtkWidget *chip = lq_pack (line, g_object_new (GTK_TYPE_DRAWING_AREA, "valign", GTK_ALIGN_CENTER, NULL));

  gimp_label_set_attributes (GTK_LABEL (lengths), PANGO_ATTR_SCALE, 0.85, -1);
  gtk_widget_set_size_request (chip, CHIP_SIDE, CHIP_SIDE);
  g_signal_connect (chip, "draw", G_CALLBACK (draw_chip), effect);
  g_object_set_data (G_OBJECT (row), "lengths", lengths);
}

static void
sync_row (GtkWidget *row, gpointer data)
{
  EffectList *self = data;
  GtkToggleButton *tick = g_object_get_data (G_OBJECT (row), "tick");

  if (tick)
    gtk_toggle_button_set_active (tick, page_of (row)->enabled);
  if (g_object_get_data (G_OBJECT (row), "lengths"))
    show_lengths (g_object_get_data (G_OBJECT (row), "lengths"), page_of (row));
  if (page_of (row) == self->editor->page)
    gtk_list_box_select_row (GTK_LIST_BOX (self->list), GTK_LIST_BOX_ROW (row));
}

/* From the top if the list has changed its height, so that growing shows all that it can. */
static void
show_selected_row (GtkListBox *list, const GdkRectangle *unused, EffectList *self)
{
  GtkAdjustment *scroll = gtk_list_box_get_adjustment (list);
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_selected_row (list));
  GtkAllocation place = { 0 };

  if (gtk_adjustment_get_page_size (scroll) != self->height)
    gtk_adjustment_set_value (scroll, 0);
  self->height = gtk_adjustment_get_page_size (scroll);
  if (row)
    gtk_widget_get_allocation (row, &place);
  if (place.height > 1)
    gtk_adjustment_clamp_page (scroll, place.y, place.y + place.height);
}

static void
sync_list (EffectList *self)
{
  self->syncing = TRUE;
  gtk_container_foreach (GTK_CONTAINER (self->list), sync_row, self);
  self->syncing = FALSE;
  gtk_widget_set_sensitive (self->duplicate, lq_editor_shows_effect (self->editor));
  gtk_widget_set_sensitive (self->remove, lq_editor_shows_effect (self->editor));
  gtk_widget_set_sensitive (self->up, lq_editor_can_move (self->editor, -1));
  gtk_widget_set_sensitive (self->down, lq_editor_can_move (self->editor, 1));
}

static void
add_row (EffectList *self, LqSettings *page, const char *label, gboolean starts_section)
{
  GtkWidget *row = gtk_list_box_row_new (), *line = lq_row_new ();

  if (page && page != &self->editor->style->options->settings)
    {
      GtkWidget *tick = lq_pack (line, gtk_check_button_new ());

      gtk_widget_set_can_focus (tick, FALSE);
      atk_object_set_name (gtk_widget_get_accessible (tick), label);
      g_object_set_data (G_OBJECT (tick), "page", page);
      g_object_set_data (G_OBJECT (row), "tick", tick);
      g_signal_connect (tick, "toggled", G_CALLBACK (on_ticked), self);
      gtk_widget_set_tooltip_text (row, _ (page->schema->help));
    }
  lq_pack_expanding (line, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "ellipsize",
                                         PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  if (page && page != &self->editor->style->options->settings
      && lq_listing_find (self->editor->style, page->schema, 1))
    add_marks (row, line, page);
  g_object_set (line, "margin-start", LQ_SPACING, "margin-end", LQ_SPACING, "height-request", 22, NULL);
  g_object_set_data (G_OBJECT (row), "page", page);
  g_object_set_data (G_OBJECT (row), "starts-section", GINT_TO_POINTER (starts_section));
  gtk_container_add (GTK_CONTAINER (row), line);
  gtk_widget_show_all (row);
  gtk_container_add (GTK_CONTAINER (self->list), row);
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
  if (g_object_get_data (G_OBJECT (row), "starts-section") && !gtk_list_box_row_get_header (row))
    gtk_list_box_row_set_header (
        row, g_object_new (GTK_TYPE_SEPARATOR, "margin-top", 2, "margin-bottom", 2, NULL));
}

static void
rebuild (EffectList *self)
{
  const LqStyle *style = self->editor->style;
  LqTier previous = LQ_TIER_NODE;
  gboolean had_focus = gtk_container_get_focus_child (GTK_CONTAINER (self->list)) != NULL;

  self->syncing = TRUE;
  lq_remove_children (self->list);
  add_row (self, NULL, _ ("Styles"), FALSE);
  add_row (self, &style->options->settings, _ (style->options->settings.schema->label), FALSE);
  for (guint i = 0; i < style->effects->len; i++)
    {
      LqSettings *effect = style->effects->pdata[i];
      LqTier tier = effect->schema->tier;

      add_row (self, effect, _ (effect->schema->label),
               i == 0 || (tier == LQ_TIER_REPAINT && tier != previous));
      previous = tier;
    }
  sync_list (self);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (GTK_LIST_BOX (self->list))));
}

void
lq_effect_list_focus (GtkWidget *column)
{
  EffectList *self = lq_state_of (column);

  sync_list (self);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (GTK_LIST_BOX (self->list))));
}

static gboolean
on_key (GtkWidget *list, GdkEventKey *key, LqEditor *editor)
{
  guint command = key->state & lq_command_modifier (list) ? gdk_keyval_to_lower (key->keyval) : 0;

  if (command == GDK_KEY_c)
    lq_page_copy (editor, list);
  else if (command == GDK_KEY_v)
    lq_page_paste (editor);
  else if (command == GDK_KEY_d && lq_editor_shows_effect (editor))
    lq_editor_duplicate (editor);
  else if (key->keyval == GDK_KEY_Delete && lq_editor_shows_effect (editor))
    lq_editor_remove (editor);
  else if (key->keyval == GDK_KEY_space && lq_editor_shows_effect (editor))
    lq_editor_enable (editor, editor->page, !editor->page->enabled);
  else if (key->keyval == GDK_KEY_Right)
    gtk_widget_child_focus (g_object_get_data (G_OBJECT (list), "pages"), GTK_DIR_TAB_FORWARD);
  else
    return FALSE;
  return TRUE;
}

static void
on_add (LqEditor *editor, GtkWidget *item)
{
  g_autoptr (LqSettings) effect = lq_default_settings (g_object_get_data (G_OBJECT (item), "schema"));

  lq_editor_add (editor, effect);
}

static GtkWidget *
new_add_button (LqEditor *editor)
{
  GtkWidget *menu = gtk_menu_new ();

  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    if ((*schema)->tier != LQ_TIER_NODE)
      g_object_set_data (G_OBJECT (lq_menu_add (menu, _ ((*schema)->label), G_CALLBACK (on_add), editor)),
                         "schema", (gpointer) *schema);
  return g_object_new (GTK_TYPE_MENU_BUTTON, "popup", menu, "direction", GTK_ARROW_UP, "image",
                       gtk_image_new_from_icon_name (GIMP_ICON_LIST_ADD, GTK_ICON_SIZE_BUTTON),
                       "tooltip-text", _ ("Add an effect"), NULL);
}

static void
move_up (LqEditor *editor)
{
  lq_editor_move (editor, -1);
}

static void
move_down (LqEditor *editor)
{
  lq_editor_move (editor, 1);
}

static GtkWidget *
add_button (EffectList *self, GtkWidget *row, const char *icon, const char *tooltip,
            void (*action) (LqEditor *))
{
  return lq_pack_expanding (row, lq_icon_button_new (icon, tooltip, G_CALLBACK (action), self->editor));
}

GtkWidget *
lq_effect_list_new (LqEditor *editor, GtkWidget *pages)
{
  GtkWidget *column = lq_column_new (), *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  EffectList *self = lq_state_attach (column, sizeof *self);

  self->editor = editor;
  self->list = gtk_list_box_new ();
  gtk_widget_set_name (self->list, "effects");
  lq_add_css ("#effects row:selected { box-shadow: inset 4px 0 " LQ_ACCENT "; }");
  g_object_set_data (G_OBJECT (self->list), "pages", pages);
  gtk_list_box_set_selection_mode (GTK_LIST_BOX (self->list), GTK_SELECTION_BROWSE);
  gtk_list_box_set_header_func (GTK_LIST_BOX (self->list), update_header, NULL, NULL);
  gtk_scrolled_window_set_shadow_type (
      GTK_SCROLLED_WINDOW (lq_pack_expanding (column, lq_scrolled_new (self->list))), GTK_SHADOW_IN);
  lq_pack_expanding (lq_pack (column, buttons), new_add_button (editor));
  self->duplicate = add_button (self, buttons, GIMP_ICON_OBJECT_DUPLICATE, _ ("Duplicate this effect"),
                                lq_editor_duplicate);
  self->up = add_button (self, buttons, GIMP_ICON_GO_UP, _ ("Move this effect up among its kind"), move_up);
  self->down =
      add_button (self, buttons, GIMP_ICON_GO_DOWN, _ ("Move this effect down among its kind"), move_down);
  self->remove =
      add_button (self, buttons, GIMP_ICON_EDIT_DELETE, _ ("Remove this effect"), lq_editor_remove);
  rebuild (self);
  g_signal_connect (self->list, "row-selected", G_CALLBACK (on_row_selected), self);
  g_signal_connect (self->list, "key-press-event", G_CALLBACK (on_key), editor);
  g_signal_connect_after (self->list, "size-allocate", G_CALLBACK (show_selected_row), self);
  g_signal_connect_object (gtk_list_box_get_adjustment (GTK_LIST_BOX (self->list)), "notify::page-size",
                           G_CALLBACK (gtk_widget_queue_allocate), self->list, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (editor, "turned", G_CALLBACK (gtk_widget_queue_allocate), self->list);
  g_signal_connect (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  g_signal_connect_swapped (editor, "restructured", G_CALLBACK (rebuild), self);
  g_signal_connect_swapped (editor, "turned", G_CALLBACK (sync_list), self);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (sync_list), self);
  return column;
}

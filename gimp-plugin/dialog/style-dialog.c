/* The Layer Style dialog. */
#include "dialog/cancelled.h"
#include "dialog/canvas.h"
#include "dialog/controls.h"
#include "dialog/listing.h"
#include "dialog/memory.h"
#include "dialog/parts.h"
#include "dialog/samples.h"
#include "dialog/shelf.h"
#include "dialog/window.h"

#define WIDTH 940
#define HEIGHT 720
#define LIBRARY_PAGE "library"

enum
{
  PART_LIST,
  PART_PAGE,
  PART_SIDE, /* the swatch and its controls */
  N_PARTS
};

typedef struct
{
  int least_width;             /* of the grid */
  GdkRectangle cells[N_PARTS]; /* in the grid */
  GtkOrientation side;
  double swatch_width, swatch_height; /* as shares of the grid's */
} Layout;

/* The narrowest leaves the canvas of a small screen clear. */
static const Layout layouts[] = {
  { 0, { { 0, 0, 1, 1 }, { 0, 1, 2, 1 }, { 1, 0, 1, 1 } }, GTK_ORIENTATION_VERTICAL, 0.35, 0.26 },
  { 510, { { 0, 0, 1, 2 }, { 1, 0, 1, 1 }, { 1, 1, 1, 1 } }, GTK_ORIENTATION_HORIZONTAL, 0.22, 0.16 },
  { 800, { { 0, 0, 1, 1 }, { 1, 0, 1, 1 }, { 2, 0, 1, 1 } }, GTK_ORIENTATION_VERTICAL, 0.29, 0.34 },
};

typedef struct
{
  LqEditor *editor;
  GtkWidget *dialog, *grid, *parts[N_PARTS], *gallery, *page, *swatch, *list;
  const Layout *layout;
  guint arranging; /* the idle source, or 0 */
} StyleDialog;

static void
turn_page (StyleDialog *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->dialog));
  gboolean loses_focus = focus && self->page && gtk_widget_is_ancestor (focus, self->page);
  g_autofree char *help = lq_editor_shows_effect (self->editor)
                              ? g_strconcat ("reference.html#lacquer", self->editor->page->schema->name, NULL)
                              : g_strdup (self->editor->page ? "dialog.html" : "dialog.html#the-library");

  g_clear_pointer (&self->page, gtk_widget_destroy);
  gtk_widget_set_visible (self->gallery, !self->editor->page);
  if (self->editor->page)
    {
      self->page = lq_pack_expanding (self->parts[PART_PAGE], lq_page_new (self->editor));
      gtk_widget_show_all (self->page);
    }
  if (loses_focus)
    lq_effect_list_focus (self->list);
  lq_dialog_set_help (self->dialog, help);
}

static gboolean
arrange (gpointer data)
{
  StyleDialog *self = data;
  int width = gtk_widget_get_allocated_width (self->grid),
      height = gtk_widget_get_allocated_height (self->grid);
  const Layout *layout = layouts + G_N_ELEMENTS (layouts) - 1;

  self->arranging = 0;
  while (width < layout->least_width)
    layout--;
  for (int part = 0; part < N_PARTS && layout != self->layout; part++)
    gtk_container_child_set (GTK_CONTAINER (self->grid), self->parts[part], "left-attach",
                             layout->cells[part].x, "top-attach", layout->cells[part].y, "width",
                             layout->cells[part].width, "height", layout->cells[part].height, NULL);
  self->layout = layout;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->parts[PART_SIDE]), layout->side);
  gtk_box_set_child_packing (GTK_BOX (self->parts[PART_SIDE]), self->swatch,
                             layout->side == GTK_ORIENTATION_HORIZONTAL, TRUE, 0, GTK_PACK_START);
  gtk_widget_set_size_request (self->swatch, (int) (layout->swatch_width * width),
                               (int) (layout->swatch_height * height));
  return G_SOURCE_REMOVE;
}

static void
on_resized (StyleDialog *self)
{
  if (!self->arranging)
    self->arranging = g_idle_add_full (G_PRIORITY_HIGH_IDLE, arrange, self, NULL);
}

static GtkWidget *
new_side (StyleDialog *self, GimpImage *image)
{
  GtkWidget *side = lq_row_new (), *controls = lq_column_new (), *choice = NULL;

  self->swatch = lq_pack_expanding (side, lq_swatch_new (self->editor, &choice));
  lq_pack (lq_pack (side, controls), choice);
  lq_pack (controls, lq_editor_scale_slider_new (self->editor));
  lq_pack (controls, lq_preview_new (image, self->editor));
  return side;
}

static void
travel (GtkWidget *button, LqEditor *editor)
{
  lq_editor_travel (editor, *(int *) lq_state_of (button));
}

static void
sync_travel_button (LqEditor *editor, GtkWidget *button)
{
  gtk_widget_set_sensitive (button, lq_editor_can_travel (editor, *(int *) lq_state_of (button)));
}

static GtkWidget *
new_travel_button (LqEditor *editor, int direction)
{
  GtkWidget *button = gtk_button_new_from_icon_name (
      direction < 0 ? GIMP_ICON_EDIT_UNDO : GIMP_ICON_EDIT_REDO, GTK_ICON_SIZE_BUTTON);

  *(int *) lq_state_attach (button, sizeof direction) = direction;
  gtk_widget_set_tooltip_text (button, direction < 0 ? _ ("Undo (Ctrl+Z)") : _ ("Redo (Ctrl+Y)"));
  g_signal_connect (button, "clicked", G_CALLBACK (travel), editor);
  g_signal_connect (editor, "changed", G_CALLBACK (sync_travel_button), button);
  sync_travel_button (editor, button);
  return button;
}

static gboolean
on_key (GtkWidget *dialog, GdkEventKey *key, StyleDialog *self)
{
  if (!(key->state & lq_command_modifier (dialog)))
    return FALSE;
  if (gdk_keyval_to_lower (key->keyval) == GDK_KEY_f)
    lq_gallery_focus (self->gallery);
  else if (gdk_keyval_to_lower (key->keyval) == GDK_KEY_l)
    lq_effect_list_focus (self->list);
  else
    return FALSE;
  return TRUE;
}

static GtkWidget *
new_left (StyleDialog *self)
{
  GtkWidget *column = lq_column_new (), *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  self->list = lq_pack_expanding (column, lq_effect_list_new (self->editor, self->parts[PART_PAGE]));
  lq_pack (lq_pack (column, buttons), new_travel_button (self->editor, -1));
  lq_pack (buttons, new_travel_button (self->editor, 1));
  lq_pack_expanding (buttons,
                     lq_button_new (_ ("_Save Style…"), G_CALLBACK (lq_gallery_save), self->gallery));
  return column;
}

static void
fill_dialog (StyleDialog *self, GimpImage *image)
{
  GtkWidget *body = lq_dialog_body (self->dialog, GTK_ORIENTATION_VERTICAL),
            *restore = lq_restore_button_new (self->editor);

  if (restore)
    lq_pack (body, restore);
  self->grid = lq_pack_expanding (
      body, g_object_new (GTK_TYPE_GRID, "row-spacing", LQ_SPACING, "column-spacing", LQ_SPACING, NULL));
  if (gimp_image_get_base_type (image) != GIMP_RGB)
    lq_pack (body,
             lq_paragraph_new (_ ("Effects keep their colors only in an RGB image (Image > Mode > RGB).")));
  self->parts[PART_PAGE] = lq_column_new ();
  self->gallery =
      lq_pack_expanding (self->parts[PART_PAGE], lq_show_on_demand (lq_gallery_new (self->editor)));
  self->parts[PART_LIST] = new_left (self);
  self->parts[PART_SIDE] = new_side (self, image);
  for (int part = 0; part < N_PARTS; part++)
    {
      g_object_set (self->parts[part], "expand", part == PART_PAGE, NULL);
      gtk_container_add (GTK_CONTAINER (self->grid), self->parts[part]);
    }
  arrange (self);
  turn_page (self);
  gtk_widget_show_all (body);
  if (self->editor->page)
    lq_effect_list_focus (self->list);
  else
    lq_gallery_focus (self->gallery);
  g_signal_connect_swapped (self->editor, "turned", G_CALLBACK (turn_page), self);
  g_signal_connect_swapped (self->grid, "size-allocate", G_CALLBACK (on_resized), self);
  g_signal_connect (self->dialog, "key-press-event", G_CALLBACK (on_key), self);
  lq_dialog_keep_history (self->dialog, self->editor);
}

static char *
title_for (const GPtrArray *drafts)
{
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (((LqDraft *) drafts->pdata[0])->layer));
  guint count = lq_drafts_count_selected (drafts);

  if (count == 1)
    return g_strdup_printf (_ ("Layer Style: %s"), name);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Layer Style: %u layer", "Layer Style: %u layers", count), count);
}

/* The last page, unless that is of an effect which this style does not use. A layer with no style starts in
 * the library. */
static void
recall_page (LqEditor *editor)
{
  g_autofree char *name = lq_recall (LQ_WINDOW_TOPIC, "page"),
                  *unfolded = lq_recall (LQ_WINDOW_TOPIC, "unfolded");
  const LqSchema *schema = name ? lq_effect_schema_find (name) : NULL;
  LqSettings *effect = schema ? lq_listing_find (editor->style, schema, 0) : NULL;

  editor->unfolded = unfolded != NULL;
  if (effect && effect->enabled)
    lq_editor_show (editor, effect);
  else if (name && !schema && editor->page)
    lq_editor_show (editor, g_str_equal (name, LIBRARY_PAGE) ? NULL : &editor->style->options->settings);
}

static void
remember_page (const LqEditor *editor)
{
  lq_remember (LQ_WINDOW_TOPIC, "page", editor->page ? editor->page->schema->name : LIBRARY_PAGE, NULL);
  lq_remember (LQ_WINDOW_TOPIC, "unfolded", editor->unfolded ? "" : NULL, NULL);
}

gboolean
lq_style_dialog_run (GimpImage *image, LqEditor *editor)
{
  g_autofree char *title = title_for (editor->drafts);
  StyleDialog self = { editor, lq_dialog_new (title, "lacquer-style", NULL) };
  gboolean accepted = FALSE;

  recall_page (editor);
  fill_dialog (&self, image);
  accepted = lq_dialog_run (self.dialog, WIDTH, HEIGHT) == GTK_RESPONSE_OK;
  remember_page (editor);
  g_clear_handle_id (&self.arranging, g_source_remove);
  lq_samples_finish ();
  /* Widgets that lose the focus or the selection as they go would otherwise reach those already gone. */
  g_object_run_dispose (G_OBJECT (editor));
  gtk_widget_destroy (self.dialog);
  lq_note_outcome (editor, accepted);

  const char *name = lq_editor_result (editor)->style->options->name;

  if (accepted && *name)
    lq_shelf_note_use (name);
  return accepted;
}

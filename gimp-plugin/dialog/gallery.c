/* The library's page: a searchable grid of styles, each applied with one click. */
#include "dialog/controls.h"
#include "dialog/parts.h"
#include "dialog/samples.h"
#include "dialog/transfer.h"
#include "library/file.h"
#include "style/json.h"

#define THUMBNAIL_WIDTH 108
#define THUMBNAIL_HEIGHT 78
#define THUMBNAIL_SCALE 0.36

typedef struct
{
  LqEditor *editor;
  GtkWidget *search, *grid, *problems, *rename, *delete, *export_saved, *restore;
  GPtrArray *entries; /* of LqLibraryEntry, in the grid's order */
  LqStyle *replaced;  /* the work that the last click on a style replaced, if any */
  char *picked;       /* the editor's JSON just after that click */
} Gallery;

/* NULL unless one of the user's own styles is chosen. */
static const LqLibraryEntry *
chosen_saved_entry (const Gallery *gallery)
{
  g_autoptr (GList) chosen = gtk_flow_box_get_selected_children (GTK_FLOW_BOX (gallery->grid));
  const LqLibraryEntry *entry =
      chosen ? gallery->entries->pdata[gtk_flow_box_child_get_index (chosen->data)] : NULL;

  return entry && entry->path ? entry : NULL;
}

static void
sync_buttons (Gallery *gallery)
{
  gtk_widget_set_sensitive (gallery->rename, chosen_saved_entry (gallery) != NULL);
  gtk_widget_set_sensitive (gallery->delete, chosen_saved_entry (gallery) != NULL);
  gtk_widget_set_visible (gallery->restore, gallery->replaced != NULL);
}

/* So that "rain" finds a thunderstorm, and the name that scripts use finds it in any language. Nearly every
 * style has Photoshop's effects, so those would find too much. */
static char *
keywords_of (const LqStyle *style)
{
  GString *keywords = g_string_new (lq_text (style->options, "name"));

  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqSchema *schema = ((LqSettings *) style->effects->pdata[i])->schema;

      if (schema->tier == LQ_TIER_REPAINT)
        g_string_append_printf (keywords, "\n%s", _ (schema->label));
    }
  return g_string_free (keywords, FALSE);
}

/* The style at a thumbnail's scale, except for what would then be too fine to see. */
static LqStyle *
new_miniature (const LqStyle *style)
{
  LqStyle *miniature = lq_style_copy (style);

  lq_style_scale (miniature, THUMBNAIL_SCALE);
  for (guint i = 0; i < miniature->effects->len; i++)
    {
      LqSettings *effect = miniature->effects->pdata[i];

      if (effect->schema->tier == LQ_TIER_OUTLINE && !lq_int (effect, "antialias"))
        lq_set_number (effect, "size", MAX (lq_number (effect, "size"), 2), NULL);
      if (g_str_equal (effect->schema->name, "rain"))
        lq_set_number (effect, "zoom", MAX (lq_number (effect, "zoom"), 4), NULL);
    }
  return miniature;
}

static void
reload (Gallery *gallery)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  GdkPixbuf *samples[LQ_SAMPLE_SCENE + 1] = { 0 };

  gtk_flow_box_unselect_all (GTK_FLOW_BOX (gallery->grid));
  lq_remove_children (gallery->grid);
  g_clear_pointer (&gallery->entries, g_ptr_array_unref);
  gallery->entries = lq_library_list (problems);
  for (gsize kind = 0; kind < G_N_ELEMENTS (samples); kind++)
    samples[kind] = lq_sample_new (kind, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
  for (guint i = 0; i < gallery->entries->len; i++)
    {
      const LqStyle *style = ((LqLibraryEntry *) gallery->entries->pdata[i])->style;
      GtkWidget *image = gtk_image_new ();
      g_autofree char *keywords = keywords_of (style);
      g_autoptr (LqStyle) miniature = new_miniature (style);

      lq_grid_add (gallery->grid, image, lq_library_label (gallery->entries->pdata[i]), keywords);
      lq_sample_request (image, samples[lq_sample_for (style)], miniature, 1, THUMBNAIL_WIDTH,
                         THUMBNAIL_HEIGHT);
    }
  for (gsize kind = 0; kind < G_N_ELEMENTS (samples); kind++)
    g_object_unref (samples[kind]);

  g_autofree char *reasons = g_utf8_make_valid (g_strstrip (problems->str), -1);

  gtk_widget_set_tooltip_text (gallery->problems, reasons);
  gtk_widget_set_visible (gallery->problems, *reasons != '\0');
  gtk_widget_set_sensitive (gallery->export_saved,
                            ((LqLibraryEntry *) gallery->entries->pdata[0])->path != NULL);
  sync_buttons (gallery);
}

/* Trying styles on must not cost the user the settings that they made by hand. */
static void
on_style_clicked (GtkFlowBox *grid, GtkFlowBoxChild *tile, Gallery *gallery)
{
  const LqLibraryEntry *entry = gallery->entries->pdata[gtk_flow_box_child_get_index (tile)];
  g_autoptr (LqStyle) present = lq_editor_result (gallery->editor);
  g_autofree char *json = lq_style_to_json (present);

  if (present->effects->len > 0 && g_strcmp0 (json, gallery->picked) != 0)
    {
      g_clear_pointer (&gallery->replaced, lq_style_free);
      gallery->replaced = g_steal_pointer (&present);
      lq_style_scale (gallery->replaced, 1 / gallery->editor->scale);
    }
  lq_editor_load (gallery->editor, entry->style);
  g_free (gallery->picked);
  gallery->picked = lq_editor_json (gallery->editor);
  sync_buttons (gallery);
}

static void
restore (Gallery *gallery)
{
  g_autoptr (LqStyle) replaced = g_steal_pointer (&gallery->replaced);

  lq_editor_load (gallery->editor, replaced);
  gtk_flow_box_unselect_all (GTK_FLOW_BOX (gallery->grid));
  sync_buttons (gallery);
}

/* Saved styles come first, so this shows the new ones. */
static void
show_news (Gallery *gallery)
{
  reload (gallery);
  gtk_entry_set_text (GTK_ENTRY (gallery->search), "");
  gtk_adjustment_set_value (
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (gtk_widget_get_parent (gallery->grid))), 0);
}

void
lq_gallery_save (GtkWidget *page)
{
  Gallery *gallery = lq_state_of (page);
  LqEditor *editor = gallery->editor;
  g_autoptr (LqStyle) style = lq_editor_result (editor);

  if (!lq_ask_to_save (page, style))
    return;
  lq_set_text (editor->style->options, "name", lq_text (style->options, "name"), NULL);
  lq_editor_show (editor, NULL);
  show_news (gallery);
}

static void
rename_chosen (Gallery *gallery)
{
  if (lq_ask_to_rename (gallery->grid, chosen_saved_entry (gallery)))
    reload (gallery);
}

static void
delete_chosen (Gallery *gallery)
{
  if (lq_ask_to_delete (gallery->grid, chosen_saved_entry (gallery)))
    reload (gallery);
}

static void
import (Gallery *gallery)
{
  if (lq_ask_to_import (gallery->grid))
    show_news (gallery);
}

static void
export_present (Gallery *gallery, gboolean for_photoshop)
{
  g_autoptr (GPtrArray) styles = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_style_free);

  g_ptr_array_add (styles, lq_editor_result (gallery->editor));
  lq_ask_to_export (gallery->grid, styles, for_photoshop);
}

static void
export_json (Gallery *gallery)
{
  export_present (gallery, FALSE);
}

static void
export_asl (Gallery *gallery)
{
  export_present (gallery, TRUE);
}

static void
export_saved (Gallery *gallery)
{
  g_autoptr (GPtrArray) styles = g_ptr_array_new ();

  for (guint i = 0; i < gallery->entries->len; i++)
    if (((LqLibraryEntry *) gallery->entries->pdata[i])->path)
      g_ptr_array_add (styles, ((LqLibraryEntry *) gallery->entries->pdata[i])->style);
  lq_ask_to_export (gallery->grid, styles, TRUE);
}

static GtkWidget *
add_item (GtkWidget *menu, const char *label, void (*action) (Gallery *), Gallery *gallery)
{
  GtkWidget *item = gtk_menu_item_new_with_label (label);

  g_signal_connect_swapped (item, "activate", G_CALLBACK (action), gallery);
  gtk_container_add (GTK_CONTAINER (menu), item);
  gtk_widget_show (item);
  return item;
}

static GtkWidget *
new_buttons (Gallery *gallery)
{
  GtkWidget *row = lq_row_new (), *menu = gtk_menu_new ();

  lq_pack (row, lq_button_new (_ ("_Import…"), G_CALLBACK (import), gallery));
  add_item (menu, _ ("This Style as JSON…"), export_json, gallery);
  add_item (menu, _ ("This Style for Photoshop…"), export_asl, gallery);
  gallery->export_saved = add_item (menu, _ ("All Saved Styles for Photoshop…"), export_saved, gallery);
  lq_pack (row, g_object_new (GTK_TYPE_MENU_BUTTON, "popup", menu, "direction", GTK_ARROW_UP, "label",
                              _ ("_Export"), "use-underline", TRUE, NULL));
  lq_pack_expanding (row, lq_row_new ());
  gallery->rename = lq_pack (row, lq_button_new (_ ("Re_name…"), G_CALLBACK (rename_chosen), gallery));
  gallery->delete = lq_pack (row, lq_button_new (_ ("_Delete…"), G_CALLBACK (delete_chosen), gallery));
  return row;
}

static void
on_destroy (GtkWidget *page, Gallery *gallery)
{
  g_signal_handlers_disconnect_by_data (gallery->grid, gallery);
  g_clear_pointer (&gallery->entries, g_ptr_array_unref);
  g_clear_pointer (&gallery->replaced, lq_style_free);
  g_clear_pointer (&gallery->picked, g_free);
}

/* A large library costs nothing until it is looked at. */
static void
on_map (Gallery *gallery)
{
  if (!gallery->entries)
    reload (gallery);
}

GtkWidget *
lq_gallery_new (LqEditor *editor)
{
  GtkWidget *page = lq_column_new (), *top = lq_pack (page, lq_row_new ());
  Gallery *gallery = lq_state_attach (page, sizeof *gallery);

  gallery->editor = editor;
  gallery->search = lq_pack_expanding (top, gtk_search_entry_new ());
  gtk_entry_set_placeholder_text (GTK_ENTRY (gallery->search), _ ("Search styles"));
  gallery->restore = lq_pack (
      top, lq_show_on_demand (lq_button_new (_ ("_Back to My Settings"), G_CALLBACK (restore), gallery)));
  gallery->grid = lq_grid_new (gallery->search);
  lq_pack_expanding (page, lq_scrolled_new (gallery->grid));
  gallery->problems =
      lq_pack (page, lq_show_on_demand (lq_paragraph_new (_ ("Some saved styles could not be read. "
                                                             "Point here to see why."))));
  lq_pack (page, new_buttons (gallery));
  g_signal_connect (gallery->grid, "child-activated", G_CALLBACK (on_style_clicked), gallery);
  g_signal_connect_swapped (gallery->grid, "selected-children-changed", G_CALLBACK (sync_buttons), gallery);
  g_signal_connect_swapped (page, "map", G_CALLBACK (on_map), gallery);
  g_signal_connect (page, "destroy", G_CALLBACK (on_destroy), gallery);
  return page;
}

void
lq_gallery_focus (GtkWidget *page)
{
  gtk_widget_grab_focus (((Gallery *) lq_state_of (page))->search);
}

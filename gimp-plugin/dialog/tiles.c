#include "dialog/tiles.h"

#include "dialog/samples.h"
#include "library/fit.h"

#define THUMBNAIL_WIDTH 92
#define THUMBNAIL_HEIGHT 66

enum
{
  COLUMN_ENTRY,
  COLUMN_LABEL,
  COLUMN_TOOLTIP,
  N_COLUMNS
};

typedef struct
{
  GdkPixbuf *ground;
  GHashTable *thumbnails; /* by digest */
  char *painting;         /* the digest of the one under way, or NULL */
} Tiles;

LqLibraryEntry *
lq_tiles_entry (GtkWidget *view, GtkTreePath *path)
{
  GtkTreeModel *model = gtk_icon_view_get_model (GTK_ICON_VIEW (view));
  LqLibraryEntry *entry = NULL;
  GtkTreeIter row;

  if (gtk_tree_model_get_iter (model, &row, path))
    gtk_tree_model_get (model, &row, COLUMN_ENTRY, &entry, -1);
  return entry;
}

static void
add_selected (GtkIconView *view, GtkTreePath *path, gpointer entries)
{
  g_ptr_array_add (entries, lq_tiles_entry (GTK_WIDGET (view), path));
}

GPtrArray *
lq_tiles_selected (GtkWidget *view)
{
  GPtrArray *entries = g_ptr_array_new ();

  gtk_icon_view_selected_foreach (GTK_ICON_VIEW (view), add_selected, entries);
  return entries;
}

/* The style at a thumbnail's scale, except for what would then be too fine to see. */
static void
shrink (LqStyle *style)
{
  double made_for = style->options->thickness;

  lq_style_scale (style, lq_sample_scale (THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT)
                             * lq_fit_factor (made_for, LQ_LETTERING_THICKNESS));
  for (guint i = 0; i < style->effects->len; i++)
    {
      LqSettings *effect = style->effects->pdata[i];

      if (effect->schema->fit_thumbnail)
        effect->schema->fit_thumbnail (effect);
    }
}

static LqSampleDone take_thumbnail;

/* One at a time, so that scrolling past a thousand styles leaves no queue. */
static void
paint_next (GtkWidget *view)
{
  Tiles *tiles = lq_state_of (view);
  g_autoptr (GtkTreePath) path = NULL, last = NULL;

  if (tiles->painting || !gtk_icon_view_get_visible_range (GTK_ICON_VIEW (view), &path, &last))
    return;
  for (; !tiles->painting && gtk_tree_path_compare (path, last) <= 0; gtk_tree_path_next (path))
    {
      const LqLibraryEntry *entry = lq_tiles_entry (view, path);

      if (g_hash_table_contains (tiles->thumbnails, entry->digest))
        continue;

      LqStyle *loaded = lq_library_load (entry, NULL), *style = loaded ? loaded : lq_style_new ();
      g_autoptr (GdkPixbuf) sample = lq_sample_new (lq_sample_for (style), THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
      g_autoptr (GdkPixbuf) ground = lq_ground_new (style, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);

      shrink (style);
      tiles->painting = g_strdup (entry->digest);
      lq_sample_request (sample, ground, style, take_thumbnail, view);
    }
}

static void
take_thumbnail (gpointer view, GdkPixbuf *picture)
{
  Tiles *tiles = lq_state_of (view);

  g_hash_table_insert (tiles->thumbnails, g_steal_pointer (&tiles->painting), g_object_ref (picture));
  gtk_widget_queue_draw (view);
  paint_next (view);
}

static gboolean
on_drawn (GtkWidget *view)
{
  paint_next (view);
  return FALSE;
}

/* Thumbnails stay out of the model, where each would have the whole grid laid out again. */
static void
choose_picture (GtkCellLayout *view, GtkCellRenderer *cell, GtkTreeModel *model, GtkTreeIter *row,
                gpointer data)
{
  const Tiles *tiles = data;
  const LqLibraryEntry *entry = NULL;
  GdkPixbuf *thumbnail = NULL;

  gtk_tree_model_get (model, row, COLUMN_ENTRY, &entry, -1);
  thumbnail = g_hash_table_lookup (tiles->thumbnails, entry->digest);
  g_object_set (cell, "pixbuf", thumbnail ? thumbnail : tiles->ground, NULL);
}

void
lq_tiles_show (GtkWidget *view, const LqShelf *shelf, const GPtrArray *entries)
{
  g_autoptr (GtkListStore) store =
      gtk_list_store_new (N_COLUMNS, G_TYPE_POINTER, G_TYPE_STRING, G_TYPE_STRING);

  for (guint i = 0; i < entries->len; i++)
    {
      const LqLibraryEntry *entry = entries->pdata[i];
      g_autofree char *label = g_strconcat (g_hash_table_contains (shelf->favorites, entry->name) ? "★ " : "",
                                            lq_library_label (entry), NULL);
      g_autofree char *tooltip =
          g_markup_printf_escaped ("<b>%s</b>\n%s", lq_library_label (entry), lq_collection_label (entry));

      gtk_list_store_insert_with_values (store, NULL, -1, COLUMN_ENTRY, entry, COLUMN_LABEL, label,
                                         COLUMN_TOOLTIP, tooltip, -1);
    }
  gtk_icon_view_set_model (GTK_ICON_VIEW (view), GTK_TREE_MODEL (store));
}

static void
free_tiles (gpointer data)
{
  Tiles *tiles = data;

  g_object_unref (tiles->ground);
  g_hash_table_unref (tiles->thumbnails);
  g_free (tiles->painting);
  g_free (tiles);
}

GtkWidget *
lq_tiles_new (void)
{
  GtkWidget *view =
      g_object_new (GTK_TYPE_ICON_VIEW, "name", "tiles", "selection-mode", GTK_SELECTION_MULTIPLE,
                    "activate-on-single-click", TRUE, "item-padding", 3, "margin", 2, "row-spacing", 0,
                    "column-spacing", 0, "tooltip-column", COLUMN_TOOLTIP, NULL);
  GtkCellRenderer *picture = gtk_cell_renderer_pixbuf_new ();
  GtkCellRenderer *label =
      g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize", PANGO_ELLIPSIZE_END, "scale", 0.85, "xalign",
                    0.5, "xpad", 0, "single-paragraph-mode", TRUE, NULL);
  Tiles *tiles = g_new (Tiles, 1);
  int label_height = 0;

  *tiles = (Tiles) { lq_ground_new (NULL, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT),
                     g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref) };
  g_object_set_data_full (G_OBJECT (view), "state", tiles, free_tiles);
  /* Fixed sizes spare GTK measuring every name. */
  gtk_cell_renderer_get_preferred_height (label, view, NULL, &label_height);
  gtk_cell_renderer_set_fixed_size (label, THUMBNAIL_WIDTH, label_height);
  gtk_cell_renderer_set_fixed_size (picture, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
  gtk_cell_layout_pack_start (GTK_CELL_LAYOUT (view), picture, FALSE);
  gtk_cell_layout_set_cell_data_func (GTK_CELL_LAYOUT (view), picture, choose_picture, tiles, NULL);
  gtk_cell_layout_pack_start (GTK_CELL_LAYOUT (view), label, FALSE);
  gtk_cell_layout_add_attribute (GTK_CELL_LAYOUT (view), label, "text", COLUMN_LABEL);
  g_signal_connect_after (view, "draw", G_CALLBACK (on_drawn), NULL);
  lq_add_css ("#tiles:selected { background-color: " LQ_ACCENT "; color: white; }");
  return view;
}

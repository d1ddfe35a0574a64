/* Grids of pictures to choose from. */
#include <string.h>

#include "dialog/controls.h"

typedef struct
{
  LqBinding binding;
  const LqPickerSource *source;
} Picker;

static char *
fold (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
}

static gboolean
matches_search (GtkFlowBoxChild *tile, gpointer search)
{
  g_autofree char *wanted = fold (gtk_entry_get_text (search));

  return strstr (g_object_get_data (G_OBJECT (tile), "words"), g_strstrip (wanted)) != NULL;
}

/* Enter takes the first match whose name starts with the search, or else the first of all. */
static void
choose_best_match (GtkEntry *search, GtkFlowBox *grid)
{
  g_autofree char *wanted = fold (gtk_entry_get_text (search));
  GtkFlowBoxChild *tile = NULL, *best = NULL;

  for (int i = 0; (tile = gtk_flow_box_get_child_at_index (grid, i)); i++)
    if (g_str_has_prefix (g_object_get_data (G_OBJECT (tile), "words"), wanted))
      break;
    else if (!best && matches_search (tile, search))
      best = tile;
  best = tile ? tile : best;
  if (!best)
    return;
  gtk_flow_box_select_child (grid, best);
  g_signal_emit_by_name (grid, "child-activated", best);
}

GtkWidget *
lq_grid_new (GtkWidget *search)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "max-children-per-line", 30,
                                  "valign", GTK_ALIGN_START, NULL);

  gtk_flow_box_set_filter_func (GTK_FLOW_BOX (grid), matches_search, search, NULL);
  g_signal_connect_object (search, "changed", G_CALLBACK (gtk_flow_box_invalidate_filter), grid,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (search, "activate", G_CALLBACK (choose_best_match), grid, 0);
  return grid;
}

GtkWidget *
lq_grid_add (GtkWidget *grid, GtkWidget *picture, const char *name, const char *keywords)
{
  g_autofree char *words = g_strjoin ("\n", name, keywords, NULL);
  GtkWidget *tile = gtk_flow_box_child_new (), *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "single-line-mode", TRUE, "max-width-chars", 1, NULL);

  gimp_label_set_attributes (GTK_LABEL (label), PANGO_ATTR_SCALE, 0.9, -1);
  lq_pack (column, picture);
  lq_pack (column, label);
  gtk_container_add (GTK_CONTAINER (tile), column);
  gtk_widget_set_tooltip_text (tile, name);
  g_object_set_data_full (G_OBJECT (tile), "words", fold (words), g_free);
  gtk_widget_show_all (tile);
  gtk_container_add (GTK_CONTAINER (grid), tile);
  return tile;
}

void
lq_picker_add (GtkWidget *grid, const char *key, const char *label, cairo_surface_t *picture)
{
  GtkWidget *tile = lq_grid_add (grid, gtk_image_new_from_surface (picture), label, NULL);

  g_object_set_data_full (G_OBJECT (tile), "key", g_strdup (key), g_free);
  cairo_surface_destroy (picture);
}

static void
on_chosen (GtkWidget *grid, GtkWidget *tile, const Picker *picker)
{
  g_autofree char *text = picker->source->text_of (g_object_get_data (G_OBJECT (tile), "key"));

  gtk_widget_hide (gtk_widget_get_ancestor (grid, GTK_TYPE_POPOVER));
  if (text && picker->source->prepare)
    picker->source->prepare (&picker->binding);
  if (text)
    lq_binding_set_text (&picker->binding, text);
  else
    lq_tell (grid, GTK_MESSAGE_ERROR, _ ("This cannot be used in a style"),
             _ ("It is too large, or is gone."));
}

static void
fill_once (GtkWidget *button, GtkWidget *grid)
{
  g_signal_handlers_disconnect_by_func (button, fill_once, grid);
  ((Picker *) lq_state_of (button))->source->fill (grid);
}

GtkWidget *
lq_picker_new (const LqBinding *binding, const char *label, const LqPickerSource *source)
{
  GtkWidget *button = gtk_menu_button_new (), *popover = gtk_popover_new (button), *column = lq_column_new ();
  GtkWidget *grid = lq_grid_new (lq_pack (column, gtk_search_entry_new ()));
  Picker *picker = lq_binding_attach (button, binding, sizeof *picker);

  picker->source = source;
  gtk_widget_set_size_request (lq_pack_expanding (column, lq_scrolled_new (grid)), 420, 210);
  gtk_container_set_border_width (GTK_CONTAINER (column), LQ_SPACING);
  gtk_container_add (GTK_CONTAINER (popover), column);
  gtk_widget_show_all (column);
  gtk_button_set_label (GTK_BUTTON (button), label);
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (button), popover);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_signal_connect (button, "toggled", G_CALLBACK (fill_once), grid);
  g_signal_connect (grid, "child-activated", G_CALLBACK (on_chosen), picker);
  return button;
}

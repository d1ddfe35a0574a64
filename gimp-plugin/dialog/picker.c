/* Grids of pictures to choose from. */
#include "dialog/controls.h"
#include "dialog/memory.h"
#include "dialog/search.h"

typedef struct
{
  LqBinding binding;
  const LqPickerSource *source;
  GtkWidget *search, *grid;
  gboolean is_filled;
} Picker;

static gboolean
matches_search (GtkFlowBoxChild *tile, gpointer search)
{
  g_autofree char *wanted = lq_search_fold (gtk_entry_get_text (search));

  return lq_search_matches (wanted, g_object_get_data (G_OBJECT (tile), "words"));
}

static void
choose_first_match (GtkEntry *search, GtkFlowBox *grid)
{
  GtkFlowBoxChild *tile = NULL;

  for (int i = 0; (tile = gtk_flow_box_get_child_at_index (grid, i)) && !matches_search (tile, search);)
    i++;
  if (tile)
    g_signal_emit_by_name (grid, "child-activated", tile);
}

GtkWidget *
lq_picker_add (GtkWidget *grid, const char *key, const char *name, cairo_surface_t *picture)
{
  GtkWidget *tile = gtk_flow_box_child_new (), *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "single-line-mode", TRUE, "max-width-chars", 1, NULL);

  gimp_label_set_attributes (GTK_LABEL (label), PANGO_ATTR_SCALE, 0.9, -1);
  lq_pack (column, gtk_image_new_from_surface (picture));
  lq_pack (column, label);
  cairo_surface_destroy (picture);
  gtk_container_add (GTK_CONTAINER (tile), column);
  gtk_widget_set_tooltip_text (tile, name);
  g_object_set_data_full (G_OBJECT (tile), "words", lq_search_fold (name), g_free);
  g_object_set_data_full (G_OBJECT (tile), "key", g_strdup (key), g_free);
  gtk_widget_show_all (tile);
  gtk_container_add (GTK_CONTAINER (grid), tile);
  return tile;
}

static void
close_picker (const Picker *picker)
{
  gtk_widget_hide (gtk_widget_get_ancestor (picker->grid, GTK_TYPE_POPOVER));
}

/* The key of a saved choice is its text. */
static void
on_chosen (GtkWidget *grid, GtkWidget *tile, const Picker *picker)
{
  const char *key = g_object_get_data (G_OBJECT (tile), "key");
  gboolean is_saved = g_object_get_data (G_OBJECT (tile), "saved") != NULL;
  g_autofree char *text = is_saved ? g_strdup (key) : picker->source->text_of (key);

  close_picker (picker);
  if (text && !is_saved && picker->source->prepare)
    picker->source->prepare (&picker->binding, key);
  if (text)
    lq_binding_set_text (&picker->binding, text);
  else
    lq_tell (grid, GTK_MESSAGE_ERROR, _ ("This cannot be used in a style"),
             _ ("It is too large, or is gone."));
}

static void
keep (Picker *picker, const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;

  lq_remember (picker->source->topic, name, text, &error);
  lq_report (picker->grid, _ ("This could not be saved"), error);
  picker->is_filled = FALSE;
}

static void
save (Picker *picker)
{
  close_picker (picker);

  g_autofree char *name =
      lq_ask_for_name (picker->grid, _ (picker->binding.param->label), _ ("_Save"), "", NULL);
  g_autofree char *former = name ? lq_recall (picker->source->topic, name) : NULL;
  g_autofree char *question = former ? g_strdup_printf (_ ("Replace “%s”?"), name) : NULL;

  if (name && (!former || lq_confirm (picker->grid, question, _ ("_Replace"))))
    keep (picker, name, lq_binding_text (&picker->binding));
}

static void
forget (GtkWidget *tile, Picker *picker)
{
  const char *name = g_object_get_data (G_OBJECT (tile), "saved");
  g_autofree char *question = g_strdup_printf (_ ("Delete “%s” for good?"), name);

  close_picker (picker);
  if (lq_confirm (picker->grid, question, _ ("_Delete")))
    keep (picker, name, NULL);
}

/* The Delete key or a right click. */
static gboolean
on_grid_event (GtkFlowBox *grid, GdkEvent *event, Picker *picker)
{
  GtkWidget *tile = NULL;

  if (event->type == GDK_KEY_PRESS && event->key.keyval == GDK_KEY_Delete)
    tile = gtk_container_get_focus_child (GTK_CONTAINER (grid));
  else if (gdk_event_triggers_context_menu (event))
    tile = GTK_WIDGET (gtk_flow_box_get_child_at_pos (grid, (int) event->button.x, (int) event->button.y));
  if (!tile || !g_object_get_data (G_OBJECT (tile), "saved"))
    return FALSE;
  forget (tile, picker);
  return TRUE;
}

static void
add_saved (const Picker *picker)
{
  g_autoptr (GHashTable) saved = lq_memory_read (picker->source->topic);
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (saved), (GCompareFunc) g_utf8_collate);

  for (GList *name = names; name; name = name->next)
    {
      const char *text = g_hash_table_lookup (saved, name->data);
      g_autofree char *tooltip = g_strdup_printf ("%s\n%s", (char *) name->data, _ ("Right-click to delete"));
      GtkWidget *tile =
          lq_picker_add (picker->grid, text, name->data, picker->source->picture_of (picker->grid, text));

      g_object_set_data_full (G_OBJECT (tile), "saved", g_strdup (name->data), g_free);
      gtk_widget_set_tooltip_text (tile, tooltip);
    }
}

static void
fill (GtkToggleButton *button, Picker *picker)
{
  if (picker->is_filled || !gtk_toggle_button_get_active (button))
    return;
  picker->is_filled = TRUE;
  lq_remove_children (picker->grid);
  if (picker->source->topic)
    add_saved (picker);
  picker->source->fill (picker->grid);
}

GtkWidget *
lq_picker_new (const LqBinding *binding, const char *label, const LqPickerSource *source)
{
  GtkWidget *button = gtk_menu_button_new (), *popover = gtk_popover_new (button), *column = lq_column_new ();
  GtkWidget *top = lq_pack (column, lq_row_new ());
  Picker *picker = lq_binding_attach (button, binding, sizeof *picker);

  picker->source = source;
  picker->search = lq_pack_expanding (top, gtk_search_entry_new ());
  picker->grid = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "max-children-per-line", 30, "valign",
                               GTK_ALIGN_START, NULL);
  if (source->topic)
    lq_pack (top, lq_button_new (_ ("Save This One…"), G_CALLBACK (save), picker));
  gtk_flow_box_set_filter_func (GTK_FLOW_BOX (picker->grid), matches_search, picker->search, NULL);
  gtk_widget_set_size_request (lq_pack_expanding (column, lq_scrolled_new (picker->grid)), 420, 210);
  gtk_container_set_border_width (GTK_CONTAINER (column), LQ_SPACING);
  gtk_container_add (GTK_CONTAINER (popover), column);
  gtk_widget_show_all (column);
  g_object_set (button, "label", label, "use-underline", TRUE, NULL);
  gtk_menu_button_set_popover (GTK_MENU_BUTTON (button), popover);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_signal_connect (button, "toggled", G_CALLBACK (fill), picker);
  g_signal_connect_object (picker->search, "changed", G_CALLBACK (gtk_flow_box_invalidate_filter),
                           picker->grid, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker->search, "activate", G_CALLBACK (choose_first_match), picker->grid, 0);
  g_signal_connect_swapped (picker->search, "stop-search", G_CALLBACK (close_picker), picker);
  g_signal_connect (picker->grid, "child-activated", G_CALLBACK (on_chosen), picker);
  g_signal_connect (picker->grid, "event", G_CALLBACK (on_grid_event), picker);
  return button;
}

/* The library's page: a searchable grid of styles, each applied with one click. */
#include "dialog/memory.h"
#include "dialog/parts.h"
#include "dialog/tiles.h"
#include "dialog/transfer.h"
#include "image/thickness.h"

typedef struct
{
  LqEditor *editor;
  LqShelf *shelf; /* NULL until the page is first shown */
  GtkWidget *search, *views, *tiles, *nothing, *problems, *menu;
  GtkWidget *favorite, *move, *rename, *delete, *export_json, *export_asl;
} Gallery;

static void
refill (Gallery *gallery)
{
  const char *view = gtk_combo_box_get_active_id (GTK_COMBO_BOX (gallery->views));
  const char *search = gtk_entry_get_text (GTK_ENTRY (gallery->search));

  if (!view)
    return;

  g_autoptr (GPtrArray) entries = lq_shelf_select (gallery->shelf, view, search);
  g_autofree char *no_match = g_strdup_printf (_ ("No style matches “%s”."), search);

  lq_tiles_show (gallery->tiles, gallery->shelf, entries);
  gtk_label_set_text (GTK_LABEL (gallery->nothing), *search ? no_match
                                                    : g_str_equal (view, LQ_VIEW_FAVORITES)
                                                        ? _ ("Right-click a style to make it a favorite.")
                                                        : _ ("The styles that you use will be here."));
  gtk_widget_set_visible (gallery->nothing, entries->len == 0);
}

static void
on_view_changed (Gallery *gallery)
{
  const char *view = gtk_combo_box_get_active_id (GTK_COMBO_BOX (gallery->views));

  if (view)
    lq_remember (LQ_WINDOW_TOPIC, "view", view, NULL);
  refill (gallery);
}

/* Reads the library anew, and shows the collection of that label, or the last view for NULL. */
static void
reload (Gallery *gallery, const char *collection)
{
  GtkComboBoxText *views = GTK_COMBO_BOX_TEXT (gallery->views);
  g_autofree char *view =
      collection ? g_strconcat (LQ_VIEW_COLLECTION, collection, NULL) : lq_recall (LQ_WINDOW_TOPIC, "view");
  g_autoptr (LqShelf) former = gallery->shelf;

  gallery->shelf = lq_shelf_new ();

  g_autoptr (GPtrArray) labels = lq_shelf_collections (gallery->shelf, FALSE);
  g_autofree char *reasons = g_utf8_make_valid (g_strstrip (gallery->shelf->problems->str), -1);

  gtk_combo_box_text_remove_all (views);
  if (collection)
    gtk_entry_set_text (GTK_ENTRY (gallery->search), "");
  gtk_combo_box_text_append (views, LQ_VIEW_ALL, _ ("All Styles"));
  gtk_combo_box_text_append (views, LQ_VIEW_FAVORITES, _ ("Favorites"));
  gtk_combo_box_text_append (views, LQ_VIEW_RECENT, _ ("Recently Used"));
  for (guint i = 0; i < labels->len; i++)
    {
      g_autofree char *id = g_strconcat (LQ_VIEW_COLLECTION, labels->pdata[i], NULL);

      gtk_combo_box_text_append (views, id, labels->pdata[i]);
    }
  if (!view || !gtk_combo_box_set_active_id (GTK_COMBO_BOX (views), view))
    gtk_combo_box_set_active (GTK_COMBO_BOX (views), 0);
  gtk_widget_set_tooltip_text (gallery->problems, reasons);
  gtk_widget_set_visible (gallery->problems, *reasons != '\0');
}

static void
on_style_clicked (GtkWidget *tiles, GtkTreePath *path, Gallery *gallery)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LqStyle) style = lq_library_load (lq_tiles_entry (tiles, path), &error);

  if (lq_report (tiles, _ ("This style cannot be read"), error))
    lq_editor_load (gallery->editor, style, lq_layer_fit);
}

static void
choose_first (Gallery *gallery)
{
  g_autoptr (GtkTreePath) first = gtk_tree_path_new_first ();

  if (!lq_tiles_entry (gallery->tiles, first))
    return;
  gtk_icon_view_unselect_all (GTK_ICON_VIEW (gallery->tiles));
  gtk_icon_view_select_path (GTK_ICON_VIEW (gallery->tiles), first);
  gtk_icon_view_item_activated (GTK_ICON_VIEW (gallery->tiles), first);
}

void
lq_gallery_save (GtkWidget *page)
{
  Gallery *gallery = lq_state_of (page);
  LqEditor *editor = gallery->editor;
  g_autoptr (LqStyle) style = lq_style_copy (lq_editor_result (editor)->style);

  style->options->thickness = lq_layer_thickness (lq_editor_result (editor)->layer);
  if (!lq_ask_to_save (page, style))
    return;
  lq_editor_show (editor, NULL);
  lq_editor_set (editor, &editor->style->options->settings, &style->options->settings,
                 LQ_PARAM_OF (style->options, name));
  g_clear_pointer (&editor->handmade, g_ptr_array_unref);
  reload (gallery, _ ("My Styles"));
}

static gboolean
are_favorites (const Gallery *gallery, const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    if (!g_hash_table_contains (gallery->shelf->favorites, ((LqLibraryEntry *) entries->pdata[i])->name))
      return FALSE;
  return entries->len > 0;
}

static void
sync_menu (Gallery *gallery)
{
  g_autoptr (GPtrArray) chosen = lq_tiles_selected (gallery->tiles);
  gboolean are_saved = chosen->len > 0;

  for (guint i = 0; i < chosen->len; i++)
    are_saved &= ((LqLibraryEntry *) chosen->pdata[i])->path != NULL;
  gtk_menu_item_set_label (GTK_MENU_ITEM (gallery->favorite), are_favorites (gallery, chosen)
                                                                  ? _ ("Remove from _Favorites")
                                                                  : _ ("Add to _Favorites"));
  gtk_widget_set_sensitive (gallery->favorite, chosen->len > 0);
  gtk_widget_set_sensitive (gallery->export_json, chosen->len > 0);
  gtk_widget_set_sensitive (gallery->export_asl, chosen->len > 0);
  gtk_widget_set_sensitive (gallery->move, are_saved);
  gtk_widget_set_sensitive (gallery->rename, are_saved && chosen->len == 1);
  gtk_widget_set_sensitive (gallery->delete, are_saved);
}

static void
toggle_favorites (Gallery *gallery)
{
  g_autoptr (GPtrArray) chosen = lq_tiles_selected (gallery->tiles);
  g_autoptr (GError) error = NULL;

  lq_shelf_set_favorites (gallery->shelf, chosen, !are_favorites (gallery, chosen), &error);
  lq_report (gallery->tiles, _ ("This could not be saved"), error);
  refill (gallery);
}

static void
move_chosen (Gallery *gallery)
{
  g_autoptr (GPtrArray) chosen = lq_tiles_selected (gallery->tiles),
                        labels = lq_shelf_collections (gallery->shelf, TRUE);
  g_autofree char *collection = lq_ask_to_move (gallery->tiles, chosen, labels);

  if (collection)
    reload (gallery, collection);
}

static void
rename_chosen (Gallery *gallery)
{
  g_autoptr (GPtrArray) chosen = lq_tiles_selected (gallery->tiles);

  if (lq_ask_to_rename (gallery->tiles, chosen->pdata[0]))
    reload (gallery, NULL);
}

static void
delete_chosen (Gallery *gallery)
{
  g_autoptr (GPtrArray) chosen = lq_tiles_selected (gallery->tiles);

  if (lq_ask_to_delete (gallery->tiles, chosen))
    reload (gallery, NULL);
}

static void
import (Gallery *gallery)
{
  g_autofree char *collection = lq_ask_to_import (gallery->tiles);

  if (collection)
    reload (gallery, collection);
}

static void
export_chosen (Gallery *gallery, GtkWidget *item)
{
  g_autoptr (GPtrArray) chosen = lq_tiles_selected (gallery->tiles);
  g_autoptr (GPtrArray) styles = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_style_free);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < chosen->len && !error; i++)
    {
      LqStyle *style = lq_library_load (chosen->pdata[i], &error);

      if (style)
        g_ptr_array_add (styles, style);
    }
  if (lq_report (gallery->tiles, _ ("Nothing was exported"), error))
    lq_ask_to_export (gallery->tiles, styles, item == gallery->export_asl);
}

static void
export_present (Gallery *gallery, gboolean for_photoshop)
{
  g_autoptr (GPtrArray) styles = g_ptr_array_new ();

  g_ptr_array_add (styles, lq_editor_result (gallery->editor)->style);
  lq_ask_to_export (gallery->tiles, styles, for_photoshop);
}

static void
export_present_json (Gallery *gallery)
{
  export_present (gallery, FALSE);
}

static void
export_present_asl (Gallery *gallery)
{
  export_present (gallery, TRUE);
}

static GtkWidget *
new_menu (Gallery *gallery)
{
  GtkWidget *menu = gtk_menu_new ();

  gallery->favorite = lq_menu_add (menu, "", G_CALLBACK (toggle_favorites), gallery);
  gallery->move = lq_menu_add (menu, _ ("_Move to Collection…"), G_CALLBACK (move_chosen), gallery);
  gallery->rename = lq_menu_add (menu, _ ("Re_name…"), G_CALLBACK (rename_chosen), gallery);
  gallery->delete = lq_menu_add (menu, _ ("_Delete…"), G_CALLBACK (delete_chosen), gallery);
  gallery->export_json = lq_menu_add (menu, _ ("Export as _JSON…"), G_CALLBACK (export_chosen), gallery);
  gallery->export_asl = lq_menu_add (menu, _ ("Export for _Photoshop…"), G_CALLBACK (export_chosen), gallery);
  lq_menu_add (menu, NULL, NULL, NULL);
  lq_menu_add (menu, _ ("Export the Layer’s Style as JSON…"), G_CALLBACK (export_present_json), gallery);
  lq_menu_add (menu, _ ("Export the Layer’s Style for Photoshop…"), G_CALLBACK (export_present_asl), gallery);
  g_signal_connect_swapped (menu, "show", G_CALLBACK (sync_menu), gallery);
  return menu;
}

/* A right click chooses a style without trying it on. */
static gboolean
on_tiles_pressed (GtkIconView *tiles, GdkEventButton *press, Gallery *gallery)
{
  g_autoptr (GtkTreePath) path = gtk_icon_view_get_path_at_pos (tiles, (int) press->x, (int) press->y);

  if (!gdk_event_triggers_context_menu ((GdkEvent *) press))
    return FALSE;
  if (path && !gtk_icon_view_path_is_selected (tiles, path))
    {
      gtk_icon_view_unselect_all (tiles);
      gtk_icon_view_select_path (tiles, path);
    }
  gtk_menu_popup_at_pointer (GTK_MENU (gallery->menu), (GdkEvent *) press);
  return TRUE;
}

static gboolean
on_tiles_key (GtkWidget *tiles, GdkEventKey *key, Gallery *gallery)
{
  if (key->keyval != GDK_KEY_Delete)
    return FALSE;
  sync_menu (gallery);
  if (gtk_widget_get_sensitive (gallery->delete))
    delete_chosen (gallery);
  return TRUE;
}

static gboolean
on_search_key (GtkWidget *search, GdkEventKey *key, Gallery *gallery)
{
  g_autoptr (GtkTreePath) first = gtk_tree_path_new_first ();

  if (key->keyval != GDK_KEY_Down || !lq_tiles_entry (gallery->tiles, first))
    return FALSE;
  gtk_widget_grab_focus (gallery->tiles);
  /* As the Home key does, so that Shift extends the selection from there. */
  gtk_bindings_activate (G_OBJECT (gallery->tiles), GDK_KEY_Home, 0);
  return TRUE;
}

/* A search box keeps Esc to itself. It is to clear the search, or else close the dialog as anywhere. */
static void
stop_search (GtkEntry *search)
{
  if (*gtk_entry_get_text (search))
    gtk_entry_set_text (search, "");
  else
    gtk_dialog_response (GTK_DIALOG (gtk_widget_get_toplevel (GTK_WIDGET (search))), GTK_RESPONSE_CANCEL);
}

static void
on_destroy (Gallery *gallery)
{
  g_signal_handlers_disconnect_by_data (gallery->views, gallery);
  gtk_icon_view_set_model (GTK_ICON_VIEW (gallery->tiles), NULL);
  g_clear_pointer (&gallery->shelf, lq_shelf_free);
}

/* A large library costs nothing until it is looked at. */
static void
on_map (Gallery *gallery)
{
  if (!gallery->shelf)
    reload (gallery, NULL);
}

static void
add_grid (GtkWidget *page, Gallery *gallery)
{
  GtkWidget *overlay = lq_pack_expanding (page, gtk_overlay_new ());

  gallery->tiles = lq_tiles_new ();
  gallery->nothing = lq_show_on_demand (lq_paragraph_new (""));
  g_object_set (gallery->nothing, "valign", GTK_ALIGN_START, "margin", 3 * LQ_SPACING, "xalign", 0.5, NULL);
  gtk_container_add (GTK_CONTAINER (overlay), lq_scrolled_new (gallery->tiles));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), gallery->nothing);
  g_signal_connect (gallery->tiles, "item-activated", G_CALLBACK (on_style_clicked), gallery);
  g_signal_connect (gallery->tiles, "button-press-event", G_CALLBACK (on_tiles_pressed), gallery);
  g_signal_connect (gallery->tiles, "key-press-event", G_CALLBACK (on_tiles_key), gallery);
}

GtkWidget *
lq_gallery_new (LqEditor *editor)
{
  GtkWidget *page = lq_column_new (), *top = lq_pack (page, lq_row_new ()), *buttons = lq_row_new ();
  Gallery *gallery = lq_state_attach (page, sizeof *gallery);

  gallery->editor = editor;
  gallery->search = lq_pack_expanding (top, g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text",
                                                          _ ("Search styles"), "width-chars", 8, NULL));
  gallery->views = lq_pack_expanding (top, lq_choice_new ());
  gtk_box_set_homogeneous (GTK_BOX (top), TRUE);
  add_grid (page, gallery);
  gallery->problems =
      lq_pack (page, lq_show_on_demand (lq_paragraph_new (_ ("Some saved styles could not be read. "
                                                             "Point here to see why."))));
  gallery->menu = new_menu (gallery);
  lq_pack_expanding (lq_pack (page, buttons), lq_button_new (_ ("_Import…"), G_CALLBACK (import), gallery));
  lq_pack_expanding (buttons, lq_menu_button_new (_ ("Mana_ge"), gallery->menu));
  g_signal_connect_swapped (gallery->search, "changed", G_CALLBACK (refill), gallery);
  g_signal_connect_swapped (gallery->search, "activate", G_CALLBACK (choose_first), gallery);
  g_signal_connect (gallery->search, "key-press-event", G_CALLBACK (on_search_key), gallery);
  g_signal_connect (gallery->search, "stop-search", G_CALLBACK (stop_search), NULL);
  g_signal_connect_swapped (gallery->views, "changed", G_CALLBACK (on_view_changed), gallery);
  g_signal_connect_swapped (page, "map", G_CALLBACK (on_map), gallery);
  g_signal_connect_swapped (page, "destroy", G_CALLBACK (on_destroy), gallery);
  return page;
}

void
lq_gallery_focus (GtkWidget *page)
{
  Gallery *gallery = lq_state_of (page);

  lq_editor_show (gallery->editor, NULL);
  gtk_widget_grab_focus (gallery->search);
}

#include "layers/edit.h"

#include "layers/host.h"
#include "layers/tree.h"

LqEdit
lq_edit_begin (GimpImage *image, gboolean undoable)
{
  LqEdit edit = { image, undoable, NULL, gimp_image_get_selected_layers (image) };

  if (undoable)
    gimp_image_undo_group_start (image);
  else
    gimp_image_undo_freeze (image);
  if (!gimp_selection_is_empty (image))
    {
      edit.selection = GIMP_CHANNEL (gimp_selection_save (image));
      gimp_selection_none (image);
    }
  return edit;
}

void
lq_edit_end (LqEdit *edit)
{
  if (edit->selection)
    {
      gimp_context_push ();
      gimp_context_set_feather (FALSE);
      gimp_image_select_item (edit->image, GIMP_CHANNEL_OP_REPLACE, GIMP_ITEM (edit->selection));
      gimp_context_pop ();
      gimp_image_remove_channel (edit->image, edit->selection);
    }
  if (edit->selected_layers && *edit->selected_layers)
    gimp_image_set_selected_layers (edit->image, (const GimpLayer **) edit->selected_layers);
  g_clear_pointer (&edit->selected_layers, g_free);
  if (edit->undoable)
    gimp_image_undo_group_end (edit->image);
  else
    gimp_image_undo_thaw (edit->image);
}

/* The hosts of `layers`, each once, in the order of drawing. */
static GPtrArray *
hosts_in_order (GimpImage *image, GimpLayer **layers)
{
  g_autoptr (GHashTable) hosts = g_hash_table_new (NULL, NULL);
  g_autofree GimpLayer **all = lq_image_layers (image);
  GPtrArray *ordered = g_ptr_array_new ();

  for (GimpLayer **layer = layers; *layer; layer++)
    if (lq_layer_is_attached (*layer))
      g_hash_table_add (hosts, lq_layer_host (*layer));
  for (GimpLayer **layer = all; *layer; layer++)
    if (g_hash_table_contains (hosts, *layer))
      g_ptr_array_add (ordered, *layer);
  return ordered;
}

/* A selected layer that has gone, or that stood for a host which was replaced, gives way to the successor. */
static void
pass_selection (LqEdit *edit, GimpLayer *host, GimpLayer *successor)
{
  for (GimpLayer **selected = edit->selected_layers; selected && *selected; selected++)
    if (!lq_layer_is_attached (*selected) || lq_layer_host (*selected) == host)
      *selected = successor;
}

gboolean
lq_edit_layers (GimpImage *image, GimpLayer **layers, LqLayerCheck *check, LqLayerAction *action,
                gconstpointer data, GError **error)
{
  g_autoptr (GPtrArray) hosts = hosts_in_order (image, layers);
  gboolean succeeded = TRUE;

  for (guint i = 0; check && i < hosts->len; i++)
    if (!check (hosts->pdata[i], data, error))
      return FALSE;

  LqEdit edit = lq_edit_begin (image, TRUE);

  for (guint i = 0; succeeded && i < hosts->len; i++)
    {
      GimpLayer *successor = action (hosts->pdata[i], data, error);

      succeeded = successor != NULL;
      if (successor && successor != hosts->pdata[i])
        pass_selection (&edit, hosts->pdata[i], successor);
    }
  lq_edit_end (&edit);
  gimp_displays_flush ();
  return succeeded;
}

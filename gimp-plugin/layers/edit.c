#include "layers/edit.h"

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

void
lq_edit_pass_selection (LqEdit *edit, GimpLayer *layer, GimpLayer *successor)
{
  for (GimpLayer **selected = edit->selected_layers; selected && *selected; selected++)
    if (*selected == layer)
      *selected = successor;
}

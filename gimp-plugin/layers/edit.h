/* A change to an image, made with its selection set aside: GIMP would freeze the selection into a new filter.
 */
#pragma once

#include <libgimp/gimp.h>

typedef struct
{
  GimpImage *image;
  gboolean undoable;
  GimpChannel *selection;      /* NULL if there was none */
  GimpLayer **selected_layers; /* those to select at the end */
} LqEdit;

/* An undoable edit is one undo step. Any other leaves the history alone, so its maker must take it back;
 * keep it short, because a crash within it leaves undo frozen. */
LqEdit lq_edit_begin (GimpImage *image, gboolean undoable);
void lq_edit_end (LqEdit *edit);

/* Has `successor` selected at the end if `layer` would have been. */
void lq_edit_pass_selection (LqEdit *edit, GimpLayer *layer, GimpLayer *successor);

/* The live preview on the canvas.
 *
 * A layer is readied as OK would, and gets a filter of its own that is shown instead of its style: a crash
 * loses nothing. None of this enters the undo history. GIMP stays in the user's hands meanwhile, so layers
 * and filters can come and go at any time, and the image can be saved.
 *
 * libgimp is not thread-safe and its widgets call GIMP too, so only the main thread does. GIMP answers
 * between two pieces of its own rendering, so changes wait until the dialog is idle. */
#pragma once

#include "dialog/widgets.h"

/* The Preview tick box, which keeps the canvas in step with `editor` until it is destroyed. */
GtkWidget *lq_preview_new (GimpImage *image, LqEditor *editor);

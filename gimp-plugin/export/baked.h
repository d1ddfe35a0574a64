/* A copy of an image with plain pixels in place of Lacquer's filters. */
#pragma once

#include <libgimp/gimp.h>

/* Whether any layer shows a filter of Lacquer's: a style, or a single effect. */
gboolean lq_image_has_effects (GimpImage *image);

/* The copy looks the same, and has no undo. `baked` gets its layers that had such a filter. */
GimpImage *lq_image_bake (GimpImage *image, GPtrArray *baked);

/* Grows the canvas until no effect that shows is cut off, as one undo step. */
void lq_image_fit_canvas (GimpImage *image);

/* A copy of an image with plain pixels in place of Lacquer's filters. */
#pragma once

#include <libgimp/gimp.h>

/* Whether any layer shows a filter of Lacquer's: a style, or a single effect. */
gboolean lq_image_has_effects (GimpImage *image);

/* The copy looks the same, and is a scratch image. `prepare`, unless NULL, gets it while its filters are
 * live. `baked` gets its layers that had such a filter. */
GimpImage *lq_image_bake (GimpImage *image, void (*prepare) (GimpImage *copy), GPtrArray *baked);

/* Grows the canvas until no effect that shows is cut off, as one undo step. */
void lq_image_fit_canvas (GimpImage *image);

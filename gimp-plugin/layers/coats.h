/* What each effect of a style paints, as pictures of their own. style/coat.h says how they stack. */
#pragma once

#include <gegl.h>

#include "style/coat.h"
#include "style/style.h"

/* A node of `graph` that draws the coats of `style` on `source`. `coats` gets a list of LqCoat. */
GeglNode *lq_coats_node (GeglNode *graph, GeglBuffer *source, const LqStyle *style, GArray **coats);

/* One coat at full opacity, over the whole box of the styled layer. */
GeglBuffer *lq_coat_draw (GeglNode *node, guint index, const Babl *space);

/* Computes one "R'G'B'A float" pixel from the same pixel of each input. An absent input is transparent. */
typedef void LqPixelRule (const float *const *inputs, gconstpointer data, float *output);

#define LQ_MAX_INPUTS 3

/* A buffer over `box` in the space of the first of `inputs`, which end with NULL. The result is NULL if it
 * would be wholly transparent. */
GeglBuffer *lq_combine (const GeglRectangle *box, GeglBuffer *const *inputs, LqPixelRule *rule,
                        gconstpointer data);

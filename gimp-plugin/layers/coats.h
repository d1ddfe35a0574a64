/* Painting the coats of a style (style/coat.h) on layers and masks, a strip at a time. */
#pragma once

#include <libgimp/gimp.h>

#include "style/coat.h"

typedef struct
{
  GeglNode *graph, *source;
  GeglNode *backdrop; /* NULL unless the style shows it */
  GimpDrawableFilter *filter;
  GeglRectangle canvas;
  const Babl *format; /* of the floats that rules see */
  GeglRectangle box;  /* of every coat, in the image's coordinates */
  GArray *list;       /* of LqCoat, from the bottom up */
  guint own;          /* the index of the layer's own coat */
  GArray *passes;
} LqCoats;

/* The coats of a style's filter on `host`, with colors encoded for `space`. */
LqCoats *lq_coats_new (GimpLayer *host, GimpDrawableFilter *filter, GimpLayerColorSpace space);
void lq_coats_free (LqCoats *coats);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqCoats, lq_coats_free)

/* Turns a coat's RGBA `pixel` into a layer's, or its alpha into a mask's value. `cover` is a number for each
 * pixel that one pass leaves to the next. */
typedef void LqPixelRule (const LqCoat *coat, float *pixel, float *cover);

/* Adds a pass over one coat. `target` is an empty layer or a black mask as large as the box, or NULL. A NULL
 * rule copies. What lies inside is left out where the layer has no paint near, which saves GIMP memory. */
void lq_coats_add_pass (LqCoats *coats, guint coat, LqPixelRule *rule, GimpDrawable *target,
                        gboolean is_inside);

/* Carries out the passes, in order. Returns the layers that got no paint. */
GPtrArray *lq_coats_paint (const LqCoats *coats);

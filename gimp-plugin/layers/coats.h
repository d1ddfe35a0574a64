/* What each effect of a style paints, as pictures of their own.
 *
 * A style paints two stacks, one outside the layer and one inside, and mixes them by the layer's alpha. A
 * coat is what one effect adds to each stack. */
#pragma once

#include <gegl.h>

#include "style/style.h"

typedef enum
{
  LQ_SIDE_OUTSIDE,
  LQ_SIDE_INSIDE,
  LQ_N_SIDES
} LqSide;

typedef struct
{
  const LqSettings *effect;
  const char *name;
  const char *mode; /* a nick of lq_blend_mode_choices */
  double opacity;
  gboolean replaces; /* it blends with the bare backdrop, and takes the place of the coats below */
  GeglBuffer *paint[LQ_N_SIDES]; /* at full opacity; NULL where it paints nothing */
} LqCoat;

/* The style's coats (LqCoat), from the bottom up. `repainted` gets the layer after the effects that repaint
 * it. */
GPtrArray *lq_coats_new (GeglBuffer *source, const LqStyle *style, GeglBuffer **repainted);

/* Computes one "R'G'B'A float" pixel from the same pixel of each input. An absent input is transparent. */
typedef void LqPixelRule (const float *const *inputs, gconstpointer data, float *output);

#define LQ_MAX_INPUTS 3

/* A buffer over `box` in the space of the first of `inputs`, which end with NULL. The result is NULL if it
 * would be wholly transparent. */
GeglBuffer *lq_combine (const GeglRectangle *box, GeglBuffer *const *inputs, LqPixelRule *rule,
                        gconstpointer data);

/* The height of a bevel. */
#pragma once

#include "render/fields.h"

/* In the order of the bevel's choices. */
typedef enum
{
  LQ_BEVEL_INNER,
  LQ_BEVEL_OUTER,
  LQ_BEVEL_EMBOSS,
  LQ_BEVEL_PILLOW,
  LQ_BEVEL_STROKE,
} LqBevelKind;

typedef enum
{
  LQ_TECHNIQUE_SMOOTH,
  LQ_TECHNIQUE_CHISEL_HARD,
  LQ_TECHNIQUE_CHISEL_SOFT,
  LQ_TECHNIQUE_ROUND,
} LqTechnique;

typedef struct
{
  LqField *height; /* one half at the edge, 0 far outside and 1 far inside */
  double width;    /* of the slope on each side of the edge, in pixels */
  double reach;    /* how far outside it starts to rise */
} LqSlope;

/* On a side that the kind does not draw, the height is right only for a few pixels, so that the light is
 * right at the edge. */
LqSlope lq_bevel_slope (LqPlan *plan, LqField *alpha, LqBevelKind kind, LqTechnique technique, double size);

/* The bevel as a solid: 0 on the ground, 1 on top. */
LqField *lq_bevel_height (LqPlan *plan, LqField *alpha, LqBevelKind kind, LqTechnique technique, double size);

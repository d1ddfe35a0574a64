/* The height of a bevel. */
#pragma once

#include "render/fields.h"
#include "style/edge-controls.h"

typedef struct
{
  LqField *height;  /* one half at the edge, 0 far outside and 1 far inside */
  double width;     /* of the slope on each side of the edge, in pixels */
  double reach;     /* how far outside it starts to rise */
  gboolean is_dear; /* whoever lights it as it is should keep it */
} LqSlope;

/* Measured from the exact contour; effects use their rules' `slope`. On a side that the kind does not draw,
 * the height is right only for a few pixels, so that the light is right at the edge. */
LqSlope lq_contour_slope (LqPlan *plan, LqField *alpha, LqBevelKind kind, LqTechnique technique, double size);

/* The bevel as a solid: 0 on the ground, 1 on top. */
LqField *lq_bevel_height (LqPlan *plan, LqField *alpha, LqBevelKind kind, LqTechnique technique, double size);

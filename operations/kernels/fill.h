/* Gradients and patterns as pictures. */
#pragma once

#include "kernels/choices.h"
#include "kernels/kernel.h"

typedef struct
{
  int shape;
  float center_x, center_y;
  float axis_x, axis_y; /* from the center to the gradient's end, divided by that length squared */
} LqGradientShapeParams;

/* The position in the gradient, 0 to 1 within its ends.  */
LQ_DECLARE_POSITIONAL_KERNEL (gradient_shape, LqGradientShapeParams, 1, none);

typedef struct
{
  float gain, bias; /* from `position` to the position in the table */
  float dither;     /* the width of the noise added to each color */
  float cap;        /* if not 0, alpha is at most this times `cap` */
} LqGradientParams;

/* The table is LQ_TABLE_SIZE reds, then greens, blues and alphas. */
LQ_DECLARE_KERNEL (gradient_colors, LqGradientParams, 4, position, cap);

typedef struct
{
  int width, height;
  float origin_x, origin_y;
  float cosine, sine; /* of the pattern's angle, divided by its scale */
  int is_blocky;      /* each pixel takes one texel, and blends none */
} LqPatternParams;

/* The table is the pattern's pixels, four bytes each.  */
LQ_DECLARE_POSITIONAL_KERNEL (pattern, LqPatternParams, 4, none);

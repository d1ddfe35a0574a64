/* Steps of a pyramid under the filter 1 3 3 1. Unlike a box on the way down and straight lines on the way up,
 * it leaves no trace of the grid in a field's slopes. */
#pragma once

#include "kernels/resample.h"

typedef struct
{
  float gain;
  float outside;                /* the result outside the rectangle */
  int left, top, right, bottom; /* at the output's level */
} LqCoarsenParams;

/* The next coarser level of one channel, times the gain. It reads 1 pixel around the spans that touch the
 * rectangle. */
LQ_DECLARE_POSITIONAL_KERNEL (coarsen, LqCoarsenParams, 1, values);

/* The next finer level. It reads 1 pixel around. */
LQ_DECLARE_KERNEL (refine, LqResampleParams, LQ_ANY_CHANNELS, values);

/* Small steps on pictures, or on any three channels that have a weight in the fourth. */
#pragma once

#include "kernels/kernel.h"

#define LQ_WEIGHTED_REACH 2

typedef struct
{
  int weight_channel;
} LqWeightedBlurParams;

/* Three channels of `colors` times the weight, and then that weight, under a binomial filter
 * whose sigma is one pixel. */
LQ_DECLARE_KERNEL (weighted_blur, LqWeightedBlurParams, 4, colors, weight);

typedef struct
{
  int divides;
} LqWeighParams;

/* The picture with its colors multiplied, or divided, by its alpha. */
LQ_DECLARE_KERNEL (weigh, LqWeighParams, 4, picture);

/* The picture at the next level, with its colors multiplied by its alpha. */
LQ_DECLARE_KERNEL (weighted_halve, LqNoParams, 4, picture);

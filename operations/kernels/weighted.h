/* Small steps on pictures, or on any three channels that have a weight in the fourth. */
#pragma once

#include "kernels/kernel.h"

#define LQ_WEIGHTED_REACH 2

typedef struct
{
  int weight_channel;
} LqWeightedBlurParams;

/* Three channels of input 0 times a weight from input 1, and then that weight, under a binomial filter whose
 * sigma is one pixel. */
LQ_DECLARE_KERNEL ("weighted", weighted_blur, LQ_SPANS);

typedef struct
{
  int divides;
} LqWeighParams;

/* The picture with its colors multiplied, or divided, by its alpha. */
LQ_DECLARE_KERNEL ("weighted", weigh, LQ_SPANS);

/* The picture at the next level, with its colors multiplied by its alpha. */
LQ_DECLARE_KERNEL ("weighted", weighted_halve, LQ_SPANS);

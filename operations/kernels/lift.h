/* Takes the backdrop out of a finished picture again, for a host that lays our result over it in Normal mode.
 */
#pragma once

#include "kernels/kernel.h"

typedef struct
{
  int in_light; /* the host mixes in linear light */
} LqLiftParams;

/* The picture that gives `stacked` when laid over the backdrop. Its alpha is the cover in the fifth channel
 * of that, or more where the backdrop is opaque and the colors would else lie outside 0 to 1. */
LQ_DECLARE_KERNEL (lift, LqLiftParams, 4, stacked, backdrop);

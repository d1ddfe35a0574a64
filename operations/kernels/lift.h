/* Takes the backdrop out of a finished picture again, for a host that lays our result over it in Normal mode.
 */
#pragma once

#include "kernels/kernel.h"
#include "kernels/maths.h"

#define LQ_OPAQUE_ALPHA 0.999f

/* The least alpha with which paint from 0 to 1 turns an opaque `below` into `wanted`. */
LQ_INLINE float
lq_alpha_to_reach (float below, float wanted)
{
  return lq_abs (wanted - below) / lq_max (wanted > below ? 1.0f - below : below, 1e-3f);
}

typedef struct
{
  int in_light; /* the host mixes in linear light */
} LqLiftParams;

/* The picture that gives `stacked` when laid over the backdrop. Its alpha is the cover in the fifth channel
 * of that, or more where the backdrop is opaque and the colors would else lie outside 0 to 1. */
LQ_DECLARE_KERNEL (lift, LqLiftParams, 4, stacked, backdrop);

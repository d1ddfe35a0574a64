/* A curved slope across the edge. */
#pragma once

#include "kernels/kernel.h"

/* Anti-aliasing a crease reads the height this many pixels around. */
#define LQ_CREASE_REACH 3

typedef struct
{
  float gain;      /* from the signed distance to a position on the profile, -1 to 1 */
  float low, high; /* the position is clamped to these */
  int is_arc;      /* a circle's arc, not a parabola */
} LqProfileParams;

/* A height of one half at the edge, which levels out at 0 and 1. */
LQ_DECLARE_KERNEL (bevel_profile, LqProfileParams, 1, distance);

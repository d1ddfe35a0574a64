/* Blend If: how much of a layer's own pixels their color, and the backdrop's, lets through. */
#pragma once

#include "kernels/kernel.h"

/* An 8-bit level `v` passes by the lesser of `(v - low) * rise` and `(high - v) * fall`, clamped to 0..1. */
typedef struct
{
  float low, rise, high, fall;
} LqGate;

typedef struct
{
  LqGate gates[4][2]; /* for gray, red, green and blue, and for the layer and the backdrop */
  int has_backdrop;
} LqBlendIfParams;

LQ_DECLARE_KERNEL (blend_if, LqBlendIfParams, 1, picture, backdrop);

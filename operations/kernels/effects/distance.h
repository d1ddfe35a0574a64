#pragma once

#include "kernels/kernel.h"

typedef struct
{
  float range; /* distances are clamped to plus or minus this */
  float gain, bias;
  int left, top, right, bottom;
} LqDistancePictureParams;

/* A distance as a grey picture that is opaque within the rectangle. */
LQ_DECLARE_KERNEL ("distance", distance_picture, LQ_SPANS);

/* A triangle blur along one axis, in constant time per pixel. It sums integers, so a pixel's value does not
 * depend on where the sum started. */
#pragma once

#include "kernels/kernel.h"

#define LQ_BLUR_STEPS 64       /* a radius is a multiple of 1 / LQ_BLUR_STEPS */
#define LQ_BLUR_UNIT (1 << 22) /* the integer that stands for `range` */

/* Reads `radius` + 1 pixels to each side. */
typedef struct
{
  int channels;
  int radius, fraction; /* the weight at offset k is radius + fraction / LQ_BLUR_STEPS - |k| */
  float range;          /* a power of two; inputs are clamped to plus or minus this */
  int shift;            /* brings a sum within 31 bits */
  float divisor;        /* turns a shifted sum into a value */
} LqBlurParams;

LQ_DECLARE_KERNEL (blur_columns, LqBlurParams, LQ_ANY_CHANNELS, values);
LQ_DECLARE_KERNEL (blur_rows, LqBlurParams, LQ_ANY_CHANNELS, values);

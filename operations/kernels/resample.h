/* Between the levels of a pyramid. A pixel at level n covers 2^n by 2^n of the layer's. */
#pragma once

#include "kernels/kernel.h"

typedef struct
{
  int channels;
} LqResampleParams;

/* The mean of each 2 by 2 block. */
LQ_DECLARE_KERNEL (halve, LqResampleParams, LQ_ANY_CHANNELS, values);

typedef struct
{
  int channels;
  int left, top, right, bottom;
} LqExtendParams;

/* The input within the rectangle, and the nearest pixel of the rectangle elsewhere. */
LQ_DECLARE_KERNEL (extend, LqExtendParams, LQ_ANY_CHANNELS, values);

typedef struct
{
  int width, height; /* 0 leaves that axis as it is */
} LqRepeatParams;

/* One channel, repeated without end from the columns or rows that start at 0. */
LQ_DECLARE_KERNEL (repeat, LqRepeatParams, 1, values);

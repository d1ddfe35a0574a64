/* Small steps from which effects are put together. Each gives one channel. */
#pragma once

#include "kernels/kernel.h"

#define LQ_SUM_MAX_TERMS 9

typedef struct
{
  int n_terms;
  int channels[LQ_SUM_MAX_TERMS];
  float gains[LQ_SUM_MAX_TERMS];
  float bias, low, high;
} LqSumParams;

/* The weighted sum of the inputs plus the bias, clamped. */
LQ_DECLARE_KERNEL (sum, LqSumParams, 1, terms[LQ_SUM_MAX_TERMS]);

/* The larger of two inputs. */
LQ_DECLARE_KERNEL (larger, LqNoParams, 1, first, second);

typedef struct
{
  float share_x, share_y; /* of the next pixel right and down */
} LqShiftParams;

/* The input, read bilinearly a fraction of a pixel away. */
LQ_DECLARE_KERNEL (shift, LqShiftParams, 1, values);

/* The input through the table. */
LQ_DECLARE_KERNEL (curve, LqNoParams, 1, position);

typedef struct
{
  float amount;
  float onset; /* the noise is at full strength from an input of 1 / onset */
  int seed;
} LqGrainParams;

/* The input plus white noise, from 0 to 1. */
LQ_DECLARE_POSITIONAL_KERNEL (grain, LqGrainParams, 1, values);

typedef struct
{
  int left, top, right, bottom;
} LqWithinParams;

/* 1 within the rectangle and 0 elsewhere.  */
LQ_DECLARE_POSITIONAL_KERNEL (within, LqWithinParams, 1, none);

/* The picture with another alpha. */
LQ_DECLARE_KERNEL (reshape, LqNoParams, 4, picture, alpha);

typedef struct
{
  int left, top, width, height;
  int row_words; /* at least width / 32, rounded up */
} LqBitmapParams;

/* The table's bit for each pixel of the rectangle, from the lowest of a word up, and 0 elsewhere. */
LQ_DECLARE_POSITIONAL_KERNEL (bitmap, LqBitmapParams, 1, none);

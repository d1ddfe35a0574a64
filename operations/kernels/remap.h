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
LQ_DECLARE_KERNEL ("remap", sum, LQ_SPANS);

/* The larger of two inputs. */
LQ_DECLARE_KERNEL ("remap", larger, LQ_SPANS);

typedef struct
{
  float share_x, share_y; /* of the next pixel right and down */
} LqShiftParams;

/* The input, read bilinearly a fraction of a pixel away. */
LQ_DECLARE_KERNEL ("remap", shift, LQ_SPANS);

/* The input through the table. */
LQ_DECLARE_KERNEL ("remap", curve, LQ_SPANS);

typedef struct
{
  float amount;
  float onset; /* the noise is at full strength from an input of 1 / onset */
  int seed;
} LqGrainParams;

/* The input plus white noise, from 0 to 1. */
LQ_DECLARE_KERNEL ("remap", grain, LQ_SPANS);

typedef struct
{
  int left, top, right, bottom;
} LqWithinParams;

/* 1 within the rectangle and 0 elsewhere. It has no input. */
LQ_DECLARE_KERNEL ("remap", within, LQ_SPANS);

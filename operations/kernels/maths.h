/* Arithmetic that vectorises and gives the same bits on every back end. libm's functions do neither. */
#pragma once

#include "kernels/kernel.h"

#define LQ_PI 3.14159265f

#ifdef LQ_OPENCL
#define lq_sqrt sqrt
#define lq_abs fabs
#else
#define lq_sqrt __builtin_sqrtf
#define lq_abs __builtin_fabsf
#endif

typedef union
{
  float real;
  int bits;
} LqFloatBits;

/* A NaN in `a` gives `b`. */
LQ_INLINE float
lq_min (float a, float b)
{
  return a < b ? a : b;
}
LQ_INLINE float
lq_max (float a, float b)
{
  return a > b ? a : b;
}
LQ_INLINE int
lq_min_int (int a, int b)
{
  return a < b ? a : b;
}
LQ_INLINE int
lq_max_int (int a, int b)
{
  return a > b ? a : b;
}
LQ_INLINE int
lq_clamp_int (int value, int low, int high)
{
  return lq_min_int (lq_max_int (value, low), high);
}

/* NaN gives `low`. */
LQ_INLINE float
lq_clamp (float value, float low, float high)
{
  return lq_min (lq_max (value, low), high);
}
LQ_INLINE float
lq_saturate (float value)
{
  return lq_clamp (value, 0.0f, 1.0f);
}

/* Exact at both ends. */
LQ_INLINE float
lq_mix (float from, float to, float share)
{
  return from * (1.0f - share) + to * share;
}

/* `first` if `mask` is -1, and `second` if it is 0. Of several ternaries on one condition, a compiler would
 * make a branch. */
LQ_INLINE float
lq_select (int mask, float first, float second)
{
  LqFloatBits a = { first }, b = { second };

  a.bits = (a.bits & mask) | (b.bits & ~mask);
  return a.real;
}

/* Rises smoothly from 0 to 1 as `value` does. */
LQ_INLINE float
lq_ease (float value)
{
  float t = lq_saturate (value);

  return t * t * (3.0f - 2.0f * t);
}

LQ_INLINE int
lq_floor_int (float value)
{
  int whole = (int) value;

  return whole - (value < (float) whole);
}

LQ_INLINE float
lq_fraction (float value)
{
  return value - (float) lq_floor_int (value);
}
LQ_INLINE float
lq_length (float x, float y)
{
  return lq_sqrt (x * x + y * y);
}

/* Photoshop's brightness of a gamma-encoded color. */
LQ_INLINE float
lq_luma (float r, float g, float b)
{
  return 0.3f * r + 0.59f * g + 0.11f * b;
}

/* For a positive value; within 1e-6. The series of atanh about 1. */
LQ_INLINE float
lq_log2 (float value)
{
  LqFloatBits number = { value };
  int exponent = (number.bits - 0x3f3504f3) >> 23; /* leaves a mantissa within a factor of sqrt 2 of 1 */

  number.bits -= exponent * (1 << 23);

  float z = (number.real - 1.0f) / (number.real + 1.0f), z2 = z * z;

  return (float) exponent + z * (2.88539008f + z2 * (0.96179669f + z2 * (0.57707802f + z2 * 0.41219858f)));
}

/* Within 3e-7 of the result. Powers below -60 count as -60, which keeps products clear of denormals. */
LQ_INLINE float
lq_exp2 (float power)
{
  float limited = lq_clamp (power, -60.0f, 126.0f);
  int whole = lq_floor_int (limited + 0.5f);
  float f = limited - (float) whole;
  LqFloatBits scale;

  scale.bits = (whole + 127) << 23;
  return scale.real
         * (1.0f
            + f
                  * (0.69314718f
                     + f
                           * (0.24022651f
                              + f
                                    * (0.05550411f
                                       + f * (0.00961813f + f * (0.00133336f + f * 0.00015404f))))));
}

LQ_INLINE float
lq_pow (float base, float power)
{
  return lq_exp2 (power * lq_log2 (lq_max (base, 1e-18f)));
}

/* The sine of an angle in turns; within 4e-6. */
LQ_INLINE float
lq_sin_turns (float turns)
{
  float t = 0.25f - lq_abs (lq_fraction (turns + 0.25f) - 0.5f), t2 = t * t;

  return t * (6.2831853f + t2 * (-41.341702f + t2 * (81.605249f + t2 * (-76.705860f + t2 * 42.058694f))));
}

/* The direction of (x, y) in turns, from -1/2 to 1/2; within 2e-6 (Abramowitz and Stegun, 4.4.47). */
LQ_INLINE float
lq_atan2_turns (float y, float x)
{
  float t = lq_min (lq_abs (x), lq_abs (y)) / lq_max (lq_max (lq_abs (x), lq_abs (y)), 1e-18f), t2 = t * t;
  float turns = t
                * (0.9998660f + t2 * (-0.3302995f + t2 * (0.1801410f + t2 * (-0.0851330f + t2 * 0.0208351f))))
                * (0.5f / LQ_PI);

  turns = lq_abs (y) > lq_abs (x) ? 0.25f - turns : turns;
  turns = x < 0.0f ? 0.5f - turns : turns;
  return y < 0.0f ? -turns : turns;
}

/* 32 well-mixed bits for a lattice point. */
LQ_INLINE LqWord
lq_hash (int x, int y, int seed)
{
  LqWord bits =
      (LqWord) x * 0x9e3779b1U + (LqWord) y * 0x85ebca77U + (LqWord) seed * 0xc2b2ae3dU + 0x27d4eb2fU;

  bits = (bits ^ (bits >> 16)) * 0x7feb352dU;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bU;
  return bits ^ (bits >> 16);
}

/* From 0 up to but not including 1. */
LQ_INLINE float
lq_random (int x, int y, int seed)
{
  return (float) (int) (lq_hash (x, y, seed) >> 8) * (1.0f / 16777216.0f);
}

/* The number of values in a curve's table, and in each channel of a gradient's. Every 8-bit level is an
 * entry. */
#define LQ_TABLE_SIZE 1021

/* Reads such a table at `position`, from 0 to 1. */
LQ_INLINE float
lq_look_up (LQ_GLOBAL const float *table, float position)
{
  float at = lq_saturate (position) * (float) (LQ_TABLE_SIZE - 1);
  int index = lq_min_int ((int) at, LQ_TABLE_SIZE - 2);

  return lq_mix (table[index], table[index + 1], at - (float) index);
}

LQ_INLINE float
lq_least_in_row (LQ_GLOBAL const float *values, int at)
{
  return lq_min (values[at], lq_min (values[at - 1], values[at + 1]));
}

/* Of the 3 by 3 pixels round values[at]. */
LQ_INLINE float
lq_least_around (LQ_GLOBAL const float *values, int at, int stride)
{
  return lq_min (lq_least_in_row (values, at),
                 lq_min (lq_least_in_row (values, at - stride), lq_least_in_row (values, at + stride)));
}

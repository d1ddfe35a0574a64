/* Reads a plane between its pixels, at a different point for each lane. */
#pragma once

#include "kernels/maths.h"

/* Given LQ_OUT (...)[i] in a loop, a compiler finds the address anew for each lane. These two avoid that. */
LQ_INLINE void
lq_store_span (LQ_GLOBAL float *out, const float *values)
{
  LQ_EACH_LANE (i)
    out[i] = values[i];
}

LQ_INLINE void
lq_clear_span (LQ_GLOBAL float *out)
{
  LQ_EACH_LANE (i)
    out[i] = 0.0f;
}

typedef struct
{
  int column, row;        /* of a pixel that is read */
  int offsets[LQ_LANES];  /* from there to the pixel at or before each point, in values */
  float across[LQ_LANES]; /* how far right of that pixel the point lies */
  float down[LQ_LANES];
} LqPoints;

/* Each lane's two by two pixels, as left and right in turn. */
typedef struct
{
  float upper[2 * LQ_LANES], lower[2 * LQ_LANES];
} LqCorners;

/* Lane i reads the input at (column + step * i + x[i], row + y[i]). Whole parts that are kept apart cost the
 * fractions no precision. */
LQ_INLINE void
lq_place_points (LqCall call, int input, int column, int step, int row, const float *x, const float *y,
                 LqPoints *points)
{
  int left = lq_floor_int (x[0]), top = lq_floor_int (y[0]), stride = LQ_STRIDE (input);

  points->column = column + left;
  points->row = row + top;
  LQ_EACH_LANE (i)
    {
      points->offsets[i] = (lq_floor_int (y[i]) - top) * stride + lq_floor_int (x[i]) - left + step * i;
      points->across[i] = lq_fraction (x[i]);
      points->down[i] = lq_fraction (y[i]);
    }
}

/* Neighbours move as one, which halves the loads. */
LQ_INLINE void
lq_gather (LqCall call, int input, int channel, const LqPoints *points, LqCorners *corners)
{
  LQ_GLOBAL const float *upper = LQ_IN (input, channel, points->column, points->row),
                        *lower = upper + LQ_STRIDE (input);

  for (int i = 0; i < LQ_LANES; i++)
    {
      int at = points->offsets[i];

#ifdef LQ_OPENCL
      vstore2 (vload2 (0, upper + at), i, corners->upper);
      vstore2 (vload2 (0, lower + at), i, corners->lower);
#else
      __builtin_memcpy (&corners->upper[2 * i], upper + at, 2 * sizeof (float));
      __builtin_memcpy (&corners->lower[2 * i], lower + at, 2 * sizeof (float));
#endif
    }
}

/* Exact where the four corners are equal. */
LQ_INLINE float
lq_interpolate (const LqCorners *corners, const LqPoints *points, int i)
{
  float upper =
      corners->upper[2 * i] + (corners->upper[2 * i + 1] - corners->upper[2 * i]) * points->across[i];
  float lower =
      corners->lower[2 * i] + (corners->lower[2 * i + 1] - corners->lower[2 * i]) * points->across[i];

  return upper + (lower - upper) * points->down[i];
}

/* Smooth noise that drifts and churns. render/noise.h sets up its octaves. */
#pragma once

#include "kernels/maths.h"

typedef struct
{
  float x, y;
} LqPair;

/* One square lattice of random values, at one moment. */
typedef struct
{
  LqPair column_axis, row_axis; /* cells to a pixel */
  LqPair start;                 /* where pixel (0, 0) lies within its cell */
  int first_column, first_row;  /* that cell; kept apart, so that hours of drift cost no precision */
  LqPair spin;                  /* the cosine and sine of the angle that time has turned each value by */
  int seed;
} LqOctave;

/* A cell of a lattice, and a point in it from (0, 0) to (1, 1). */
typedef struct
{
  int column, row;
  float x, y;
} LqLatticePoint;

LQ_INLINE LqLatticePoint
lq_lattice_point (const LqOctave *octave, float x, float y)
{
  float u = x * octave->column_axis.x + y * octave->column_axis.y + octave->start.x;
  float v = x * octave->row_axis.x + y * octave->row_axis.y + octave->start.y;
  int column = lq_floor_int (u), row = lq_floor_int (v);
  LqLatticePoint point = { column + octave->first_column, row + octave->first_row, u - (float) column,
                           v - (float) row };

  return point;
}

/* The inverse of the largest lattice value. Users fold it into a factor that they have anyway. */
#define LQ_LATTICE_UNIT 0x1p-31f

/* Two random numbers for the corner that lies `right` and `down` cells from the point's own. Only their top
 * bits show, so two products mix them well enough, at a third of the cost of lq_hash. */
LQ_INLINE LqPair
lq_lattice_value (const LqOctave *octave, LqLatticePoint point, int right, int down)
{
  LqWord column = (LqWord) point.column * 0x9e3779b1U + (LqWord) right * 0x9e3779b1U;
  LqWord row = (LqWord) point.row * 0x85ebca77U + (LqWord) octave->seed + (LqWord) down * 0x85ebca77U;
  LqWord first = (column ^ row) * 0x7feb352dU;
  LqPair value = { (float) (int) first, (float) (int) (first * first) };

  return value;
}

/* The product of two complex numbers. */
LQ_INLINE LqPair
lq_turn (LqPair a, LqPair b)
{
  LqPair product = { a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x };

  return product;
}

LQ_INLINE LqPair
lq_pair_mix (LqPair from, LqPair to, float share)
{
  LqPair mixed = { from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };

  return mixed;
}

LQ_INLINE LqPair
lq_corner_slope (const LqOctave *octave, LqLatticePoint point, int right, int down)
{
  LqPair offset = { point.x - (float) right, point.y - (float) down };

  return lq_turn (lq_lattice_value (octave, point, right, down), offset);
}

LQ_INLINE float
lq_smoother (float t)
{
  return t * t * t * (10.0f + t * (6.0f * t - 15.0f));
}

/* Two uncorrelated gradient noises for the price of one, each with a deviation of about 0.22 and never beyond
 * 1. Their gradients spin with time, as in Perlin and Neyret's flow noise. */
LQ_INLINE LqPair
lq_noise (const LqOctave *octave, float x, float y)
{
  LqLatticePoint at = lq_lattice_point (octave, x, y);
  float across = lq_smoother (at.x);
  LqPair upper = lq_pair_mix (lq_corner_slope (octave, at, 0, 0), lq_corner_slope (octave, at, 1, 0), across);
  LqPair lower = lq_pair_mix (lq_corner_slope (octave, at, 0, 1), lq_corner_slope (octave, at, 1, 1), across);

  LqPair spin = { octave->spin.x * LQ_LATTICE_UNIT, octave->spin.y * LQ_LATTICE_UNIT };

  return lq_turn (lq_pair_mix (upper, lower, lq_smoother (at.y)), spin);
}

/* Rises evenly across the layer. */
typedef struct
{
  float per_x, per_y, at_origin;
} LqIncline;

LQ_INLINE float
lq_incline_at (LqIncline incline, float x, float y)
{
  return x * incline.per_x + y * incline.per_y + incline.at_origin;
}

/* Where a pixel of a coarser level lies among the layer's own. Smooth noise is made there and then refined.
 */
LQ_INLINE float
lq_pixel_center (int pixel, int level)
{
  return ((float) pixel + 0.5f) * (float) (1 << level) - 0.5f;
}

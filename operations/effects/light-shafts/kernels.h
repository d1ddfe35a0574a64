/* Rays from a point. The light that the layer lets through is unrolled into polar coordinates, where every
 * ray is a column, and integrated down each column. Every pixel on a ray's way counts, so no length shows
 * steps, and the cost does not grow with the length. The controls follow Mitchell's "Volumetric Light
 * Scattering as a Post-Process". */
#pragma once

#include "kernels/noise.h"

typedef struct
{
  int left, top, right, bottom;
} LqShaftsArea;

/* The greatest brightness of a premultiplied picture within the area. It is the same everywhere.
 */
LQ_DECLARE_KERNEL (shafts_peak, LqShaftsArea, 1, picture);

typedef struct
{
  float threshold; /* a share of the peak */
} LqShaftsBrightParams;

/* The red, green and blue light that passes through a premultiplied picture. The peak is read at pixel (0,
 * 0). */
LQ_DECLARE_KERNEL (shafts_bright, LqShaftsBrightParams, 3, picture, peak);

/* Column n is the ray n / n_rays of a turn from `seam`, and row n lies n pixels from the light. */
typedef struct
{
  float light_x, light_y;
  float seam; /* in turns, clockwise from the right */
  int n_rays;
  int channels; /* 3, or 1 for white light */
} LqPolarGrid;

/* `light` on the polar grid, half way between each row and the one before. */
LQ_DECLARE_POSITIONAL_KERNEL (shafts_unroll, LqPolarGrid, LQ_ANY_CHANNELS, light);

/* A row of the integrating kernel's table. A pixel's light is the weighted mean of its ray from the light to
 * itself, less that mean as it stood where the pixel's own stretch begins. */
typedef struct
{
  float kept,
      gained; /* the mean at this row is `kept` of the last row's, plus `gained` of this row's input */
  int tail;   /* the last row before the stretch, or -1 */
  float tail_kept, tail_gained; /* the same step from there to where the stretch begins */
  float streaks;
} LqShaftsRow;

#define LQ_SHAFTS_OCTAVES 3

typedef struct
{
  LqPolarGrid grid;
  int n_rows;      /* in the table; other rows are black */
  float gain, cut; /* the result is gain * (mean - cut * mean at the stretch's beginning) */
  LqOctave streaks[LQ_SHAFTS_OCTAVES]; /* sampled round the unit circle */
} LqShaftsIntegralParams;

/* It reads `polar` from row 0 down to the pixel. */
LQ_DECLARE_POSITIONAL_KERNEL (shafts_integrate, LqShaftsIntegralParams, LQ_ANY_CHANNELS, polar);

typedef struct
{
  LqPolarGrid grid;
  float weight;
  float color[3]; /* of the strongest rays */
} LqShaftsRaysParams;

/* The light on the polar grid, as red, green and blue in the picture's own coordinates. */
LQ_DECLARE_POSITIONAL_KERNEL (shafts_rays, LqShaftsRaysParams, 3, polar);

typedef struct
{
  float veil, balance;
} LqShaftsVeilParams;

/* The picture under the rays in Screen mode. Where balance leaves less than no light, that multiplies. */
LQ_DECLARE_KERNEL (shafts_veil, LqShaftsVeilParams, 4, picture, rays, mean);

typedef struct
{
  LqShaftsArea area;
  float fade_x, fade_y; /* 1 over the width of the border in which the rays die out */
} LqShaftsBeyondParams;

/* The rays as a picture that fades to nothing at the area's edge. A faint ray is bright paint of low alpha,
 * which screens as dark paint would but leaves no veil on an empty ground. */
LQ_DECLARE_POSITIONAL_KERNEL (shafts_beyond, LqShaftsBeyondParams, 4, rays);

/* The direction of a column, as a unit vector. */
LQ_INLINE LqPair
lq_ray_direction (LqPolarGrid grid, int column)
{
  float turns = grid.seam + (float) column / (float) grid.n_rays;
  LqPair direction = { lq_sin_turns (turns + 0.25f), lq_sin_turns (turns) };

  return direction;
}

/* The column, from 0 to n_rays, that passes through a point. */
LQ_INLINE float
lq_ray_through (LqPolarGrid grid, float x, float y)
{
  return lq_fraction (lq_atan2_turns (y - grid.light_y, x - grid.light_x) - grid.seam) * (float) grid.n_rays;
}

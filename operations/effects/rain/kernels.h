/* A picture behind a wet pane. The planner works out where the water is, and these kernels trace light
 * through it.
 *
 * A "light" field has four channels: the squares of the encoded colors, which stand in for linear light,
 * times a weight, and that weight. The weight is alpha, raised for highlights to give back the energy that
 * clipping took. */
#pragma once

#include "kernels/maths.h"

/* From a picture to light. */
LQ_DECLARE_KERNEL (rain_light, LqNoParams, 4, picture);

typedef struct
{
  float radius; /* it reads this far around, rounded up */
} LqRainDefocusParams;

/* The mean of a light field over a disc, as a lens out of focus takes it. */
LQ_DECLARE_KERNEL (rain_defocus, LqRainDefocusParams, 4, light);

typedef struct
{
  int width, height;
} LqRainMeanParams;

/* The mean color of a small light field, in three channels, at every pixel. */
LQ_DECLARE_KERNEL (rain_mean, LqRainMeanParams, 3, light);

/* Lengths from here on are pixels, and the center of the top left pixel is at (0.5, 0.5). */

#define LQ_RAIN_LOBES 2

typedef struct
{
  float x, y, radius;
  float reach_x, reach_y;        /* it has no influence further from its center */
  float stretch;                 /* the square root of height over width */
  float lean;                    /* pixels to the right for each pixel down */
  float lobes[LQ_RAIN_LOBES][2]; /* complex weights of the outline's harmonics, from the third up */
  float sag;                     /* how much of its bulk has sunk to the bottom */
  float steepness;               /* the sine of its contact angle */
} LqRainDrop;

/* A trail has a knot in each row of a lattice that all trails share, and is a quadratic B-spline of them. */
typedef struct
{
  float x;
  float water;       /* the rivulet's half-width, squared; negative where it has broken up */
  float swath, wipe; /* the half-width of the wiped glass, and how clear that still is */
} LqRainKnot;

/* Rows `first_row` to `end_row` - 1 of a trail. The knots start one row before and end one after. */
typedef struct
{
  int first_row, end_row;
  int knots; /* an offset into the table */
} LqRainStretch;

/* Water attracts other water from this share of its radius away. */
#define LQ_RAIN_ATTRACTION 0.22f

/* Water narrower than a sample is drawn a sample wide, and fainter. */
LQ_INLINE float
lq_rain_drawn_radius (float radius, float sample_size)
{
  return lq_max (radius, sample_size);
}

/* How far below the glass a surface is followed, for joining and anti-aliasing. */
LQ_INLINE float
lq_rain_margin (float radius, float sample_size)
{
  return lq_max (LQ_RAIN_ATTRACTION * radius, 0.8f * sample_size);
}

/* The tangent of the widest angle by which water turns a ray, rounded up. */
#define LQ_RAIN_WIDEST_TURN 0.57f

#define LQ_RAIN_MAX_VIEWS 6

/* The table starts with an offset for each cell of a grid, row by row, and one more. From a cell's offset to
 * the next lie the offsets of what touches it: an LqRainDrop, or if negated an LqRainStretch. Offsets count
 * words. */
typedef struct
{
  int width, height;
  int cell_shift_x, cell_shift_y, columns; /* a cell's sides are powers of two */
  int samples;                             /* along each side of a pixel */
  float row_origin, rows_per_pixel;        /* of the trails' lattice */

  int first_view, n_views; /* the pyramid's levels */
  float focal_length;
  float centering; /* how far a drop's view is turned towards the middle of the picture */
  float glint;

  float veil; /* the share of the fog's light that is scattered from the whole picture */
  float grain, grain_size;
  int seed;

  float desaturation, exposure[3];
} LqRainParams;

/* `fogged` and `wiped` are light as seen through such glass. `views` is a pyramid of light, finest first, for
 * the drops to show. */
LQ_DECLARE_POSITIONAL_KERNEL (rain, LqRainParams, 4, picture, fogged, wiped, mean, views[LQ_RAIN_MAX_VIEWS]);

/* The water's surface over a span of samples. */
#pragma once

#include "effects/rain/kernels.h"

/* A rivulet is flatter on top than a drop, and its surface ripples along it more than its outline does. */
#define RIVULET_CREST 0.4f
#define RIVULET_EDGE 0.78f
#define RIVULET_RIPPLE 1.7f

/* Each body of water has a depth: its height above a plane that lies its margin below the glass. Bodies join
 * as the root of the sum of their squared depths, which leaves a lone body as it is and rounds the neck
 * between two. */
typedef struct
{
  float squares[LQ_LANES];
  /* The rest but `wipe` are weighted by squared depth. */
  float radius[LQ_LANES];
  float slope_x[LQ_LANES], slope_y[LQ_LANES]; /* uphill, as the sine of the tilt */
  float wipe[LQ_LANES];
} Water;

/* The samples of a span: lane i is at (x + i + offset, y). Only lanes `first` to `end` - 1 are in the present
 * cell. */
typedef struct
{
  int x, first, end;
  float offset, y, size;
} Samples;

LQ_INLINE float
sample_x (Samples at, int lane)
{
  return (float) (at.x + lane) + at.offset;
}

LQ_INLINE int
is_in_cell (Samples at, int lane)
{
  return (lane >= at.first) & (lane < at.end);
}

LQ_INLINE void
add_water (Water *water, int lane, float depth, float radius, float slope_x, float slope_y)
{
  water->squares[lane] += depth * depth;
  water->radius[lane] += depth * depth * radius;
  water->slope_x[lane] += depth * depth * slope_x;
  water->slope_y[lane] += depth * depth * slope_y;
}

/* Surface tension keeps the curvature constant (Young and Laplace). For gentle slopes that makes the height a
 * paraboloid plus a harmonic function, here the real part of a polynomial in z = u + iv, which bends the
 * outline as dirt on the glass does. Gravity adds the sag. */
LQ_INLINE void
add_drop (LQ_GLOBAL const LqRainDrop *record, Samples at, Water *water)
{
  if (lq_abs (at.y - record->y) >= record->reach_y || sample_x (at, at.first) - record->x >= record->reach_x
      || record->x - sample_x (at, at.end - 1) >= record->reach_x)
    return;

  LqRainDrop drop = *record;
  float radius = lq_rain_drawn_radius (drop.radius, at.size), margin = lq_rain_margin (drop.radius, at.size);
  float squash = 1.0f / drop.stretch, down = at.y - drop.y, v = down * squash / radius,
        u_per_pixel = drop.stretch / radius;
  float bulk = 1.0f + drop.sag * lq_clamp (v, -1.5f, 1.5f);

  LQ_EACH_LANE (i)
    {
      float across = sample_x (at, i) - drop.x, u = (across - drop.lean * down) * u_per_pixel,
            r2 = u * u + v * v;
      float z2_re = u * u - v * v, z2_im = 2.0f * u * v;
      /* The polynomial is z^3 (a + b z), and its derivative z^2 (3 a + 4 b z). */
      float b_re = drop.lobes[1][0] * u - drop.lobes[1][1] * v,
            b_im = drop.lobes[1][0] * v + drop.lobes[1][1] * u;
      float sum_re = drop.lobes[0][0] + b_re, sum_im = drop.lobes[0][1] + b_im;
      float rate_re = 3.0f * sum_re + b_re, rate_im = 3.0f * sum_im + b_im;
      float bend = (z2_re * u - z2_im * v) * sum_re - (z2_re * v + z2_im * u) * sum_im;
      /* This keeps the polynomial from rising again outside. */
      float damping = 1.0f / (1.0f + 0.5f * r2 * r2), fall = 2.0f + 2.0f * bend * damping * damping * r2;
      float height = 1.0f - r2 + bend * damping;
      float along_u = ((z2_re * rate_re - z2_im * rate_im) * damping - fall * u) * bulk * drop.stretch;
      float along_v = ((-z2_re * rate_im - z2_im * rate_re) * damping - fall * v) * bulk + height * drop.sag;
      int is_near = is_in_cell (at, i) & (lq_abs (across) < drop.reach_x);
      float depth = is_near ? lq_max (0.5f * radius * height + margin, 0.0f) : 0.0f;

      add_water (water, i, depth, drop.radius, 0.5f * drop.steepness * along_u,
                 0.5f * drop.steepness * (along_v * squash - along_u * drop.lean));
    }
}

LQ_INLINE float
spline (float before, float here, float after, float t)
{
  return here + 0.5f * ((before - here) * (1.0f - t) * (1.0f - t) + (after - here) * t * t);
}

LQ_INLINE float
spline_rate (float before, float here, float after, float t)
{
  return lq_mix (here - before, after - here, t);
}

LQ_INLINE void
add_trail (LqCall call, const LqRainParams *p, LQ_GLOBAL const LqRainStretch *stretch, Samples at,
           Water *water)
{
  float position = (at.y - p->row_origin) * p->rows_per_pixel + 0.5f, t = lq_fraction (position);
  int row = lq_floor_int (position);

  if (row < stretch->first_row || row >= stretch->end_row)
    return;

  LQ_GLOBAL const LqRainKnot *k =
      (LQ_GLOBAL const LqRainKnot *) (call.table + stretch->knots) + (row - stretch->first_row);
  float center = spline (k[0].x, k[1].x, k[2].x, t),
        drift = spline_rate (k[0].x, k[1].x, k[2].x, t) * p->rows_per_pixel;
  float swath = spline (k[0].swath, k[1].swath, k[2].swath, t),
        wipe = spline (k[0].wipe, k[1].wipe, k[2].wipe, t);
  float sharpness = 1.0f / lq_max (0.4f * swath, at.size);

  LQ_EACH_LANE (i)
    {
      float cleared = wipe * lq_ease ((swath - lq_abs (sample_x (at, i) - center)) * sharpness);

      water->wipe[i] = lq_max (water->wipe[i], is_in_cell (at, i) ? cleared : 0.0f);
    }

  /* The rivulet is the envelope of a row of round drops, so that its ends are round. */
  float section = spline (k[0].water, k[1].water, k[2].water, t);
  float swelling = 0.5f * spline_rate (k[0].water, k[1].water, k[2].water, t) * p->rows_per_pixel;

  if (section + swelling * swelling <= 0.0f)
    return;

  float true_radius = lq_sqrt (section + swelling * swelling), margin = lq_rain_margin (true_radius, at.size);
  float radius = lq_rain_drawn_radius (true_radius, at.size), per_radius = 1.0f / radius,
        v = -swelling * per_radius;
  float per_slant = 1.0f / lq_length (1.0f, drift);

  LQ_EACH_LANE (i)
    {
      float u = (sample_x (at, i) - center) * per_radius, r2 = u * u + v * v;
      float depth = is_in_cell (at, i) ? lq_max (0.5f * radius * (1.0f - r2) + margin, 0.0f) : 0.0f;
      float steepness = lq_mix (RIVULET_CREST, RIVULET_EDGE, lq_min (r2, 1.0f)) * per_slant;

      add_water (water, i, depth, true_radius, -u * steepness, (u * drift - RIVULET_RIPPLE * v) * steepness);
    }
}

/* (offset_x, offset_y) is the samples' place within their pixels. */
LQ_INLINE void
find_water (LqCall call, const LqRainParams *p, int x, int y, float offset_x, float offset_y, Water *water)
{
  LQ_GLOBAL const int *words = (LQ_GLOBAL const int *) call.table;
  int last_column = lq_min_int (x + LQ_LANES - 1, p->width - 1) >> p->cell_shift_x;

  LQ_EACH_LANE (i)
    water->squares[i] = water->radius[i] = water->slope_x[i] = water->slope_y[i] = water->wipe[i] = 0.0f;
  if (y < 0 || y >= p->height)
    return;
  for (int column = lq_max_int (x, 0) >> p->cell_shift_x; column <= last_column; column++)
    {
      int cell = (y >> p->cell_shift_y) * p->columns + column, left = (column << p->cell_shift_x) - x;
      Samples at = { x,        lq_max_int (left, 0), lq_min_int (left + (1 << p->cell_shift_x), LQ_LANES),
                     offset_x, (float) y + offset_y, 1.0f / (float) p->samples };

      for (int entry = words[cell]; entry < words[cell + 1]; entry++)
        if (words[entry] > 0)
          add_drop ((LQ_GLOBAL const LqRainDrop *) (words + words[entry]), at, water);
        else
          add_trail (call, p, (LQ_GLOBAL const LqRainStretch *) (words - words[entry]), at, water);
    }
}

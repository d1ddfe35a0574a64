/* A rasteriser draws a curve as a polygon that strays from it by up to a tenth of a pixel. Nobody sees that
 * in the outline, but a bevel shows each side as a spoke. This puts the curve back.
 *
 * The sum of a row's coverage across a crisp edge is the edge's exact position in that row (the "height
 * function" of volume-of-fluid methods). A parabola is fitted to those of the rows above and below. Where it
 * fits as closely as a rasteriser would, the pixel takes its coverage from the parabola. At a true corner it
 * does not. */
#pragma once

#include "kernels/shape.h"

#define N_SAMPLES 5 /* to each side, every second row */

/* Edge pixels are few, so they are picked from a batch of spans and then fitted this many at a time. */
#define GROUP (LQ_LANES > 1 ? 2 * LQ_LANES : 1)

/* For each of a group, a pixel and the edge beside it. "Across" runs from the empty side to the paint. */
typedef struct
{
  int at[GROUP], across[GROUP], along[GROUP]; /* in values of the alpha */
  float gain[GROUP];                          /* from alpha to coverage */
} Edges;

/* Where the edge lies, in pixels across, in the row `row` along. It must be within a pixel of `guess`. */
LQ_INLINE void
locate (LQ_GLOBAL const float *alpha, const Edges *edges, int row, const float *guess, float *position)
{
  int at[GROUP];
  float sum[GROUP];

  LQ_EACH (i, GROUP)
    {
      int column = lq_floor_int (lq_clamp (guess[i], 1 - LQ_SHAPE_REACH, LQ_SHAPE_REACH - 1) + 0.5f);

      at[i] = edges->at[i] + row * edges->along[i] + column * edges->across[i];
      position[i] = (float) column + 1.5f;
    }
  LQ_EACH_ALONE (i, GROUP)
    {
      LQ_GLOBAL const float *middle = alpha + at[i];
      LqLong across = edges->across[i];

      sum[i] = middle[-across] + middle[0] + middle[across];
    }
  LQ_EACH (i, GROUP)
    position[i] -= sum[i] * edges->gain[i];
}

/* The integral of a ramp from 0 to 1. */
LQ_INLINE float
under_ramp (float end)
{
  float part = lq_saturate (end);

  return 0.5f * part * part + lq_max (end - 1.0f, 0.0f);
}

/* Of a pixel, by an edge that lies `position` across from its center and moves by `slope` a row. */
LQ_INLINE float
coverage (float position, float slope)
{
  float spread = lq_max (lq_abs (slope), 0.01f), middle = 0.5f - position;

  return (under_ramp (middle + 0.5f * spread) - under_ramp (middle - 0.5f * spread)) / spread;
}

LQ_INLINE float
square (float value)
{
  return value * value;
}

/* From 1 for a mean square `misfit` that a rasteriser may cause, to 0 for three times that. */
LQ_INLINE float
trust_in (float misfit, float usual)
{
  return lq_saturate (1.5f - misfit * (0.5f / usual));
}

/* `mk` is the mean of the positions 2k rows before and after, less the pixel's own. Returns how far the
 * parabola a + b k^2 lies from the pixel's own. The factors solve least squares under the weights (1 - (k /
 * r)^2)^2, for r of 6.3 and, on tight curves and near corners, of 4. */
LQ_INLINE float
fit (float m1, float m2, float m3, float m4, float m5, float tilt)
{
  float a = 0.4637f * m1 + 0.2942f * m2 + 0.0939f * m3 - 0.0472f * m4 - 0.0692f * m5;
  float b = -0.0323f * m1 - 0.0095f * m2 + 0.0152f * m3 + 0.0275f * m4 + 0.0197f * m5;
  float near_a = 0.5897f * m1 + 0.1099f * m2 - 0.1144f * m3,
        near_b = -0.0781f * m1 + 0.0676f * m2 + 0.0897f * m3;
  float misfit = square (a) + square (a + b - m1) + square (a + 4.0f * b - m2) + square (a + 9.0f * b - m3)
                 + square (a + 16.0f * b - m4) + square (a + 25.0f * b - m5);
  float near_misfit = square (near_a) + square (near_a + near_b - m1) + square (near_a + 4.0f * near_b - m2)
                      + square (near_a + 9.0f * near_b - m3);
  float upright = 1.0f / (1.0f + tilt * tilt);

  return lq_mix (near_a * trust_in (near_misfit * upright / 4.0f, 0.03f * 0.03f), a,
                 trust_in (misfit * upright / 6.0f, 0.035f * 0.035f));
}

/* How the coverage changes for each of a group. `picks` are places in `alpha`, and `ways` their kinds from
 * `classify`. */
LQ_INLINE void
fit_group (LQ_GLOBAL const float *alpha, int stride, const int *picks, const int *ways, float *change)
{
  float sides[2][N_SAMPLES + 1][GROUP], guess[GROUP], slope[GROUP];
  Edges edges;

  LQ_EACH (i, GROUP)
    {
      int across = ways[i] & 1 ? stride : 1;

      edges.at[i] = picks[i];
      edges.across[i] = ways[i] & 2 ? -across : across;
      edges.along[i] = ways[i] & 1 ? 1 : stride;
    }
  LQ_EACH (i, GROUP)
    edges.gain[i] = 1.0f / alpha[edges.at[i] + 2 * edges.across[i]], guess[i] = 0.0f;
  locate (alpha, &edges, 0, guess, sides[0][0]);
  locate (alpha, &edges, 1, sides[0][0], slope);
  LQ_EACH (i, GROUP)
    sides[1][0][i] = sides[0][0][i], slope[i] -= sides[0][0][i];
  for (int k = 1; k <= N_SAMPLES; k++)
    for (int side = 0; side < 2; side++)
      {
        LQ_EACH (i, GROUP)
          guess[i] = k > 1 ? 2.0f * sides[side][k - 1][i] - sides[side][k - 2][i]
                           : sides[0][0][i] + (side ? -2.0f : 2.0f) * slope[i];
        locate (alpha, &edges, side ? -2 * k : 2 * k, guess, sides[side][k]);
      }
  LQ_EACH (i, GROUP)
    {
      float own = sides[0][0][i], tilt = 0.25f * (sides[0][1][i] - sides[1][1][i]);
#define MEAN(k) (0.5f * (sides[0][k][i] + sides[1][k][i]) - own)
      float shift = fit (MEAN (1), MEAN (2), MEAN (3), MEAN (4), MEAN (5), tilt);

      /* Rounded, so that a pixel which the edge misses stays exactly full or empty. */
      change[i] =
          (float) lq_floor_int (1024.0f * (coverage (own + shift, tilt) - coverage (own, tilt)) + 0.5f)
          * (1.0f / 1024.0f);
    }
}

/* 0 unless the pixel is at a crisp edge that is not parallel to an axis. Then 4, plus 1 if its column crosses
 * the edge more steeply than its row, plus 2 if the paint lies backwards along that line. */
LQ_INLINE int
classify (LQ_GLOBAL const float *alpha, int i, int stride, float shape)
{
  float own = alpha[i], left = alpha[i - 1], right = alpha[i + 1], up = alpha[i - stride],
        down = alpha[i + stride];
  float far_left = alpha[i - 2], far_right = alpha[i + 2], far_up = alpha[i - 2 * stride],
        far_down = alpha[i + 2 * stride];
  int in_column = lq_abs (down - up) > lq_abs (right - left);
  float low = in_column ? lq_min (up, down) : lq_min (left, right),
        high = in_column ? lq_max (up, down) : lq_max (left, right);
  float before = in_column ? far_up : far_left, after = in_column ? far_down : far_right,
        paint = before + after;
  float slant = lq_min (lq_abs (far_left - own) + lq_abs (far_right - own),
                        lq_abs (far_up - own) + lq_abs (far_down - own));
  /* A full or empty pixel changes only if the edge all but touches it. */
  float touch = lq_max (shape * (1.0f - shape), 0.1f * paint - lq_abs (low + high - paint));
  float agreement = 0.02f * paint - lq_abs (shape * paint - own);
  /* Of two neighbours across an edge as crisp as a rasteriser's, one is nearly full or nearly empty. */
  float crispness = 0.03f * paint * paint - low * (paint - own) - own * (paint - high);
  float least = lq_min (lq_min (slant, touch), lq_min (agreement, crispness));
  int kind = (before > after ? 6 : 4) + in_column;

  return ((least > 0.0f) & (lq_min (before, after) <= 0.0f)) ? kind : 0;
}

/* Rounds the traced shape of `spans`, which is in the output. */
LQ_INLINE void
round_facets (LqCall call, int input, const LqSpans *spans)
{
  LQ_GLOBAL const float *alpha = LQ_IN (input, 0, spans->x[0], spans->y[0]);
  LQ_GLOBAL float *out = LQ_OUT (0, spans->x[0], spans->y[0]);
  int stride = LQ_STRIDE (input), kinds[LQ_BATCH][LQ_LANES], count = 0;
  int picks[LQ_BATCH * LQ_LANES], ways[LQ_BATCH * LQ_LANES], places[LQ_BATCH * LQ_LANES];
  float traced[LQ_BATCH * LQ_LANES]; /* since spans may overlap */
  LqWord chosen[LQ_BATCH];

  for (int k = 0; k < spans->count; k++)
    {
      LQ_GLOBAL const float *in = LQ_IN (input, 0, spans->x[k], spans->y[k]),
                            *shape = LQ_OUT (0, spans->x[k], spans->y[k]);

      LQ_EACH_LANE (i)
        kinds[k][i] = classify (in, i, stride, shape[i]);
      LQ_LANE_BITS (lanes, i, kinds[k][i] >= 4);
      chosen[k] = lanes;
    }
  for (int k = 0; k < spans->count; k++)
    LQ_EACH_CHOSEN (i, chosen[k])
      {
        int x = spans->x[k] - spans->x[0] + i, y = spans->y[k] - spans->y[0];

        picks[count] = y * stride + x, ways[count] = kinds[k][i];
        places[count] = y * call.planes[0].stride + x;
        traced[count] = out[places[count]];
        count++;
      }
  for (int done = 0; done < count; done += GROUP)
    {
      float change[GROUP];

      for (int i = count; i < done + GROUP; i++)
        picks[i] = picks[0], ways[i] = ways[0];
      fit_group (alpha, stride, picks + done, ways + done, change);
      for (int i = done; i < lq_min_int (count, done + GROUP); i++)
        out[places[i]] = lq_saturate (traced[i] + change[i - done]);
    }
}

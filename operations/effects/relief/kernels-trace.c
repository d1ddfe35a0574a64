/* The kernels that find what a height field hides from a light.
 *
 * Every pixel follows the same rays, so neighbors read neighboring heights and there is no noise to filter.
 * Along each ray it finds the horizon, and integrates the light above that in closed form. */
#include "effects/relief/kernels.h"

#define WIDTH (LQ_RELIEF_CELL * LQ_LANES) /* of a span of cells, in pixels */

LQ_INLINE float
highest_below (LQ_GLOBAL const float *top, int stride)
{
  float highest = *top;

  LQ_UNROLLED for (int row = 1; row < 2 * LQ_RELIEF_CELL; row++) highest =
      lq_max (highest, top[row * stride]);
  return highest;
}

LQ_INLINE float
lowest_beside (LQ_GLOBAL const float *top, int stride)
{
  float lowest = top[-stride];

  LQ_UNROLLED for (int row = 0; row <= LQ_RELIEF_CELL; row++) lowest = lq_min (lowest, top[row * stride]);
  return lowest;
}

LQ_SPAN_KERNEL (relief_extremes)
{
  LQ_GLOBAL const float *in = LQ_IN (inputs.height, 0, LQ_RELIEF_CELL * x, LQ_RELIEF_CELL * y);
  LQ_GLOBAL float *peak = LQ_OUT (0, x, y), *valley = LQ_OUT (1, x, y);
  int stride = LQ_STRIDE (inputs.height);
  float highs[WIDTH + LQ_RELIEF_CELL],
      lows[WIDTH + LQ_RELIEF_CELL]; /* of each column; lows start one earlier */

  LQ_EACH (i, WIDTH)
    highs[i] = highest_below (in + i, stride), lows[i] = lowest_beside (in + i - 1, stride);
  LQ_EACH (i, LQ_RELIEF_CELL)
    highs[WIDTH + i] = highest_below (in + WIDTH + i, stride),
                  lows[WIDTH + i] = lowest_beside (in + WIDTH + i - 1, stride);
  LQ_EACH (i, WIDTH)
    highs[i] = lq_max (highs[i], highs[i + LQ_RELIEF_CELL]), lows[i] = lq_min (lows[i], lows[i + 2]);
  LQ_EACH_LANE (i)
    {
      peak[i] = lq_max (lq_max (highs[4 * i], highs[4 * i + 1]), lq_max (highs[4 * i + 2], highs[4 * i + 3]));
      valley[i] = lq_min (lq_min (lows[4 * i], lows[4 * i + 1]), lq_min (lows[4 * i + 2], lows[4 * i + 3]));
    }
}

LQ_SPAN_KERNEL (relief_legs)
{
  LQ_GLOBAL const LqReliefProbe *probe = (LQ_GLOBAL const LqReliefProbe *) call.table;
  LQ_GLOBAL const float *peaks = LQ_IN (inputs.extremes, 0, x - p->shift_x, y - p->shift_y),
                        *valley = LQ_IN (inputs.extremes, 1, x - p->shift_x, y - p->shift_y);
  int stride = LQ_STRIDE (inputs.extremes);

  for (int ray = 0; ray < p->n_rays; ray++, probe++)
    {
      LQ_GLOBAL LqWord *out = LQ_OUT_WORDS (ray, x, y);
      LqWord legs[LQ_LANES] = { 0 };

      for (; probe->legs; probe++)
        {
          LqReliefProbe at = *probe;
          LQ_GLOBAL const float *peak = peaks + (at.y * stride + at.x);

          LQ_EACH_LANE (i)
            legs[i] |= at.legs & (0 - (LqWord) ((peak[i] - valley[i]) * at.gain > at.low));
        }
      LQ_EACH_LANE (i)
        out[i] = legs[i];
    }
}

/* The height at which a ray leaves the surface. */
LQ_INLINE void
find_start (LQ_GLOBAL const float *height, int stride, const LqReliefRay *ray, float *start)
{
  if (ray->start_x == 0.0f && ray->start_y == 0.0f)
    {
      LQ_EACH_LANE (i)
        start[i] = height[i];
      return;
    }

  int beside = ray->start_x < 0.0f ? -1 : 1, beneath = ray->start_y < 0.0f ? -stride : stride;
  float share_x = lq_abs (ray->start_x), share_y = lq_abs (ray->start_y);

  LQ_EACH_LANE (i)
    {
      float near = height[i] + (height[i + beside] - height[i]) * share_x;
      float far = height[i + beneath] + (height[i + beneath + beside] - height[i + beneath]) * share_x;

      start[i] = near + (far - near) * share_y;
    }
}

/* Raises `horizon`, a tangent that is not negative, to that of the highest point along the ray's `legs`. */
LQ_INLINE void
follow_ray (LQ_GLOBAL const LqReliefTap *taps, const LqReliefRay *ray, LqWord legs,
            LQ_GLOBAL const float *height, int stride, float *horizon)
{
  int across = ray->across_y * stride + ray->across_x;
  float start[LQ_LANES];

  find_start (height, stride, ray, start);
  while (legs)
    {
      /* Adding its lowest bit clears the first run of legs, and sets the bit after it. */
      LqWord after = legs + (legs & (0 - legs));
      int first = ray->first_tap + lq_lowest_bit (legs) * ray->leg_taps;
      int end =
          lq_min_int (ray->first_tap + (after ? lq_lowest_bit (after) : 32) * ray->leg_taps, ray->end_tap);

      legs &= after;
      for (int k = first; k < end; k++)
        {
          LqReliefTap tap = taps[k];
          LQ_GLOBAL const float *one = height + (tap.y * stride + tap.x), *other = one + across;

          LQ_EACH_LANE (i)
            horizon[i] =
                lq_max (horizon[i], (one[i] + (other[i] - one[i]) * tap.share - start[i]) * tap.gain);
        }
    }
}

/* The legs of a ray that any pixel of the span needs. */
LQ_INLINE LqWord
legs_of_span (LqCall call, int ray, int x, int y)
{
  LQ_GLOBAL const LqWord *cells = LQ_IN_WORDS (LQ_INPUTS_OF (relief_trace).legs, ray,
                                               x >> LQ_RELIEF_CELL_LEVEL, y >> LQ_RELIEF_CELL_LEVEL);
  LqWord legs = cells[((x & (LQ_RELIEF_CELL - 1)) + LQ_LANES - 1) >> LQ_RELIEF_CELL_LEVEL];

  for (int i = 0; i < LQ_LANES / LQ_RELIEF_CELL; i++)
    legs |= cells[i];
  return legs;
}

/* Takes away the light below the horizon. On level ground that needs no arc tangent. */
LQ_INLINE void
hide_slice (LqReliefRay ray, const float *horizon, const float *slope_x, const float *slope_y, int is_sloped,
            float *light, float *level)
{
  LQ_EACH_LANE (i)
    {
      LqReliefSlice hidden = lq_relief_slice (lq_min (horizon[i], ray.high));
      float weight = horizon[i] > ray.low ? ray.weight : 0.0f, loss = weight * (hidden.up - ray.below.up);
      float slope = slope_x[i] * ray.along_x + slope_y[i] * ray.along_y;

      light[i] -= is_sloped ? loss - weight * slope * (hidden.side - ray.below.side) : loss;
      level[i] -= loss;
    }
}

LQ_SPAN_KERNEL (relief_trace)
{
  LQ_GLOBAL const LqReliefRay *rays = (LQ_GLOBAL const LqReliefRay *) call.table;
  LQ_GLOBAL const float *height = LQ_IN (inputs.height, 0, x - p->shift_x, y - p->shift_y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int stride = LQ_STRIDE (inputs.height);
  /* The light is summed for the normal (-slope_x, -slope_y, 1), and divided by that length at the end. */
  float slope_x[LQ_LANES], slope_y[LQ_LANES], light[LQ_LANES], level[LQ_LANES];

  LQ_EACH_LANE (i)
    {
      slope_x[i] = lq_rise (height, i, 1, stride) * (1.0f / 6.0f);
      slope_y[i] = lq_rise (height, i, stride, 1) * (1.0f / 6.0f);
      light[i] = p->open.z - slope_x[i] * p->open.x - slope_y[i] * p->open.y;
      level[i] = p->open.z;
    }

  /* The horizons are found first, so that the long sums for their slices do not wait on the branches of a
   * ray. */
  float horizons[LQ_RELIEF_MAX_RAYS][LQ_LANES];
  LqWord hidden = 0;

  LQ_ANY_LANE (is_sloped, i, (slope_x[i] != 0.0f) | (slope_y[i] != 0.0f));
  for (int index = 0; index < p->n_rays; index++)
    {
      LqWord legs = legs_of_span (call, index, x, y);

      if (!legs && !is_sloped)
        continue;

      LqReliefRay ray = rays[index];
      float horizon[LQ_LANES];

      LQ_EACH_LANE (i)
        horizon[i] = lq_max (slope_x[i] * ray.along_x + slope_y[i] * ray.along_y, ray.low);
      follow_ray ((LQ_GLOBAL const LqReliefTap *) (rays + p->n_rays), &ray, legs, height, stride, horizon);
      LQ_EACH_LANE (i)
        horizons[index][i] = horizon[i];
      LQ_ANY_LANE (hides, i, horizon[i] > ray.low);
      hidden |= (LqWord) hides << index;
    }
  LQ_EACH_BIT (k, is_sloped ? hidden : 0)
    hide_slice (rays[k], horizons[k], slope_x, slope_y, 1, light, level);
  LQ_EACH_BIT (k, is_sloped ? 0 : hidden)
    hide_slice (rays[k], horizons[k], slope_x, slope_y, 0, light, level);
  LQ_EACH_LANE (i)
    out[i] = lq_max (light[i], 0.0f) / lq_sqrt (1.0f + slope_x[i] * slope_x[i] + slope_y[i] * slope_y[i]);
  out = LQ_OUT (1, x, y);
  LQ_EACH_LANE (i)
    out[i] = level[i];
}

LQ_SPAN_KERNEL (relief_slopes)
{
  LQ_GLOBAL const float *height = LQ_IN (inputs.height, 0, x, y);
  LQ_GLOBAL float *right = LQ_OUT (0, x, y), *down = LQ_OUT (1, x, y);
  int stride = LQ_STRIDE (inputs.height);

  LQ_EACH_LANE (i)
    right[i] = 0.5f * (height[i + 1] - height[i - 1]),
    down[i] = 0.5f * (height[i + stride] - height[i - stride]);
}

typedef struct
{
  LQ_GLOBAL const float *height, *right, *down;
} Ground;

LQ_INLINE Ground
ground_at (LqCall call, int x, int y)
{
  int slopes = LQ_INPUTS_OF (relief_smooth).slopes;

  return (Ground) { LQ_IN (LQ_INPUTS_OF (relief_smooth).height, 0, x, y), LQ_IN (slopes, 0, x, y),
                    LQ_IN (slopes, 1, x, y) };
}

/* 0 where the pixel at the offset lies in the plane through this one and faces the same way. */
LQ_INLINE float
unlikeness (Ground here, Ground there, int i, int offset_x, int offset_y)
{
  float turn_x = there.right[i] - here.right[i], turn_y = there.down[i] - here.down[i];
  float gap =
      there.height[i] - here.height[i] - here.right[i] * (float) offset_x - here.down[i] * (float) offset_y;

  return gap * gap + turn_x * turn_x + turn_y * turn_y;
}

/* Opposite taps share the lesser weight, so light that changes evenly is kept even beside a wall. */
LQ_SPAN_KERNEL (relief_smooth)
{
  Ground here = ground_at (call, x, y);
  float change[2][LQ_LANES] = { { 0 } };

  LQ_UNROLLED for (int pair = 0; pair < 4; pair++)
  {
    int offset_x = pair < 3 ? (pair - 1) * p->spacing : p->spacing, offset_y = pair < 3 ? p->spacing : 0;
    int at = offset_y * LQ_STRIDE (inputs.trace) + offset_x;
    float binomial = pair % 2 ? 2.0f / 16.0f : 1.0f / 16.0f, weight[LQ_LANES], bends[2][LQ_LANES];

    for (int c = 0; c < 2; c++)
      {
        LQ_GLOBAL const float *in = LQ_IN (inputs.trace, c, x, y);

        LQ_EACH_LANE (i)
          bends[c][i] = in[i - at] + in[i + at] - 2.0f * in[i];
      }
    LQ_ANY_LANE (is_uneven, i, (bends[0][i] != 0.0f) | (bends[1][i] != 0.0f));
    if (!is_uneven)
      continue;

    Ground after = ground_at (call, x + offset_x, y + offset_y),
           before = ground_at (call, x - offset_x, y - offset_y);

    LQ_EACH_LANE (i)
      {
        float worse = lq_max (unlikeness (here, after, i, offset_x, offset_y),
                              unlikeness (here, before, i, -offset_x, -offset_y));

        weight[i] = binomial * lq_max (1.0f - 4.0f * worse, 0.0f);
      }
    for (int c = 0; c < 2; c++)
      LQ_EACH_LANE (i)
        change[c][i] += weight[i] * bends[c][i];
  }
  for (int c = 0; c < 2; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.trace, c, x, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      LQ_EACH_LANE (i)
        out[i] = in[i] + change[c][i];
    }
}

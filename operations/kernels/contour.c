#include "kernels/contour.h"

#define LEVEL (1.0f / 255.0f)

/* Widens `low` and `high` by the pixels on the square ring of `radius` round each lane. */
LQ_INLINE void
widen_by_ring (LQ_GLOBAL const float *alpha, int stride, int radius, float *low, float *high)
{
  for (int k = -radius; k < radius; k++)
    {
      int top = k - radius * stride, side = k * stride + radius;

      LQ_EACH_LANE (i)
        {
          float a = alpha[i + top], b = alpha[i - top], c = alpha[i + side], d = alpha[i - side];

          low[i] = lq_min (low[i], lq_min (lq_min (a, b), lq_min (c, d)));
          high[i] = lq_max (high[i], lq_max (lq_max (a, b), lq_max (c, d)));
        }
    }
}

/* The highest alpha LQ_SHAPE_REACH away. On a smooth slope the ring's mean plus its first harmonic gives that
 * with less noise than the largest of eight samples, and the same in every direction. */
LQ_INLINE float
summit (LQ_GLOBAL const float *alpha, int i, int stride)
{
  int far = LQ_SHAPE_REACH, slant = 7;
  float e = alpha[i + far], w = alpha[i - far], s = alpha[i + far * stride], n = alpha[i - far * stride];
  float se = alpha[i + slant * (stride + 1)], nw = alpha[i - slant * (stride + 1)];
  float sw = alpha[i + slant * (stride - 1)], ne = alpha[i - slant * (stride - 1)];
  float mean = 0.125f * (e + w + s + n + se + nw + sw + ne);
  float swing =
      0.25f * lq_length (e - w + 0.7071f * (se + ne - sw - nw), s - n + 0.7071f * (se + sw - ne - nw));
  float highest = lq_max (lq_max (lq_max (e, w), lq_max (s, n)), lq_max (lq_max (se, nw), lq_max (sw, ne)));

  return lq_min (lq_max (alpha[i], mean) + swing, highest + 0.1f * (highest - alpha[i]));
}

LQ_SPAN_KERNEL (shape)
{
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.alpha, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int stride = LQ_STRIDE (inputs.alpha);
  float low[LQ_LANES], high[LQ_LANES], low_1[LQ_LANES], low_2[LQ_LANES], high_2[LQ_LANES], opacity[LQ_LANES];
  float least_opacity = lq_max (2.0f * p->tolerance + 1e-4f, 1e-3f);

  LQ_ANY_LANE (is_partial, i, (alpha[i] > 0.0f) & (alpha[i] < 1.0f));
  LQ_EACH_LANE (i)
    low[i] = high[i] = out[i] = alpha[i];
  if (is_partial)
    widen_by_ring (alpha, stride, 1, low, high);

  /* The crisp edge of opaque paint has a full and an empty pixel beside each partial one. */
  LQ_ANY_LANE (is_soft, i, (alpha[i] > 0.0f) & (alpha[i] < 1.0f) & ((low[i] > 0.0f) | (high[i] < 1.0f)));
  if (!is_soft)
    {
      if (least_opacity > 1.0f)
        LQ_EACH_LANE (i)
          out[i] = alpha[i] / least_opacity;
      return;
    }
  LQ_EACH_LANE (i)
    low_1[i] = low[i];
  widen_by_ring (alpha, stride, 2, low, high);
  LQ_EACH_LANE (i)
    low_2[i] = low[i], high_2[i] = high[i], high[i] = 0.0f;
  widen_by_ring (alpha, stride, 3, low, high);

  LQ_EACH_LANE (i)
    opacity[i] = lq_clamp (summit (alpha, i, stride), high_2[i], 1.0f);
  LQ_EACH_LANE (i)
    {
      float step = high_2[i] - low_2[i];
      /* A line about a pixel wide peaks unevenly, just short of 1, and its paint is opaque. */
      float peak = ((high_2[i] > 0.8f) & (lq_abs (high[i] - high_2[i]) > 0.5f * LEVEL)) ? 1.0f : high_2[i];

      opacity[i] = ((step >= 0.25f * high_2[i]) & (high[i] - high_2[i] <= 0.1f * step)) ? peak : opacity[i];
    }
  LQ_EACH_LANE (i)
    {
      /* Level paint beside stronger paint is a wash, not the foot of a soft edge. */
      int is_level = (high_2[i] - low_2[i] <= 0.5f * LEVEL)
                     | ((low_1[i] - low_2[i] <= 2.5f * LEVEL) & (opacity[i] - alpha[i] > 0.12f));
      int is_wash = (low_1[i] > p->tolerance) & is_level;
      float relative = alpha[i] / lq_max (opacity[i], least_opacity);

      out[i] = is_wash ? 1.0f : relative;
    }
}

/* How far a straight edge lies from the center of a pixel whose coverage is `excess` from one half, divided
 * by the larger part of the edge's normal. `slant` is the smaller part over the larger. */
LQ_INLINE float
edge_offset (float excess, float slant)
{
  return excess <= 0.5f - 0.5f * slant ? excess
                                       : 0.5f + 0.5f * slant - lq_sqrt (2.0f * slant * (0.5f - excess));
}

LQ_INLINE LqWord
crossing (LQ_GLOBAL const float *s, int i, int along, int across)
{
  int j = i + along;
  float rise = 1.414f * (s[j + along] + s[j] - s[i] - s[i - along])
               + (s[j + along - across] + s[j - across] - s[i - across] - s[i - along - across])
               + (s[j + along + across] + s[j + across] - s[i + across] - s[i - along + across]);
  float tilt =
      2.414f * (s[i + across] + s[j + across] - s[i - across] - s[j - across])
      + (s[i - along + across] + s[j + along + across] - s[i - along - across] - s[j + along - across]);
  float slant = lq_min (lq_abs (rise), lq_abs (tilt)) / lq_max (lq_max (lq_abs (rise), lq_abs (tilt)), 1e-6f);
  float here = lq_abs (s[i] - 0.5f), there = lq_abs (s[j] - 0.5f);
  float before = edge_offset (here, slant), after = edge_offset (there, slant);
  /* A full or empty pixel only says that the edge misses it, and the other's coverage is then linear. */
  float position = there >= 0.5f  ? here
                   : here >= 0.5f ? 1.0f - there
                                  : before / lq_max (before + after, 1e-9f);
  int steps = lq_clamp_int ((int) (position * (float) LQ_STEPS + 0.5f), 1, LQ_STEPS - 1);

  return (s[i] >= 0.5f) != (s[j] >= 0.5f) ? (LqWord) (2 * steps + (s[i] >= 0.5f)) : 0;
}

LQ_SPAN_KERNEL (crossings)
{
  LQ_GLOBAL const float *shape = LQ_IN (inputs.shape, 0, x, y);

  for (int c = 0; c < 2; c++)
    {
      LQ_GLOBAL LqWord *out = LQ_OUT_WORDS (c, x, y);
      int along = c ? LQ_STRIDE (inputs.shape) : 1, across = c ? 1 : LQ_STRIDE (inputs.shape);

      LQ_ANY_LANE (crosses, i, (shape[i] >= 0.5f) != (shape[i + along] >= 0.5f));
      if (crosses)
        LQ_EACH_LANE (i)
          out[i] = crossing (shape, i, along, across);
      else
        LQ_EACH_LANE (i)
          out[i] = 0;
    }
}

/* The link through a cell that has these crossings on its sides. Where all four sides have one, the two
 * inside corners stay joined, so that a diagonal hairline is one shape. */
LQ_INLINE LqWord
link_through (LqWord own, LqWord at_start, LqWord far, LqWord at_end, int side)
{
  int from_start = (int) (at_start >> 1), from_end = (int) (at_end >> 1);
  int by_start = side > 0 ? from_start : LQ_STEPS - from_start;
  int by_end = 3 * LQ_STEPS - (side > 0 ? from_end : LQ_STEPS - from_end);
  int unless_start = at_end ? by_end : LQ_STEPS + (int) (far >> 1);
  LqWord prefers_end = at_end & (0 - (own & 1));
  LqWord takes_start = prefers_end ? 0 : at_start;

  return (LqWord) (takes_start ? by_start : unless_start);
}

LQ_SPAN_KERNEL (sites)
{
  for (int c = 0; c < 2; c++)
    {
      LQ_GLOBAL const LqWord *own = LQ_IN_WORDS (inputs.crossings, c, x, y),
                             *other = LQ_IN_WORDS (inputs.crossings, 1 - c, x, y);
      LQ_GLOBAL LqWord *out = LQ_OUT_WORDS (c, x, y);
      int along = c ? LQ_STRIDE (inputs.crossings) : 1, across = c ? 1 : LQ_STRIDE (inputs.crossings);

      LQ_ANY_LANE (crosses, i, own[i] != 0);
      if (!crosses)
        {
          LQ_EACH_LANE (i)
            out[i] = 0;
          continue;
        }
      LQ_EACH_LANE (i)
        {
          LqWord before =
              link_through (own[i], other[i - across], own[i - across], other[i - across + along], -1);
          LqWord after = link_through (own[i], other[i], own[i + across], other[i + along], 1);

          out[i] = (own[i] >> 1 | before << 9 | after << 20) & (LqWord) (-(int) own[i] >> 31);
        }
    }
}

#include "kernels/contour.h"

/* How far a straight edge lies from the center of a pixel whose coverage is `excess` from one half, divided
 * by the larger part of the edge's normal. `slant` is the smaller part over the larger. */
LQ_INLINE float
edge_offset (float excess, float slant)
{
  return excess <= 0.5f - 0.5f * slant ? excess
                                       : 0.5f + 0.5f * slant - lq_sqrt (2.0f * slant * (0.5f - excess));
}

/* Where the shape passes one half between two partial pixels, from 0 to 1. */
LQ_INLINE float
slanted_position (LQ_GLOBAL const float *s, int i, int along, int across)
{
  int j = i + along;
  float rise = 1.414f * (s[j + along] + s[j] - s[i] - s[i - along])
               + (s[j + along - across] + s[j - across] - s[i - across] - s[i - along - across])
               + (s[j + along + across] + s[j + across] - s[i + across] - s[i - along + across]);
  float tilt =
      2.414f * (s[i + across] + s[j + across] - s[i - across] - s[j - across])
      + (s[i - along + across] + s[j + along + across] - s[i - along - across] - s[j + along - across]);
  float slant = lq_min (lq_abs (rise), lq_abs (tilt)) / lq_max (lq_max (lq_abs (rise), lq_abs (tilt)), 1e-6f);
  float before = edge_offset (lq_abs (s[i] - 0.5f), slant), after = edge_offset (lq_abs (s[j] - 0.5f), slant);

  return before / lq_max (before + after, 1e-9f);
}

LQ_INLINE LqWord
crossing (float first, float second, float slanted)
{
  float here = lq_abs (first - 0.5f), there = lq_abs (second - 0.5f);
  /* A full or empty pixel only says that the edge misses it, and the other's coverage is then linear. */
  float position = there >= 0.5f ? here : here >= 0.5f ? 1.0f - there : slanted;
  int steps = lq_clamp_int ((int) (position * (float) LQ_STEPS + 0.5f), 1, LQ_STEPS - 1);

  return (first >= 0.5f) != (second >= 0.5f) ? (LqWord) (2 * steps + (first >= 0.5f)) : 0;
}

LQ_SPAN_KERNEL (crossings)
{
  LQ_GLOBAL const float *shape = LQ_IN (inputs.shape, 0, x, y);

  for (int c = 0; c < 2; c++)
    {
      LQ_GLOBAL LqWord *out = LQ_OUT_WORDS (c, x, y);
      int along = c ? LQ_STRIDE (inputs.shape) : 1, across = c ? 1 : LQ_STRIDE (inputs.shape);

      LQ_ANY_LANE (crosses, i, (shape[i] >= 0.5f) != (shape[i + along] >= 0.5f));
      if (!crosses)
        {
          LQ_EACH_LANE (i)
            out[i] = 0;
          continue;
        }
      LQ_ANY_LANE (is_slanted, i,
                   ((shape[i] >= 0.5f) != (shape[i + along] >= 0.5f))
                       & (lq_max (lq_abs (shape[i] - 0.5f), lq_abs (shape[i + along] - 0.5f)) < 0.5f));
      if (is_slanted)
        LQ_EACH_LANE (i)
          out[i] = crossing (shape[i], shape[i + along], slanted_position (shape, i, along, across));
      else
        LQ_EACH_LANE (i)
          out[i] = crossing (shape[i], shape[i + along], 0.0f);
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

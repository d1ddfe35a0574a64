#define LQ_NARROW
#include "kernels/contour.h"

#include "kernels/gather.h"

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

LQ_INLINE LqWord
crossing_at (LQ_GLOBAL const float *shape, int i, int along, int across)
{
  return crossing (shape[i], shape[i + along], slanted_position (shape, i, along, across));
}

LQ_SIEVE (crossings)
{
  LQ_GLOBAL const float *shape = LQ_IN (inputs.shape, 0, x, y), *below = shape + LQ_STRIDE (inputs.shape);

  lq_clear_span (LQ_OUT (0, x, y));
  LQ_ANY_LANE (crosses, i,
               (lq_min (shape[i], lq_min (shape[i + 1], below[i])) < 0.5f)
                   & (lq_max (shape[i], lq_max (shape[i + 1], below[i])) >= 0.5f));
  return crosses;
}

LQ_SIEVED_KERNEL (crossings)
{
  LQ_GLOBAL const float *shape = LQ_IN (inputs.shape, 0, x, y);
  LQ_GLOBAL LqWord *out = LQ_OUT_WORDS (0, x, y);
  int stride = LQ_STRIDE (inputs.shape);

  LQ_EACH_LANE (i)
    out[i] = crossing_at (shape, i, 1, stride) | crossing_at (shape, i, stride, 1) << 16;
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

/* The site on line `c` of a pixel. */
LQ_INLINE LqWord
site_at (LQ_GLOBAL const LqWord *crossings, int i, int c, int along, int across)
{
#define OWN(at) ((crossings[at] >> (16 * c)) & 0xffff)
#define OTHER(at) ((crossings[at] >> (16 - 16 * c)) & 0xffff)
  LqWord before =
      link_through (OWN (i), OTHER (i - across), OWN (i - across), OTHER (i - across + along), -1);
  LqWord after = link_through (OWN (i), OTHER (i), OWN (i + across), OTHER (i + along), 1);

  return (OWN (i) >> 1 | before << 9 | after << 20) & (LqWord) (-(int) OWN (i) >> 31);
}

LQ_SIEVE (sites)
{
  LQ_GLOBAL const LqWord *crossings = LQ_IN_WORDS (inputs.crossings, 0, x, y);

  lq_clear_span (LQ_OUT (0, x, y));
  lq_clear_span (LQ_OUT (1, x, y));
  LQ_ANY_LANE (crosses, i, crossings[i] != 0);
  return crosses;
}

LQ_SIEVED_KERNEL (sites)
{
  LQ_GLOBAL const LqWord *crossings = LQ_IN_WORDS (inputs.crossings, 0, x, y);
  LQ_GLOBAL LqWord *on_row = LQ_OUT_WORDS (0, x, y), *on_column = LQ_OUT_WORDS (1, x, y);
  int stride = LQ_STRIDE (inputs.crossings);

  LQ_EACH_LANE (i)
    {
      LqWord across = site_at (crossings, i, 0, 1, stride), down = site_at (crossings, i, 1, stride, 1);

      on_row[i] = across, on_column[i] = down;
    }
}

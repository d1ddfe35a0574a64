/* Tracing the shape of shape.h, for one span. */
#pragma once

#include "kernels/shape.h"

#define LEVEL (1.0f / 255.0f)
#define EMPTY 0.03f     /* of the paint beside it */
#define VISIBLE 0.18f   /* alpha; anything fainter is dust unless it is even or broad */
#define PROMINENT 0.35f /* alpha; a speck must be this strong */

/* From 0 at `low` to 1 at `high`. */
LQ_INLINE float
ramp (float value, float low, float high)
{
  return lq_saturate ((value - low) * (1.0f / (high - low)));
}

/* Whether a partial pixel has, along one line, an empty pixel to one side and an opaque one to the other. */
LQ_INLINE int
ends_opaque_paint (LQ_GLOBAL const float *alpha, int i, int step)
{
  float a = alpha[i - 2 * step], b = alpha[i - step], c = alpha[i + step], d = alpha[i + 2 * step];

  return lq_max (lq_max (c, d) - lq_min (a, b), lq_max (a, b) - lq_min (c, d)) >= 1.0f;
}

/* Sets `low` and `high` to the least and the most on the square ring of `radius` round each lane. */
LQ_INLINE void
survey_ring (LQ_GLOBAL const float *alpha, int stride, int radius, float *low, float *high)
{
  LQ_EACH_LANE (i)
    low[i] = 1.0f, high[i] = 0.0f;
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

/* Point k of twelve on a circle of radius 5, or for k from 12 to 19 of eight on one of radius 10. */
LQ_INLINE int
round_about (int k, int stride)
{
  int kind = k / 4,
      x = kind == 0   ? 5
          : kind == 1 ? 4
          : kind == 2 ? 3
          : kind == 3 ? 10
                      : 7,
      y = kind == 1   ? 3
          : kind == 2 ? 4
          : kind == 4 ? 7
                      : 0;

  return (k & 2 ? -1 : 1) * (k & 1 ? x * stride - y : x + y * stride);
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

/* If a crisp edge passes the pixel, with nothing behind it and a ledge of translucent paint ahead, the
 * ledge's alpha; or else 0. It looks along one line only, so stronger paint to either side does not count. */
LQ_INLINE float
ledge (LQ_GLOBAL const float *alpha, int i, int ahead, int aside)
{
  float near = alpha[i + ahead], top = alpha[i + 2 * ahead],
        behind = lq_min (alpha[i - ahead], alpha[i - 2 * ahead]);
  float unevenness = lq_abs (alpha[i + 3 * ahead] - top) + lq_abs (alpha[i + 4 * ahead] - top);
  float flank = lq_min (alpha[i + 2 * ahead + aside], alpha[i + 2 * ahead - aside]);
  int is_ledge = (behind <= EMPTY * top) & (near >= 0.6f * top) & (unevenness <= 0.25f * top)
                 & (flank >= 0.5f * top) & (alpha[i] <= 1.25f * top) & (top < 0.8f);

  return is_ledge ? top : 0.0f;
}

/* The alpha round each lane. */
typedef struct
{
  float low[2][LQ_LANES];                  /* the least within 1 and 2 pixels */
  float high[5][LQ_LANES];                 /* the most on the rings of 1 to 5 */
  float ground[LQ_LANES], crest[LQ_LANES]; /* the least and the most next to it and on a circle of radius 5 */
} Surroundings;

/* The opacity of the paint whose edge each lane would lie on. */
LQ_INLINE void
find_opacity (LQ_GLOBAL const float *alpha, int stride, const Surroundings *s, float *opacity)
{
  LQ_EACH_LANE (i)
    {
      float near = lq_max (alpha[i], lq_max (s->high[0][i], s->high[1][i])), beyond = s->high[2][i];
      float step = near - s->low[1][i],
            soft = lq_clamp (summit (alpha, i, stride), lq_max (near, s->crest[i]), 1.0f);
      /* A line about a pixel wide peaks unevenly, just short of 1, and its paint is opaque. */
      float peak = ((near > 0.8f) & (lq_abs (beyond - near) > 0.5f * LEVEL)) ? 1.0f : near;

      opacity[i] = ((step >= 0.25f * near) & (beyond - near <= 0.1f * step)) ? peak : soft;
    }
  LQ_EACH_LANE (i)
    {
      float crisp = lq_max (lq_max (ledge (alpha, i, 1, stride), ledge (alpha, i, -1, stride)),
                            lq_max (ledge (alpha, i, stride, 1), ledge (alpha, i, -stride, 1)));

      opacity[i] = crisp > 0.0f ? crisp : opacity[i];
    }
}

/* The change in alpha a pixel, on whichever side of the pixel it is gentler. */
LQ_INLINE float
gentler_slope (LQ_GLOBAL const float *alpha, int i, int step)
{
  return lq_min (
      lq_max (lq_abs (alpha[i - step] - alpha[i]), 0.5f * lq_abs (alpha[i - 2 * step] - alpha[i])),
      lq_max (lq_abs (alpha[i + step] - alpha[i]), 0.5f * lq_abs (alpha[i + 2 * step] - alpha[i])));
}

/* From 1 where the pixel lies within paint, to 0 where it may be on the slope of an edge. */
LQ_INLINE float
interior (LQ_GLOBAL const float *alpha, int i, int stride, const Surroundings *s, float opacity)
{
  float own = alpha[i], low = s->low[0][i],
        slope = lq_max (gentler_slope (alpha, i, 1), gentler_slope (alpha, i, stride));
  /* No soft edge is so gentle here and yet ends so soon, or climbs so high. */
  int is_gentle =
      (low >= 0.72f * own) | (1.55f * low >= s->high[0][i]) | ((low > 0.0f) & (slope <= 0.14f * own));
  int is_past_cliff =
      (is_gentle & (s->ground[i] <= EMPTY * own))
      | ((s->low[1][i] >= 0.55f * own) & (s->ground[i] <= 0.15f * s->low[1][i]) & (own < 0.75f));
  int is_below_step = (opacity - own > 0.12f + 30.0f * slope) & (slope <= 0.1f * own);

  return (is_past_cliff | is_below_step) ? 1.0f : ramp (s->low[1][i] / lq_max (own, 1e-6f), 0.8f, 0.9f);
}

/* Sets `trust` from 0 for dust to 1 for paint. Dust is a speck, or is faint, uneven and patchy. A whisker is
 * long, faint lettering reaches the same opacity again and again, and a wash has its like all about. */
LQ_INLINE void
tell_from_dust (LQ_GLOBAL const float *alpha, int stride, Surroundings *s, const float *strength,
                float *trust)
{
  float n_alike[LQ_LANES];

  survey_ring (alpha, stride, 4, n_alike, s->high[3]);
  survey_ring (alpha, stride, 5, n_alike, s->high[4]);
  LQ_EACH_LANE (i)
    n_alike[i] = 0.0f;
  for (int k = 0; k < 20; k++)
    {
      LQ_GLOBAL const float *there = alpha + round_about (k, stride);

      LQ_EACH_LANE (i)
        n_alike[i] += ((there[i] >= 0.65f * strength[i]) & (there[i] <= 1.5f * strength[i])) ? 1.0f : 0.0f;
    }
  LQ_EACH_LANE (i)
    {
      float least = lq_min (lq_min (s->high[1][i], s->high[2][i]), lq_min (s->high[3][i], s->high[4][i]));
      float most = lq_max (lq_max (s->high[1][i], s->high[2][i]), lq_max (s->high[3][i], s->high[4][i]));
      /* The faint end of a glow climbs steadily, where a wash stays level up to any stronger paint. */
      int is_wash = (n_alike[i] >= 5.0f)
                    & ((s->crest[i] <= 1.5f * strength[i])
                       | (gentler_slope (alpha, i, 1) + gentler_slope (alpha, i, stride) <= 0.0f));
      float thickness =
          alpha[i] + lq_min (alpha[i - 1] + alpha[i + 1], alpha[i - stride] + alpha[i + stride]);
      int is_even = (most - least < 0.5f * LEVEL) & (most <= 1.5f * strength[i]) & (thickness >= 0.12f);
      float if_long = (is_even | is_wash) ? 1.0f : ramp (strength[i], VISIBLE + 0.02f, VISIBLE + 0.08f);

      trust[i] =
          least >= 0.4f * lq_max (alpha[i], s->high[0][i]) ? if_long : ramp (strength[i], PROMINENT, 0.49f);
    }
}

LQ_INLINE void
trace_shape (const LqShapeParams *p, LQ_GLOBAL const float *alpha, int stride, LQ_GLOBAL float *out)
{
  int is_open[LQ_LANES];
  float least_opacity = lq_max (2.0f * p->tolerance + 1e-4f, 1e-3f),
        plain = 1.0f / lq_max (least_opacity, 1.0f);
  float visible = lq_max (VISIBLE, p->tolerance + 0.08f), enclosed[LQ_LANES];
  float opacity[LQ_LANES], covered[LQ_LANES], strength[LQ_LANES], trust[LQ_LANES], unused[LQ_LANES];
  Surroundings s;

  LQ_ANY_LANE (is_partial, i, (alpha[i] > 0.0f) & (alpha[i] < 1.0f));
  LQ_EACH_LANE (i)
    out[i] = alpha[i] * plain;
  if (!is_partial)
    return;
  LQ_EACH_LANE (i)
    is_open[i] = (alpha[i] > 0.0f) & (alpha[i] < 1.0f)
                 & !(ends_opaque_paint (alpha, i, 1) | ends_opaque_paint (alpha, i, stride));
  LQ_ANY_LANE (is_soft, i, is_open[i]);
  if (!is_soft)
    return;

  survey_ring (alpha, stride, 1, s.low[0], s.high[0]);
  LQ_EACH_LANE (i)
    s.ground[i] = s.low[0][i] = lq_min (s.low[0][i], alpha[i]), s.crest[i] = s.high[0][i];
  for (int k = 0; k < 12; k++)
    {
      LQ_GLOBAL const float *there = alpha + round_about (k, stride);

      LQ_EACH_LANE (i)
        s.ground[i] = lq_min (s.ground[i], there[i]), s.crest[i] = lq_max (s.crest[i], there[i]);
    }
  LQ_EACH_LANE (i)
    {
      float if_faint =
          s.ground[i] > p->tolerance ? ramp (s.ground[i] / lq_max (s.high[0][i], 1e-6f), 0.58f, 0.7f) : 0.0f;

      enclosed[i] = lq_max (ramp (s.ground[i] - visible, -0.08f, 0.0f), if_faint);
      out[i] = is_open[i] ? plain : out[i];
      is_open[i] &= enclosed[i] < 1.0f;
    }
  LQ_ANY_LANE (is_near_edge, i, is_open[i]);
  if (!is_near_edge)
    return;

  survey_ring (alpha, stride, 2, s.low[1], s.high[1]);
  survey_ring (alpha, stride, 3, unused, s.high[2]);
  LQ_EACH_LANE (i)
    s.low[1][i] = lq_min (s.low[1][i], s.low[0][i]), trust[i] = 1.0f;
  find_opacity (alpha, stride, &s, opacity);
  LQ_EACH_LANE (i)
    {
      float within = interior (alpha, i, stride, &s, opacity[i]);
      float inside = alpha[i] > p->tolerance ? within : 0.0f;

      /* Stronger paint that lies on a wash has no edge of its own. */
      enclosed[i] = ((s.ground[i] > p->tolerance) & (s.low[1][i] <= 1.1f * s.ground[i]) & (s.crest[i] > 0.5f))
                        ? 1.0f
                        : enclosed[i];
      /* What is judged is the paint that the pixel belongs to. */
      strength[i] = lq_mix (opacity[i], alpha[i], inside);
      covered[i] = lq_mix (lq_min (alpha[i] / lq_max (opacity[i], least_opacity), plain), plain, inside);
      /* Paint that stays well outside the shape need not be judged. */
      strength[i] = covered[i] < 0.45f ? 1.0f : strength[i];
    }
  LQ_ANY_LANE (may_be_dust, i, is_open[i] & (strength[i] < 0.5f));
  if (may_be_dust && p->tolerance > 0.0f)
    tell_from_dust (alpha, stride, &s, strength, trust);
  LQ_EACH_LANE (i)
    {
      float traced = trust[i] < 1.0f ? lq_mix (alpha[i] * plain, covered[i], trust[i]) : covered[i];

      out[i] = is_open[i] ? lq_mix (traced, plain, enclosed[i]) : out[i];
    }
}

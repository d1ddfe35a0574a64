/* Tracing the shape of shape.h, for one span. Each rule fades in over a range, since a threshold would mottle
 * soft paint. */
#pragma once

#include "kernels/shape-gaps.h"

#define EMPTY 0.02f /* of the paint beside it */
#define TINY 1e-6f

/* The least and the most of the pixel (x, y) away and its three quarter turns. */
LQ_INLINE float
least_of_4 (LQ_GLOBAL const float *alpha, int i, int stride, int x, int y)
{
  return lq_min (lq_min (alpha[i + x + y * stride], alpha[i - x - y * stride]),
                 lq_min (alpha[i + x * stride - y], alpha[i - x * stride + y]));
}

LQ_INLINE float
most_of_4 (LQ_GLOBAL const float *alpha, int i, int stride, int x, int y)
{
  return lq_max (lq_max (alpha[i + x + y * stride], alpha[i - x - y * stride]),
                 lq_max (alpha[i + x * stride - y], alpha[i - x * stride + y]));
}

#define LEAST(x, y) least_of_4 (alpha, i, stride, x, y)
#define MOST(x, y) most_of_4 (alpha, i, stride, x, y)

/* The highest alpha 10 pixels away. On a smooth slope the ring's mean plus its first harmonic gives that with
 * less noise than the largest of eight samples, and the same in every direction. */
LQ_INLINE float
summit (LQ_GLOBAL const float *alpha, int i, int stride)
{
  int far = 10, slant = 7;
  float e = alpha[i + far], w = alpha[i - far], s = alpha[i + far * stride], n = alpha[i - far * stride];
  float se = alpha[i + slant * (stride + 1)], nw = alpha[i - slant * (stride + 1)];
  float sw = alpha[i + slant * (stride - 1)], ne = alpha[i - slant * (stride - 1)];
  float mean = 0.125f * (e + w + s + n + se + nw + sw + ne);
  float swing =
      0.25f * lq_length (e - w + 0.7071f * (se + ne - sw - nw), s - n + 0.7071f * (se + sw - ne - nw));
  float highest = lq_max (MOST (far, 0), MOST (slant, slant));

  return lq_min (lq_max (alpha[i], mean) + swing, highest + 0.1f * (highest - alpha[i]));
}

/* If a crisp edge passes the pixel, with nothing behind it and a ledge of translucent paint ahead, the
 * ledge's alpha beside the edge; or else 0. It looks along one line only, so stronger paint to either side
 * does not count. */
LQ_INLINE float
ledge (LQ_GLOBAL const float *alpha, int i, int ahead, int aside)
{
  float top = alpha[i + 2 * ahead], climb = alpha[i + 3 * ahead] - top;
  float behind = lq_min (alpha[i - ahead], alpha[i - 2 * ahead]);
  float flank = lq_min (alpha[i + 2 * ahead + aside], alpha[i + 2 * ahead - aside]);
  /* A ledge that is quite level needs only a dip behind it, as when a line runs close by. */
  float over_behind = behind * (climb == 0.0f ? 1.7f : 1.0f / EMPTY);
  float least_top = lq_max (lq_max (over_behind, 6.0f * lq_abs (climb)), 0.7f * alpha[i]);
  float most_top = lq_min (lq_min (1.2f * alpha[i + ahead], 2.0f * flank), 0.92f);

  return lq_min (top - least_top, most_top - top) >= 0.0f ? lq_max (alpha[i + ahead], top - lq_abs (climb))
                                                          : 0.0f;
}

/* The paint whose edge a pixel would lie on. */
typedef struct
{
  float opacity;
  float fading; /* from 0 to 1 at the faint end of a glow, whose own cliffs and shelves mean nothing */
} Paint;

LQ_INLINE Paint
paint_at (LQ_GLOBAL const float *alpha, int i, int stride)
{
  float near = lq_max (lq_max (alpha[i], MOST (1, 0)), lq_max (MOST (1, 1), MOST (2, 0)));
  float climb = lq_max (MOST (3, 0), MOST (2, 2)) - near;
  float step = near - lq_min (lq_min (alpha[i], LEAST (1, 0)), lq_min (LEAST (1, 1), LEAST (2, 0)));
  float crest = lq_max (lq_max (near, MOST (5, 0)), lq_max (MOST (4, 3), MOST (3, 4)));
  float soft = lq_clamp (summit (alpha, i, stride), crest, 1.0f);
  /* A line about a pixel wide peaks unevenly, just short of 1, and its paint is opaque. */
  float peak = ((near > 0.8f) & (lq_abs (climb) > 0.5f * LEVEL)) ? 1.0f : near;
  float crispness = ramp (lq_max (climb, 0.04f * near) / lq_max (step, TINY), 0.17f, 0.07f);
  float crisp = lq_max (lq_max (ledge (alpha, i, 1, stride), ledge (alpha, i, -1, stride)),
                        lq_max (ledge (alpha, i, stride, 1), ledge (alpha, i, -stride, 1)));
  float opacity = crisp > 0.0f ? crisp : soft + (peak - soft) * crispness;
  /* A glow climbs steadily, where a wash stays level up to any stronger paint. At the faintest, 8 bits cannot
   * show the climb. */
  int climbs =
      ((climb > 0.5f * LEVEL) & (crest < 3.0f * near) & (MOST (2, 0) > MOST (1, 0))) | (near < 0.09f);
  float highest = lq_max (crest, lq_max (MOST (7, 7), MOST (10, 0)));
  float fading =
      climbs ? lq_min (ramp (highest / lq_max (near, TINY), 1.8f, 2.2f), ramp (near, 0.28f, 0.2f)) : 0.0f;
  Paint paint = { opacity + (soft - opacity) * fading, fading };

  return paint;
}

/* The change in alpha a pixel, on whichever side of the pixel it is gentler. */
LQ_INLINE float
gentler_slope (LQ_GLOBAL const float *alpha, int i, int step)
{
  return lq_min (lq_abs (alpha[i - step] - alpha[i]), lq_abs (alpha[i + step] - alpha[i]));
}

/* Whether the pixel lies within paint and not on the slope of its edge, from 0 to 1. */
typedef struct
{
  float narrow; /* by what lies a few pixels round it, which may yet be dust */
  float ground; /* the least alpha within 3 pixels, if that is over the tolerance */
  float broad;  /* by paint too wide for dust */
} Interior;

/* `lowN` is the least alpha within N pixels. On an edge's slope that falls steadily to nothing. Within paint
 * it levels off, or ends in a cliff. */
LQ_INLINE Interior
interior_at (LQ_GLOBAL const float *alpha, int i, int stride, float tolerance)
{
  float own = alpha[i], low1 = lq_min (own, LEAST (1, 0));
  float low2 = lq_min (low1, lq_min (LEAST (1, 1), LEAST (2, 0)));
  float low3 = lq_min (low2, lq_min (LEAST (2, 2), LEAST (3, 0)));
  float low4 = lq_min (low3, lq_min (LEAST (3, 3), LEAST (4, 0)));
  float low5 = lq_min (lq_min (low4, LEAST (5, 0)), lq_min (LEAST (4, 3), LEAST (3, 4)));
  float low6 = lq_min (low5, lq_min (LEAST (4, 4), LEAST (6, 0)));
  float ring10 = lq_min (LEAST (7, 7), LEAST (10, 0));
  /* The highest drop to nearly nothing within two pixels. On a slope that is twice the slope at most. */
  float cliff = lq_max (lq_max (lq_min (own, 2.0f * low1) - 3.0f * low2, low1 - 3.0f * low3),
                        lq_max (lq_max (low2 - 3.0f * low4, low3 - 3.0f * low5), low4 - 3.0f * low6));
  /* The cliff must be half as high as the pixel, and more in faint paint, where a small shadow is as steep.
   */
  float least_slope = (0.16f + 0.06f * ramp (own, 0.32f, 0.26f)) * own;
  float slope =
      lq_max (lq_length (gentler_slope (alpha, i, 1), gentler_slope (alpha, i, stride)), least_slope);
  /* A narrow ridge falls away on both sides, which is no cliff. */
  float breadth =
      lq_min (lq_max (alpha[i - 3], alpha[i + 3]), lq_max (alpha[i - 3 * stride], alpha[i + 3 * stride]));
  float past_cliff =
      lq_min (lq_min (ramp (cliff / lq_max (slope, TINY), 3.0f, 3.9f),
                      ramp (lq_min (low1, 0.75f * breadth) / lq_max (own, TINY), 0.35f, 0.45f)),
              ramp (own, 0.9f, 0.75f));
  float level = ramp (low2 / lq_max (own, TINY), 0.86f, 1.0f);
  float on_shelf =
      lq_min (ramp (low3 / lq_max (low1, TINY), 0.85f, 0.95f), ramp (low3 - tolerance, 0.02f, 0.04f));
  /* The slope ends on paint, not on nothing. */
  float on_floor =
      lq_min (ramp (lq_max (low5 / lq_max (low2, TINY) - 0.15f, lq_min (low6, ring10) / lq_max (low5, TINY)),
                    0.52f, 0.7f),
              ramp (low5 - tolerance, 0.01f, 0.04f));
  Interior interior = { lq_max (lq_max (past_cliff, level), on_shelf), low3 > tolerance ? low3 : 0.0f,
                        lq_max (on_floor, ramp (low5 - lq_max (tolerance, 0.1f), 0.0f, 0.12f)) };

  return interior;
}

/* The tolerance in the forms that tracing uses. */
typedef struct
{
  float tolerance;
  float least_opacity; /* keeps alpha up to the tolerance under one half */
  float full;          /* the shape of solid paint: 1, unless the tolerance is over one half */
} Limits;

LQ_INLINE Limits
limits_of (const LqShapeParams *p)
{
  float least_opacity = lq_max (2.0f * p->tolerance + 1e-4f, 1e-3f);
  Limits limits = { p->tolerance, least_opacity, 1.0f / lq_max (least_opacity, 1.0f) };

  return limits;
}

/* 0 or more if there is, along one line and within 3 pixels, nothing to one side and solid paint to the
 * other. */
LQ_INLINE float
ends_solid_paint (LQ_GLOBAL const float *alpha, int i, int step, float tolerance)
{
  float a = alpha[i - 3 * step], b = alpha[i - 2 * step], c = alpha[i - step];
  float d = alpha[i + step], e = alpha[i + 2 * step], f = alpha[i + 3 * step];
  float rising = lq_min (tolerance - lq_min (lq_min (a, b), c), lq_max (lq_max (d, e), f) - SOLID);
  float falling = lq_min (tolerance - lq_min (lq_min (d, e), f), lq_max (lq_max (a, b), c) - SOLID);

  return lq_max (rising, falling);
}

/* Traces the pixels that the nearest few decide: those of solid paint and its edge, and those too faint to be
 * inside. Sets `is_soft` to -1 for the others. */
LQ_INLINE void
trace_plain_lanes (Limits limits, LQ_GLOBAL const float *alpha, int stride, LQ_GLOBAL float *shape,
                   int *is_soft)
{
  LQ_EACH_LANE (i)
    {
      float own = alpha[i], near = lq_max (lq_max (own, MOST (1, 0)), MOST (2, 0));
      float level = ramp (lq_min (own, LEAST (1, 0)) / lq_max (own, TINY), 0.8f, 0.96f);
      float if_solid = lq_abs (MOST (3, 0) - near) <= 0.5f * LEVEL ? near : 1.0f;
      float if_faint = own <= limits.tolerance ? near : 1.0f;
      float covered =
          lq_min (own / lq_max (near >= SOLID ? if_solid : if_faint, limits.least_opacity), limits.full);
      /* Solid paint that lies on a wash has no edge of its own. */
      float within = LEAST (3, 0) > lq_max (0.85f * LEAST (2, 0), limits.tolerance + 0.02f) ? 1.0f : level;
      float body =
          lq_max (((level < 1.0f) | (near >= OPAQUE)) ? SOLID : FAINT, limits.tolerance + 0.5f * LEVEL);
      float edge = lq_min (-level, lq_max (ends_solid_paint (alpha, i, 1, limits.tolerance),
                                           ends_solid_paint (alpha, i, stride, limits.tolerance)));

      shape[i] = covered + (limits.full - covered) * (own >= body ? within : 0.0f);
      is_soft[i] = lq_max (lq_max (limits.tolerance - own, own - body), edge) < 0.0f ? -1 : 0;
    }
}

/* Faint paint with no crisp edge is a shadow or a glow if solid paint is near, and no shape of its own. Gives
 * such lanes of `shape` their plain alpha back, times `gain`. Only those set in `is_haze` are judged. */
LQ_INLINE void
sweep_shadows (LQ_GLOBAL const float *alpha, int stride, const int *is_haze, float gain,
               LQ_GLOBAL float *shape)
{
  if (!lq_any_lane (is_haze))
    return;
  LQ_EACH_LANE (i)
    {
      float inner = lq_max (lq_max (MOST (6, 0), MOST (4, 4)), lq_max (MOST (8, 3), MOST (3, 8)));
      float outer = lq_max (lq_max (MOST (10, 0), MOST (7, 7)), lq_max (MOST (12, 5), MOST (5, 12)));

      shape[i] = ((is_haze[i] != 0) & (lq_max (inner, outer) >= SOLID)) ? alpha[i] * gain : shape[i];
    }
}

/* Traces the lanes for which `is_soft` is set. */
LQ_INLINE void
trace_soft_lanes (Limits limits, LQ_GLOBAL const float *alpha, int stride, const int *is_soft,
                  LQ_GLOBAL float *shape)
{
  float strength[LQ_LANES], as_edge[LQ_LANES];
  int is_haze[LQ_LANES], is_glass[LQ_LANES];

  LQ_EACH_LANE (i)
    {
      Paint paint = paint_at (alpha, i, stride);
      Interior in = interior_at (alpha, i, stride, limits.tolerance);
      float covered = lq_min (alpha[i] / lq_max (paint.opacity, limits.least_opacity), limits.full);
      /* Squared, so that a doubtful interior and a doubtful edge do not add up to a speck of shape. */
      float within = in.narrow * in.narrow * (1.0f - paint.fading);
      float inside = lq_max (within, in.broad), traced = covered + (limits.full - covered) * inside;
      /* What is judged is the paint that the pixel belongs to, if it gets near the shape at all. A small glow
       * is too wide for a scratch. */
      float judged = lq_mix (paint.opacity, alpha[i], within);
      int is_glow = (judged > 0.16f) & (in.ground > 0.25f * alpha[i]);
      int is_smooth = LEAST (1, 0) > 0.5f * alpha[i];

      as_edge[i] = covered;
      strength[i] = ((is_soft[i] != 0) & (traced >= 0.45f) & (in.broad <= 0.0f) & !is_glow) ? judged : 1.0f;
      is_haze[i] = ((traced >= 0.45f) & is_smooth & (alpha[i] < 0.25f) & (inside < 0.45f)) ? is_soft[i] : 0;
      shape[i] = lq_mix (shape[i], traced, (float) -is_soft[i]);
    }
  if (limits.tolerance > 0.0f)
    {
      sweep_dust (alpha, stride, strength, limits.full, shape);
      sweep_shadows (alpha, stride, is_haze, limits.full, shape);
    }
  LQ_EACH_LANE (i)
    is_glass[i] = ((shape[i] < 0.9f * limits.full)
                   & (lq_min (lq_min (LEAST (1, 0), LEAST (1, 1)), LEAST (2, 0)) > limits.tolerance))
                      ? is_soft[i]
                      : 0;
  fill_glass (alpha, stride, is_glass, limits.tolerance, limits.full, shape);
  open_cracks (alpha, stride, is_soft, limits.tolerance, as_edge, shape);
}

/* Where no lane is partly covered. */
LQ_INLINE void
trace_whole_lanes (Limits limits, LQ_GLOBAL const float *alpha, LQ_GLOBAL float *shape)
{
  LQ_EACH_LANE (i)
    shape[i] = alpha[i] * limits.full;
}

LQ_INLINE int
is_partial (float alpha)
{
  return (alpha > 0.0f) & (alpha < 1.0f);
}

LQ_INLINE void
trace_spans (LqCall call, const LqShapeParams *p, int input, const LqSpans *spans)
{
  Limits limits = limits_of (p);
  int is_soft[LQ_BATCH][LQ_LANES], stride = LQ_STRIDE (input);
  LQ_GLOBAL float *outs[LQ_BATCH];

  for (int k = 0; k < spans->count; k++)
    trace_plain_lanes (limits, LQ_IN (input, 0, spans->x[k], spans->y[k]), stride,
                       outs[k] = LQ_OUT (0, spans->x[k], spans->y[k]), is_soft[k]);
  for (int k = 0; k < spans->count; k++)
    if (lq_any_lane (is_soft[k]))
      trace_soft_lanes (limits, LQ_IN (input, 0, spans->x[k], spans->y[k]), stride, is_soft[k], outs[k]);
}

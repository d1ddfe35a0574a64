/* What the water shows. A ray from the eye passes the flat glass, and bends where it leaves the curved water.
 */
#pragma once

#include "effects/rain/kernels-water.h"

#define WATER_INDEX 1.333f
/* The sine of the tilt beyond which the surface reflects the dark room instead of passing light. */
#define CRITICAL_TILT (1.0f / WATER_INDEX)

/* The slope that mirrors the room's lamp, above and to the left of the eye, and the lamp's size in the same
 * terms. */
#define GLINT_X 0.24f
#define GLINT_Y 0.40f
#define GLINT_RADIUS 0.085f
/* The sky, which lights the bottom of a drop even in a dark picture, relative to the lamp. */
#define SKY_GLINT 0.1f

typedef struct
{
  float cover[LQ_LANES];
  float view_x[LQ_LANES], view_y[LQ_LANES], view_level[LQ_LANES];
  float gain[LQ_LANES], sky[LQ_LANES], glint[LQ_LANES];
} Rays;

/* Moves from `from` by `shift`, slowing down so as never to leave 0 to `size`. */
LQ_INLINE float
move_within (float from, float shift, float size)
{
  float room = lq_max (shift > 0.0f ? size - from : from, 1e-3f);

  return from + shift * room / lq_length (room, shift);
}

LQ_INLINE void
trace (const LqRainParams *p, const Water *water, int x, int y, Rays *rays)
{
  float sample_size = 1.0f / (float) p->samples, width = (float) p->width, height = (float) p->height;

  LQ_EACH_LANE (i)
    {
      float squares = lq_max (water->squares[i], 1e-12f), depth = lq_sqrt (squares),
            per_weight = 1.0f / squares;
      float radius = water->radius[i] * per_weight, faintness = lq_min (radius * (float) p->samples, 1.0f);
      float slope_x = water->slope_x[i] * per_weight, slope_y = water->slope_y[i] * per_weight;
      float tilt = lq_max (lq_length (slope_x, slope_y), 1e-6f), per_tilt = 1.0f / tilt;
      float thickness = depth - lq_rain_margin (radius, sample_size), inside = thickness * (float) p->samples;
      float blur =
          sample_size / lq_rain_drawn_radius (radius, sample_size); /* the range of tilts in a sample */

      rays->cover[i] =
          lq_saturate (inside / lq_clamp (1.25f * tilt, 0.8f, 1.6f) + 0.5f) * faintness * faintness;

      /* Snell's law gives the angle by which the ray turns uphill. */
      float sin_in = lq_min (tilt, 0.97f * CRITICAL_TILT), cos_in = lq_sqrt (1.0f - sin_in * sin_in);
      float sin_out = WATER_INDEX * sin_in, cos_out = lq_sqrt (1.0f - sin_out * sin_out);
      float turn = (sin_out * cos_in - cos_out * sin_in) / (cos_out * cos_in + sin_out * sin_in);
      float shift = p->focal_length * turn * per_tilt;

      rays->view_x[i] =
          move_within (lq_mix ((float) (x + i) + 0.5f, 0.5f * width, p->centering), shift * slope_x, width);
      rays->view_y[i] =
          move_within (lq_mix ((float) y + 0.5f, 0.5f * height, p->centering), shift * slope_y, height);
      rays->view_level[i] = lq_log2 (lq_max (p->focal_length * (0.3f + turn) * blur, 1.0f));

      /* Even flat water is steep at its very edge. */
      float rim = lq_max (tilt, lq_min (0.8f - 1.1f * inside * blur, 2.2f * tilt));
      float passed = lq_ease ((CRITICAL_TILT - 0.04f - 0.16f * slope_y - rim) / (0.2f + blur) + 0.5f);
      /* The sky is brighter than the ground, beyond the picture's borders too. */
      float upward = -slope_y * per_tilt * turn;

      rays->gain[i] = lq_mix (0.05f, 1.0f, passed) * lq_max (1.0f + 1.4f * upward, 0.2f);
      rays->sky[i] = passed * lq_ease (upward * 3.0f - 0.45f);

      float off_x = slope_x - GLINT_X, off_y = slope_y - GLINT_Y;
      float per_spread = 1.0f / (GLINT_RADIUS * GLINT_RADIUS + 0.6f * blur * blur);
      float lit = lq_max (1.0f - (off_x * off_x + off_y * off_y) * per_spread, 0.0f);

      rays->glint[i] =
          p->glint * (lit * lit * GLINT_RADIUS * GLINT_RADIUS * per_spread + SKY_GLINT * rays->sky[i]);
    }
}

LQ_INLINE void
add_view (LqCall call, const LqRainParams *p, int view, float x, float y, float share, float *light)
{
  int level = p->first_view + view, last_x = (p->width - 1) >> level, last_y = (p->height - 1) >> level;
  float scale = 1.0f / (float) (1 << level);
  float u = lq_clamp (x * scale - 0.5f, 0.0f, (float) last_x),
        v = lq_clamp (y * scale - 0.5f, 0.0f, (float) last_y);
  int left = (int) u, top = (int) v, right = left < last_x,
      below = top < last_y ? LQ_STRIDE (LQ_INPUTS_OF (rain).views[0] + view) : 0;

  u -= (float) left;
  v -= (float) top;
  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL const float *at = LQ_IN (LQ_INPUTS_OF (rain).views[0] + view, c, left, top);

      light[c] += share * lq_mix (lq_mix (at[0], at[right], u), lq_mix (at[below], at[below + right], u), v);
    }
}

/* The light that each wet lane's ray meets, filtered between two levels of the pyramid. */
LQ_INLINE void
look (LqCall call, const LqRainParams *p, const Rays *rays, float seen[4][LQ_LANES])
{
  for (int i = 0; i < LQ_LANES; i++)
    {
      float light[4] = { 0.0f, 0.0f, 0.0f, 0.0f };

      if (rays->cover[i] > 0.0f)
        {
          float level =
              lq_clamp (rays->view_level[i] - (float) p->first_view, 0.0f, (float) (p->n_views - 1));
          int finer = (int) level;
          float share = level - (float) finer;

          add_view (call, p, finer, rays->view_x[i], rays->view_y[i], 1.0f - share, light);
          if (share > 0.0f)
            add_view (call, p, finer + 1, rays->view_x[i], rays->view_y[i], share, light);
        }
      for (int c = 0; c < 4; c++)
        seen[c][i] = light[c];
    }
}

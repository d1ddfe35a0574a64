#include "effects/light-shafts/kernels.h"

#include "kernels/gather.h"

/* Added to every brightness, so that black lettering is its own brightest part and lets light through too. */
#define GLIMMER 0.02f

/* Between luma and the greatest channel: a pure red or blue lamp is bright too. */
LQ_INLINE float
brightness (float r, float g, float b, float alpha)
{
  return GLIMMER
         + lq_saturate (0.5f * (lq_luma (r, g, b) + lq_max (r, lq_max (g, b))) / lq_max (alpha, 0.01f));
}

LQ_COLUMN_KERNEL (shafts_peak)
{
  float peak = GLIMMER;

  for (int v = p->top; v < p->bottom; v++)
    for (int u = p->left; u < p->right; u++)
      peak = lq_max (peak, brightness (*LQ_IN (inputs.picture, 0, u, v), *LQ_IN (inputs.picture, 1, u, v),
                                       *LQ_IN (inputs.picture, 2, u, v), *LQ_IN (inputs.picture, 3, u, v)));
  for (int y = first; y < end; y++)
    {
      LQ_GLOBAL float *out = LQ_OUT (0, x, y);

      LQ_EACH_LANE (i)
        out[i] = peak;
    }
}

LQ_SPAN_KERNEL (shafts_bright)
{
  LQ_GLOBAL const float *r = LQ_IN (inputs.picture, 0, x, y), *g = LQ_IN (inputs.picture, 1, x, y),
                        *b = LQ_IN (inputs.picture, 2, x, y), *alpha = LQ_IN (inputs.picture, 3, x, y);
  float peak = *LQ_IN (inputs.peak, 0, 0, 0), knee = lq_max (1.0f - p->threshold, 0.02f), passed[LQ_LANES];

  LQ_EACH_LANE (i)
    {
      float level = brightness (r[i], g[i], b[i], alpha[i]);

      passed[i] = lq_ease ((level / peak - p->threshold) / knee) / level;
    }
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.picture, c, x, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      LQ_EACH_LANE (i)
        out[i] = (lq_clamp (in[i], 0.0f, alpha[i]) + GLIMMER * alpha[i]) * passed[i];
    }
}

LQ_SPAN_KERNEL (shafts_unroll)
{
  float u[LQ_LANES], v[LQ_LANES], radius = (float) y - 0.5f;
  LqPoints points;
  LqCorners corners;

  LQ_EACH_LANE (i)
    {
      LqPair direction = lq_ray_direction (*p, x + i);

      u[i] = p->light_x + radius * direction.x;
      v[i] = p->light_y + radius * direction.y;
    }
  lq_place_points (call, inputs.light, 0, 0, 0, u, v, &points);
  for (int c = 0; c < p->channels; c++)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      lq_gather (call, inputs.light, c, &points, &corners);
      LQ_EACH_LANE (i)
        out[i] = lq_interpolate (&corners, &points, i);
    }
}

/* How much brighter than the mean each lane's ray is at full streaks: from -1 up. */
LQ_INLINE void
find_streaks (const LqShaftsIntegralParams *p, int x, float *streak)
{
  LQ_EACH_LANE (i)
    streak[i] = 0.0f;
  for (int n = 0; n < LQ_SHAFTS_OCTAVES; n++)
    {
      LqOctave octave = p->streaks[n];
      float amplitude = 2.6f / (float) (1 + n * n);

      LQ_EACH_LANE (i)
        {
          LqPair direction = lq_ray_direction (p->grid, x + i);

          streak[i] += amplitude * lq_noise (&octave, direction.x, direction.y).x;
        }
    }
  LQ_EACH_LANE (i)
    streak[i] = 0.8f * lq_exp2 (1.7f * lq_min (streak[i], 1.2f)) - 1.0f;
}

/* Moves a running mean on to `row`. The floor keeps a mean that dies away clear of denormals. */
LQ_INLINE void
advance (LqCall call, int channel, int x, int row, float *mean)
{
  LqShaftsRow step = ((LQ_GLOBAL const LqShaftsRow *) call.table)[row];
  LQ_GLOBAL const float *in = LQ_IN (LQ_INPUTS_OF (shafts_integrate).polar, channel, x, row);

  LQ_EACH_LANE (i)
    mean[i] = lq_max (step.kept * mean[i] + step.gained * in[i], 1e-12f);
}

LQ_COLUMN_KERNEL (shafts_integrate)
{
  LQ_GLOBAL const LqShaftsRow *rows = (LQ_GLOBAL const LqShaftsRow *) call.table;
  float streak[LQ_LANES];

  find_streaks (p, x, streak);
  for (int c = 0; c < p->grid.channels; c++)
    {
      float head[LQ_LANES] = { 0 }, tail[LQ_LANES] = { 0 };
      int head_row = -1, tail_row = -1;

      for (int y = first; y < end; y++)
        {
          LQ_GLOBAL float *out = LQ_OUT (c, x, y);

          if (y < 0 || y >= p->n_rows)
            {
              LQ_EACH_LANE (i)
                out[i] = 0.0f;
              continue;
            }

          LqShaftsRow row = rows[y];
          LQ_GLOBAL const float *next = LQ_IN (inputs.polar, c, x, row.tail + 1);

          while (head_row < y)
            advance (call, c, x, ++head_row, head);
          while (tail_row < row.tail)
            advance (call, c, x, ++tail_row, tail);
          LQ_EACH_LANE (i)
            {
              float before = row.tail_kept * tail[i] + row.tail_gained * next[i];

              out[i] = p->gain * lq_max (head[i] - p->cut * before, 0.0f) * (1.0f + row.streaks * streak[i]);
            }
        }
    }
}

LQ_SPAN_KERNEL (shafts_rays)
{
  float column[LQ_LANES], row[LQ_LANES];
  LqPoints points;
  LqCorners corners;

  LQ_EACH_LANE (i)
    {
      column[i] = lq_ray_through (p->grid, (float) (x + i), (float) y);
      row[i] = lq_length ((float) (x + i) - p->grid.light_x, (float) y - p->grid.light_y);
    }
  lq_place_points (call, inputs.polar, 0, 0, 0, column, row, &points);
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);
      float color = p->color[c];

      if (c < p->grid.channels)
        lq_gather (call, inputs.polar, c, &points, &corners);
      LQ_EACH_LANE (i)
        out[i] = lq_min (color * (1.0f - lq_exp2 (-p->weight * lq_interpolate (&corners, &points, i))), 1.0f);
    }
}

LQ_SPAN_KERNEL (shafts_veil)
{
  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.picture, c, x, y), *rays = LQ_IN (inputs.rays, c % 3, x, y),
                            *mean = LQ_IN (inputs.mean, c % 3, x, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);
      float veil = c < 3 ? p->veil : 0.0f;

      LQ_EACH_LANE (i)
        {
          float light = lq_mix (rays[i], lq_clamp (2.0f * (rays[i] - mean[i]), -1.0f, 1.0f), p->balance);

          out[i] = in[i] + veil * light * (light < 0.0f ? 0.7f * in[i] : lq_max (1.0f - in[i], 0.0f));
        }
    }
}

LQ_INLINE float
fade (int position, int first, int end, float rate)
{
  float inward = lq_saturate (((float) lq_min_int (position - first, end - 1 - position) + 0.5f) * rate);

  return inward * (2.0f - inward);
}

LQ_SPAN_KERNEL (shafts_beyond)
{
  LQ_GLOBAL const float *r = LQ_IN (inputs.rays, 0, x, y), *g = LQ_IN (inputs.rays, 1, x, y),
                        *b = LQ_IN (inputs.rays, 2, x, y);
  LQ_GLOBAL float *alpha = LQ_OUT (3, x, y);
  float row_fade = fade (y, p->area.top, p->area.bottom, p->fade_y), peak[LQ_LANES];

  LQ_EACH_LANE (i)
    peak[i] = lq_max (r[i], lq_max (g[i], b[i]));
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.rays, c, x, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      LQ_EACH_LANE (i)
        out[i] = in[i] / lq_clamp (peak[i], 1e-6f, 1.0f);
    }
  LQ_EACH_LANE (i)
    {
      float share = row_fade * fade (x + i, p->area.left, p->area.right, p->fade_x);

      /* Bright rays reach further than faint ones, which hides the area's shape. */
      alpha[i] = lq_saturate (peak[i]) * share * lq_pow (share, 3.5f - 3.0f * peak[i]);
    }
}

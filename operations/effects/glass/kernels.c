#define LQ_NARROW
#include "effects/glass/kernels.h"

#include "kernels/gather.h"

#define INDEX 1.5f /* of refraction */
/* The sine of the rim's steepest slope. Any nearer to 1, and the view would change too fast for the pixels.
 */
#define STEEPEST 0.97f

/* It sums differences, so that an even view stays exactly as it is. */
LQ_SPAN_KERNEL (glass_frost)
{
  int step = p->is_across ? 1 : LQ_STRIDE (inputs.view);

  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.view, c, x, y);
      float total[LQ_LANES];

      LQ_EACH_LANE (i)
        total[i] = in[i];
      for (int k = 1; k <= p->reach; k++)
        LQ_EACH_LANE (i)
          total[i] += p->weights[k - 1] * (in[i - k * step] + in[i + k * step] - 2.0f * in[i]);
      lq_store_span (LQ_OUT (c, x, y), total);
    }
}

LQ_SPAN_KERNEL (glass_rim)
{
  LQ_GLOBAL const float *distance = LQ_IN (inputs.distance, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_EACH_LANE (i)
    out[i] = lq_clamp (distance[i] / p->thickness, -1.0f, 1.0f);
}

/* The first two parts of each lane's unit normal. */
typedef struct
{
  float x[LQ_LANES], y[LQ_LANES];
} Normals;

/* The direction comes from the smoothed rim, whose slope fades out where two sides of a stroke meet. That
 * rounds the crease there. */
LQ_INLINE void
find_normals (const LqGlassParams *p, LQ_GLOBAL const float *distance, LQ_GLOBAL const float *rim, int stride,
              Normals *normals)
{
  LQ_EACH_LANE (i)
    {
      float across = 0.5f * (rim[i - 1] - rim[i + 1]), down = 0.5f * (rim[i - stride] - rim[i + stride]);
      float sine = STEEPEST * lq_saturate (1.0f - distance[i] / p->thickness);
      float scale = sine / lq_max (lq_length (across, down), 0.9f / p->thickness);

      normals->x[i] = across * scale, normals->y[i] = down * scale;
    }
}

/* By Snell's law, the tangent of the angle by which a surface turns a ray from above, over its slope's sine.
 */
LQ_INLINE float
turn_per_sine (float sine_squared)
{
  float outer = lq_sqrt (1.0f - sine_squared), inner = lq_sqrt (1.0f - sine_squared / (INDEX * INDEX));

  return (inner - outer / INDEX) / (outer * inner + sine_squared / INDEX);
}

/* Sets `seen` to straight colors. */
LQ_INLINE void
look_through (LqCall call, const LqGlassParams *p, int view, int x, int y, const Normals *normals,
              float seen[][LQ_LANES])
{
  float scale = 1.0f / (float) (1 << p->view_level), turn[LQ_LANES], u[LQ_LANES], v[LQ_LANES];
  int row = y >> p->view_level;
  LqPoints points = { 0 };
  LqCorners corners;

  LQ_EACH_LANE (i)
    turn[i] = turn_per_sine (normals->x[i] * normals->x[i] + normals->y[i] * normals->y[i]);
  LQ_ANY_LANE (is_bent, i, (normals->x[i] != 0.0f) | (normals->y[i] != 0.0f));
  for (int c = 0; c < 3; c++)
    {
      if (c == 0 || (is_bent && p->bend[c] != p->bend[0]))
        {
          LQ_EACH_LANE (i)
            {
              u[i] = ((float) (x + i) + 0.5f) * scale - 0.5f - p->bend[c] * turn[i] * normals->x[i];
              v[i] = ((float) y + 0.5f) * scale - 0.5f - (float) row - p->bend[c] * turn[i] * normals->y[i];
            }
          lq_place_points (call, view, 0, 0, row, u, v, &points);
          lq_gather (call, view, 3, &points, &corners);
          LQ_EACH_LANE (i)
            seen[3][i] = lq_interpolate (&corners, &points, i);
        }
      lq_gather (call, view, c, &points, &corners);
      LQ_EACH_LANE (i)
        seen[c][i] = lq_interpolate (&corners, &points, i) / lq_max (seen[3][i], 1e-4f);
    }
}

/* Premultiplies too. The view is as opaque as the backdrop behind it, or that would show through unblurred,
 * as at the edge of the canvas. */
LQ_INLINE void
filter_view (LqCall call, const LqGlassParams *p, lq_glass_indices inputs, int x, int y,
             float seen[][LQ_LANES])
{
  LQ_GLOBAL const float *behind = LQ_IN (inputs.backdrop, 3, x, y);
  float grey[LQ_LANES];

  LQ_EACH_LANE (i)
    {
      grey[i] = lq_luma (seen[0][i], seen[1][i], seen[2][i]);
      seen[3][i] = lq_saturate (lq_max (seen[3][i], lq_min (behind[i], 50.0f * seen[3][i])));
    }
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL const float *own = LQ_IN (inputs.layer, c, x, y);

      LQ_EACH_LANE (i)
        seen[c][i] = lq_saturate (lq_mix (grey[i], seen[c][i], p->saturation))
                     * lq_mix (1.0f, own[i], p->stain) * seen[3][i];
    }
}

/* Light enters on the side that faces it and gathers on the other. The edge shines on both. */
LQ_INLINE void
find_light (const LqGlassParams *p, LQ_GLOBAL const float *distance, const Normals *normals, float *dark,
            float *bright)
{
  LqVector halfway = lq_normalize ((LqVector) { p->light.x, p->light.y, p->light.z + 1.0f });
  LqVector towards = lq_normalize ((LqVector) { p->light.x, p->light.y, 0.0f });

  LQ_EACH_LANE (i)
    {
      float tilt = normals->x[i] * normals->x[i] + normals->y[i] * normals->y[i];
      LqVector normal = { normals->x[i], normals->y[i], lq_sqrt (1.0f - tilt) };
      float facing = lq_dot (normal, towards), squared = facing * facing / lq_max (tilt, 1e-4f);
      float edge = lq_ease ((p->highlight_size + 0.5f - lq_max (distance[i], 0.0f))
                            / (0.6f * p->highlight_size + 0.5f));
      float line = p->highlight * lq_min (p->highlight_size, 1.0f) * edge
                   * (0.2f + (facing > 0.0f ? 0.8f : 0.55f) * squared);
      float glint =
          p->gloss * lq_ease ((lq_dot (normal, halfway) - 0.925f) / 0.06f) * lq_saturate (16.0f * tilt);
      float glow = p->shading * lq_max (-facing, 0.0f) * lq_sqrt (tilt) * 0.8f;

      dark[i] = p->shading * tilt * (0.35f + 0.65f * lq_max (facing, 0.0f));
      bright[i] = 1.0f - (1.0f - line) * (1.0f - glint) * (1.0f - glow);
    }
}

LQ_SPAN_KERNEL (glass)
{
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.layer, 3, x, y), *distance = LQ_IN (inputs.distance, 0, x, y);
  float seen[4][LQ_LANES] = { { 0 } }, dark[LQ_LANES], bright[LQ_LANES], straighten[LQ_LANES];
  Normals normals;

  LQ_ANY_LANE (shows, i, alpha[i] > 0.0f);
  if (!shows)
    {
      for (int c = 0; c < 4; c++)
        lq_clear_span (LQ_OUT (c, x, y));
      return;
    }
  find_normals (p, distance, LQ_IN (inputs.smooth_rim, 0, x, y), LQ_STRIDE (inputs.smooth_rim), &normals);
  find_light (p, distance, &normals, dark, bright);
  if (p->has_view)
    {
      look_through (call, p, inputs.view, x, y, &normals, seen);
      filter_view (call, p, inputs, x, y, seen);
    }
  for (int c = 3; c >= 0; c--)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);
      float tint = c < 3 ? p->tint[c] : 1.0f, black = c < 3 ? 0.0f : 1.0f;

      LQ_EACH_LANE (i)
        {
          float value =
              lq_mix (lq_mix (lq_mix (seen[c][i], tint, p->tint[3]), black, dark[i]), 1.0f, bright[i]);

          straighten[i] = c < 3 ? straighten[i] : 1.0f / lq_max (value, 1e-9f);
          out[i] = alpha[i] > 0.0f ? (c < 3 ? value * straighten[i] : value) : 0.0f;
        }
    }
}

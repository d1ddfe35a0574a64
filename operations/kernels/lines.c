#include "kernels/lines.h"

#include "kernels/light.h"

LQ_INLINE float
sobel (LQ_GLOBAL const float *in, int at, int along, int across)
{
  return (lq_rise (in, at, along, across) + (in[at + along] - in[at - along])) * 0.125f;
}

/* An operator's result on the straight colors, times alpha, from its results on the premultiplied channels.
 */
LQ_INLINE LqVector
without_alpha (LqVector change, float alpha_change, LqVector color)
{
  return (LqVector) { change.x - color.x * alpha_change, change.y - color.y * alpha_change,
                      change.z - color.z * alpha_change };
}

/* Edges fade out in faint paint, whose color is mostly rounding. */
LQ_INLINE float
visibility (float alpha)
{
  return lq_min (4.0f * alpha, 1.0f);
}

LQ_SPAN_KERNEL (edge_strength)
{
  LQ_GLOBAL const float *r = LQ_IN (inputs.picture, 0, x, y), *g = LQ_IN (inputs.picture, 1, x, y),
                        *b = LQ_IN (inputs.picture, 2, x, y), *a = LQ_IN (inputs.picture, 3, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int s = LQ_STRIDE (inputs.picture);
  float gain = p->gain * 0.57735f; /* a change in all three channels counts once */

#define COLOR_CHANGE(operator, ...)                                                                          \
  without_alpha (                                                                                            \
      (LqVector) { operator(r, i, __VA_ARGS__), operator(g, i, __VA_ARGS__), operator(b, i, __VA_ARGS__) },  \
      operator(a, i, __VA_ARGS__), (LqVector) { r[i] * scale, g[i] * scale, b[i] * scale })

  if (p->method == LQ_LINES_SOBEL)
    LQ_EACH_LANE (i)
      {
        float scale = 1.0f / lq_max (a[i], 1e-4f);
        LqVector across = COLOR_CHANGE (sobel, 1, s), down = COLOR_CHANGE (sobel, s, 1);

        out[i] = gain * visibility (a[i]) * scale * lq_sqrt (lq_dot (across, across) + lq_dot (down, down));
      }
  else
    LQ_EACH_LANE (i)
      {
        float scale = 1.0f / lq_max (a[i], 1e-4f);
        LqVector bend = COLOR_CHANGE (lq_laplacian, s);
        float size = gain * visibility (a[i]) * scale * lq_sqrt (lq_dot (bend, bend));

        out[i] = lq_luma (bend.x, bend.y, bend.z) < 0.0f ? -size : size;
      }
}

/* A parabola through three strengths, along the axis on which they bend most, places the ridge (Devernay, "A
 * non-maxima suppression method for edge detection with sub-pixel accuracy", 1995). */
LQ_SPAN_KERNEL (ridge_points)
{
  LQ_GLOBAL const float *in = LQ_IN (inputs.strength, 0, x, y);
  LQ_GLOBAL float *share = LQ_OUT (0, x, y), *offset_x = LQ_OUT (1, x, y), *offset_y = LQ_OUT (2, x, y);
  int s = LQ_STRIDE (inputs.strength);
  float onset = 1.0f / p->threshold;

  LQ_EACH_LANE (i)
    {
      float here = in[i], left = in[i - 1], right = in[i + 1], above = in[i - s], below = in[i + s];
      float bend_x = 2.0f * here - left - right, bend_y = 2.0f * here - above - below;
      int is_across = bend_x > bend_y;
      float before = is_across ? left : above, after = is_across ? right : below;
      float bend = lq_max (lq_max (bend_x, bend_y), 1e-9f), offset = 0.5f * (after - before) / bend;
      /* A ripple on the flank of a ridge is a peak on one axis too, but it is steep on the other. */
      float sideways = lq_abs (is_across ? below - above : right - left);
      float peak = here + 0.25f * (after - before) * offset;
      int is_ridge = (here >= before) & (here > after) & (sideways < 2.5f * bend) & (peak > p->threshold);

      share[i] = is_ridge ? lq_min ((peak - p->threshold) * onset, 1.0f) : 0.0f;
      offset_x[i] = (is_ridge & is_across) ? offset : 0.0f;
      offset_y[i] = (is_ridge & !is_across) ? offset : 0.0f;
    }
}

LQ_SPAN_KERNEL (pen)
{
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float coverage[LQ_LANES] = { 0 };

  for (int dy = -p->reach; dy <= p->reach; dy++)
    {
      LQ_GLOBAL const float *share = LQ_IN (inputs.points, 0, x, y + dy);

      LQ_ANY_LANE (has_points, i, (share[i - p->reach] > 0.0f) | (share[i + p->reach] > 0.0f));
      for (int dx = LQ_LANES - p->reach; dx < p->reach; dx++) /* what lies between two short spans */
        has_points |= share[dx] > 0.0f;
      for (int dx = -p->reach; has_points && dx <= p->reach; dx++)
        {
          LQ_GLOBAL const float *offset_x = LQ_IN (inputs.points, 1, x + dx, y + dy),
                                *offset_y = LQ_IN (inputs.points, 2, x + dx, y + dy);

          LQ_EACH_LANE (i)
            {
              float radius = p->radius * share[i + dx];
              float away = lq_length ((float) dx + offset_x[i], (float) dy + offset_y[i]);

              /* A line thinner than a pixel fades instead of breaking up. */
              coverage[i] =
                  lq_max (coverage[i], lq_min (2.0f * radius, 1.0f) * (lq_max (radius, 0.5f) + 0.55f - away));
            }
        }
    }
  LQ_EACH_LANE (i)
    out[i] = lq_min (coverage[i], 1.0f);
}

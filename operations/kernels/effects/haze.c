#include "kernels/effects/haze.h"

#include "kernels/gather.h"

/* Brings the noise's usual swing near 1. */
#define NOISE_GAIN 3.0f
/* Ripples are short along the flow, so a full move that way would fold the picture over. */
#define LENGTHWISE 0.5f

/* Where pixel (x, y) looks, from itself. */
LQ_INLINE LqPair
refraction (const LqHazeParams *p, int x, int y)
{
  float plume = lq_noise (&p->plumes, (float) x, (float) y).x;
  LqPair ripple = lq_noise (&p->ripples, (float) x, (float) y),
         eddy = lq_noise (&p->eddies, (float) x, (float) y);
  float gain = NOISE_GAIN * lq_max (0.8f + 1.5f * plume, 0.1f)
               * (1.0f - p->falloff * lq_ease (lq_incline_at (p->progress, x, y)));
  float u = LENGTHWISE * gain * (ripple.x + p->turbulence * eddy.x),
        v = gain * (ripple.y + p->turbulence * eddy.y);
  float limit = p->strength / lq_sqrt (1.0f + u * u + v * v);
  LqPair shift = { u * limit, v * limit };

  return lq_turn (shift, p->heading);
}

LQ_SPAN_KERNEL (haze, LqHazeParams)
{
  LQ_GLOBAL float *out_alpha = LQ_OUT (3, x, y);
  float u[LQ_LANES], v[LQ_LANES], straighten[LQ_LANES];
  int is_within = y >= p->top && y < p->bottom;
  LqPoints points;
  LqCorners alpha, color;

  LQ_EACH_LANE (i)
    {
      LqPair shift = refraction (p, x + i, y);

      u[i] = shift.x, v[i] = shift.y;
    }
  lq_place_points (call, x, 1, y, u, v, &points);
  lq_gather (call, 3, &points, &alpha);
  LQ_EACH_LANE (i)
    {
      float mixed = lq_saturate (lq_interpolate (&alpha, &points, i));

      straighten[i] = mixed > 1e-5f ? 1.0f / mixed : 0.0f;
      out_alpha[i] = (is_within & (x + i >= p->left) & (x + i < p->right)) ? mixed : 0.0f;
    }
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      lq_gather (call, c, &points, &color);
      LQ_EACH (k, 2 * LQ_LANES)
        color.upper[k] *= alpha.upper[k], color.lower[k] *= alpha.lower[k];
      LQ_EACH_LANE (i)
        out[i] = lq_interpolate (&color, &points, i) * straighten[i];
    }
}

#include "effects/haze/kernels.h"

#include "kernels/gather.h"

/* Brings the noise's usual swing near 1. */
#define NOISE_GAIN 3.0f
/* Ripples are short along the flow, so a full move that way would fold the picture over. */
#define LENGTHWISE 0.5f

LQ_INLINE LqPair
refraction (const LqHazeShiftParams *p, float x, float y)
{
  float plume = lq_noise (&p->plumes, x, y).x;
  LqPair ripple = lq_noise (&p->ripples, x, y), eddy = lq_noise (&p->eddies, x, y);
  float gain = NOISE_GAIN * lq_max (0.8f + 1.5f * plume, 0.1f)
               * (1.0f - p->falloff * lq_ease (lq_incline_at (p->progress, x, y)));
  float u = LENGTHWISE * gain * (ripple.x + p->turbulence * eddy.x),
        v = gain * (ripple.y + p->turbulence * eddy.y);
  float limit = p->strength / lq_sqrt (1.0f + u * u + v * v);
  LqPair shift = { u * limit, v * limit };

  return lq_turn (shift, p->heading);
}

LQ_SPAN_KERNEL (haze_shift)
{
  LQ_GLOBAL float *across = LQ_OUT (0, x, y), *down = LQ_OUT (1, x, y);

  LQ_EACH_LANE (i)
    {
      LqPair shift = refraction (p, lq_pixel_center (x + i, p->level), lq_pixel_center (y, p->level));

      across[i] = shift.x, down[i] = shift.y;
    }
}

LQ_SPAN_KERNEL (haze)
{
  LQ_GLOBAL const float *across = LQ_IN (inputs.shifts, 0, x, y), *down = LQ_IN (inputs.shifts, 1, x, y);
  LQ_GLOBAL float *out_alpha = LQ_OUT (3, x, y);
  float u[LQ_LANES], v[LQ_LANES], straighten[LQ_LANES];
  LqPoints points;
  LqCorners alpha, color;

  if (y < p->top || y >= p->bottom || x + LQ_LANES <= p->left || x >= p->right)
    {
      for (int c = 0; c < 4; c++)
        lq_clear_span (LQ_OUT (c, x, y));
      return;
    }
  LQ_EACH_LANE (i)
    {
      u[i] = lq_clamp (across[i], (float) (p->left - x - i), (float) (p->right - 1 - x - i));
      v[i] = lq_clamp (down[i], (float) (p->top - y), (float) (p->bottom - 1 - y));
    }
  lq_place_points (call, inputs.picture, x, 1, y, u, v, &points);
  lq_gather (call, inputs.picture, 3, &points, &alpha);
  LQ_EACH_LANE (i)
    {
      float mixed = lq_saturate (lq_interpolate (&alpha, &points, i));

      mixed = ((x + i >= p->left) & (x + i < p->right)) ? mixed : 0.0f;
      straighten[i] = mixed > 1e-5f ? 1.0f / mixed : 0.0f;
      out_alpha[i] = mixed;
    }
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      lq_gather (call, inputs.picture, c, &points, &color);
      LQ_EACH (k, 2 * LQ_LANES)
        color.upper[k] *= alpha.upper[k], color.lower[k] *= alpha.lower[k];
      LQ_EACH_LANE (i)
        out[i] = lq_interpolate (&color, &points, i) * straighten[i];
    }
}

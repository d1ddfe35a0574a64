#include "kernels/lift.h"

#include "kernels/srgb.h"

#define LEAST_ALPHA 1e-6f

LQ_SPAN_KERNEL (lift)
{
  LQ_GLOBAL const float *total = LQ_IN (inputs.stacked, 3, x, y), *cover = LQ_IN (inputs.stacked, 4, x, y);
  LQ_GLOBAL const float *ground = LQ_IN (inputs.backdrop, 3, x, y);
  LQ_GLOBAL float *out_alpha = LQ_OUT (3, x, y);
  float wanted[3][LQ_LANES], below[3][LQ_LANES], alpha[LQ_LANES];
  LQ_ANY_LANE (mixes, i, (cover[i] > LEAST_ALPHA) & (cover[i] < 1.0f));

  LQ_EACH_LANE (i)
    alpha[i] = cover[i] > LEAST_ALPHA ? lq_min (cover[i], 1.0f) : 0.0f;
  for (int c = 0; mixes && c < 3; c++)
    {
      LQ_GLOBAL const float *stacked = LQ_IN (inputs.stacked, c, x, y),
                            *backdrop = LQ_IN (inputs.backdrop, c, x, y);

      if (p->in_light)
        LQ_EACH_LANE (i)
          wanted[c][i] = lq_to_linear (stacked[i]), below[c][i] = lq_to_linear (backdrop[i]);
      else
        LQ_EACH_LANE (i)
          wanted[c][i] = stacked[i], below[c][i] = backdrop[i];
      LQ_EACH_LANE (i)
        alpha[i] = ((alpha[i] > 0.0f) & (ground[i] >= LQ_OPAQUE_ALPHA))
                       ? lq_clamp (lq_alpha_to_reach (below[c][i], wanted[c][i]), alpha[i], 1.0f)
                       : alpha[i];
    }
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL const float *stacked = LQ_IN (inputs.stacked, c, x, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);
      float lifted[LQ_LANES] = { 0 };

      if (mixes)
        LQ_EACH_LANE (i)
          lifted[i] = (wanted[c][i] * total[i] - below[c][i] * ground[i] * (1.0f - alpha[i]))
                      / lq_max (alpha[i], LEAST_ALPHA);
      if (mixes && p->in_light)
        LQ_EACH_LANE (i)
          lifted[i] = lq_from_linear (lifted[i]);
      LQ_EACH_LANE (i)
        out[i] = alpha[i] >= 1.0f ? stacked[i] : alpha[i] > 0.0f ? lifted[i] : 0.0f;
    }
  LQ_EACH_LANE (i)
    out_alpha[i] = alpha[i];
}

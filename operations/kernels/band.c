#include "kernels/band.h"

#include "kernels/maths.h"

LQ_SPAN_KERNEL (outline_band)
{
  LQ_GLOBAL const float *distance = LQ_IN (inputs.distance, 0, x, y), *alpha = LQ_IN (inputs.alpha, 0, x, y),
                        *shape = LQ_IN (inputs.shape, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float grown[LQ_LANES];

  LQ_EACH_LANE (i)
    grown[i] = lq_saturate (p->gain * distance[i] + p->bias);
  if (p->is_eased)
    LQ_EACH_LANE (i)
      grown[i] = lq_ease (grown[i]);

  LQ_ANY_LANE (is_partial, i, (alpha[i] > 0.0f) & (alpha[i] < 1.0f));
  if (!is_partial)
    LQ_EACH_LANE (i)
      out[i] = (alpha[i] > 0.0f) == p->is_inside ? grown[i] : 0.0f;
  else if (p->is_inside)
    LQ_EACH_LANE (i)
      {
        float solid = lq_min (shape[i], 1.0f);
        float share =
            solid >= 1.0f ? grown[i] : lq_saturate ((grown[i] - (1.0f - solid)) / lq_max (solid, 1e-6f));

        out[i] = alpha[i] <= 0.0f ? 0.0f : alpha[i] >= 1.0f ? grown[i] : grown[i] >= 1.0f ? 1.0f : share;
      }
  else
    LQ_EACH_LANE (i)
      {
        float taken = lq_max (shape[i], alpha[i]);

        out[i] =
            alpha[i] <= 0.0f ? grown[i] : lq_saturate ((grown[i] - taken) / lq_max (1.0f - alpha[i], 1e-6f));
      }
}

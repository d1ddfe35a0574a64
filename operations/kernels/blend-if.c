#include "kernels/blend-if.h"

#include "kernels/maths.h"

LQ_INLINE void
pass_gates (LqCall call, const LqBlendIfParams *p, int input, int side, int x, int y, float *passed)
{
  LQ_GLOBAL const float *r = LQ_IN (input, 0, x, y), *g = LQ_IN (input, 1, x, y), *b = LQ_IN (input, 2, x, y);

  LQ_EACH_LANE (i)
    passed[i] = 1.0f;
  for (int channel = 0; channel < 4; channel++)
    {
      LqGate gate = p->gates[channel][side];
      float red = channel == 0 ? 0.299f : (float) (channel == 1),
            green = channel == 0 ? 0.59f : (float) (channel == 2);

      LQ_EACH_LANE (i)
        {
          float level = 255.0f * lq_saturate (red * r[i] + green * g[i] + (1.0f - red - green) * b[i]);

          passed[i] *= lq_saturate (lq_min ((level - gate.low) * gate.rise, (gate.high - level) * gate.fall));
        }
    }
}

/* An empty backdrop passes all. */
LQ_SPAN_KERNEL (blend_if)
{
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float own[LQ_LANES], under[LQ_LANES];

  pass_gates (call, p, inputs.picture, 0, x, y, own);
  if (p->has_backdrop)
    {
      LQ_GLOBAL const float *ground = LQ_IN (inputs.backdrop, 3, x, y);

      pass_gates (call, p, inputs.backdrop, 1, x, y, under);
      LQ_EACH_LANE (i)
        own[i] *= lq_mix (1.0f, under[i], ground[i]);
    }
  LQ_EACH_LANE (i)
    out[i] = own[i];
}

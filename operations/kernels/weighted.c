#include "kernels/weighted.h"

#include "kernels/maths.h"

#define WIDE (LQ_LANES + 2 * LQ_WEIGHTED_REACH)

LQ_INLINE float
binomial (float a, float b, float c, float d, float e)
{
  return (a + e) + 4.0f * (b + d) + 6.0f * c;
}

LQ_INLINE void
blur_across (const float *columns, LQ_GLOBAL float *out)
{
  LQ_EACH_LANE (i)
    out[i] = binomial (columns[i], columns[i + 1], columns[i + 2], columns[i + 3], columns[i + 4])
             * (1.0f / 256.0f);
}

LQ_SPAN_KERNEL (weighted_blur)
{
  LQ_GLOBAL const float *weight = LQ_IN (inputs.weight, p->weight_channel, x - LQ_WEIGHTED_REACH, y);
  int s = LQ_STRIDE (inputs.colors), t = LQ_STRIDE (inputs.weight);
  LQ_GLOBAL float *total = LQ_OUT (3, x, y);
  float columns[4][WIDE];

  LQ_EACH (i, WIDE)
    columns[3][i] = binomial (weight[i - 2 * t], weight[i - t], weight[i], weight[i + t], weight[i + 2 * t]);
  blur_across (columns[3], total);
  LQ_ANY_LANE (has_weight, i, total[i] != 0.0f);
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.colors, c, x - LQ_WEIGHTED_REACH, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      if (has_weight)
        LQ_EACH (i, WIDE)
          columns[c][i] =
              binomial (in[i - 2 * s] * weight[i - 2 * t], in[i - s] * weight[i - t], in[i] * weight[i],
                        in[i + s] * weight[i + t], in[i + 2 * s] * weight[i + 2 * t]);
      else
        LQ_EACH_LANE (i)
          out[i] = 0.0f;
    }
  for (int c = 0; has_weight && c < 3; c++)
    blur_across (columns[c], LQ_OUT (c, x, y));
}

LQ_SPAN_KERNEL (weigh)
{
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.picture, 3, x, y);
  float factor[LQ_LANES];

  LQ_EACH_LANE (i)
    factor[i] = p->divides ? 1.0f / lq_max (alpha[i], 1e-4f) : alpha[i];
  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.picture, c, x, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      LQ_EACH_LANE (i)
        out[i] = c < 3 ? in[i] * factor[i] : in[i];
    }
}

LQ_SPAN_KERNEL (weighted_halve)
{
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.picture, 3, 2 * x, 2 * y);
  int s = LQ_STRIDE (inputs.picture);

  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.picture, c, 2 * x, 2 * y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);
      float columns[2 * LQ_LANES];

      LQ_EACH (i, 2 * LQ_LANES)
        columns[i] = c < 3 ? in[i] * alpha[i] + in[i + s] * alpha[i + s] : in[i] + in[i + s];
      LQ_EACH_LANE (i)
        out[i] = 0.25f * (columns[2 * i] + columns[2 * i + 1]);
    }
}

#include "kernels/resample.h"

#include "kernels/maths.h"

LQ_SPAN_KERNEL (halve)
{
  for (int c = 0; c < p->channels; c++)
    {
      LQ_GLOBAL const float *upper = LQ_IN (inputs.values, c, 2 * x, 2 * y),
                            *lower = upper + LQ_STRIDE (inputs.values);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      LQ_EACH_LANE (i)
        out[i] = 0.25f * ((upper[2 * i] + upper[2 * i + 1]) + (lower[2 * i] + lower[2 * i + 1]));
    }
}

LQ_SPAN_KERNEL (extend)
{
  for (int c = 0; c < p->channels; c++)
    {
      LQ_GLOBAL const float *row = LQ_IN (inputs.values, c, 0, lq_clamp_int (y, p->top, p->bottom - 1));
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      if (x >= p->left && x + LQ_LANES <= p->right)
        LQ_EACH_LANE (i)
          out[i] = row[x + i];
      else
        LQ_EACH_LANE (i)
          out[i] = row[lq_clamp_int (x + i, p->left, p->right - 1)];
    }
}

LQ_INLINE int
modulo (int value, int period)
{
  return period ? (value % period + period) % period : value;
}

LQ_SPAN_KERNEL (repeat)
{
  LQ_GLOBAL const float *row = LQ_IN (inputs.values, 0, 0, modulo (y, p->height));
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  for (int i = 0, from = modulo (x, p->width); i < LQ_LANES; i++)
    {
      out[i] = row[from];
      from = p->width && from + 1 == p->width ? 0 : from + 1;
    }
}

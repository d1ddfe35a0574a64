#include "kernels/pyramid.h"

LQ_SPAN_KERNEL (coarsen)
{
  LQ_GLOBAL const float *in = LQ_IN (inputs.values, 0, 2 * x - 1, 2 * y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int s = LQ_STRIDE (inputs.values);
  float columns[2 * LQ_LANES + 2], gain = p->gain / 64.0f;

  if (y < p->top || y >= p->bottom || x >= p->right || x + LQ_LANES <= p->left)
    {
      LQ_EACH_LANE (i)
        out[i] = p->outside;
      return;
    }
  LQ_EACH (i, 2 * LQ_LANES + 2)
    columns[i] = (in[i - s] + in[i + 2 * s]) + 3.0f * (in[i] + in[i + s]);
  LQ_EACH_LANE (i)
    {
      float sum = (columns[2 * i] + columns[2 * i + 3]) + 3.0f * (columns[2 * i + 1] + columns[2 * i + 2]);

      out[i] = ((x + i >= p->left) & (x + i < p->right)) ? gain * sum : p->outside;
    }
}

/* Equal values stay as they are. */
LQ_INLINE float
quarter_way (float from, float to)
{
  return from + 0.25f * (to - from);
}

/* Pixels go in pairs: the halves of one coarse pixel, or from an odd x the two that meet between coarse
 * pixels. */
LQ_INLINE void
refine_span (LQ_GLOBAL const float *own, LQ_GLOBAL const float *other, LQ_GLOBAL float *out, int is_odd)
{
  int side = is_odd ? 1 : -1;

  LQ_EACH (i, (LQ_LANES + 1) / 2)
    {
      float here = quarter_way (own[i], other[i]), beside = quarter_way (own[i + side], other[i + side]);

      out[2 * i] = quarter_way (here, beside);
      if (LQ_LANES > 1)
        out[2 * i + 1] =
            is_odd ? quarter_way (beside, here) : quarter_way (here, quarter_way (own[i + 1], other[i + 1]));
    }
}

LQ_SPAN_KERNEL (refine)
{
  int to_other = y & 1 ? LQ_STRIDE (inputs.values) : -LQ_STRIDE (inputs.values);

  for (int c = 0; c < p->channels; c++)
    {
      LQ_GLOBAL const float *own = LQ_IN (inputs.values, c, x >> 1, y >> 1);

      if (x & 1)
        refine_span (own, own + to_other, LQ_OUT (c, x, y), 1);
      else
        refine_span (own, own + to_other, LQ_OUT (c, x, y), 0);
    }
}

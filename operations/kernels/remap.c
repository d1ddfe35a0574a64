#include "kernels/remap.h"

#include "kernels/maths.h"

LQ_SPAN_KERNEL (sum)
{
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float total[LQ_LANES];

  LQ_EACH_LANE (i)
    total[i] = p->bias;
  /* With a constant bound a device unrolls this, and keeps the parameters in registers. */
  for (int term = 0; term < LQ_SUM_MAX_TERMS && term < p->n_terms; term++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.terms[0] + term, p->channels[term], x, y);
      float gain = p->gains[term];

      LQ_EACH_LANE (i)
        total[i] += gain * in[i];
    }
  LQ_EACH_LANE (i)
    out[i] = lq_clamp (total[i], p->low, p->high);
}

LQ_SPAN_KERNEL (larger)
{
  LQ_GLOBAL const float *first = LQ_IN (inputs.first, 0, x, y), *second = LQ_IN (inputs.second, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_EACH_LANE (i)
    out[i] = lq_max (first[i], second[i]);
}

LQ_SPAN_KERNEL (shift)
{
  LQ_GLOBAL const float *upper = LQ_IN (inputs.values, 0, x, y), *lower = upper + LQ_STRIDE (inputs.values);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_EACH_LANE (i)
    {
      float above = upper[i] + (upper[i + 1] - upper[i]) * p->share_x;
      float below = lower[i] + (lower[i + 1] - lower[i]) * p->share_x;

      out[i] = above + (below - above) * p->share_y;
    }
}

LQ_SPAN_KERNEL (curve)
{
  LQ_GLOBAL const float *position = LQ_IN (inputs.position, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_ANY_LANE (varies, i, position[i] != position[0]);
  if (varies)
    LQ_EACH_LANE (i)
      out[i] = lq_look_up (call.table, position[i]);
  else
    {
      float value = lq_look_up (call.table, position[0]);

      LQ_EACH_LANE (i)
        out[i] = value;
    }
}

LQ_SPAN_KERNEL (grain)
{
  LQ_GLOBAL const float *in = LQ_IN (inputs.values, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_EACH_LANE (i)
    out[i] = lq_saturate (
        in[i] + p->amount * lq_saturate (in[i] * p->onset) * (2.0f * lq_random (x + i, y, p->seed) - 1.0f));
}

LQ_SPAN_KERNEL (within)
{
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float row = y >= p->top && y < p->bottom ? 1.0f : 0.0f;

  LQ_EACH_LANE (i)
    out[i] = ((x + i >= p->left) & (x + i < p->right)) ? row : 0.0f;
}

LQ_SPAN_KERNEL (bitmap)
{
  int row = lq_clamp_int (y - p->top, 0, p->height - 1);
  float in_rows = row == y - p->top ? 1.0f : 0.0f;
  LQ_GLOBAL const LqWord *words = (LQ_GLOBAL const LqWord *) call.table + (LqLong) row * p->row_words;
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_EACH_LANE (i)
    {
      int column = lq_clamp_int (x + i - p->left, 0, p->width - 1);
      float bit = (float) (int) ((words[column >> 5] >> (column & 31)) & 1);

      out[i] = column == x + i - p->left ? bit * in_rows : 0.0f;
    }
}

LQ_SPAN_KERNEL (reshape)
{
  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL const float *in = c < 3 ? LQ_IN (inputs.picture, c, x, y) : LQ_IN (inputs.alpha, 0, x, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      LQ_EACH_LANE (i)
        out[i] = in[i];
    }
}

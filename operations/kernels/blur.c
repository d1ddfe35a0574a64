#include "kernels/blur.h"

#include "kernels/maths.h"

LQ_INLINE int
quantize (const LqBlurParams *p, float value)
{
  return (int) (lq_clamp (value, -p->range, p->range) * ((float) LQ_BLUR_UNIT / p->range));
}

LQ_INLINE int
weight (const LqBlurParams *p, int offset)
{
  return lq_max_int ((p->radius - lq_max_int (offset, -offset)) * LQ_BLUR_STEPS + p->fraction, 0);
}

/* The second difference of the weighted sum at in[at], where neighbours lie `step` apart. */
LQ_INLINE int
bend (const LqBlurParams *p, LQ_GLOBAL const float *in, int at, int step, int is_fractional)
{
  int near = p->radius * step, far = near + step;
  int rim = quantize (p, in[at - near]) + quantize (p, in[at + near]);
  int whole = (rim - 2 * quantize (p, in[at])) * LQ_BLUR_STEPS;

  return is_fractional ? whole + p->fraction * (quantize (p, in[at - far]) + quantize (p, in[at + far]) - rim)
                       : whole;
}

LQ_INLINE void
bend_span (const LqBlurParams *p, LQ_GLOBAL const float *in, int step, int count, int *bends)
{
  if (p->fraction)
    LQ_EACH (i, count)
      bends[i] = bend (p, in, i, step, 1);
  else
    LQ_EACH (i, count)
      bends[i] = bend (p, in, i, step, 0);
}

LQ_INLINE int
shorten (const LqBlurParams *p, LqLong sum)
{
  return (int) ((LqUnsignedLong) sum >> p->shift);
}

LQ_COLUMN_KERNEL (blur_columns)
{
  for (int c = 0; c < p->channels; c++)
    {
      LqLong sum[LQ_LANES] = { 0 }, rise[LQ_LANES] = { 0 };
      int bends[LQ_LANES];

      for (int k = -p->radius - 1; k <= p->radius; k++)
        {
          LQ_GLOBAL const float *in = LQ_IN (inputs.values, c, x, first + k);
          int here = weight (p, k), change = here - weight (p, k + 1);

          LQ_EACH_LANE (i)
            {
              int value = quantize (p, in[i]);

              sum[i] += (LqLong) here * value;
              rise[i] += (LqLong) change * value;
            }
        }
      for (int y = first; y < end; y++)
        {
          LQ_GLOBAL float *out = LQ_OUT (c, x, y);

          bend_span (p, LQ_IN (inputs.values, c, x, y), LQ_STRIDE (inputs.values), LQ_LANES, bends);
          LQ_EACH_LANE (i)
            {
              out[i] = (float) shorten (p, sum[i]) / p->divisor;
              rise[i] += bends[i];
              sum[i] += rise[i];
            }
        }
    }
}

/* Sets a span's sums, and carries the sum and its rise past them. */
LQ_INLINE void
sum_span (const int *bends, LqLong *sum, LqLong *rise, LqLong *sums)
{
  LQ_ANY_LANE (curves, i, bends[i]);
  if (!curves && *rise == 0)
    {
      LQ_EACH_LANE (i)
        sums[i] = *sum;
      return;
    }
  LQ_EACH_LANE_IN_TURN (i)
    {
      sums[i] = *sum;
      *rise += bends[i];
      *sum += *rise;
    }
}

/* The sums of a run are read as vectors only once all are written, when most have left the store queue. */
#define RUN (8 * LQ_LANES)

LQ_INLINE void
blur_run (const LqBlurParams *p, LQ_GLOBAL const float *in, LQ_GLOBAL float *out, int count, LqLong *sum,
          LqLong *rise)
{
  int bends[RUN + LQ_LANES];
  LqLong sums[RUN];

  LQ_EACH_LANE (i)
    bends[count + i] = 0;
  bend_span (p, in, 1, count, bends);
  for (int done = 0; done < count; done += LQ_LANES)
    sum_span (bends + done, sum, rise, sums + done);
  LQ_EACH (i, count)
    out[i] = (float) shorten (p, sums[i]) / p->divisor;
}

LQ_ROW_KERNEL (blur_rows)
{
  for (int c = 0; c < p->channels; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.values, c, first, y);
      LQ_GLOBAL float *out = LQ_OUT (c, first, y);
      LqLong sum = 0, rise = 0;
      int done = 0;

      for (int k = -p->radius - 1; k <= p->radius; k++)
        {
          sum += (LqLong) weight (p, k) * quantize (p, in[k]);
          rise += (LqLong) (weight (p, k) - weight (p, k + 1)) * quantize (p, in[k]);
        }
      for (; done < end - first; done += RUN)
        blur_run (p, in + done, out + done, lq_min_int (RUN, end - first - done), &sum, &rise);
    }
}

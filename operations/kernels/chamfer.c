#include "kernels/chamfer.h"

#include "kernels/maths.h"

#define SQRT_2 1.41421356f
#define SQRT_5 2.23606798f

LQ_SPAN_KERNEL (chamfer_seeds)
{
  LQ_GLOBAL const float *in = LQ_IN (inputs.coverage, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_EACH_LANE (i)
    {
      float gap = p->inverted ? in[i] : 1.0f - in[i];

      out[i] = gap < 1.0f - 1e-5f ? gap : p->limit;
    }
}

/* The least of the values that lie `one` or `other` before or after values[at]. */
LQ_INLINE float
least_of_four (LQ_GLOBAL const float *values, int at, int one, int other)
{
  return lq_min (lq_min (values[at - one], values[at + one]),
                 lq_min (values[at - other], values[at + other]));
}

LQ_SPAN_KERNEL (chamfer_run)
{
  LQ_GLOBAL const float *in = LQ_IN (inputs.distance, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int row = LQ_STRIDE (inputs.distance), is_knight = p->is_knight;
  /* Two steps and the same two turned by a right angle, as offsets. */
  int first = is_knight ? 2 + row : 1, first_turned = is_knight ? 2 * row - 1 : row;
  int second = is_knight ? 2 - row : 1 + row, second_turned = is_knight ? 2 * row + 1 : row - 1;
  float best[LQ_LANES];

  LQ_EACH_LANE (i)
    best[i] = in[i];
  for (int k = p->leap; k <= p->leap * p->n_leaps; k += p->leap)
    {
      float shorter = (float) k * (is_knight ? SQRT_5 : 1.0f),
            longer = (float) k * (is_knight ? SQRT_5 : SQRT_2);

      LQ_ANY_LANE (may_improve, i, best[i] > shorter);
      if (!may_improve)
        break;
      LQ_EACH_LANE (i)
        best[i] = lq_min (best[i], lq_min (least_of_four (in, i, k * first, k * first_turned) + shorter,
                                           least_of_four (in, i, k * second, k * second_turned) + longer));
    }
  LQ_EACH_LANE (i)
    out[i] = best[i];
}

#include "kernels/pixel-distance.h"

#include "kernels/maths.h"

LQ_COLUMN_KERNEL (pixel_scan)
{
  float limit = (float) p->reach;

  for (int direction = 1; direction >= -1; direction -= 2)
    {
      float rows[LQ_LANES];

      LQ_EACH_LANE (i)
        rows[i] = limit;
      for (int step = -p->reach; step < end - first; step++)
        {
          int y = direction > 0 ? first + step : end - 1 - step;
          LQ_GLOBAL const float *in = LQ_IN (inputs.coverage, 0, x, y);
          LQ_GLOBAL float *out = LQ_OUT (0, x, y);

          LQ_EACH_LANE (i)
            rows[i] = (in[i] >= 0.5f) != p->inverted ? 0.0f : lq_min (rows[i] + 1.0f, limit);
          if (step >= 0)
            LQ_EACH_LANE (i)
              out[i] = direction > 0 ? rows[i] : lq_min (out[i], rows[i]);
        }
    }
}

LQ_SPAN_KERNEL (pixel_distance)
{
  LQ_GLOBAL const float *scan = LQ_IN (inputs.scan, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float best[LQ_LANES];

  LQ_EACH_LANE (i)
    best[i] = scan[i];
  for (int k = 1; k < p->reach; k++)
    {
      if (k % 4 == 1)
        {
          LQ_ANY_LANE (may_improve, i, best[i] > (float) k);
          if (!may_improve)
            break;
        }
      LQ_EACH_LANE (i)
        {
          float rows = lq_min (scan[i - k], scan[i + k]);

          best[i] = lq_min (best[i], p->metric == LQ_METRIC_ROUND ? lq_length (rows, (float) k)
                                                                  : lq_max (rows, (float) k));
        }
    }
  LQ_EACH_LANE (i)
    out[i] = best[i];
}

#include "kernels/pixel-distance.h"

#include "kernels/maths.h"

/* Distances are integers in units of 1 / ONE pixel, so that they do not depend on where a scan started. */
#define ONE 65536
#define FAR (2048 * ONE)

/* A form's weight on one axis. Its weight on the other is that of the form at the opposite end. */
LQ_INLINE int
form_weight (int form)
{
  /* 1, sqrt 5 - sqrt 2, 2 sqrt 2 - sqrt 5, sqrt 5 - 2 */
  return form == 0 ? ONE : form == 1 ? 53861 : form == 2 ? 38821 : 15471;
}

LQ_INLINE int
seed_cost (const LqPixelDistanceParams *p, float input)
{
  float level = p->is_binary ? (input >= 0.5f ? 1.0f : 0.0f) : input;
  float coverage = p->inverted ? 1.0f - level : level;

  return coverage > 1e-5f ? (int) ((1.0f - coverage) * (float) ONE + 0.5f) : FAR;
}

LQ_COLUMN_KERNEL (pixel_scan, LqPixelDistanceParams)
{
  int n_forms = p->metric == LQ_METRIC_CHAMFER ? LQ_CHAMFER_FORMS : 1;

  for (int direction = 1; direction >= -1; direction -= 2)
    {
      int cost[LQ_CHAMFER_FORMS][LQ_LANES], seed[LQ_LANES];

      for (int form = 0; form < n_forms; form++)
        LQ_EACH_LANE (i)
          cost[form][i] = FAR;
      for (int step = -p->reach; step < end - first; step++)
        {
          int y = direction > 0 ? first + step : end - 1 - step;
          LQ_GLOBAL const float *in = LQ_IN (0, 0, x, y);

          LQ_EACH_LANE (i)
            seed[i] = seed_cost (p, in[i]);
          for (int form = 0; form < n_forms; form++)
            {
              LQ_GLOBAL int *out = (LQ_GLOBAL int *) LQ_OUT (form, x, y);
              int weight = form_weight (form);

              LQ_EACH_LANE (i)
                cost[form][i] = lq_min_int (cost[form][i] + weight, seed[i]);
              if (step >= 0 && direction > 0)
                LQ_EACH_LANE (i)
                  out[i] = cost[form][i];
              else if (step >= 0)
                LQ_EACH_LANE (i)
                  out[i] = lq_min_int (out[i], cost[form][i]);
            }
        }
    }
}

/* The distance to the best pixel of a column that lies `k` away. */
LQ_INLINE float
chamfer_to (LQ_GLOBAL const int *scan, int at, int channel_stride, int k)
{
  int steep = lq_max_int (scan[at] + k * form_weight (3), scan[at + channel_stride] + k * form_weight (2));
  int flat = lq_max_int (scan[at + 2 * channel_stride] + k * form_weight (1),
                         scan[at + 3 * channel_stride] + k * ONE);

  return (float) lq_max_int (steep, flat) * (1.0f / ONE);
}

LQ_SPAN_KERNEL (pixel_distance, LqPixelDistanceParams)
{
  LQ_GLOBAL const int *scan = (LQ_GLOBAL const int *) LQ_IN (0, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int channel_stride = LQ_CHANNEL_STRIDE (0);
  float best[LQ_LANES];

  LQ_EACH_LANE (i)
    best[i] = (float) p->reach;
  for (int k = 0; k < p->reach; k++)
    {
      if (k % 4 == 1)
        {
          LQ_ANY_LANE (may_improve, i, best[i] > (float) k);
          if (!may_improve)
            break;
        }
      if (p->metric == LQ_METRIC_CHAMFER)
        LQ_EACH_LANE (i)
          best[i] = lq_min (best[i], lq_min (chamfer_to (scan, i - k, channel_stride, k),
                                             chamfer_to (scan, i + k, channel_stride, k)));
      else
        LQ_EACH_LANE (i)
          {
            float rows = (float) lq_min_int (scan[i - k], scan[i + k]) * (1.0f / ONE);

            best[i] = lq_min (best[i], p->metric == LQ_METRIC_ROUND ? lq_length (rows, (float) k)
                                                                    : lq_max (rows, (float) k));
          }
    }
  LQ_EACH_LANE (i)
    out[i] = best[i];
}

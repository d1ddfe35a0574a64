#include "kernels/shape-facets.h"
#include "kernels/shape-trace.h"

LQ_SPAN_KERNEL (shape)
{
  trace_shape (p, LQ_IN (inputs.alpha, 0, x, y), LQ_STRIDE (inputs.alpha), LQ_OUT (0, x, y));
}

LQ_COLUMN_KERNEL (smooth_shape)
{
  int stride = LQ_STRIDE (inputs.alpha);
  Picks picks;

  picks.count = 0;
  for (int y = first; y < end; y++)
    {
      LQ_GLOBAL const float *alpha = LQ_IN (inputs.alpha, 0, x, y);
      LQ_GLOBAL float *out = LQ_OUT (0, x, y);
      int kinds[LQ_LANES];

      trace_shape (p, alpha, stride, out);
      LQ_ANY_LANE (is_near_edge, i, varies_both_ways (alpha, i, stride));
      if (!is_near_edge)
        continue;
      LQ_EACH_LANE (i)
        kinds[i] = classify (alpha, i, stride, out[i]);
      LQ_LANE_BITS (lanes, i, kinds[i] >= 4);
      for (; lanes; lanes &= lanes - 1)
        {
          int i = lq_lowest_lane (lanes);

          picks.places[picks.count++] = ((y - first) * LQ_LANES + i) * 4 + (kinds[i] & 3);
        }
      if (picks.count < LQ_LANES)
        continue;
      round_picks (call, inputs.alpha, x, first, &picks);
      picks.count -= LQ_LANES;
      LQ_EACH_LANE (i)
        picks.places[i] = picks.places[i + LQ_LANES];
    }
  if (picks.count > 0)
    round_picks (call, inputs.alpha, x, first, &picks);
}

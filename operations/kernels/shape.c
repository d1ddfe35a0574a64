#include "kernels/gather.h"
#include "kernels/shape-facets.h"
#include "kernels/shape-trace.h"

LQ_SPAN_KERNEL (shape)
{
  trace_shape (limits_of (p), LQ_IN (inputs.alpha, 0, x, y), LQ_STRIDE (inputs.alpha), LQ_OUT (0, x, y));
}

LQ_COLUMN_KERNEL (smooth_shape)
{
  int stride = LQ_STRIDE (inputs.alpha);
  Limits limits = limits_of (p);
  Picks picks;

  picks.count = 0;
  for (int y = first; y < end; y++)
    {
      LQ_GLOBAL const float *alpha = LQ_IN (inputs.alpha, 0, x, y);
      LQ_GLOBAL float *out = LQ_OUT (0, x, y);
      int kinds[LQ_LANES];

      trace_shape (limits, alpha, stride, out);
      LQ_ANY_LANE (is_near_edge, i, (alpha[i - 2] != alpha[i]) | (alpha[i + 2] != alpha[i]));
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

LQ_SPAN_KERNEL (washes)
{
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.alpha, 0, x, y), *shape = LQ_IN (inputs.shape, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int stride = LQ_STRIDE (inputs.shape);

  LQ_ANY_LANE (may_be_wash, i, lq_min (shape[i], lq_min (shape[i - stride], shape[i + stride])) > alpha[i]);
  if (!may_be_wash)
    {
      lq_clear_span (out);
      return;
    }
  LQ_EACH_LANE (i)
    {
      float around = lq_least_around (shape, i, stride);
      float edge = lq_max (alpha[i], 0.5f);
      /* From 0 at the contour and on the soft edge of opaque paint, to 1 within any paint. */
      float depth = (around - edge) / lq_max (1.0f - edge, 1e-6f);

      out[i] = depth > 0.0f ? lq_mix (alpha[i], 1.0f, lq_saturate (depth * 2.3f)) : 0.0f;
    }
}

#define LQ_NARROW
#include "kernels/gather.h"
#include "kernels/shape-facets.h"
#include "kernels/shape-trace.h"

LQ_SIEVE (shape)
{
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.alpha, 0, x, y);

  trace_whole_lanes (limits_of (p), alpha, LQ_OUT (0, x, y));
  LQ_ANY_LANE (has_edge, i, is_partial (alpha[i]));
  return has_edge;
}

LQ_BATCH_KERNEL (shape) { trace_spans (call, p, inputs.alpha, spans); }

LQ_SIEVE (smooth_shape)
{
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.alpha, 0, x, y);

  trace_whole_lanes (limits_of (p), alpha, LQ_OUT (0, x, y));
  LQ_ANY_LANE (is_near_edge, i,
               is_partial (alpha[i]) | (alpha[i - 2] != alpha[i]) | (alpha[i + 2] != alpha[i]));
  return is_near_edge;
}

LQ_BATCH_KERNEL (smooth_shape)
{
  trace_spans (call, p, inputs.alpha, spans);
  round_facets (call, inputs.alpha, spans);
}

LQ_SIEVE (washes)
{
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.alpha, 0, x, y), *shape = LQ_IN (inputs.shape, 0, x, y);
  int stride = LQ_STRIDE (inputs.shape);

  lq_clear_span (LQ_OUT (0, x, y));
  LQ_ANY_LANE (may_be_wash, i, lq_min (shape[i], lq_min (shape[i - stride], shape[i + stride])) > alpha[i]);
  return may_be_wash;
}

LQ_SIEVED_KERNEL (washes)
{
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.alpha, 0, x, y), *shape = LQ_IN (inputs.shape, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int stride = LQ_STRIDE (inputs.shape);

  LQ_EACH_LANE (i)
    {
      float around = lq_least_around (shape, i, stride);
      float edge = lq_max (alpha[i], 0.5f);
      /* From 0 at the contour and on the soft edge of opaque paint, to 1 within any paint. */
      float depth = (around - edge) / lq_max (1.0f - edge, 1e-6f);

      out[i] = depth > 0.0f ? lq_mix (alpha[i], 1.0f, lq_saturate (depth * 2.3f)) : 0.0f;
    }
}

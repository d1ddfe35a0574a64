#include "kernels/surface.h"

#include "kernels/lines.h"

/* Coverage counts as at least this, which bounds the drain. */
#define LEAST_COVERAGE 0.02f

/* At a straight edge this puts the solution's zero where the coverage says, to a fraction of a pixel. */
LQ_SPAN_KERNEL (drain)
{
  LQ_GLOBAL const float *coverage = LQ_IN (inputs.coverage, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_EACH_LANE (i)
    out[i] = p->least + (1.0f / lq_clamp (coverage[i], LEAST_COVERAGE, 1.0f) - 1.0f);
}

LQ_SPAN_KERNEL (undrained)
{
  LQ_GLOBAL const float *in = LQ_IN (inputs.values, 0, x, y), *drain = LQ_IN (inputs.drain, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_EACH_LANE (i)
    out[i] = in[i] / (1.0f + 0.5f * drain[i]);
}

/* Values that have all but drained away become 0 before they turn into denormals. */
LQ_INLINE void
find_residual (LqCall call, int x, int y, float *residual)
{
  lq_residual_indices inputs = LQ_INPUTS_OF (residual);
  LQ_GLOBAL const float *u = LQ_IN (inputs.solution, 0, x, y), *source = LQ_IN (inputs.source, 0, x, y);
  LQ_GLOBAL const float *drain = LQ_IN (inputs.drain, 0, x, y);
  int s = LQ_STRIDE (inputs.solution);

  LQ_EACH_LANE (i)
    {
      float left_over = source[i] + lq_laplacian (u, i, s) - drain[i] * u[i];

      residual[i] = lq_abs (left_over) > 1e-9f ? left_over : 0.0f;
    }
}

LQ_SPAN_KERNEL (relax)
{
  LQ_GLOBAL const float *u = LQ_IN (inputs.solution, 0, x, y), *drain = LQ_IN (inputs.drain, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float residual[LQ_LANES];

  find_residual (call, x, y, residual);
  LQ_EACH_LANE (i)
    out[i] = u[i] + p->weight * residual[i] / (4.0f + drain[i]);
}

LQ_SPAN_KERNEL (residual)
{
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float residual[LQ_LANES];

  find_residual (call, x, y, residual);
  LQ_EACH_LANE (i)
    out[i] = residual[i];
}

/* Slopes in the edge's own pixels straddle the silhouette, so those further in stand for them. */
LQ_SPAN_KERNEL (inflated_normals)
{
  LQ_GLOBAL const float *u = LQ_IN (inputs.solution, 0, x, y), *coverage = LQ_IN (inputs.coverage, 0, x, y);
  LQ_GLOBAL float *trust = LQ_OUT (3, x, y);
  int s = LQ_STRIDE (inputs.solution);
  float gain = -0.5f * p->scale;
  LqNormals out = lq_normals_out (call, x, y);

  LQ_EACH_LANE (i)
    {
      float squared = coverage[i] * coverage[i];

      lq_store_normal (out, i,
                       (LqVector) { gain * (u[i + 1] - u[i - 1]), gain * (u[i + s] - u[i - s]),
                                    lq_sqrt (lq_max (2.0f * u[i], 0.01f)) });
      trust[i] = lq_max (squared * squared, 1e-6f);
    }
}

LQ_SPAN_KERNEL (brightness_height)
{
  LQ_GLOBAL const float *r = LQ_IN (inputs.picture, 0, x, y), *g = LQ_IN (inputs.picture, 1, x, y),
                        *b = LQ_IN (inputs.picture, 2, x, y), *a = LQ_IN (inputs.picture, 3, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_EACH_LANE (i)
    out[i] = lq_luma (r[i], g[i], b[i]) * a[i];
}

LQ_SPAN_KERNEL (height_normals)
{
  LQ_GLOBAL const float *height = LQ_IN (inputs.height, 0, x, y);
  int s = LQ_STRIDE (inputs.height);
  LqNormals out = lq_normals_out (call, x, y);

  LQ_EACH_LANE (i)
    lq_store_normal (out, i, lq_normal (height, i, s, p->scale));
}

LQ_SPAN_KERNEL (add_surfaces)
{
  LqNormals first = lq_normals_in (call, inputs.first, x, y),
            second = lq_normals_in (call, inputs.second, x, y), out = lq_normals_out (call, x, y);

  LQ_EACH_LANE (i)
    {
      LqVector a = lq_unit_normal (first, i), b = lq_unit_normal (second, i);

      lq_store_normal (out, i, (LqVector) { a.x * b.z + b.x * a.z, a.y * b.z + b.y * a.z, a.z * b.z });
    }
}

LQ_SPAN_KERNEL (read_normal_map)
{
  LqNormals in = lq_normals_in (call, inputs.picture, x, y), out = lq_normals_out (call, x, y);

  LQ_EACH_LANE (i)
    lq_store_normal (out, i, (LqVector) { in.x[i] - 0.5f, (in.y[i] - 0.5f) * p->green, in.z[i] - 0.5f });
}

LQ_SPAN_KERNEL (write_normal_map)
{
  LqNormals in = lq_normals_in (call, inputs.normals, x, y), out = lq_normals_out (call, x, y);
  LQ_GLOBAL const float *alpha = LQ_IN (inputs.alpha, 0, x, y);
  LQ_GLOBAL float *out_alpha = LQ_OUT (3, x, y);

  LQ_EACH_LANE (i)
    {
      LqVector n = lq_unit_normal (in, i);
      float half_shown = alpha[i] > 0.0f ? 0.5f : 0.0f;

      lq_store_normal (out, i,
                       (LqVector) { 0.5f + half_shown * n.x, 0.5f + half_shown * p->green * n.y,
                                    1.0f - half_shown + half_shown * n.z });
      out_alpha[i] = alpha[i];
    }
}

#include "kernels/fill.h"

#include "kernels/maths.h"

LQ_SPAN_KERNEL (gradient_shape)
{
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float u[LQ_LANES], v[LQ_LANES], dy = (float) y - p->center_y;

  LQ_EACH_LANE (i)
    {
      float dx = (float) (x + i) - p->center_x;

      u[i] = dx * p->axis_x + dy * p->axis_y;
      v[i] = dy * p->axis_x - dx * p->axis_y;
    }
  if (p->shape == LQ_GRADIENT_LINEAR)
    LQ_EACH_LANE (i)
      out[i] = 0.5f + 0.5f * u[i];
  else if (p->shape == LQ_GRADIENT_RADIAL)
    LQ_EACH_LANE (i)
      out[i] = lq_length (u[i], v[i]);
  else if (p->shape == LQ_GRADIENT_ANGLE)
    LQ_EACH_LANE (i)
      out[i] = lq_fraction (lq_atan2_turns (v[i], u[i]));
  else if (p->shape == LQ_GRADIENT_REFLECTED)
    LQ_EACH_LANE (i)
      out[i] = lq_abs (u[i]);
  else
    LQ_EACH_LANE (i)
      out[i] = lq_abs (u[i]) + lq_abs (v[i]);
}

LQ_SPAN_KERNEL (gradient_colors)
{
  LQ_GLOBAL const float *in = LQ_IN (inputs.position, 0, x, y);

  LQ_ANY_LANE (varies, i, in[i] != in[0]);
  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL const float *table = call.table + c * LQ_TABLE_SIZE;
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);
      float first = lq_look_up (table, p->gain * in[0] + p->bias);

      if (varies)
        LQ_EACH_LANE (i)
          out[i] = lq_look_up (table, p->gain * in[i] + p->bias);
      else
        LQ_EACH_LANE (i)
          out[i] = first;
      if (c < 3 && p->dither > 0.0f)
        LQ_EACH_LANE (i)
          out[i] = lq_saturate (out[i] + p->dither * (lq_random (x + i, y, 0) - 0.5f));
    }
  if (p->cap > 0.0f)
    {
      LQ_GLOBAL const float *cap = LQ_IN (inputs.cap, 0, x, y);
      LQ_GLOBAL float *alpha = LQ_OUT (3, x, y);

      LQ_EACH_LANE (i)
        alpha[i] = lq_min (alpha[i], p->cap * cap[i]);
    }
}

/* The texel at or before `position`, within 0..size - 1. */
LQ_INLINE int
wrap (float position, int size)
{
  int index = lq_floor_int (position) - size * lq_floor_int (position / (float) size);

  return lq_clamp_int (index < 0 ? index + size : index, 0, size - 1);
}

LQ_SPAN_KERNEL (pattern)
{
  LQ_GLOBAL const LqWord *texels = (LQ_GLOBAL const LqWord *) call.table;
  LqWord corners[4][LQ_LANES];
  float weights[4][LQ_LANES], total[LQ_LANES];
  float middle = p->is_blocky ? 0.5f : 0.0f, blend = p->is_blocky ? 0.0f : 1.0f,
        dy = (float) y - p->origin_y + middle;

  LQ_EACH_LANE (i)
    {
      float dx = (float) (x + i) - p->origin_x + middle;
      float u = dx * p->cosine - dy * p->sine, v = dx * p->sine + dy * p->cosine;
      float s = blend * lq_fraction (u), t = blend * lq_fraction (v);
      int left = wrap (u, p->width), right = left + 1 < p->width ? left + 1 : 0;
      int top = wrap (v, p->height), bottom = top + 1 < p->height ? top + 1 : 0;

      corners[0][i] = texels[top * p->width + left];
      corners[1][i] = texels[top * p->width + right];
      corners[2][i] = texels[bottom * p->width + left];
      corners[3][i] = texels[bottom * p->width + right];
      weights[0][i] = (1.0f - s) * (1.0f - t) * (float) (int) (corners[0][i] >> 24);
      weights[1][i] = s * (1.0f - t) * (float) (int) (corners[1][i] >> 24);
      weights[2][i] = (1.0f - s) * t * (float) (int) (corners[2][i] >> 24);
      weights[3][i] = s * t * (float) (int) (corners[3][i] >> 24);
      total[i] = weights[0][i] + weights[1][i] + weights[2][i] + weights[3][i];
    }
  for (int c = 0; c < 3; c++)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);
      float sum[LQ_LANES] = { 0 };

      for (int corner = 0; corner < 4; corner++)
        LQ_EACH_LANE (i)
          sum[i] += weights[corner][i] * (float) (int) ((corners[corner][i] >> (8 * c)) & 255);
      LQ_EACH_LANE (i)
        out[i] = sum[i] / lq_max (255.0f * total[i], 1e-9f);
    }

  LQ_GLOBAL float *alpha = LQ_OUT (3, x, y);

  LQ_EACH_LANE (i)
    alpha[i] = lq_min (total[i] / 255.0f, 1.0f);
}

#include "effects/bevel/kernels.h"

LQ_INLINE float
shade_of (float light, float level)
{
  return (light - level) / lq_max (light > level ? 1.0f - level : level, 1e-4f);
}

LQ_SPAN_KERNEL (bevel_light)
{
  LQ_GLOBAL const float *height = LQ_IN (inputs.height, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int stride = LQ_STRIDE (inputs.height);
  float right[LQ_LANES], down[LQ_LANES], gain = p->scale * (-1.0f / 6.0f);

  LQ_EACH_LANE (i)
    right[i] = gain * lq_rise (height, i, 1, stride), down[i] = gain * lq_rise (height, i, stride, 1);
  LQ_ANY_LANE (slopes, i, (right[i] != 0.0f) | (down[i] != 0.0f));
  if (!slopes)
    LQ_EACH_LANE (i)
      out[i] = p->gives_shade ? 0.0f : p->light.is_point ? 0.5f : p->light.at.z;
  else if (p->light.is_point)
    LQ_EACH_LANE (i)
      {
        LqVector lamp = lq_towards_lamp (&p->light, x + i, y);
        float shade =
            shade_of (lq_saturate (lq_dot (lq_normalize ((LqVector) { right[i], down[i], 1.0f }), lamp)),
                      lq_saturate (lamp.z));

        out[i] = p->gives_shade ? shade : 0.5f + 0.5f * shade;
      }
  else
    {
      LQ_EACH_LANE (i)
        out[i] = lq_saturate (lq_dot (lq_normalize ((LqVector) { right[i], down[i], 1.0f }), p->light.at));
      if (p->gives_shade)
        LQ_EACH_LANE (i)
          out[i] = shade_of (out[i], p->light.at.z);
    }
}

/* Blinn's highlight, less what level ground reflects, so that the flat face keeps its color. */
LQ_SPAN_KERNEL (bevel_specular)
{
  LQ_GLOBAL const float *height = LQ_IN (inputs.height, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int stride = LQ_STRIDE (inputs.height);

  LQ_ANY_LANE (slopes, i,
               (lq_rise (height, i, 1, stride) != 0.0f) | (lq_rise (height, i, stride, 1) != 0.0f));
  if (!slopes)
    {
      LQ_EACH_LANE (i)
        out[i] = 0.0f;
      return;
    }
  LQ_EACH_LANE (i)
    {
      LqVector lamp = lq_towards_lamp (&p->light, x + i, y), sun = p->light.at;
      LqVector half_way =
          lq_normalize ((LqVector) { p->light.is_point ? lamp.x : sun.x, p->light.is_point ? lamp.y : sun.y,
                                     1.0f + (p->light.is_point ? lamp.z : sun.z) });
      float level = lq_pow (half_way.z, p->shininess);
      float gleam = lq_pow (lq_dot (lq_normal (height, i, stride, p->scale), half_way), p->shininess);

      out[i] = lq_saturate ((gleam - level) / lq_max (1.0f - level, 1e-3f));
    }
}

LQ_SPAN_KERNEL (bevel_shade)
{
  LQ_GLOBAL const float *light = LQ_IN (inputs.light, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_EACH_LANE (i)
    out[i] = shade_of (light[i], p->level);
}

/* How much the slope changes across a pixel, between the facets two to three pixels to each side. */
LQ_INLINE float
bend_of (LQ_GLOBAL const float *height, int at, int step)
{
  return (height[at - 2 * step] - height[at - 3 * step]) - (height[at + 3 * step] - height[at + 2 * step]);
}

/* From 0 to 1, for the sharper of two bends. */
LQ_INLINE float
sharpness_of (const LqCreaseParams *p, float across, float down)
{
  return lq_saturate (5.0f / p->slope * lq_max (lq_abs (across), lq_abs (down)) - 1.0f);
}

/* values[at + `steps`], along the row or else the column. */
LQ_INLINE float
along_line (LQ_GLOBAL const float *values, int at, int steps, int stride, int takes_row)
{
  return lq_select (takes_row, values[at + steps], values[at + steps * stride]);
}

/* Extends the two facets until they meet, and shares the pixel between their shades. On a smooth curve the
 * pixel's own height lies on neither facet, and the trust is 0. */
LQ_SPAN_KERNEL (bevel_creases)
{
  LQ_GLOBAL const float *shade = LQ_IN (inputs.shade, 0, x, y), *height = LQ_IN (inputs.height, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int shade_stride = LQ_STRIDE (inputs.shade), stride = LQ_STRIDE (inputs.height);

  LQ_ANY_LANE (bends, i, sharpness_of (p, bend_of (height, i, 1), bend_of (height, i, stride)) > 0.0f);
  if (!bends)
    {
      LQ_EACH_LANE (i)
        out[i] = shade[i];
      return;
    }
  LQ_EACH_LANE (i)
    {
      float across = bend_of (height, i, 1), down = bend_of (height, i, stride);
      int takes_row = -(lq_abs (across) > lq_abs (down));
      float bend = lq_select (takes_row, across, down),
            inverse = 1.0f / (lq_abs (bend) > 1e-9f ? bend : 1e-9f);
      float before = 3.0f * along_line (height, i, -2, stride, takes_row)
                     - 2.0f * along_line (height, i, -3, stride, takes_row);
      float after = 3.0f * along_line (height, i, 2, stride, takes_row)
                    - 2.0f * along_line (height, i, 3, stride, takes_row);
      float meeting = (after - before) * inverse;
      float misfit = lq_abs ((height[i] - (meeting > 0.0f ? before : after)) * inverse);
      float trust = lq_saturate (2.0f - 8.0f * misfit) * lq_saturate (4.0f - 2.0f * lq_abs (meeting));
      float shared =
          lq_mix (along_line (shade, i, 2, shade_stride, takes_row),
                  along_line (shade, i, -2, shade_stride, takes_row), lq_saturate (0.5f + meeting));

      out[i] = lq_mix (shade[i], shared, sharpness_of (p, across, down) * trust);
    }
}

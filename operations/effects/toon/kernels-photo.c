#include "effects/toon/kernels-photo.h"

#include "effects/toon/kernels.h"

/* The standard deviation of a usual photograph's brightness. */
#define USUAL_DEVIATION 0.2f

/* Tones are measured at no more than this many places along each side. */
#define MAX_SAMPLES 48

/* How strong an edge counts where it has no direction. */
#define SPECK_SHARE 0.25f

/* Paint is more vivid than a photograph. */
#define SATURATION 1.15f

/* The darkest and lightest tones move this far towards white, which keeps a dim picture clear of its ink. */
#define DARK_LIFT 0.13f
#define TOP_LIFT 0.2f

LQ_SPAN_KERNEL (photo_measure)
{
  float weight = 1e-9f, sum = 0.0f, squares = 0.0f;
  int step_x = p->width / MAX_SAMPLES + 1, step_y = p->height / MAX_SAMPLES + 1;

  if (y == 0 && x <= 0 && x + LQ_LANES > 0)
    for (int row = step_y / 2; row < p->height; row += step_y)
      {
        LqPictureSpan in = lq_picture_in (call, inputs.picture, 0, row);

        for (int i = step_x / 2; i < p->width; i += step_x)
          {
            float luma = lq_saturate (lq_rgb_luma (lq_picture_rgb (in, i)) / lq_max (in.a[i], 1e-4f));

            weight += in.a[i];
            sum += in.a[i] * luma;
            squares += in.a[i] * luma * luma;
          }
      }

  float mean = sum / weight, deviation = lq_sqrt (lq_max (squares / weight - mean * mean, 0.0f));
  float spread = lq_max (deviation, 0.05f), dark = lq_max (mean - 2.0f * spread, 0.0f);
  float tones[] = { dark, lq_min (mean + 2.2f * spread, 1.0f) - dark,
                    lq_clamp (deviation / USUAL_DEVIATION, 0.5f, 1.2f), lq_ease (deviation / 0.03f) };

  for (int c = 0; c < LQ_PHOTO_CHANNELS; c++)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);
      float value = y == 0 ? tones[c] : 0.0f;

      LQ_EACH_LANE (i)
        out[i] = x + i == 0 ? value : 0.0f;
    }
}

LQ_SPAN_KERNEL (photo_smooth)
{
  LqPictureSpan in = lq_picture_in (call, inputs.picture, x, y), out = lq_picture_out (call, x, y);
  int step = p->step_x + p->step_y * LQ_STRIDE (inputs.picture);
  float range = p->range * *LQ_IN (inputs.tones, LQ_PHOTO_CONTRAST, 0, 0),
        strictness = 1.0f / (range * range);
  LqSpan sum;

  LQ_EACH_LANE (i)
    sum.c[0][i] = sum.c[1][i] = sum.c[2][i] = 0.0f, sum.c[3][i] = 1.0f;
  for (int k = -LQ_PHOTO_TAPS; k <= LQ_PHOTO_TAPS; k++)
    {
      float nearness = 1.0f - (float) (k * k) / (p->radius * p->radius);

      if (k != 0 && nearness > 0.0f)
        LQ_EACH_LANE (i)
          {
            int at = i + k * step;
            LqVector away = { in.r[at] - in.r[i], in.g[at] - in.g[i], in.b[at] - in.b[i] };
            float likeness = lq_max (1.0f - strictness * lq_dot (away, away), 0.0f);
            float weight = nearness * likeness * likeness * in.a[at];

            sum.c[0][i] += weight * away.x;
            sum.c[1][i] += weight * away.y;
            sum.c[2][i] += weight * away.z;
            sum.c[3][i] += weight;
          }
    }
  LQ_EACH_LANE (i)
    {
      float scale = 1.0f / sum.c[3][i];

      lq_store_picture (out, i,
                        (LqRgb) { in.r[i] + scale * sum.c[0][i], in.g[i] + scale * sum.c[1][i],
                                  in.b[i] + scale * sum.c[2][i] },
                        in.a[i]);
    }
}

LQ_SPAN_KERNEL (photo_structure)
{
  LQ_GLOBAL const float *height = LQ_IN (inputs.height, 0, x, y);
  LQ_GLOBAL float *xx = LQ_OUT (0, x, y), *xy = LQ_OUT (1, x, y), *yy = LQ_OUT (2, x, y);
  int s = LQ_STRIDE (inputs.height);

  LQ_EACH_LANE (i)
    {
      float across = lq_rise (height, i, 1, s), down = lq_rise (height, i, s, 1);

      xx[i] = across * across, xy[i] = across * down, yy[i] = down * down;
    }
}

LQ_SPAN_KERNEL (photo_flow)
{
  LQ_GLOBAL const float *in = LQ_IN (inputs.strength, 0, x, y), *xx = LQ_IN (inputs.tensor, 0, x, y),
                        *xy = LQ_IN (inputs.tensor, 1, x, y), *yy = LQ_IN (inputs.tensor, 2, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int s = LQ_STRIDE (inputs.strength);
  float contrast = *LQ_IN (inputs.tones, LQ_PHOTO_CONTRAST, 0, 0);
  float form[3][LQ_LANES], sum[LQ_LANES], total[LQ_LANES], gain[LQ_LANES];

  /* The tensor's square favours its main direction more. With a trace of 1 it measures the squared distance
   * from the edge's tangent. Weights fall to 0 at 1.3 pixels across that and 5.5 along. */
  LQ_EACH_LANE (i)
    {
      float a = xx[i] + 1e-5f, b = xy[i], c = yy[i] + 1e-5f, scale = 0.6f / (a * a + 2.0f * b * b + c * c);

      form[0][i] = (a * a + b * b) * scale + 0.033f;
      form[1][i] = 2.0f * b * (a + c) * scale;
      form[2][i] = (c * c + b * b) * scale + 0.033f;
      sum[i] = in[i], total[i] = 1.0f;
      /* From 0 in a speck or a texture, where slopes point all ways, to 1 at a clean edge. */
      float coherence = lq_length (a - c, 2.0f * b) / (a + c);

      gain[i] = p->is_first ? lq_mix (SPECK_SHARE, 1.0f, coherence) / contrast : 1.0f;
    }
  for (int dy = 0; dy <= LQ_PHOTO_TAPS; dy++)
    for (int dx = dy ? -LQ_PHOTO_TAPS : 1; dx <= LQ_PHOTO_TAPS; dx++)
      LQ_EACH_LANE (i)
        {
          float away = form[0][i] * (float) (dx * dx) + form[1][i] * (float) (dx * dy)
                       + form[2][i] * (float) (dy * dy);
          float weight = lq_max (1.0f - away, 0.0f);

          sum[i] += weight * (in[i + dx + dy * s] + in[i - dx - dy * s]);
          total[i] += 2.0f * weight;
        }
  LQ_EACH_LANE (i)
    out[i] = gain[i] * sum[i] / total[i];
}

LQ_SPAN_KERNEL (photo_light)
{
  LqPictureSpan in = lq_picture_in (call, inputs.picture, x, y);
  LQ_GLOBAL const float *surface = LQ_IN (inputs.surface, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float dark = *LQ_IN (inputs.tones, LQ_PHOTO_DARK, 0, 0), span = *LQ_IN (inputs.tones, LQ_PHOTO_SPAN, 0, 0);
  float variety = *LQ_IN (inputs.tones, LQ_PHOTO_VARIETY, 0, 0);

  LQ_EACH_LANE (i)
    {
      float own = (lq_rgb_luma (lq_picture_rgb (in, i)) - dark) / span + p->share * (surface[i] - p->flat);

      out[i] = lq_mix (surface[i], own, variety) + p->bias;
    }
}

LQ_SPAN_KERNEL (photo_flatten)
{
  LqPictureSpan in = lq_picture_in (call, inputs.picture, x, y), out = lq_picture_out (call, x, y);
  LQ_GLOBAL const float *light = LQ_IN (inputs.light, 0, x, y), *alpha = LQ_IN (inputs.alpha, 0, x, y);
  int s = LQ_STRIDE (inputs.light);
  /* The last step is at the top of the span, not half a step below, so that white stays white. */
  float dark = *LQ_IN (inputs.tones, LQ_PHOTO_DARK, 0, 0),
        top = dark + *LQ_IN (inputs.tones, LQ_PHOTO_SPAN, 0, 0);
  float first = lq_mix (dark, 1.0f, DARK_LIFT),
        rise = (lq_mix (top, 1.0f, TOP_LIFT) - first) / (p->steps - 1.0f);
  float variety = *LQ_IN (inputs.tones, LQ_PHOTO_VARIETY, 0, 0);

  LQ_EACH_LANE (i)
    {
      LqRgb c = lq_picture_rgb (in, i);
      float width = lq_max (p->steps * lq_pixel_change (light, i, s), p->softness), luma = lq_rgb_luma (c);
      float flat = lq_mix (
          luma, lq_saturate (first + rise * lq_staircase (p->steps * light[i], width, 1.0f, 1e3f)), variety);
      float vivid =
          p->saturation * lq_mix (1.0f, SATURATION, variety) * (flat + 0.25f) / (lq_abs (luma) + 0.25f);

      lq_store_picture (out, i,
                        (LqRgb) { lq_saturate (flat + vivid * (c.r - luma)),
                                  lq_saturate (flat + vivid * (c.g - luma)),
                                  lq_saturate (flat + vivid * (c.b - luma)) },
                        alpha[i]);
    }
}

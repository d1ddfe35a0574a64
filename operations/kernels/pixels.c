#include "kernels/pixels.h"

#include "kernels/bytes.h"
#include "kernels/srgb.h"

#define BRIGHTEST 1e4f

LQ_INLINE float
clean_color (float value, float alpha)
{
  return ((alpha > 0.0f) & (lq_abs (value) > 1e-12f)) ? lq_clamp (value, -BRIGHTEST, BRIGHTEST) : 0.0f;
}

/* Gives the lanes where `alpha` is 0 the color that the layer has there, gamma-encoded or as light. */
LQ_INLINE void
restore_padding (const LqPackParams *p, LQ_GLOBAL const float *pixels, LQ_GLOBAL const float *alpha, int c,
                 float *color)
{
  float padding[LQ_LANES];

  if (p->layer_encoding == LQ_BYTES)
    LQ_EACH_LANE (i)
      {
        LqWord pixel = ((LQ_GLOBAL const LqWord *) pixels)[i];

        padding[i] = lq_channel_of_word (pixel >> 24 ? 0 : pixel, c);
      }
  else
    LQ_EACH_LANE (i)
      padding[i] = clean_color (pixels[4 * i + c], pixels[4 * i + 3] > 0.0f ? 0.0f : 1.0f);
  LQ_ANY_LANE (is_padded, i, padding[i] != 0.0f);
  if (!is_padded)
    return;
  if (p->encoding == LQ_LINEAR_FLOATS && p->layer_encoding != LQ_LINEAR_FLOATS)
    LQ_EACH_LANE (i)
      padding[i] = lq_to_linear (padding[i]);
  else if (p->encoding != LQ_LINEAR_FLOATS && p->layer_encoding == LQ_LINEAR_FLOATS)
    LQ_EACH_LANE (i)
      padding[i] = lq_from_linear (padding[i]);
  LQ_EACH_LANE (i)
    color[i] = ((alpha[i] <= 0.0f) & (padding[i] != 0.0f)) ? padding[i] : color[i];
}

LQ_SPAN_KERNEL (unpack)
{
  LQ_GLOBAL const LqWord *words = LQ_IN_WORDS (inputs.pixels, 0, x, y);
  LQ_GLOBAL const float *floats = LQ_IN (inputs.pixels, 0, 4 * x, y);
  LQ_GLOBAL float *alpha = LQ_OUT (p->channels - 1, x, y);

  if (p->encoding == LQ_BYTES)
    LQ_EACH_LANE (i)
      alpha[i] = lq_alpha_of_word (words[i]);
  else
    LQ_EACH_LANE (i)
      alpha[i] = floats[4 * i + 3] > 1e-6f ? lq_min (floats[4 * i + 3], 1.0f) : 0.0f;
  if (p->channels == 1)
    return;

  LQ_GLOBAL float *r = LQ_OUT (0, x, y), *g = LQ_OUT (1, x, y), *b = LQ_OUT (2, x, y);

  if (p->encoding == LQ_BYTES)
    LQ_EACH_LANE (i)
      {
        r[i] = lq_color_of_word (words[i], 0);
        g[i] = lq_color_of_word (words[i], 1);
        b[i] = lq_color_of_word (words[i], 2);
      }
  else
    LQ_EACH_LANE (i)
      {
        r[i] = clean_color (floats[4 * i + 0], alpha[i]);
        g[i] = clean_color (floats[4 * i + 1], alpha[i]);
        b[i] = clean_color (floats[4 * i + 2], alpha[i]);
      }
  for (int c = 0; p->encoding == LQ_LINEAR_FLOATS && c < 3; c++)
    {
      LQ_GLOBAL float *color = LQ_OUT (c, x, y);

      LQ_ANY_LANE (is_lit, i, color[i] != 0.0f);
      if (is_lit)
        LQ_EACH_LANE (i)
          color[i] = lq_from_linear (color[i]);
    }
}

LQ_SPAN_KERNEL (pack)
{
  LQ_GLOBAL const float *r = LQ_IN (inputs.picture, 0, x, y), *g = LQ_IN (inputs.picture, 1, x, y),
                        *b = LQ_IN (inputs.picture, 2, x, y), *a = LQ_IN (inputs.picture, 3, x, y);
  LQ_GLOBAL LqWord *words = LQ_OUT_WORDS (0, x, y);
  LQ_GLOBAL float *floats = LQ_OUT (0, 4 * x, y);
  LQ_GLOBAL const float *layer = LQ_IN (inputs.layer, 0, p->layer_encoding == LQ_BYTES ? x : 4 * x, y);
  float colors[3][LQ_LANES];

  if (p->encoding == LQ_BYTES)
    {
      LQ_EACH_LANE (i)
        words[i] = lq_to_word (r[i], g[i], b[i], a[i], ((LQ_GLOBAL const LqWord *) layer)[i]);
      return;
    }
  LQ_EACH_LANE (i)
    colors[0][i] = r[i], colors[1][i] = g[i], colors[2][i] = b[i];
  for (int c = 0; p->encoding == LQ_LINEAR_FLOATS && c < 3; c++)
    {
      LQ_ANY_LANE (is_lit, i, colors[c][i] != 0.0f);
      if (is_lit)
        LQ_EACH_LANE (i)
          colors[c][i] = lq_to_linear (colors[c][i]);
    }
  LQ_ANY_LANE (is_bare, i, a[i] <= 0.0f);
  for (int c = 0; is_bare && c < 3; c++)
    restore_padding (p, layer, a, c, colors[c]);
  LQ_EACH_LANE (i)
    {
      floats[4 * i + 0] = colors[0][i];
      floats[4 * i + 1] = colors[1][i];
      floats[4 * i + 2] = colors[2][i];
      floats[4 * i + 3] = a[i];
    }
}

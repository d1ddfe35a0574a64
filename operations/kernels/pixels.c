#include "kernels/pixels.h"

#include "kernels/srgb.h"

#define BRIGHTEST 1e4f

/* Bytes are in memory order on a little-endian machine. 255 gives exactly 1. */
LQ_INLINE float
byte_of (LqWord pixel, int channel)
{
  return (float) (int) ((pixel >> (8 * channel)) & 255) * (1.0f / 255.0f);
}

LQ_INLINE LqWord
to_byte (float value)
{
  return (LqWord) (int) (lq_saturate (value) * 255.0f + 0.5f);
}

LQ_INLINE float
clean_color (float value, float alpha)
{
  return ((alpha > 0.0f) & (lq_abs (value) > 1e-12f)) ? lq_clamp (value, -BRIGHTEST, BRIGHTEST) : 0.0f;
}

LQ_SPAN_KERNEL (unpack)
{
  LQ_GLOBAL const LqWord *words = LQ_IN_WORDS (inputs.pixels, 0, x, y);
  LQ_GLOBAL const float *floats = LQ_IN (inputs.pixels, 0, 4 * x, y);
  LQ_GLOBAL float *alpha = LQ_OUT (p->channels - 1, x, y);

  if (p->encoding == LQ_BYTES)
    LQ_EACH_LANE (i)
      alpha[i] = (float) (int) (words[i] >> 24) / 255.0f; /* to the bit what a float layer would have */
  else
    LQ_EACH_LANE (i)
      alpha[i] = floats[4 * i + 3] > 1e-6f ? lq_min (floats[4 * i + 3], 1.0f) : 0.0f;
  if (p->channels == 1)
    return;

  LQ_GLOBAL float *r = LQ_OUT (0, x, y), *g = LQ_OUT (1, x, y), *b = LQ_OUT (2, x, y);

  if (p->encoding == LQ_BYTES)
    LQ_EACH_LANE (i)
      {
        LqWord pixel = words[i] >> 24 ? words[i] : 0;

        r[i] = byte_of (pixel, 0);
        g[i] = byte_of (pixel, 1);
        b[i] = byte_of (pixel, 2);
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
  float colors[3][LQ_LANES];

  if (p->encoding == LQ_BYTES)
    {
      LQ_EACH_LANE (i)
        words[i] = to_byte (r[i]) | to_byte (g[i]) << 8 | to_byte (b[i]) << 16 | to_byte (a[i]) << 24;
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
  LQ_EACH_LANE (i)
    {
      floats[4 * i + 0] = colors[0][i];
      floats[4 * i + 1] = colors[1][i];
      floats[4 * i + 2] = colors[2][i];
      floats[4 * i + 3] = a[i];
    }
}

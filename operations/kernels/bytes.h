/* A pixel of 8-bit channels in one word. They are in memory order on a little-endian machine. */
#pragma once

#include "kernels/maths.h"

/* To the bit what a float layer would have. */
LQ_INLINE float
lq_alpha_of_word (LqWord pixel)
{
  return (float) (int) (pixel >> 24) / 255.0f;
}

/* 255 gives exactly 1. */
LQ_INLINE float
lq_channel_of_word (LqWord pixel, int channel)
{
  return (float) (int) ((pixel >> (8 * channel)) & 255) * (1.0f / 255.0f);
}

/* A transparent pixel is black. */
LQ_INLINE float
lq_color_of_word (LqWord pixel, int channel)
{
  return lq_channel_of_word (pixel >> 24 ? pixel : 0, channel);
}

LQ_INLINE LqWord
lq_to_byte (float value)
{
  return (LqWord) (int) (lq_saturate (value) * 255.0f + 0.5f);
}

/* Where both are transparent, the layer's `own` pixel stays. */
LQ_INLINE LqWord
lq_to_word (float r, float g, float b, float alpha, LqWord own)
{
  LqWord pixel = lq_to_byte (r) | lq_to_byte (g) << 8 | lq_to_byte (b) << 16 | lq_to_byte (alpha) << 24;

  return (pixel | own) >> 24 ? pixel : own;
}

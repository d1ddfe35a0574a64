/* Between GEGL's interleaved pixels and our planes. A "picture" is four channels: gamma-encoded red, green
 * and blue, and straight alpha. */
#pragma once

#include "kernels/kernel.h"

/* How GEGL's side holds a pixel. */
typedef enum
{
  LQ_FLOATS,
  LQ_BYTES,         /* in one word */
  LQ_LINEAR_FLOATS, /* babl's conversion of these takes longer than most effects */
} LqEncoding;

typedef struct
{
  int encoding;
  int channels; /* 4 for the picture, 1 for its alpha alone */
} LqPixelParams;

/* Also makes every value finite, and the color of transparent pixels black. */
LQ_DECLARE_KERNEL (unpack, LqPixelParams, LQ_ANY_CHANNELS, pixels);

typedef struct
{
  int encoding, layer_encoding; /* only bytes give bytes */
} LqPackParams;

/* Where both the picture and the layer's own pixels are transparent, the layer's color stays: game engines
 * blend a sprite's edge with it. */
LQ_DECLARE_KERNEL (pack, LqPackParams, 1, picture, layer);

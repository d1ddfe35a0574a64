/* sRGB's transfer curve, which pictures are encoded with. */
#pragma once

#include "kernels/maths.h"

#define LQ_SRGB_POWER 2.4f
#define LQ_SRGB_OFFSET 0.055f
#define LQ_SRGB_TOE 0.04045f /* encoded values below this are proportional to light */
#define LQ_SRGB_TOE_SLOPE 12.92f

LQ_INLINE float
lq_to_linear (float encoded)
{
  float curved = lq_pow ((encoded + LQ_SRGB_OFFSET) * (1.0f / (1.0f + LQ_SRGB_OFFSET)), LQ_SRGB_POWER);

  return encoded > LQ_SRGB_TOE ? curved : encoded * (1.0f / LQ_SRGB_TOE_SLOPE);
}

LQ_INLINE float
lq_from_linear (float light)
{
  float root = lq_pow (light, 1.0f / LQ_SRGB_POWER);

  return light > LQ_SRGB_TOE / LQ_SRGB_TOE_SLOPE ? root + LQ_SRGB_OFFSET * (root - 1.0f)
                                                 : light * LQ_SRGB_TOE_SLOPE;
}

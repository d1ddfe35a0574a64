/* Exposure that changes with the distance from a center. It works on the 2.4th root of linear light, which
 * above sRGB's toe is only an offset away from the encoded value: so an exact exposure is one multiplication.
 */
#pragma once

#include "kernels/srgb.h"

LQ_INLINE float
lq_root_above_toe (float encoded)
{
  return (encoded + LQ_SRGB_OFFSET) * (1.0f / (1.0f + LQ_SRGB_OFFSET));
}

LQ_INLINE float
lq_signed_pow (float base, float power)
{
  float size = lq_pow (lq_abs (base), power);

  return base > 0.0f ? size : base < 0.0f ? -size : 0.0f;
}

LQ_INLINE float
lq_root_of_light (float encoded)
{
  float in_toe = lq_signed_pow (encoded * (1.0f / LQ_SRGB_TOE_SLOPE), 1.0f / LQ_SRGB_POWER);

  return encoded < LQ_SRGB_TOE ? in_toe : lq_root_above_toe (encoded);
}

/* The input is a picture. Distances are 1 at the vignette's radius. */
typedef struct
{
  float center_x, center_y;
  float axes[2][2]; /* from pixels to distances along the two axes */
  float exponent;   /* of the superellipse; 2 is an ellipse */
  int is_natural;
  float inner, steepness; /* a smooth fall-off starts at `inner` and is 1 / steepness wide */
  float amount;
  float color[3]; /* as roots of light */
  float desaturation, highlights;
  float dither; /* from peak to peak, in encoded values */
} LqVignetteParams;

LQ_DECLARE_POSITIONAL_KERNEL (vignette, LqVignetteParams, 4, picture);

/* A bevel's light. A "shade" runs from -1 (full shadow) through 0 (level ground) to 1 (full
 * highlight). */
#pragma once

#include "kernels/light.h"
#include "kernels/profile.h"

typedef struct
{
  LqLight light;
  float scale;     /* pixels for a height of 1 */
  int gives_shade; /* otherwise it gives N.L, which for a point light is remapped so that level ground has 1/2
                    */
  float shininess; /* for bevel_specular, and else 0 */
} LqBevelLightParams;

/* These read the height 1 pixel around. */
LQ_DECLARE_KERNEL (bevel_light, LqBevelLightParams, 1, height);
LQ_DECLARE_KERNEL (bevel_specular, LqBevelLightParams, 1, height);

typedef struct
{
  float level; /* the light on level ground */
} LqShadeParams;

/* From light to shade. */
LQ_DECLARE_KERNEL (bevel_shade, LqShadeParams, 1, light);

typedef struct
{
  float slope; /* of a facet, in height per pixel */
} LqCreaseParams;

/* The shade, anti-aliased where two facets of the height meet. */
LQ_DECLARE_KERNEL (bevel_creases, LqCreaseParams, 1, shade, height);

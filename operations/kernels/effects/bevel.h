/* A bevel's height and light. A "shade" runs from -1 (full shadow) through 0 (level ground) to 1 (full
 * highlight). */
#pragma once

#include "kernels/light.h"

typedef struct
{
  float gain;      /* from the signed distance to a position on the profile, -1 to 1 */
  float low, high; /* the position is clamped to these */
  int is_arc;      /* a circle's arc, not a parabola */
} LqProfileParams;

/* A height of one half at the edge, which levels out at 0 and 1. */
LQ_DECLARE_KERNEL ("bevel", bevel_profile, LQ_SPANS);

typedef struct
{
  LqLight light;
  float scale;     /* pixels for a height of 1 */
  int gives_shade; /* otherwise it gives N.L, which for a point light is remapped so that level ground has 1/2
                    */
  float shininess; /* for bevel_specular */
} LqBevelLightParams;

/* These read the height 1 pixel around. */
LQ_DECLARE_KERNEL ("bevel", bevel_light, LQ_SPANS);
LQ_DECLARE_KERNEL ("bevel", bevel_specular, LQ_SPANS);

typedef struct
{
  float level; /* the light on level ground */
} LqShadeParams;

/* From light to shade. */
LQ_DECLARE_KERNEL ("bevel", bevel_shade, LQ_SPANS);

#define LQ_CREASE_REACH 3

typedef struct
{
  float slope; /* of a facet, in height per pixel */
} LqCreaseParams;

/* Input 0, a shade, anti-aliased where two facets of input 1, the height, meet. */
LQ_DECLARE_KERNEL ("bevel", bevel_creases, LQ_SPANS);

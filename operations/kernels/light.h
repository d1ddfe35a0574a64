/* A light, and the slope of a height field. x runs right, y down and z towards the viewer. */
#pragma once

#include "kernels/maths.h"

typedef struct
{
  float x, y, z;
} LqVector;

typedef struct
{
  int is_point;
  LqVector at; /* the lamp's position in pixels, or else the unit vector towards the light */
} LqLight;

LQ_INLINE float
lq_dot (LqVector a, LqVector b)
{
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

LQ_INLINE LqVector
lq_normalize (LqVector a)
{
  float scale = 1.0f / lq_sqrt (lq_max (lq_dot (a, a), 1e-18f));

  return (LqVector) { a.x * scale, a.y * scale, a.z * scale };
}

/* The unit vector from a pixel towards a point light. */
LQ_INLINE LqVector
lq_towards_lamp (const LqLight *light, int x, int y)
{
  return lq_normalize ((LqVector) { light->at.x - (float) x, light->at.y - (float) y, light->at.z });
}

/* Six times the rise per pixel at height[at] in the direction `along`: a Prewitt filter, as Photoshop's is.
 */
LQ_INLINE float
lq_rise (LQ_GLOBAL const float *height, int at, int along, int across)
{
  return (height[at + along - across] - height[at - along - across])
         + (height[at + along] - height[at - along])
         + (height[at + along + across] - height[at - along + across]);
}

/* The unit normal at height[at], where a height of 1 is `scale` pixels. It reads one pixel around. */
LQ_INLINE LqVector
lq_normal (LQ_GLOBAL const float *height, int at, int stride, float scale)
{
  float gain = scale * (-1.0f / 6.0f);

  return lq_normalize (
      (LqVector) { gain * lq_rise (height, at, 1, stride), gain * lq_rise (height, at, stride, 1), 1.0f });
}

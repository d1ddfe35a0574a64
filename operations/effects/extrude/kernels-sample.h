/* A distance and a light in one word. They share it because a scan fetches all of a long wall's rows. */
#pragma once

#include "effects/extrude/kernels.h"

#define SAMPLE_STEPS 8192.0f
#define SAMPLES(rays, x, y) ((LQ_GLOBAL const int *) LQ_IN (rays, 0, x, y))

LQ_INLINE int
pack_sample (float distance, float light)
{
  return lq_floor_int (distance * SAMPLE_STEPS + 0.5f) * 65536 + (int) ((light + 2.0f) * SAMPLE_STEPS + 0.5f);
}

LQ_INLINE float
distance_of (int sample)
{
  return (float) (sample >> 16) * (1.0f / SAMPLE_STEPS);
}

LQ_INLINE float
light_of (int sample)
{
  return (float) (sample & 65535) * (1.0f / SAMPLE_STEPS) - 2.0f;
}

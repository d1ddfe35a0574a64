#include "kernels/profile.h"

#include "kernels/maths.h"

/* The arc stops short of the vertical, where a pixel's slope would be noise. */
#define ARC_SINE 0.96f
#define ARC_COSINE 0.28f

LQ_SPAN_KERNEL (bevel_profile)
{
  LQ_GLOBAL const float *distance = LQ_IN (inputs.distance, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float position[LQ_LANES], fall[LQ_LANES];

  LQ_EACH_LANE (i)
    {
      position[i] = lq_clamp (distance[i] * p->gain, p->low, p->high);
      fall[i] = (1.0f - lq_abs (position[i])) * (1.0f - lq_abs (position[i]));
    }
  if (p->is_arc)
    LQ_EACH_LANE (i)
      fall[i] = (1.0f - lq_sqrt (1.0f - ARC_SINE * ARC_SINE * fall[i])) * (1.0f / (1.0f - ARC_COSINE));
  LQ_EACH_LANE (i)
    out[i] = position[i] < 0.0f ? 0.5f * fall[i] : 1.0f - 0.5f * fall[i];
}

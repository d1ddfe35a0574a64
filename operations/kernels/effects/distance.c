#include "kernels/effects/distance.h"

#include "kernels/maths.h"

LQ_SPAN_KERNEL (distance_picture, LqDistancePictureParams)
{
  LQ_GLOBAL const float *in = LQ_IN (0, 0, x, y);
  LQ_GLOBAL float *r = LQ_OUT (0, x, y), *g = LQ_OUT (1, x, y), *b = LQ_OUT (2, x, y), *a = LQ_OUT (3, x, y);
  float in_rows = y >= p->top && y < p->bottom ? 1.0f : 0.0f;

  LQ_EACH_LANE (i)
    {
      r[i] = g[i] = b[i] = lq_clamp (in[i], -p->range, p->range) * p->gain + p->bias;
      a[i] = (x + i >= p->left) & (x + i < p->right) ? in_rows : 0.0f;
    }
}

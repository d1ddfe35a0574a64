/* Lines along the edges within a picture: how strong an edge is, where its ridge runs, and a pen along that.
 */
#pragma once

#include "kernels/choices.h"
#include "kernels/kernel.h"

LQ_INLINE float
lq_laplacian (LQ_GLOBAL const float *in, int at, int stride)
{
  return (in[at - 1] + in[at + 1]) + (in[at - stride] + in[at + stride]) - 4.0f * in[at];
}

typedef struct
{
  int method;
  float gain;
} LqEdgeStrengthParams;

/* Reads a softened, premultiplied picture 1 pixel around. Changes of alpha are not edges. */
LQ_DECLARE_KERNEL (edge_strength, LqEdgeStrengthParams, 1, picture);

typedef struct
{
  float threshold; /* a line starts at this strength and has its full width at twice that */
} LqRidgeParams;

/* Reads a strength 1 pixel around. Where its ridge crosses the pixel, gives the share of the pen's width and
 * the crossing's offsets in x and y. Elsewhere the share is 0. */
LQ_DECLARE_KERNEL (ridge_points, LqRidgeParams, 3, strength);

typedef struct
{
  float radius;
  int reach; /* pixels read around: at least radius + 1, rounded down */
} LqPenParams;

/* The coverage of a round pen at each ridge point. */
LQ_DECLARE_KERNEL (pen, LqPenParams, 1, points);

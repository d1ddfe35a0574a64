/* The shape that a person would trace round a layer's paint, as coverage from 0 to 1. Its contour is at one
 * half.
 *
 * Alpha is coverage times the paint's opacity, so at an edge the shape is alpha divided by the opacity of the
 * paint that ends there. Away from any edge it is 1, however the opacity changes. Dust stays as faint as it
 * is. */
#pragma once

#include "kernels/maths.h"

#define LQ_SHAPE_REACH 14

typedef struct
{
  float tolerance; /* alpha up to this is never inside; at 0 nothing is dust */
} LqShapeParams;

LQ_DECLARE_KERNEL (shape, LqShapeParams, 1, alpha);

/* The same, with the facets of rasterised curves rounded off. */
LQ_DECLARE_KERNEL (smooth_shape, LqShapeParams, 1, alpha);

/* How solid translucent paint counts as, where it lies within the shape and clear of its edge; elsewhere 0.
 * The shape is read 1 pixel around. */
LQ_DECLARE_KERNEL (washes, LqNoParams, 1, alpha, shape);

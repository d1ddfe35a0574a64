/* Surfaces as fields of normals: three channels, with x right, y down and z towards the viewer. Their length
 * is arbitrary, so they can be blurred and enlarged, and whoever uses them normalizes them.
 *
 * A silhouette is inflated by solving k u - laplacian u = 2 c, where c is its coverage and k, the "drain", is
 * large outside it. The height is the root of 2 u, which makes a disc a hemisphere (Sykora and others,
 * "Ink-and-Ray", 2014). */
#pragma once

#include "kernels/light.h"

/* A span of normals. */
typedef struct
{
  LQ_GLOBAL float *x, *y, *z;
} LqNormals;

LQ_INLINE LqNormals
lq_normals_in (LqCall call, int input, int x, int y)
{
  return (LqNormals) { lq_plane_at (call, input + 1, 0, x, y), lq_plane_at (call, input + 1, 1, x, y),
                       lq_plane_at (call, input + 1, 2, x, y) };
}

LQ_INLINE LqNormals
lq_normals_out (LqCall call, int x, int y)
{
  return (LqNormals) { LQ_OUT (0, x, y), LQ_OUT (1, x, y), LQ_OUT (2, x, y) };
}

LQ_INLINE LqVector
lq_unit_normal (LqNormals span, int i)
{
  return lq_normalize ((LqVector) { span.x[i], span.y[i], span.z[i] });
}

LQ_INLINE void
lq_store_normal (LqNormals span, int i, LqVector normal)
{
  span.x[i] = normal.x;
  span.y[i] = normal.y;
  span.z[i] = normal.z;
}

typedef struct
{
  float least; /* the drain within the silhouette */
} LqDrainParams;

/* The drain for a coverage. */
LQ_DECLARE_KERNEL (drain, LqDrainParams, 1, coverage);

/* The part of `values` that the next level sees past the drain, `drain`. */
LQ_DECLARE_KERNEL (undrained, LqNoParams, 1, values, drain);

#define LQ_POISSON_INPUTS solution, source, drain

typedef struct
{
  float weight;
} LqRelaxParams;

/* The solution after a weighted step of Jacobi's method. This and the next read it 1 pixel around. */
LQ_DECLARE_KERNEL (relax, LqRelaxParams, 1, LQ_POISSON_INPUTS);

/* What the solution leaves of the source. */
LQ_DECLARE_KERNEL (residual, LqNoParams, 1, LQ_POISSON_INPUTS);

typedef struct
{
  float scale; /* of the height */
} LqSlopeParams;

/* From the solution, read 1 pixel around, and the coverage: normals, and in a fourth channel how far to trust
 * them. */
LQ_DECLARE_KERNEL (inflated_normals, LqSlopeParams, 4, solution, coverage);

/* A picture's brightness times its alpha. */
LQ_DECLARE_KERNEL (brightness_height, LqNoParams, 1, picture);

/* The normals of a height, read 1 pixel around. */
LQ_DECLARE_KERNEL (height_normals, LqSlopeParams, 3, height);

/* The normals of the sum of two surfaces. */
LQ_DECLARE_KERNEL (add_surfaces, LqNoParams, 3, first, second);

typedef struct
{
  float green; /* -1 if green points up, as in OpenGL; 1 if down */
} LqNormalMapParams;

/* The normals of a normal map. */
LQ_DECLARE_KERNEL (read_normal_map, LqNormalMapParams, 3, picture);

/* The normal map, with the alpha. It is flat where that is 0. */
LQ_DECLARE_KERNEL (write_normal_map, LqNormalMapParams, 4, normals, alpha);

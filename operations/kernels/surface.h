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
LQ_DECLARE_KERNEL ("surface", drain, LQ_SPANS);

/* The part of input 0 that the next level sees past the drain, input 1. */
LQ_DECLARE_KERNEL ("surface", undrained, LQ_SPANS);

/* The inputs of the next two kernels. They read the solution 1 pixel around. */
enum
{
  LQ_POISSON_SOLUTION,
  LQ_POISSON_SOURCE,
  LQ_POISSON_DRAIN,
};

typedef struct
{
  float weight;
} LqRelaxParams;

/* The solution after a weighted step of Jacobi's method. */
LQ_DECLARE_KERNEL ("surface", relax, LQ_SPANS);

/* What the solution leaves of the source. */
LQ_DECLARE_KERNEL ("surface", residual, LQ_SPANS);

typedef struct
{
  float scale; /* of the height */
} LqSlopeParams;

/* From the solution, read 1 pixel around, and the coverage: normals, and in a fourth channel how far to trust
 * them. */
LQ_DECLARE_KERNEL ("surface", inflated_normals, LQ_SPANS);

/* A picture's brightness times its alpha. */
LQ_DECLARE_KERNEL ("surface", brightness_height, LQ_SPANS);

/* The normals of a height, read 1 pixel around. */
LQ_DECLARE_KERNEL ("surface", height_normals, LQ_SPANS);

/* The normals of the sum of two surfaces. */
LQ_DECLARE_KERNEL ("surface", add_surfaces, LQ_SPANS);

typedef struct
{
  float green; /* -1 if green points up, as in OpenGL; 1 if down */
} LqNormalMapParams;

/* The normals of a normal map. */
LQ_DECLARE_KERNEL ("surface", read_normal_map, LQ_SPANS);

/* The normal map of input 0, with the alpha that is input 1. It is flat where that is 0. */
LQ_DECLARE_KERNEL ("surface", write_normal_map, LQ_SPANS);

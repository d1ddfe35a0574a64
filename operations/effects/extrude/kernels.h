/* A shape swept along rays. Its distance field is unrolled onto a grid in which every ray is a column, and
 * one scan down each column finds the wall that a pixel sees: that of the last place where the ray left the
 * shape. The greatest distance along the swept stretch is the distance to the solid, which places its
 * silhouette. */
#pragma once

#include "kernels/noise.h"

/* Distances on the grid stop at this many pixels on each side of the contour. */
#define LQ_EXTRUDE_BAND 2.0f

#define LQ_EXTRUDE_NORMAL_REACH 3
#define LQ_EXTRUDE_DISTANCE_REACH 7

typedef struct
{
  LqPair light;   /* the unit vector towards it */
  LqPair heading; /* of parallel rays, or else the vanishing point */
  int converges;
  float shading, gloss;
} LqExtrudeLightParams;

/* The distance within the band, and the light on a wall that stands there: from -1 for the shadow's color to
 * 1 for white. */
LQ_DECLARE_POSITIONAL_KERNEL (extrude_light, LqExtrudeLightParams, 2, distance);

/* The grid's rows are the picture's rows, or its columns if `is_transposed`, in the order that rays cross
 * them. Converging rays take up to four grids, each for the quarter of the plane on one side of the vanishing
 * point. That lies in row 0, and only the rows before it are used. */
typedef struct
{
  int is_transposed;
  int origin, sign; /* row v is the picture's line origin + sign * v */
  float center;     /* where ray 0 crosses row 0 */
  float slope;      /* of parallel rays */
  float span; /* converging rays are a pixel apart this many rows before row 0; 0 if they are parallel */
  float length, shrink; /* a wall from row v is length - shrink * v rows long */
  int first_row;        /* no shape lies before it */
  int channels;         /* of what is unrolled */
} LqRayGrid;

LQ_DECLARE_POSITIONAL_KERNEL (extrude_unroll, LqRayGrid, LQ_ANY_CHANNELS, values);

#define LQ_EXTRUDE_MAX_STRIDE 4

/* The two unrolled channels in one word, with the distance raised where a ray crosses a thin stroke.
 * Distances inside it are small, but its wall is as solid as any. */
LQ_DECLARE_POSITIONAL_KERNEL (extrude_thicken, LqRayGrid, 1, rays);

/* The scan looks this many rows further back than the longest wall. */
#define LQ_EXTRUDE_LOOKBACK 4

typedef struct
{
  LqRayGrid grid;
  int has_gradient, has_edge_colors; /* the first is the table; with neither, `color` serves */
  float color[3], shadow_color[3];
  float fade, dimming;
} LqExtrudeScanParams;

enum
{
  LQ_WALL_OPACITY = 3, /* red, green and blue come first, times this */
  LQ_WALL_WEIGHT,      /* how much of the pixel shows a wall; the channels before are multiplied by it */
  LQ_WALL_DISTANCE,    /* to the solid */
  LQ_WALL_CHANNELS
};

/* `colors` are premultiplied. */
LQ_DECLARE_POSITIONAL_KERNEL (extrude_scan, LqExtrudeScanParams, LQ_WALL_CHANNELS, rays, colors);

typedef struct
{
  LqRayGrid grid;
  int has_rest;
} LqExtrudeWallsParams;

/* `face` is the unrolled distance. Gives the walls as a picture, for the part of each pixel that the face
 * leaves free. Outside the grid's quarter of the plane it is `rest`. */
LQ_DECLARE_POSITIONAL_KERNEL (extrude_walls, LqExtrudeWallsParams, 4, scan, face, rest);

/* The distance between rays along a row. */
LQ_INLINE float
lq_ray_spacing (LqRayGrid grid, int row)
{
  return grid.span > 0.0f ? (float) -row / grid.span : 1.0f;
}

/* Where a ray crosses a row's line of the picture. */
LQ_INLINE float
lq_ray_crossing (LqRayGrid grid, int ray, int row)
{
  return grid.center + grid.slope * (float) row + (float) ray * lq_ray_spacing (grid, row);
}

LQ_INLINE int
lq_ray_row (LqRayGrid grid, int line)
{
  return lq_min_int (grid.sign * (line - grid.origin), grid.span > 0.0f ? -1 : 1 << 30);
}

/* The ray through a place along a row's line, or the nearest that the grid has. */
LQ_INLINE float
lq_ray_at (LqRayGrid grid, int place, int row)
{
  float ray = ((float) place - grid.center - grid.slope * (float) row) / lq_ray_spacing (grid, row);
  float limit = grid.span > 0.0f ? grid.span : 1e9f;

  return lq_clamp (ray, -limit, limit);
}

/* The row at which a wall that ends at `row` starts.  */
LQ_INLINE float
lq_wall_start (LqRayGrid grid, int row)
{
  float start = ((float) row - grid.length) / (1.0f - grid.shrink);

  return lq_min (lq_max (start, (float) grid.first_row), (float) row);
}

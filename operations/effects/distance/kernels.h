/* The exact distance costs more the further it measures. Beyond LQ_DISTANCE_EXACT pixels it is instead taken
 * to points on the contour, which jump flooding spreads over a grid of cells (Rong and Tan, I3D 2006). A
 * cell's "foot" is two channels: the offset in pixels from its center to the nearest such point known. */
#pragma once

#include "kernels/kernel.h"

#define LQ_DISTANCE_EXACT 32
#define LQ_DISTANCE_LEVEL 2
#define LQ_DISTANCE_CELL (1 << LQ_DISTANCE_LEVEL)

/* The feet of the cells near the contour, from the exact distance. */
LQ_DECLARE_KERNEL (distance_feet, LqNoParams, 2, exact);

typedef struct
{
  int jump;                     /* in cells; it reads this far around */
  int left, top, right, bottom; /* other cells are ignored, though a span that touches these is read */
} LqDistanceJumpParams;

/* The nearest of a cell's foot and those of its eight neighbours at that distance. */
LQ_DECLARE_POSITIONAL_KERNEL (distance_jump, LqDistanceJumpParams, 2, feet);

/* The exact distance, continued by the feet, which are read 2 cells around. */
LQ_DECLARE_POSITIONAL_KERNEL (distance_far, LqNoParams, 1, exact, feet);

/* Refraction by moving noise. */
#pragma once

#include "kernels/noise.h"

typedef struct
{
  int level;
  LqOctave plumes, ripples, eddies;
  float turbulence; /* the eddies' size against the ripples' */
  float strength;   /* no pixel moves further, in pixels */
  LqPair heading;   /* of the flow; a unit vector */
  LqIncline progress;
  float falloff;
} LqHazeShiftParams;

/* Where each pixel looks, across and down from itself.  */
LQ_DECLARE_POSITIONAL_KERNEL (haze_shift, LqHazeShiftParams, 2, none);

typedef struct
{
  int left, top, right, bottom;
} LqHazeParams;

/* The picture, seen through the shifts. No pixel looks beyond the rectangle, although
 * the next column and row are read. The result is clear outside it. */
LQ_DECLARE_POSITIONAL_KERNEL (haze, LqHazeParams, 4, picture, shifts);

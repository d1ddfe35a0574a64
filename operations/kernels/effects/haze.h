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

/* Where each pixel looks, across and down from itself. It has no input. */
LQ_DECLARE_KERNEL ("haze", haze_shift, LQ_SPANS);

typedef struct
{
  int left, top, right, bottom;
} LqHazeParams;

/* Input 0, a picture, seen through the shifts of input 1. No pixel looks beyond the rectangle, although the
 * next column and row are read. The result is clear outside it. */
LQ_DECLARE_KERNEL ("haze", haze, LQ_SPANS);

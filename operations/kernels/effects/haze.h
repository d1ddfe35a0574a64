/* Refraction by moving noise. */
#pragma once

#include "kernels/noise.h"

typedef struct
{
  LqOctave plumes, ripples, eddies;
  float turbulence; /* the eddies' size against the ripples' */
  float strength;   /* no pixel moves further, in pixels */
  LqPair heading;   /* of the flow; a unit vector */
  LqIncline progress;
  float falloff;
  int left, top, right, bottom; /* the picture's extent; the result is clear outside it */
} LqHazeParams;

/* Input 0 is the picture, read up to `strength` + 1 pixels around. */
LQ_DECLARE_KERNEL ("haze", haze, LQ_SPANS);

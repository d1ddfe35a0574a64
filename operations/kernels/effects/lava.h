/* The heat of lava, fire and plasma, from noise in which each octave carries the finer ones along. */
#pragma once

#include "kernels/noise.h"

#define LQ_LAVA_MAX_OCTAVES 8

/* In the order of the effect's kinds. */
typedef enum
{
  LQ_LAVA_CRUST,
  LQ_LAVA_FIRE,
  LQ_LAVA_PLASMA,
} LqLavaKind;

typedef struct
{
  LqOctave noise;
  float amplitude;
  float carry; /* how far a value of 1 moves the finer octaves, in pixels */
} LqLavaOctave;

typedef struct
{
  int kind;
  LqLavaOctave currents; /* larger than all the others */
  LqLavaOctave octaves[LQ_LAVA_MAX_OCTAVES];
  int n_octaves;
  LqOctave plates;
  LqIncline progress;
  float finest; /* the width of the thinnest line that pixels can show, over the size of a plate */
  float heat;   /* from -1 to 1 */
  float follow; /* the heat of white over that of black */
} LqLavaParams;

/* The position in the gradient. Input 0 is the picture; where that is clear, the result is 0. */
LQ_DECLARE_KERNEL ("lava", lava, LQ_SPANS);

/* The heat of lava, fire and plasma, from noise in which each octave carries the finer ones along. */
#pragma once

#include "effects/lava/kinds.h"
#include "kernels/noise.h"

#define LQ_LAVA_MAX_OCTAVES 8

typedef struct
{
  LqOctave noise;
  float amplitude;
  float carry; /* how far a value of 1 moves the finer octaves, in pixels */
} LqLavaOctave;

typedef struct
{
  LqLavaOctave list[LQ_LAVA_MAX_OCTAVES];
  int count;
} LqLavaOctaves;

/* Coarse octaves are smooth, so they are summed at this level. */
#define LQ_LAVA_STIR_LEVEL 1

/* The channels of such a sum. */
enum
{
  LQ_LAVA_ACROSS, /* how far the octaves have carried the pixel */
  LQ_LAVA_DOWN,
  LQ_LAVA_CURRENT, /* the largest octave alone */
  LQ_LAVA_SWELL,   /* the sum of the others, about 0 */
  LQ_LAVA_CREASE,  /* the sum of their magnitudes, about 0; it has sharp valleys */
  LQ_LAVA_CHANNELS
};

typedef struct
{
  LqLavaOctave currents; /* larger than all the others */
  LqLavaOctaves octaves;
} LqLavaStirParams;

LQ_DECLARE_POSITIONAL_KERNEL (lava_stir, LqLavaStirParams, LQ_LAVA_CHANNELS, none);

typedef struct
{
  int kind;
  LqLavaOctaves octaves; /* the fine ones */
  LqOctave plates;
  LqIncline progress;
  float finest; /* the width of the thinnest line that pixels can show, over the size of a plate */
  float heat;   /* from -1 to 1 */
  float follow; /* the heat of white over that of black */
} LqLavaParams;

/* The position in the gradient. It is 0 where the picture is clear. `stirred` is
 * the sum of the coarse octaves. */
LQ_DECLARE_POSITIONAL_KERNEL (lava, LqLavaParams, 1, picture, stirred);

typedef struct
{
  int mode;
  float opacity;
} LqLavaPaintParams;

/* The picture under the gradient at the positions of `heat`. The table is LQ_TABLE_SIZE colors,
 * each as red, green, blue and alpha. */
LQ_DECLARE_POSITIONAL_KERNEL (lava_paint, LqLavaPaintParams, 4, picture, heat);

typedef struct
{
  LqLavaOctaves octaves; /* the fine ones */
  float sway;            /* the fuel is read no further from a pixel than this */
  float heat;            /* from -1 to 1 */
} LqLavaFlamesParams;

/* The position in the gradient, for flames that burn where `fuel`, from 0 to 1, is carried. It is 0 without
 * any. */
LQ_DECLARE_POSITIONAL_KERNEL (lava_flames, LqLavaFlamesParams, 1, fuel, stirred);

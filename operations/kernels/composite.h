/* Stacks a style's paints. It builds two full pictures, one as if the layer were absent at the pixel and one
 * as if it were opaque, and mixes them once by the layer's alpha. That leaves no seam at the edge. */
#pragma once

#include "kernels/blend-mode.h"

/* What a paint lands on, as flags. */
#define LQ_OUTSIDE 1
#define LQ_INSIDE 2
#define LQ_IN_LAYER 4 /* the layer's own color, before its fill opacity applies */

#define LQ_NO_INPUT (-1)
#define LQ_LAYER_COLOR (-2)

/* Coverage from a channel of an input: gain * value + bias, clamped to 0..1. With LQ_NO_INPUT it is 1. */
typedef struct
{
  int input, channel;
  float gain, bias;
} LqCoverageRecord;

/* The kernel's table is a list of these, from the bottom up. */
typedef struct
{
  int targets;
  LqCoverageRecord coverage, cap; /* the lesser of the two counts */
  int picture; /* an input that gives the color and its alpha, LQ_LAYER_COLOR or LQ_NO_INPUT */
  float color[3];
  float opacity;
  int mode;
  int replaces; /* where it covers, it takes the place of all that lies between it and the ground */
  int in_light; /* its mode counts as Normal, and it mixes in linear light */
} LqPaintRecord;

/* Further inputs follow the layer's picture, and these and the records give their numbers. */
typedef struct
{
  int n_paints;
  int backdrop;     /* an input, or LQ_NO_INPUT */
  int ground;       /* the same, with the shadows that nothing knocks out */
  int gives_cover;  /* as a fifth channel: the alpha that the result would have over an empty backdrop */
  float type_gamma; /* if not 0, edge pixels are mixed in linear light to the power of 1 over this */
  int in_words; /* the picture is the layer's own 8-bit pixels, and so is the result: it spares two kernels */
} LqCompositeParams;

LQ_DECLARE_KERNEL (composite, LqCompositeParams, LQ_ANY_CHANNELS, picture);

/* A slab of glass whose rim is a quarter circle. */
#pragma once

#include "kernels/light.h"

#define LQ_GLASS_FROST_REACH 9

typedef struct
{
  int is_across, reach;
  float weights[LQ_GLASS_FROST_REACH]; /* from one pixel away; the pixel's own makes their sum 1 */
} LqGlassFrostParams;

/* The view, blurred along one axis. */
LQ_DECLARE_KERNEL (glass_frost, LqGlassFrostParams, 4, view);

typedef struct
{
  float thickness;
} LqGlassRimParams;

/* From 0 at the edge to 1 where the top is flat. It goes on below 0 outside, as far as -1. */
LQ_DECLARE_KERNEL (glass_rim, LqGlassRimParams, 1, distance);

typedef struct
{
  int has_view, view_level;
  float thickness;
  float bend[3]; /* red, green and blue move no further, in the view's pixels */
  float tint[4];
  float stain, saturation;
  float highlight, highlight_size, gloss, shading;
  LqVector light; /* the unit vector towards it */
} LqGlassParams;

/* The glass as a picture. `smooth_rim` is read 1 pixel around, and `view` is premultiplied. */
LQ_DECLARE_POSITIONAL_KERNEL (glass, LqGlassParams, 4, layer, distance, smooth_rim, view, backdrop);

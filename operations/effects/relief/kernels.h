/* Lighting a height field. Heights are in pixels, and the ground is at 0. */
#pragma once

#include "kernels/light.h"
#include "kernels/srgb.h"

/* ---- The surface ---- */

/* A picture's brightness times its alpha, and its alpha, so that a blur of both ignores what is transparent.
 */
LQ_DECLARE_KERNEL (relief_tone, LqNoParams, 2, picture);

typedef struct
{
  float base, per_tone, per_texture;
} LqReliefHeightParams;

/* The profile times a weighted sum of the tone and the texture. */
LQ_DECLARE_KERNEL (relief_height, LqReliefHeightParams, 1, profile, tone, texture);

typedef struct
{
  int left, top, right, bottom;
} LqReliefBox;

/* The input within the box, its border repeated for one pixel, and 0 beyond: the border then has no slope. */
LQ_DECLARE_POSITIONAL_KERNEL (relief_margin, LqReliefBox, 1, height);

typedef struct
{
  LqReliefBox box;      /* there are no blocks outside it */
  LqReliefBox measured; /* the pixels that count towards a block */
  int size;             /* of a block */
  float step, levels;   /* heights are multiples of `step`, up to `levels` of it */
  float bevel;          /* its width, at most half of `size` */
} LqReliefBlockParams;

/* The picture and the height, made level within each block. The height is the fifth
 * channel. It reads `size` pixels around. */
LQ_DECLARE_POSITIONAL_KERNEL (relief_blocks, LqReliefBlockParams, 5, picture, height);

/* The height of those blocks, bevelled wherever a neighbor is lower. It reads `size` pixels around. */
LQ_DECLARE_KERNEL (relief_block_bevels, LqReliefBlockParams, 1, blocks);

/* ---- Tracing ---- */

/* Most taps cannot raise a horizon, and are ruled out for a cell of 4 by 4 pixels at a time. */
#define LQ_RELIEF_CELL_LEVEL 2
#define LQ_RELIEF_CELL (1 << LQ_RELIEF_CELL_LEVEL)

/* For each cell: the highest point of the 2 by 2 cells that start with it, and the lowest of the cell and the
 * pixels round it. It reads LQ_RELIEF_CELL pixels around. */
LQ_DECLARE_KERNEL (relief_extremes, LqNoParams, 2, height);

/* Neighboring taps of a ray, which start in the same cell. */
typedef struct
{
  int x, y;    /* in cells */
  float gain;  /* the largest of theirs */
  float low;   /* the ray's */
  LqWord legs; /* a bit for each leg that they lie in; 0 ends the ray */
} LqReliefProbe;

typedef struct
{
  int n_rays;
  int shift_x, shift_y; /* of the input */
} LqReliefLegParams;

/* For each cell, a word for each ray, with a bit for each leg that may raise the horizon of one of its
 * pixels. The table holds the probes. */
LQ_DECLARE_KERNEL (relief_legs, LqReliefLegParams, LQ_ANY_CHANNELS, extremes);

/* A place where a ray crosses a line between two pixels. */
typedef struct
{
  int x, y;
  float share; /* of the next pixel across the ray */
  float gain;  /* turns a rise into a tangent: 1 / distance, fading at the ray's end */
} LqReliefTap;

/* The light from an upright slice of sky, on a surface that faces up and on one that faces the slice. */
typedef struct
{
  float up, side;
} LqReliefSlice;

#define LQ_RELIEF_MAX_RAYS 32

/* An upright slice of a light. */
typedef struct
{
  float start_x, start_y; /* from the pixel's center; within half a pixel */
  float along_x, along_y;
  int across_x, across_y; /* from a tap's pixel to its next */
  float low, high;        /* the tangents of the elevations between which the light lies */
  LqReliefSlice below;    /* lq_relief_slice (low) */
  float weight;
  int first_tap, end_tap;
  int leg_taps; /* the ray is cut into at most 32 legs of this many taps */
} LqReliefRay;

/* The table holds the rays, then the taps. */
typedef struct
{
  int n_rays;
  LqVector open;        /* its dot product with a normal is the light when nothing is hidden */
  int shift_x, shift_y; /* of the height */
} LqReliefTraceParams;

/* How much of a light reaches the surface: the integral of the cosine over the part that is above the
 * horizon. The second channel is that light on level ground, for the pixels whose normal the layer's edge has
 * tilted. */
LQ_DECLARE_KERNEL (relief_trace, LqReliefTraceParams, 2, height, legs);

typedef struct
{
  int spacing;
} LqReliefSmoothParams;

/* The height's central differences, rightwards and downwards. It reads 1 pixel around. */
LQ_DECLARE_KERNEL (relief_slopes, LqNoParams, 2, height);

/* One pass of an edge-avoiding a-trous filter (Dammertz et al., 2010) over the trace, guided by the height.
 * It reads `spacing` pixels around. */
LQ_DECLARE_KERNEL (relief_smooth, LqReliefSmoothParams, 2, trace, height, slopes);

/* The slice from the ground up to an elevation, for each radian of its width: the inner integral of Jimenez
 * et al., "Practical Realtime Strategies for Accurate Indirect Occlusion" (2016). */
LQ_INLINE LqReliefSlice
lq_relief_slice (float tangent)
{
  float half_sine_cosine = 0.5f * tangent / (1.0f + tangent * tangent);

  return (LqReliefSlice) { tangent * half_sine_cosine,
                           LQ_PI * lq_atan2_turns (tangent, 1.0f) + half_sine_cosine };
}

/* ---- Shading; colors are in linear light ---- */

#define LQ_RELIEF_MAX_LIGHTS 4

typedef struct
{
  LqVector towards;
  float cosine, sine; /* of its angular radius */
  float diffuse[3], glossy[3];
  float sheen; /* the part of lq_relief_gloss that is left out, so that a flat face keeps its color */
} LqReliefLamp;

typedef struct
{
  int n_lamps;
  LqReliefLamp lamps[LQ_RELIEF_MAX_LIGHTS];
  float occlusion;
  float probe[3], probe_rise[3]; /* the ambient light on a flat face, and what facing the top adds */
  float lobe_width;              /* as a slope, which is GGX's alpha */
  float reflectance, metallic;
  float tint, tint_color[3]; /* gamma-encoded */
  float front_x, front_y;    /* the direction of the main light on the layer */
  float back_light[3];
  float emission[3];
} LqReliefShadeParams;

/* The lit picture, from the height, read 1 pixel around, and the traces of the whole sky and of each lamp.
 * Any field will do for the sky while `occlusion` is 0. The table is the environment's reds, then greens and
 * blues. */
LQ_DECLARE_KERNEL (relief_shade, LqReliefShadeParams, 4, picture, height, sky, lamps[LQ_RELIEF_MAX_LIGHTS]);

/* A glossy lobe integrated over a round lamp whose center is at `cosine` from the mirror direction.
 *
 * As with linearly transformed cosines, the lobe is a plain distribution under a transform that keeps the
 * lamp's kind of shape. Shrinking the stereographic plane turns the uniform sphere into a GGX lobe and caps
 * into caps, so the integral is the area of a cap and needs no table. */
LQ_INLINE float
lq_relief_gloss (const LqReliefLamp *lamp, float width, float cosine)
{
  float rim = 0.5f * ((lamp->cosine - cosine) / width + (lamp->cosine + cosine) * width);
  float length = lq_length (rim, lamp->sine);

  return 0.5f / (length * (length + rim));
}

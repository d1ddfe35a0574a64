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

/* The pyramid of peaks has this many floors above the height. Each is two levels coarser than the one below.
 */
#define LQ_RELIEF_FLOORS 2

/* The side of a floor's cells, in pixels. A leg's taps lie within two cells' width and height. */
#define LQ_RELIEF_CELL(floor) (1 << (2 * (floor)))

/* How many cells it takes to hold a leg of each of `lanes` neighboring pixels, wherever the first starts. */
#define LQ_RELIEF_WINDOW(floor, lanes)                                                                       \
  ((3 * LQ_RELIEF_CELL (floor) + (lanes) - 2) / LQ_RELIEF_CELL (floor) + 1)

/* The highest of each 4 by 4 block. */
LQ_DECLARE_KERNEL (relief_peaks, LqNoParams, 1, height);

typedef struct
{
  int floor;
  int reach_x, reach_y; /* the input is shifted by as much */
} LqReliefWindowParams;

/* The highest peak in the window that starts at each cell. */
LQ_DECLARE_KERNEL (relief_window, LqReliefWindowParams, 1, peaks);

/* A place where a ray crosses a line between two pixels. */
typedef struct
{
  int x, y;
  float share; /* of the next pixel across the ray */
  float gain;  /* turns a rise into a tangent: 1 / distance, fading at the ray's end */
} LqReliefTap;

/* A stretch of a ray. It has either taps of its own, or shorter legs, which follow it. */
typedef struct
{
  int floor;
  int left, top; /* of the pixels that it reads */
  float gain;    /* the largest of its taps' */
  int first_tap, end_tap;
  int next; /* the leg after it and its parts */
} LqReliefLeg;

/* The light from an upright slice of sky, on a surface that faces up and on one that faces the slice. */
typedef struct
{
  float up, side;
} LqReliefSlice;

/* An upright slice of a light. */
typedef struct
{
  float start_x, start_y; /* from the pixel's center; within half a pixel */
  float along_x, along_y;
  int across_x, across_y; /* from a tap's pixel to its next */
  float low, high;        /* the tangents of the elevations between which the light lies */
  LqReliefSlice below;    /* lq_relief_slice (low) */
  float weight;
  int first_leg, end_leg;
} LqReliefRay;

/* The table holds the rays, then the legs, then the taps. */
typedef struct
{
  int n_rays, n_legs;
  LqVector open;   /* its dot product with a normal is the light when nothing is hidden */
  LqReliefBox fan; /* the offsets that the rays read */
  int shift_x[LQ_RELIEF_FLOORS + 1], shift_y[LQ_RELIEF_FLOORS + 1]; /* of each input */
} LqReliefTraceParams;

/* How much of a light reaches the surface: the integral of the cosine over the part that is above the
 * horizon. The second channel is that light on level ground, for the pixels whose normal the layer's edge has
 * tilted. Floor 0 is the height, and the others are their windows. */
LQ_DECLARE_KERNEL (relief_trace, LqReliefTraceParams, 2, floors[LQ_RELIEF_FLOORS + 1]);

typedef struct
{
  int spacing;
} LqReliefSmoothParams;

/* One pass of an edge-avoiding a-trous filter (Dammertz et al., 2010) over the trace, guided by the height.
 * It reads `spacing` pixels around, and one more of the height. */
LQ_DECLARE_KERNEL (relief_smooth, LqReliefSmoothParams, 2, trace, height);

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

/* Cel shading. "Light" is a field that runs from 0 in shadow to 1 facing the light, and may pass both.
 * Kernels that paint take a picture and give one. */
#pragma once

#include "kernels/blend-mode.h"
#include "kernels/light.h"

/* A span of a picture. */
typedef struct
{
  LQ_GLOBAL float *r, *g, *b, *a;
} LqPictureSpan;

LQ_INLINE LqPictureSpan
lq_picture_in (LqCall call, int input, int x, int y)
{
  return (LqPictureSpan) { lq_plane_at (call, input + 1, 0, x, y), lq_plane_at (call, input + 1, 1, x, y),
                           lq_plane_at (call, input + 1, 2, x, y), lq_plane_at (call, input + 1, 3, x, y) };
}

LQ_INLINE LqPictureSpan
lq_picture_out (LqCall call, int x, int y)
{
  return lq_picture_in (call, -1, x, y);
}
LQ_INLINE LqRgb
lq_picture_rgb (LqPictureSpan span, int i)
{
  return (LqRgb) { span.r[i], span.g[i], span.b[i] };
}

LQ_INLINE void
lq_store_picture (LqPictureSpan span, int i, LqRgb color, float alpha)
{
  span.r[i] = color.r;
  span.g[i] = color.g;
  span.b[i] = color.b;
  span.a[i] = alpha;
}

LQ_INLINE LqRgb
lq_mix_rgb (LqRgb from, LqRgb to, float share)
{
  return (LqRgb) { lq_mix (from.r, to.r, share), lq_mix (from.g, to.g, share), lq_mix (from.b, to.b, share) };
}

/* How much a field changes across the pixel at in[at]. */
LQ_INLINE float
lq_pixel_change (LQ_GLOBAL const float *in, int at, int stride)
{
  return 0.5f * lq_length (in[at + 1] - in[at - 1], in[at + stride] - in[at - stride]);
}

/* The whole part of `value`, with each step spread over `width`. The nearest step is taken to lie from
 * `first` to `last`. */
LQ_INLINE float
lq_staircase (float value, float width, float first, float last)
{
  float step = (float) lq_floor_int (lq_clamp (value, first, last) + 0.5f);

  return step - 1.0f + lq_saturate ((value - step) / lq_clamp (width, 1e-5f, 1.0f) + 0.5f);
}

typedef enum
{
  LQ_TOON_DIFFUSE,  /* N.L */
  LQ_TOON_SPECULAR, /* N.H */
  LQ_TOON_RIM,      /* how far the surface leans away from the light, sideways */
} LqToonTerm;

typedef struct
{
  LqLight light; /* a lamp's position is in the normals' own pixels */
  int term;
  float bias;
} LqToonLightParams;

/* One term of the lighting of normals, plus the bias. */
LQ_DECLARE_KERNEL (toon_light, LqToonLightParams, 1, normals);

typedef struct
{
  float bands;
  float softness; /* the share of a band over which it turns into the next */
  LqRgb tint;     /* multiplies the darkest band */
  LqRgb fill;     /* what the shadow's own color adds there to the channels that a paint lacks */
  float spares;   /* if not 0, the share of the shading that a photograph goes without; it needs `tones` */
} LqToonBandsParams;

/* Shades in steps. The light is read 1 pixel around. */
LQ_DECLARE_KERNEL (toon_bands, LqToonBandsParams, 4, picture, light, tones);

typedef struct
{
  int mode;
  float softness; /* the width of a blur along the ramp */
  LqRgb first, last;
  float first_alpha, last_alpha;
} LqToonRampParams;

/* Shades from a ramp. The light is read 1 pixel around. The table is the running integral of the
 * ramp's red, then green, blue and alpha, less one half each, in LQ_TABLE_SIZE values. */
LQ_DECLARE_KERNEL (toon_ramp, LqToonRampParams, 4, picture, light);

typedef struct
{
  float threshold;
  float softness; /* the least width of the edge, in the field's own terms */
  float
      onset; /* the paint has this much opacity for each unit of the field, if that is less than `opacity` */
  LqRgb color;
  float opacity;
} LqToonSpotParams;

/* Paints where `field`, read 1 pixel around, passes the threshold. */
LQ_DECLARE_KERNEL (toon_spot, LqToonSpotParams, 4, picture, field);

typedef struct
{
  float line_gain, line_bias; /* from `lines` to the coverage of lines within the picture */
  float width;                /* of the line along the silhouette, or 0 */
  int is_outside;
  LqRgb color;
  float opacity;
} LqToonInkParams;

/* Draws lines. `distance` is signed, and to the silhouette. */
LQ_DECLARE_KERNEL (toon_ink, LqToonInkParams, 4, picture, lines, distance);

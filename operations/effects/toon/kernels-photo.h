/* A photograph as flat tones and pen strokes (after Winnemöller, Olsen and Gooch, "Real-time video
 * abstraction", 2006, and Kang, Lee and Chui, "Coherent line drawing", 2007). */
#pragma once

#include "kernels/kernel.h"

/* The channels of a photograph's "tones", which describe all of it and stand at pixel (0, 0). */
enum
{
  LQ_PHOTO_DARK,     /* the brightness at which its light is 0 */
  LQ_PHOTO_SPAN,     /* from there to where its light is 1 */
  LQ_PHOTO_CONTRAST, /* relative to a usual photograph's */
  LQ_PHOTO_VARIETY,  /* 0 for one flat color, which has no shading of its own, rising to 1 */
  LQ_PHOTO_CHANNELS
};

typedef struct
{
  int width, height;
} LqPhotoMeasureParams;

/* The tones of a small, premultiplied picture that starts at (0, 0). */
LQ_DECLARE_POSITIONAL_KERNEL (photo_measure, LqPhotoMeasureParams, LQ_PHOTO_CHANNELS, picture);

#define LQ_PHOTO_TAPS 3

typedef struct
{
  int step_x, step_y; /* between taps; it reads LQ_PHOTO_TAPS steps to each side */
  float radius;       /* in steps; weights fall to 0 there */
  float range;        /* and at this difference in color, times the contrast */
} LqPhotoSmoothParams;

/* A bilateral filter along one axis. */
LQ_DECLARE_KERNEL (photo_smooth, LqPhotoSmoothParams, 4, picture, tones);

/* The structure tensor xx, xy, yy of a height, read 1 pixel around. */
LQ_DECLARE_KERNEL (photo_structure, LqNoParams, 3, height);

typedef struct
{
  int is_first; /* also weaken specks, and divide by the contrast in `tones` */
} LqPhotoFlowParams;

/* `strength`, read LQ_PHOTO_TAPS pixels around, blurred along the edges that the tensor shows. */
LQ_DECLARE_KERNEL (photo_flow, LqPhotoFlowParams, 1, strength, tensor, tones);

typedef struct
{
  float flat;  /* the light on a surface that faces the viewer */
  float share; /* of the surface's departure from that */
  float bias;
} LqPhotoLightParams;

/* A picture's own light, from it, its surface's N.L and its tones. */
LQ_DECLARE_KERNEL (photo_light, LqPhotoLightParams, 1, picture, surface, tones);

typedef struct
{
  float steps; /* from a light of 0 to 1 */
  float softness;
  float saturation;
} LqPhotoFlattenParams;

/* Colors with their brightness in steps of the light, which is read 1 pixel around. */
LQ_DECLARE_KERNEL (photo_flatten, LqPhotoFlattenParams, 4, picture, light, tones, alpha);

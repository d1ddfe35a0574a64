/* What toon shading does to a photograph. The work is done at a level where the picture is about 900 pixels
 * across, so it looks and costs the same at any size. */
#pragma once

#include "effects/toon/params.h"
#include "render/lines.h"

typedef struct
{
  double scale;     /* the size of a detail, in the pixels of that level; about 1 */
  LqField *picture; /* at that level */
  LqField *smooth;  /* the same without its texture */
  LqField *tones;   /* see effects/toon/kernels-photo.h */
} LqPhoto;

/* For a kernel that reads the tones. */
#define LQ_READ_TONES(photo) { (photo)->tones, LQ_ALL_OF (((LqRect) { 0, 0, 1, 1 })) }

LqPhoto lq_photo (LqPlan *plan, const LqToonSettings *effect);

/* The photograph's own light, swayed by `surface`, which is N.L. Both are at level 0 or coarser. */
LqField *lq_photo_light (LqPlan *plan, const LqToonSettings *effect, const LqPhoto *photo, LqField *surface);

/* The picture in flat tones, whose edges include those of the bands. `light` is at level 0. */
LqField *lq_photo_flatten (LqPlan *plan, const LqToonSettings *effect, const LqPhoto *photo, LqField *light);

/* The strength of the edges at level 0, smoothed along them into strokes about `width` details wide. */
LqField *lq_photo_strokes (LqPlan *plan, const LqPhoto *photo, LqEdges edges, double width);

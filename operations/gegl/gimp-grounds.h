/* Drawing on several grounds. Effects are designed on gamma-encoded values, but GIMP lays a layer or a group
 * on its ground in linear light by default, which lightens shadows and glows. Relighting turns each
 * translucent pixel of the result into the one that then gives the designed picture. */
#pragma once

#include "gegl/buffers.h"
#include "gegl/gimp-place.h"

typedef struct
{
  LqBuffers *buffers;
  const LqGimpPlace *place;
  GeglBuffer *pixels[LQ_MAX_GROUNDS]; /* for each of the place's grounds; NULL if it is empty */
  LqPixelAccess plain;
} LqGrounds;

/* In place of lq_buffers_access. A result that is relit must be LQ_FLOATS. */
LqPixelAccess lq_grounds_access (LqGrounds *grounds, GeglOperationContext *context);

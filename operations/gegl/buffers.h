/* GEGL's coordinates, buffers and formats, as a renderer sees them. */
#pragma once

#include <gegl-plugin.h>

#include "render/renderer.h"

typedef struct
{
  const LqScene *scene;
  const Babl *output_format;
  GeglBuffer *sources[LQ_N_SOURCES]; /* NULL for a transparent one */
  int backdrop_x, backdrop_y;        /* added to the layer's coordinates, they give the backdrop's */
  gboolean restores_curve;           /* see LqScene */
  GeglBuffer *output;
  char *block;              /* the output's pixels, if they are in one piece, */
  GeglRectangle block_rect; /* and what that covers */
} LqBuffers;

LqRect lq_rect_from_gegl (const LqScene *scene, const GeglRectangle *rect);
GeglRectangle lq_rect_to_gegl (const LqScene *scene, LqRect rect);

/* Sets the scene's space and what it reads. `backdrop` may be NULL. */
void lq_choose_formats (LqScene *scene, const Babl *layer, const Babl *backdrop, const Babl *style_space);

/* The format of the scene's pictures. */
const Babl *lq_picture_format (const LqScene *scene, LqEncoding encoding);

const Babl *lq_result_format (const LqDrawing *drawing);

/* Makes the buffer for `rect` of the result, and hands it to the context. */
void lq_buffers_add_output (LqBuffers *buffers, GeglOperation *operation, GeglOperationContext *context,
                            const GeglRectangle *rect);

LqPixelAccess lq_buffers_access (LqBuffers *buffers);

/* Whether the node keeps its results. */
gboolean lq_buffers_are_cached (GeglOperation *operation);

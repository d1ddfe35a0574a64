/* GEGL's buffers and formats, as a plan sees them. */
#pragma once

#include <gegl-plugin.h>

#include "compute/host.h"
#include "render/plan.h"

/* Where a node's pixels are. */
typedef struct
{
  int x, y;                     /* GEGL's coordinates of the plan's (0, 0) */
  LqRect extents[LQ_N_SOURCES]; /* in the plan's coordinates */
  const Babl *input_format, *output_format;
} LqFrame;

typedef struct
{
  const LqFrame *frame;
  GeglBuffer *sources[LQ_N_SOURCES];
  GeglBuffer *output;
  char *block; /* the output's pixels, if they are in one piece */
} LqBuffers;

LqRect lq_frame_from_gegl (const LqFrame *frame, const GeglRectangle *rect);
GeglRectangle lq_frame_to_gegl (const LqFrame *frame, LqRect rect);

/* Sets the setting's space and what it reads. `backdrop` may be NULL. */
void lq_choose_formats (LqSetting *setting, const Babl *layer, const Babl *backdrop);

/* The format of the setting's pictures. */
const Babl *lq_picture_format (const LqSetting *setting, LqEncoding encoding);

/* Makes the buffer for `rect` of the result, and hands it to the context. */
void lq_buffers_add_output (LqBuffers *buffers, GeglOperation *operation, GeglOperationContext *context,
                            const GeglRectangle *rect);

LqHost lq_buffers_host (LqBuffers *buffers);

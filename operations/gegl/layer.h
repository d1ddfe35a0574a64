/* What a node knows about its layer between calls: the style, its plan, and the cached fields. Any thread may
 * call these. */
#pragma once

#include <gegl-plugin.h>

#include "gegl/buffers.h"

typedef struct LqLayer LqLayer;

/* A plan with the place that it was made for. It never changes. */
typedef struct
{
  LqPlan *plan;
  LqFrame frame;
  gboolean awaits_survey; /* it rests on a guess at where the layer is painted */
} LqDrawing;

void lq_drawing_unref (LqDrawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqDrawing, lq_drawing_unref)

LqLayer *lq_layer_new (const LqSchema *schema, const GValue *values);
void lq_layer_free (LqLayer *layer);

/* Sets one of the `values` that the layer was made with. */
void lq_layer_set_value (LqLayer *layer, GValue *value, const GValue *from);

/* The drawing for the node's present inputs, or NULL if the input should pass through. It is cheap when
 * nothing has changed. */
LqDrawing *lq_layer_prepare (LqLayer *layer, GeglOperation *operation);

/* Takes note that the layer's pixels changed, and returns the part of the output that follows. */
GeglRectangle lq_layer_invalidate (LqLayer *layer, const GeglRectangle *changed);
void lq_layer_forget (LqLayer *layer);

/* Warns once for each problem. Returns FALSE if nothing was drawn. */
gboolean lq_layer_render (LqLayer *layer, GeglOperation *operation, GeglOperationContext *context,
                          const GeglRectangle *rect);

/* The pad that gives the source. */
const char *lq_source_pad (const LqSchema *schema, LqSource source);

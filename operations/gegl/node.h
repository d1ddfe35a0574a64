/* What one GEGL node is asked, answered by a renderer. Any thread may call these. */
#pragma once

#include "gegl/buffers.h"
#include "gegl/gimp-filter.h"

typedef struct LqNode LqNode;

LqNode *lq_node_new (GeglOperation *operation, const LqSchema *schema);
void lq_node_free (LqNode *node);

LqGimpFilter *lq_node_filter (LqNode *node);

/* `index` is that of a parameter in the schema. */
void lq_node_set_value (LqNode *node, int index, const GValue *value);
void lq_node_get_value (LqNode *node, int index, GValue *value);

/* The drawing for the node's present inputs, or NULL if the input should pass through. It is cheap when
 * nothing has changed. */
LqDrawing *lq_node_plan (LqNode *node);

/* These take the name of an input pad. */
GeglRectangle lq_node_needs (LqNode *node, const char *pad, const GeglRectangle *rect);
GeglRectangle lq_node_invalidate (LqNode *node, const char *pad, const GeglRectangle *changed);

/* Call it whenever the node is invalidated. In GIMP, it links the node to the layers below if its style needs
 * them. */
void lq_node_follow_graph (LqNode *node);

/* Reports each problem once. Returns FALSE if nothing was drawn. */
gboolean lq_node_draw (LqNode *node, GeglOperationContext *context, const GeglRectangle *rect);

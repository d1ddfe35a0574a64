/* Runs the built operations through GEGL. */
#pragma once

#include <gegl.h>

#include "support/picture.h"

/* g_test_init and gegl_init. Any warning then fails the test, unless it is expected. */
void tests_init (int *argc, char ***argv);

Picture *picture_load (const char *path);
void picture_save (const Picture *picture, const char *path);

/* The picture at (0, 0), stored in the babl format `format`, or as it is for NULL. */
GeglBuffer *picture_buffer (const Picture *picture, const char *format);
GeglNode *buffer_source (GeglNode *graph, GeglBuffer *buffer);
GeglNode *picture_source (GeglNode *graph, const Picture *picture, const char *format);

/* The part of the node's output from (0, 0). */
Picture *picture_from_node (GeglNode *node, int width, int height);

/* Appends a chain in the `gegl` command's syntax, such as "lacquer:bevel size=5", and returns its last node.
 */
GeglNode *chain_append (GeglNode *source, const char *chain);

/* What a chain makes of `layer`, within the layer's box. */
G_GNUC_PRINTF (2, 3) Picture *picture_filter (const Picture *layer, const char *chain_format, ...);

/* A graph that ends in lacquer:composite, or in lacquer:style if `backdrop` is NULL. The caller sets
 * properties on `*styler` and owns the graph. */
GeglNode *picture_graph (const Picture *layer, const Picture *backdrop, GeglNode **styler);

/* `json` may have ' in place of ". */
Picture *picture_draw (const Picture *layer, const Picture *backdrop, const char *json);

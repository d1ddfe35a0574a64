/* Create Layers: a style as ordinary layers, whose modes blend with what lies below. */
#pragma once

#include <libgimp/gimp.h>

/* Within an edit, puts a group of layers that look like the styled `layer` above it and returns that group.
 * The layer itself is hidden and keeps its live style. */
GimpLayer *lq_layer_split (GimpLayer *layer, GError **error);

#pragma once

#include <libgimp/gimp.h>

#include "style/style.h"

/* How thick the layer's shapes are in pixels, within its mask; 0 if it has none. For lettering that is the
 * width of a stem. A solid shape counts as a quarter of its height, as a bold letter of that height does. A
 * process measures each layer once. */
double lq_layer_thickness (GimpLayer *layer);

/* The scale at which a style of the library suits the layer. */
double lq_layer_fit (const LqStyle *style, GimpLayer *layer);

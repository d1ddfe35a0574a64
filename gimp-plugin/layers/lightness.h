/* Where GIMP mixes a layer or a group in linear light by default, a live filter makes up for that with pixels
 * that depend on the ground. Pixels that are to outlast the filter are better without that trace. */
#pragma once

#include <libgimp/gimp.h>

/* Whether the layer shows a filter that does so. One from the first release does not. */
gboolean lq_layer_has_swatch_lightness (GimpLayer *layer);

/* If it does, has it mix gamma-encoded values instead, which gives the same picture. */
void lq_layer_mix_as_swatch (GimpLayer *layer);

/* The same for the groups round it too. That also changes the translucent pixels of their other layers. */
void lq_groups_mix_as_swatch (GimpLayer *layer);

/* Does that to every layer, for a file whose readers mix gamma-encoded values. */
void lq_image_mix_as_swatch (GimpImage *image);

/* The opposite, for a file that GIMP opens in linear light. */
void lq_image_mix_by_default (GimpImage *image);

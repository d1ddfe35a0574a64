/* A layer's style, wherever its host is (see host.h).
 *
 * A plug-in can add a filter only on top, and GIMP redoes that at the bottom. So a style that shares its
 * layer with other filters is changed in place. */
#pragma once

#include "layers/filter.h"

gboolean lq_layer_has_style (GimpLayer *layer);

/* The style that the layer shows, with its scale applied; an empty one if it has none. */
LqStyle *lq_layer_get_style (GimpLayer *layer, GError **error);

/* Changes `style`, or fails. */
typedef gboolean LqStyleChange (LqStyle *style, gconstpointer data, GError **error);

/* Whether every style of the layer can be read, and takes `change` unless that is NULL. Nothing is changed.
 */
gboolean lq_layer_check_styles (GimpLayer *layer, LqStyleChange *change, gconstpointer data, GError **error);

/* Call the rest within an edit. Each makes the layer ready and tells its styles where the canvas is. It
 * returns the host, or NULL on failure, and then nothing has changed. */

/* Replaces and shows the layer's style, or adds one on top of its filters. Any further style stays. */
GimpLayer *lq_layer_set_style (GimpLayer *layer, const LqStyle *style, GError **error);

/* Applies `change`, unless it is NULL, to each of the layer's styles. A hidden one stays hidden. */
GimpLayer *lq_layer_change_styles (GimpLayer *layer, LqStyleChange *change, gconstpointer data,
                                   GError **error);

/* Deletes the layer's styles and takes back its readying. Returns the layer that is left. */
GimpLayer *lq_layer_clear_style (GimpLayer *layer);

/* Has every style note where the canvas is, and changes nothing else. */
void lq_image_tell_canvas (GimpImage *image);

/* Styles and the size of the image. */
#pragma once

#include <libgimp/gimp.h>

/* Multiplies the lengths in the layers' styles, as one undo step. If one would pass its limit, none changes.
 */
gboolean lq_layers_scale_styles (GimpImage *image, GimpLayer **layers, double factor, GError **error);

/* The same for the image and all its styles. */
gboolean lq_image_scale (GimpImage *image, int width, int height, GError **error);

/* The layers that got their styles before GIMP's own Scale Image, ending with NULL, and its `factor`. The
 * result is NULL if there are none. */
GimpLayer **lq_image_find_unscaled (GimpImage *image, double *factor);

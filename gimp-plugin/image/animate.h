/* Loops of the effects that move. */
#pragma once

#include <libgimp/gimp.h>

#define LQ_MAX_FRAMES 1000

/* Is told the share that is done, and returns FALSE to stop. */
typedef gboolean LqProgress (double share, gpointer data);

/* Fails unless the image shows an effect that moves. */
gboolean lq_image_check_moves (GimpImage *image, GError **error);

/* A new image with a layer for each frame, named as GIMP's GIF and WebP exporters expect. The result is NULL,
 * with no error, if `progress` stopped it. */
GimpImage *lq_image_animate (GimpImage *image, double seconds, double frames_per_second, LqProgress *progress,
                             gpointer data, GError **error);

/* What GIMP's TIFF loader does not tell about a file. */
#pragma once

#include <libgimp/gimp.h>

/* Leaves `image`, which was loaded from the TIFF file `path`, with one layer for each page. Fails if GIMP
 * read fewer. */
gboolean lq_tiff_keep_pages (GimpImage *image, const char *path, GError **error);

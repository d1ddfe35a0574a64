/* What GIMP's TIFF loader does not tell about a file. */
#pragma once

#include <libgimp/gimp.h>

/* LqFormat.match. It also mends what the loader made: `image` is left with one layer for each page. */
gboolean lq_tiff_match (GObject *arguments, GimpImage *image, const char *source, GError **error);

/* What GIMP's EXR loader drops or leaves undone. */
#pragma once

#include <libgimp/gimp.h>

/* LqFormat.match. It fails a file that has more than GIMP read of it. */
gboolean lq_exr_match (GObject *arguments, GimpImage *image, const char *source, GError **error);

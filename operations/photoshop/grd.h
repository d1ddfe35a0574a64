/* Photoshop's gradient libraries. */
#pragma once

#include "style/style.h"

gboolean lq_is_grd (GBytes *file);

/* As lq_asl_read. Each gradient becomes a style of its name whose one effect is a gradient overlay, with the
 * stops under "gradient" and their "smoothness". */
GPtrArray *lq_grd_read (GBytes *file, const char *name, GString *notes, GError **error);

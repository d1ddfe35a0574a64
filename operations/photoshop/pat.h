/* Photoshop's pattern libraries. */
#pragma once

#include "style/style.h"

gboolean lq_is_pat (GBytes *file);

/* As lq_asl_read. Each pattern becomes a style of its name whose one effect is a pattern overlay. */
GPtrArray *lq_pat_read (GBytes *file, const char *name, GString *notes, GError **error);

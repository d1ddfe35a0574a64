/* Reading files of styles, in whatever format. */
#pragma once

#include "style/style.h"

#define LQ_FILE_MAX_MEGABYTES 256

GBytes *lq_file_map (const char *path, GError **error);

/* The contents of a regular file within the size limit. A Photoshop document is mapped instead, and may have
 * any size. The error does not name the file. */
GBytes *lq_file_read (const char *path, GError **error);

/* The styles (LqStyle, at least one) in a JSON or Photoshop file, told apart by content. Errors name the
 * file. If `name` is not NULL the result is one style: the first for "", else the one of that name. Settings
 * that Lacquer cannot honour are described in `notes`, which may be NULL. */
GPtrArray *lq_styles_load (const char *path, const char *name, GString *notes, GError **error);

/* The same for a file's contents. */
GPtrArray *lq_styles_from_bytes (GBytes *bytes, const char *name, GString *notes, GError **error);

/* Replaces the file wholly or not at all. */
gboolean lq_file_write (const char *path, const char *contents, gsize size, GError **error);

/* Reading style files, and choosing a style as the `style`, `file` and `preset` properties do. */
#pragma once

#include "style/style.h"

#define LQ_FILE_MAX_MEGABYTES 256

/* The contents of a regular file within the size limit. The error does not name the file. */
GBytes *lq_file_read (const char *path, GError **error);

/* The styles (LqStyle, at least one) in a JSON, .asl or .grd file, told apart by content. Errors name the
 * file. If `name` is not NULL the result is one style: the first for "", else the one of that name. Settings
 * that Lacquer cannot honour are described in `notes`, which may be NULL. */
GPtrArray *lq_styles_load (const char *path, const char *name, GString *notes, GError **error);

/* The same for a file's contents. */
GPtrArray *lq_styles_from_bytes (GBytes *bytes, const char *name, GString *notes, GError **error);

/* `file` wins over `json`, and `json` over a library `preset`. NULL and "" mean unset; with all unset the
 * result is the default style. */
LqStyle *lq_style_resolve (const char *json, const char *file, const char *preset, GString *notes,
                           GError **error);

/* Style names match whatever their letter case and however their accents are composed. */
gboolean lq_style_names_match (const char *a, const char *b);

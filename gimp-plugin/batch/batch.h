/* Styling many files. */
#pragma once

#include <gio/gio.h>

#include "style/style.h"

/* Styles the files in the folder `input`, or those that match it if its last part is a pattern, into the
 * folder `output`. There it replaces only its own earlier results, unless `overwrite`. It goes on past a bad
 * file, and the error names each one. */
gboolean lq_batch_run (const char *input, const char *output, gboolean overwrite, const LqStyle *style,
                       GError **error);

/* Writes `source` with the style on it to `target`, in the format that their common extension names. It fails
 * if the file holds something that would be lost. `error` is not NULL. */
gboolean lq_batch_convert (const char *source, const char *target, const LqStyle *style, GError **error);

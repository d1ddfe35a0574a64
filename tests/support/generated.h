/* Files in the project that follow from the code. */
#pragma once

#include <glib.h>

/* An exit status: whether the file at `path` within the project holds `text`. If `option` is "--write" it is
 * made to, unless it `only_grows` and would lose a line. */
int check_generated (const char *path, const char *text, const char *option, gboolean only_grows);

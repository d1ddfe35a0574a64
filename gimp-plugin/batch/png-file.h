/* PNG files, styled without GIMP. It would start a process to read each and another to write it, which takes
 * far longer than styling a sprite, and would drop most of the file's text. */
#pragma once

#include <gio/gio.h>

#include "style/style.h"

/* As lq_batch_convert. Returns FALSE without an error for a file that needs GIMP after all: one of another
 * format, or one that must be turned upright. */
gboolean lq_png_convert (const char *source, const char *target, const LqStyle *style, GError **error);

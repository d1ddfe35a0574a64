/* Finds one value in a file's bytes by what stands before it, for the few facts that GIMP's loaders drop. */
#pragma once

#include <glib.h>

/* A value of `value_size` bytes or more, which lies `gap` bytes after `marker`. */
typedef struct
{
  const char *marker;
  gsize marker_size, gap, value_size;
} LqMarkedValue;

/* Its offset after the first such marker, or 0 if there is none. */
gsize lq_marked_offset (gconstpointer bytes, gsize size, const LqMarkedValue *value);

#pragma once

#include <glib.h>

/* Hidden files count too, so that a leftover draft shows. */
static inline guint
count_files (const char *folder)
{
  g_autoptr (GDir) names = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (names && g_dir_read_name (names))
    count++;
  return count;
}

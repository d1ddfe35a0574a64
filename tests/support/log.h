/* Listens to what the operations say. */
#pragma once

#include <glib.h>

typedef struct
{
  int n_warnings;
  char warning[1024]; /* the last one */
  int n_device_renders, n_cpu_renders, n_builds;
  int n_tiles; /* of cached fields, that were computed */
} Heard;

/* Starts afresh. From the first call on, Lacquer's warnings no longer fail the test by themselves. */
const Heard *listen_to_log (void);

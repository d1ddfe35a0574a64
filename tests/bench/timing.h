/* Times chains on a picture in memory, from GEGL's buffer to plain pixels in the picture's own format. */
#pragma once

#include <gegl.h>

#include "jobs.h"

typedef struct
{
  GeglBuffer *picture;
  const char *chain;
  const char *preset; /* set on the last node, unless it is NULL */
  const char *device; /* LACQUER_DEVICE; NULL is "cpu" */
  int request_side;   /* 0 asks for the whole picture at once */
  int threads;        /* 0 leaves GEGL's number */
  const char *style;  /* as `preset` */
  int margin;         /* drawn round the picture too */
  int most_runs;      /* for a slow peer; 0 is no limit */

  double ms; /* the median */
} Trial;

/* Runs each trial on a fresh graph, `runs` times. They take turns, so that ratios survive a noisy machine. */
void run_trials (Trial *trials, int count, int runs);

/* The time to draw `rect` of a node, in one request. */
double time_request (GeglNode *node, const GeglRectangle *rect, const Babl *format);

/* Paints dab number `run` on a 4K layer of bytes. Gives the time to draw it, alone or with all that it
 * invalidates. */
double time_dab (GeglNode *node, GeglBuffer *layer, int run, gboolean with_halo);

/* How many megabytes one render adds to the peak, beyond the result's buffer. Memory is used again, so it is
 * measured in a new process: this program, which then calls print_peak_memory. */
double peak_memory (const char *subject, int height, const char *chain);
int print_peak_memory (char **arguments);

/* It sorts the values. */
double median (double *values, int count);

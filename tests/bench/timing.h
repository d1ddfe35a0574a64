/* Times chains on a picture in memory, from GEGL's buffer to plain pixels in the picture's own format. */
#pragma once

#include <gegl.h>

typedef struct
{
  GeglBuffer *picture;
  const char *chain;
  const char *preset; /* set on the last node, unless it is NULL */
  const char *device; /* LACQUER_DEVICE; NULL is "cpu" */
  int request_side;   /* 0 asks for the whole picture at once */
  int threads;        /* 0 leaves GEGL's number */

  double ms;        /* the median */
  double megabytes; /* how far the process's peak memory rose, beyond the result's buffer */
} Trial;

/* Runs each trial on a fresh graph, `runs` times. They take turns, so that ratios survive a noisy machine. */
void run_trials (Trial *trials, int count, int runs);

/* The time to draw `rect` of a node, in one request. */
double time_request (GeglNode *node, const GeglRectangle *rect, const Babl *format);

double median (double *values, int count);

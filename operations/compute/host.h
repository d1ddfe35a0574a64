/* What a back end needs from the program round it. */
#pragma once

#include "compute/graph.h"

/* Pixels are interleaved as the source's or the result's recipe says. `read` and `write` run on many threads.
 */
typedef struct
{
  LqRect extents[LQ_N_SOURCES]; /* a source is zero outside, and is not read there */
  void (*read) (gpointer data, LqSource source, LqRect rect, gpointer pixels, int row_bytes);
  void (*write) (gpointer data, LqRect rect, gconstpointer pixels, int row_bytes);
  gpointer data;
} LqPixelAccess;

typedef struct
{
  LqPixelAccess pixels;
  int n_threads;
} LqHost;

/* Fills `pixels` with `rect` of a source field, zeros included. `stride` counts values. */
void lq_host_read (const LqHost *host, const LqField *source, LqRect rect, float *pixels, int stride);

/* Runs `task` for each index below `count`, in order, shared among the host's threads. It stops early if one
 * returns FALSE. */
gboolean lq_host_share (const LqHost *host, int count, gboolean (*task) (int index, gpointer data),
                        gpointer data);

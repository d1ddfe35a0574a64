/* Sharp corners for a distance field: beyond a corner, the distance to its two edges' lines. */
#pragma once

#include "kernels/nearest.h"

#define LQ_CORNER_REACH 8 /* pixels that the corners kernel reads around */
#define LQ_CORNER_WORDS 3 /* its apex and two arms */
#define LQ_CORNER_CHANNELS (2 + LQ_CORNER_WORDS)

#define LQ_MITER_LIMIT 2.0f   /* a tip is cut off this many outline widths from its corner */
#define LQ_MITER_SPREAD 2.25f /* and so reaches at most this many from it */

typedef struct
{
  int inside; /* take the corners that point into the shape, not out of it */
  int reach;
  int all_on_rows; /* from afar a corner is a point, and one kind of site halves the search */

} LqMiterParams;

/* From sites and the shape: the sites that are at the tip of a corner, then each corner's apex and two arms.
 */
LQ_DECLARE_KERNEL (corners, LqMiterParams, LQ_CORNER_CHANNELS, sites, shape);

/* Searches those corners. `shape` is the round signed distance, which this sharpens on one side. */
LQ_DECLARE_KERNEL (miter, LqMiterParams, 1, LQ_SEARCH_INPUTS);

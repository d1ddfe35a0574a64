/* The contour of a shape as a polyline, stored where it crosses the lines between pixel centers. */
#pragma once

#include "kernels/maths.h"

/* Each pixel has two lines: to the next pixel on its right, and to the next below. "Along" is a line's
 * direction and "across" the other. A line's value is 0 where the shape does not pass one half on it.
 * Positions are in steps of 1 / LQ_STEPS pixel. */
#define LQ_STEPS 510

/* Reads the shape 1 pixel up and left and 2 down and right. Each line has half of a word: twice the position,
 * plus 1 if it starts inside. */
LQ_DECLARE_KERNEL (crossings, LqNoParams, 1, shape);

/* Reads crossings 1 pixel around, and gives a channel for each line. A word, a "site", has the position in 9
 * bits and a link in each 11 above: to the next crossing in the cell before (across) and in the cell after. A
 * link is a distance round the cell's other three sides: out from the line's start, along the far side, and
 * back to the line's end. */
LQ_DECLARE_KERNEL (sites, LqNoParams, 2, crossings);

LQ_INLINE int
lq_site_position (LqWord site)
{
  return (int) (site & 511);
}

/* `side` is -1 for the cell before and 1 for the cell after. */
LQ_INLINE int
lq_site_link (LqWord site, int side)
{
  return (int) ((site >> (side < 0 ? 9 : 20)) & 2047);
}

/* Where a link leads, in steps from the line's start: along it, and away from it. */
LQ_INLINE int
lq_link_along (int link)
{
  return lq_clamp_int (link - LQ_STEPS, 0, LQ_STEPS);
}
LQ_INLINE int
lq_link_across (int link)
{
  return lq_min_int (lq_min_int (link, 3 * LQ_STEPS - link), LQ_STEPS);
}

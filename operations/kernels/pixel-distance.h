/* Distances between whole pixels, for Photoshop's edge rule and for pixel art: the least, over pixels q with
 * coverage above 0, of the metric of the offset to q plus 1 - coverage (q). */
#pragma once

#include "kernels/kernel.h"

typedef enum
{
  LQ_METRIC_CHAMFER, /* steps of 1, sqrt 2 and sqrt 5 */
  LQ_METRIC_ROUND,
  LQ_METRIC_SQUARE,
} LqMetric;

/* The chamfer metric is the largest of this many linear forms, and each gets a channel of its own scan. */
#define LQ_CHAMFER_FORMS 4

/* That is exact for hard edges. On anti-aliased ones two forms may pick different pixels of a column, and the
 * distance then falls short by up to this. */
#define LQ_CHAMFER_SHORTFALL 0.25

typedef struct
{
  int metric;
  int reach;     /* pixels read to each side; the result is clamped to this */
  int inverted;  /* the coverage is 1 minus the input */
  int is_binary; /* the coverage is rounded to 0 or 1 */
} LqPixelDistanceParams;

LQ_DECLARE_KERNEL ("pixel-distance", pixel_scan, LQ_COLUMNS);
LQ_DECLARE_KERNEL ("pixel-distance", pixel_distance, LQ_SPANS);

/* Distances between whole pixels, for pixel art: to the nearest pixel whose input is a half or more. */
#pragma once

#include "kernels/kernel.h"

typedef enum
{
  LQ_METRIC_ROUND,
  LQ_METRIC_SQUARE,
} LqMetric;

typedef struct
{
  int metric;
  int reach;    /* pixels read to each side; the result is clamped to this */
  int inverted; /* to the nearest whose input is less than a half */
} LqPixelDistanceParams;

/* The distance within each column, and from that the distance in the plane. */
LQ_DECLARE_KERNEL (pixel_scan, LqPixelDistanceParams, 1, coverage);
LQ_DECLARE_KERNEL (pixel_distance, LqPixelDistanceParams, 1, scan);

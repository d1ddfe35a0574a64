/* Photoshop's distance D: the least, over pixels q with coverage above 0, of 1 - coverage (q) plus the length
 * of the shortest walk from q in steps of a king or a knight. The order of the steps does not matter, and two
 * directions always suffice, so the walk can be taken as straight runs, one pass for each. */
#pragma once

#include "kernels/kernel.h"

typedef struct
{
  int inverted; /* the coverage is 1 minus the input */
  float limit;  /* what a pixel with no coverage gets */
} LqChamferSeedParams;

LQ_DECLARE_KERNEL (chamfer_seeds, LqChamferSeedParams, 1, coverage);

typedef struct
{
  int is_knight;
  int leap;    /* steps to a leap */
  int n_leaps; /* the input is read leap * n_leaps pixels around, or twice that for a knight */
} LqChamferRunParams;

/* The least of the input plus the length of the run, over runs in the piece's eight directions. */
LQ_DECLARE_KERNEL (chamfer_run, LqChamferRunParams, 1, distance);

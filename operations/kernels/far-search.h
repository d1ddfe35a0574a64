/* The search of nearest.h for a long reach, at a cost that hardly grows with it.
 *
 * Going down a column, the row of the nearest site never goes back up (the costs are a Monge array). So a
 * full search of one pixel in a block bounds the others'. Costs are integers, which makes that exact: the
 * result does not depend on where blocks lie. Each kernel reads far along one axis only, so what is needed of
 * a site is carried along. */
#pragma once

#include "kernels/nearest.h"

#define LQ_FAR_BLOCK 32

/* The scans must see this much further than `reach`, and the searches read twice as much further. */
#define LQ_FAR_MARGIN (LQ_FAR_BLOCK + 2)

typedef struct
{
  int reach;
  int first_cargo, n_cargo; /* channels of the sites */
} LqFarParams;

/* A scan's key, and then the cargo of its site. Beyond the scan's reach they are those of no site. */
LQ_DECLARE_KERNEL (load_cargo, LqFarParams, LQ_ANY_CHANNELS, scan, sites);

/* From those: what lq_search finds among the sites of one kind, and then its cargo. */
LQ_DECLARE_KERNEL (search_rows, LqFarParams, LQ_ANY_CHANNELS, loaded);
LQ_DECLARE_KERNEL (search_columns, LqFarParams, LQ_ANY_CHANNELS, loaded);

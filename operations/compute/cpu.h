/* The CPU back end. It cuts a request into jobs, finds the tiles of kept fields that they lack, and computes
 * those first, in waves from the source upwards. */
#pragma once

#include "compute/cache.h"
#include "compute/host.h"

/* Writes `rect` of the graph's result to the host. With a NULL `cache`, no field outlives the call. Returns
 * FALSE if there is no memory. */
gboolean lq_cpu_render (const LqGraph *graph, LqRect rect, const LqHost *host, LqCache *cache);

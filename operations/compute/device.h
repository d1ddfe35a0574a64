/* Chooses between the CPU and OpenCL for each request, as LACQUER_DEVICE says. */
#pragma once

#include "compute/cache.h"
#include "compute/host.h"

/* Writes `rect` of the graph's result to the host. With a NULL `cache`, no field outlives the call. Returns
 * FALSE if there is no memory. */
gboolean lq_device_render (const LqGraph *graph, LqRect rect, const LqHost *host, LqCache *cache);

/* Waits for any build in the background and starts no more, as a driver must not be unloaded under one. */
void lq_device_stop (void);

/* Plans how the CPU draws a rectangle: which jobs there are, and which must wait for others. */
#pragma once

#include "compute/job.h"

/* Jobs start at this size, at which their planes fit the processor's second-level cache, and grow with the
 * halo. */
#define LQ_JOB_WIDTH 256
#define LQ_JOB_HEIGHT 64

/* Returns the LqJobs in an order in which they can run. It holds every tile that they read or fill. */
GPtrArray *lq_plan_jobs (const LqGraph *graph, LqRect rect, const LqHost *host, LqCache *cache);

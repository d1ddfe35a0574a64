/* Runs one schedule on one thread of the CPU, in memory that stays in its cache. */
#pragma once

#include "compute/cache.h"
#include "compute/host.h"
#include "compute/schedule.h"

/* The best instruction set that the processor has, or a lesser one that LACQUER_SIMD names. */
LqIsa lq_choose_isa (void);
const char *lq_isa_name (LqIsa isa);

/* A goal that is a kept field fills the held, empty tiles that it covers. Any other goes to the host, as far
 * as it lies in `wanted`. Returns FALSE if there is no memory. */
gboolean lq_job_run (LqSchedule *schedule, LqRect wanted, const LqHost *host, LqCache *cache, LqIsa isa);

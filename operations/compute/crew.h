/* Threads that help with a queue of jobs. GEGL's own sleep after each request and are waited for even when
 * they wake too late to help, which can double the cost of small requests. */
#pragma once

#include "compute/host.h"

/* Runs `worker` on this thread, and on up to `count` - 1 others if they arrive before it returns. */
void lq_crew_distribute (int count, LqWorker *worker, gpointer data);

/* Threads that help with a queue of jobs, and sleep between. GEGL's own are waited for even when they wake
 * too late to help, which can double the cost of small requests. */
#pragma once

#include <glib.h>

typedef void LqWorker (gpointer data);

/* Runs `worker` on this thread, and on up to `count` - 1 others if they arrive before it returns. */
void lq_crew_distribute (int count, LqWorker *worker, gpointer data);

/* Waits a moment, without sleeping, for an atomic value to lie from `low` to `high`. It may give up first. */
void lq_crew_spin (const int *value, int low, int high);

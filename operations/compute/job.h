/* Runs one schedule on one thread of the CPU, in memory that stays in its cache. */
#pragma once

#include "compute/cache.h"
#include "compute/host.h"
#include "compute/schedule.h"

/* The best instruction set that the processor has, or a lesser one that LACQUER_SIMD names. */
LqIsa lq_choose_isa (void);
const char *lq_isa_name (LqIsa isa);

typedef struct
{
  GArray *goals;    /* of LqGoal, one for each field */
  GArray *outputs;  /* of LqGoal within those: a held, empty tile, or a piece of the result for the host */
  GPtrArray *parts; /* jobs that run afterwards, and read this one's goals where they lie */
  GArray *spent;    /* of LqGoal: tiles that neither this job nor a later one reads; may be NULL */
  LqSchedule *schedule; /* set by lq_job_schedule */
  int n_before;         /* how many jobs of its queue must finish first */
} LqJob;

LqJob *lq_job_new (void);
void lq_job_free (LqJob *job); /* it may be NULL */
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqJob, lq_job_free)

/* Also widens the goals to take it in. */
void lq_job_add_output (LqJob *job, LqGoal output);
void lq_job_schedule (LqJob *job, const LqGraph *graph, gboolean uses_cache);

/* The step that holds the job's goal for a field. It is NULL if there is none, or no job. */
const LqStep *lq_job_goal_step (const LqJob *job, const LqField *field);

/* Returns FALSE if there is no memory. */
gboolean lq_job_run (const LqJob *job, const LqHost *host, LqCache *cache, LqIsa isa);

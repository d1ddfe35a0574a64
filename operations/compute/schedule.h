/* The steps that give some rectangles of some fields, in order, and where each lies in one block of memory.
 * Both back ends run the same schedules. */
#pragma once

#include "compute/footprint.h"

typedef struct
{
  const LqField *field;
  LqRect rect;
} LqGoal;

static inline GArray *
lq_goals_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (LqGoal));
}

/* Widens the goal that `goals` has for the field, or adds one. */
void lq_goals_add (GArray *goals, LqGoal added);

typedef struct
{
  const LqField *field;
  LqRect rect;
  gboolean is_given; /* a source, or a kept field that comes from the cache; it has no inputs */
  int goal;          /* the index of the goal that it holds, or -1 */
  int first_link;    /* from here on, `links` has the step that holds each of its inputs */
  int last_reader;   /* a step's index; for a goal, one past the last */
  LqPlane plane;     /* set by lq_schedule_lay_out */
} LqStep;

typedef struct
{
  LqStep *steps;
  int n_steps;
  int *links;
  gint64 work; /* the number of values in all its steps */
} LqSchedule;

/* With `uses_cache`, every kept field that is not a goal is given. Goals must then not depend on each other.
 */
LqSchedule *lq_schedule_new (const LqGraph *graph, const LqGoal *goals, int n_goals, gboolean uses_cache);
void lq_schedule_free (LqSchedule *schedule);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqSchedule, lq_schedule_free)

/* Sets each step's plane, reusing memory that no later step reads. Returns the number of values in the arena.
 */
gint64 lq_schedule_lay_out (LqSchedule *schedule);

/* Fills `planes` as LqCall wants them for a step. */
void lq_step_planes (const LqSchedule *schedule, const LqStep *step, LqPlane *planes);

/* Where pixel (x, y) of a step's channel lies in the arena. */
static inline gint64
lq_step_offset (const LqStep *step, int channel, int x, int y)
{
  return step->plane.origin + (gint64) channel * step->plane.channel_stride + (gint64) y * step->plane.stride
         + (gint64) x * step->field->recipe.interleaved;
}

#include "compute/cpu.h"

#include <math.h>

#include "compute/job.h"
#include "compute/memory.h"

/* Jobs start at this size, at which their planes fit the processor's second-level cache, and grow with the
 * halo. */
#define JOB_WIDTH 256
#define JOB_HEIGHT 64
#define JOB_MAX_VALUES (8 << 20)
#define ALL_JOBS_MAX_VALUES (20 << 20)
#define WORTHWHILE_SAVING 0.93

#define JOBS_PER_PLANNER 64 /* scheduling fewer is quicker than waking a thread */

#define PASS_MAX_WIDTH 8192
#define MOST_OVERFLOW 12 /* times the cache, by an estimate that counts flat tiles as full */

#define SMALL_LAYER_PIXELS (1 << 16)
#define SMALL_LAYER_VALUES (4 << 20)

/* One block's goals. */
typedef struct
{
  GArray *goals;
  LqSchedule *schedule;
  int n_before; /* the jobs of lower batches, which must finish first */
} Job;

/* Jobs that can run side by side: those for the result, or for the kept fields of one wave and level. */
typedef struct
{
  int wave, level;
  const LqField *only; /* for a field that is made apart */

  GArray *missing; /* of LqGoal, a tile each */
  GArray *jobs;
} Batch;

typedef struct
{
  const LqGraph *graph;
  const LqHost *host;
  LqCache *cache;
  LqIsa isa;
  LqRect rect;
  GPtrArray *batches; /* the highest wave first */
  Batch *planned;
  GPtrArray *queue; /* every job, the lowest wave first */
  GMutex lock;      /* guards the next three */
  GCond has_progressed;
  int n_finished;
  gboolean has_failed;
  guint n_new_tiles;
} Pass;

static void
clear_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->schedule, lq_schedule_free);
}

static void
free_batch (gpointer data)
{
  Batch *batch = data;

  g_array_unref (batch->missing);
  g_array_unref (batch->jobs);
  g_free (batch);
}

static Batch *
batch_for (Pass *pass, int wave, int level, const LqField *only)
{
  guint at = 0;

  for (; at < pass->batches->len && ((Batch *) pass->batches->pdata[at])->wave >= wave; at++)
    {
      Batch *batch = pass->batches->pdata[at];

      if (batch->wave == wave && batch->level == level && batch->only == only)
        return batch;
    }

  Batch *batch = g_new (Batch, 1);

  *batch = (Batch) { wave, level, only, g_array_new (FALSE, FALSE, sizeof (LqGoal)),
                     g_array_new (FALSE, FALSE, sizeof (Job)) };
  g_array_set_clear_func (batch->jobs, clear_job);
  g_ptr_array_insert (pass->batches, (int) at, batch);
  return batch;
}

/* Widens the goal that `goals` has for the field, or adds one. */
static void
add_goal (GArray *goals, LqGoal added)
{
  for (guint i = 0; i < goals->len; i++)
    {
      LqGoal *goal = &g_array_index (goals, LqGoal, i);

      if (goal->field == added.field)
        {
          goal->rect = lq_rect_union (goal->rect, added.rect);
          return;
        }
    }
  g_array_append_val (goals, added);
}

/* The work for each pixel of a job of this size, or infinity if it takes too much memory. */
static double
cost_of_size (const Pass *pass, GArray *goals, LqRect area, int width, int height)
{
  LqRect probe = lq_cell_rect (lq_floor_divide (area.left + area.right, 2 * width),
                               lq_floor_divide (area.top + area.bottom, 2 * height), width, height);

  for (guint i = 0; i < goals->len; i++)
    g_array_index (goals, LqGoal, i).rect = probe;

  g_autoptr (LqSchedule) schedule =
      lq_schedule_new (pass->graph, (LqGoal *) goals->data, (int) goals->len, TRUE);
  gboolean is_grown = width > JOB_WIDTH || height > JOB_HEIGHT;

  if (is_grown
      && lq_schedule_lay_out (schedule)
             > MIN (JOB_MAX_VALUES, MAX (ALL_JOBS_MAX_VALUES / pass->host->n_threads, JOB_MAX_VALUES / 4)))
    return G_MAXDOUBLE;
  return (double) schedule->work / (double) lq_rect_area (probe);
}

/* Doubles a side while that saves enough of the halo's work and leaves a job for each thread. */
static void
choose_job_size (const Pass *pass, GArray *goals, LqRect area, int *width, int *height)
{
  double cost = cost_of_size (pass, goals, area, *width, *height);

  while (lq_rect_area (area) >= (gint64) 2 * *width * *height * pass->host->n_threads)
    {
      double wider =
          *width < lq_rect_width (area) ? cost_of_size (pass, goals, area, 2 * *width, *height) : cost;
      double taller =
          *height < lq_rect_height (area) ? cost_of_size (pass, goals, area, *width, 2 * *height) : cost;

      if (MIN (wider, taller) > WORTHWHILE_SAVING * cost)
        return;
      cost = MIN (wider, taller);
      *(wider < taller ? width : height) *= 2;
    }
}

/* Groups what the batch lacks into jobs, by the cells of a grid. */
static void
make_jobs (const Pass *pass, Batch *batch)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (LqGoal));
  LqRect area = { 0 };
  int width = JOB_WIDTH, height = JOB_HEIGHT;

  for (guint i = 0; i < batch->missing->len; i++)
    {
      add_goal (all, g_array_index (batch->missing, LqGoal, i));
      area = lq_rect_union (area, g_array_index (batch->missing, LqGoal, i).rect);
    }
  choose_job_size (pass, all, area, &width, &height);

  /* The grid starts at the area's first tile, so that a small request is not cut more often than it must be.
   */
  LqRect start = lq_rect_snap (area, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);
  LqRect grid = lq_rect_cells (lq_rect_move (area, -start.left, -start.top), width, height);
  g_autofree GArray **goals = g_new0 (GArray *, lq_rect_area (grid));

  for (guint i = 0; i < batch->missing->len; i++)
    {
      LqGoal missing = g_array_index (batch->missing, LqGoal, i);
      LqRect cells = lq_rect_cells (lq_rect_move (missing.rect, -start.left, -start.top), width, height);

      LQ_EACH_CELL (column, row, cells)
        {
          GArray **cell = &goals[(gsize) row * grid.right + column];
          LqRect place = lq_rect_move (lq_cell_rect (column, row, width, height), start.left, start.top);

          if (!*cell)
            *cell = g_array_new (FALSE, FALSE, sizeof (LqGoal));
          add_goal (*cell, (LqGoal) { missing.field, lq_rect_intersect (missing.rect, place) });
        }
    }
  for (gint64 i = 0; i < lq_rect_area (grid); i++)
    if (goals[i])
      g_array_append_vals (batch->jobs, &(Job) { goals[i] }, 1);
}

/* Holds the tiles that a schedule reads, and adds the new ones to lower batches. */
static void
hold_tiles (Pass *pass, const LqSchedule *schedule, int margin)
{
  for (const LqStep *step = schedule->steps; step < schedule->steps + schedule->n_steps; step++)
    {
      const LqField *field = step->field;
      LqRect fetched = field->recipe.level ? step->rect : lq_rect_grow (step->rect, margin, margin);
      LqRect cells = lq_rect_cells (fetched, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);

      if (!step->is_given || !field->kept)
        continue;
      LQ_EACH_CELL (column, row, cells)
        {
          LqGoal tile = { field, lq_cell_rect (column, row, LQ_TILE_WIDTH, LQ_TILE_HEIGHT) };

          if (lq_cache_hold (pass->cache, field, column, row))
            g_array_append_val (
                batch_for (pass, field->wave, field->recipe.level, field->is_apart ? field : NULL)->missing,
                tile);
        }
    }
}

static gboolean
schedule_job (int index, gpointer data)
{
  const Pass *pass = data;
  Job *job = &g_array_index (pass->planned->jobs, Job, index);

  job->schedule = lq_schedule_new (pass->graph, (LqGoal *) job->goals->data, (int) job->goals->len, TRUE);
  g_clear_pointer (&job->goals, g_array_unref);
  return TRUE;
}

/* Waiting here, instead of ending the threads after each batch, spares a small request most of its wake-ups.
 */
static gboolean
run_job (int index, gpointer data)
{
  Pass *pass = data;
  Job *job = pass->queue->pdata[index];
  g_autoptr (LqSchedule) schedule = g_steal_pointer (&job->schedule);

  g_mutex_lock (&pass->lock);
  while (pass->n_finished < job->n_before)
    g_cond_wait (&pass->has_progressed, &pass->lock);

  gboolean has_memory = !pass->has_failed;

  g_mutex_unlock (&pass->lock);
  has_memory = has_memory && lq_job_run (schedule, pass->rect, pass->host, pass->cache, pass->isa);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pass->lock);

  pass->has_failed |= !has_memory;
  pass->n_finished++;
  g_cond_broadcast (&pass->has_progressed);
  return has_memory;
}

/* Makes the batch's jobs, and holds what they read. */
static void
plan_batch (Pass *pass, Batch *batch)
{
  LqHost planners = *pass->host;

  make_jobs (pass, batch);

  gboolean is_small_result = batch->wave == G_MAXINT && batch->jobs->len < JOBS_PER_PLANNER;

  pass->planned = batch;
  planners.n_threads = MIN (planners.n_threads, (int) batch->jobs->len / JOBS_PER_PLANNER + 1);
  lq_host_share (&planners, (int) batch->jobs->len, schedule_job, pass);
  for (guint k = 0; k < batch->jobs->len; k++)
    hold_tiles (pass, g_array_index (batch->jobs, Job, k).schedule, is_small_result ? LQ_FETCH_MARGIN : 0);
}

static gboolean
run_pass (Pass *pass)
{
  g_autoptr (GPtrArray) batches = g_ptr_array_new_with_free_func (free_batch);
  g_autoptr (GPtrArray) queue = g_ptr_array_new ();

  pass->batches = batches;
  pass->queue = queue;
  pass->n_finished = 0;
  g_array_append_vals (batch_for (pass, G_MAXINT, 0, NULL)->missing,
                       &(LqGoal) { pass->graph->result, pass->rect }, 1);
  for (guint i = 0; i < batches->len; i++)
    {
      Batch *batch = batches->pdata[i];

      plan_batch (pass, batch);
      pass->n_new_tiles += i > 0 ? batch->missing->len : 0;
    }
  lq_cache_make_room ();
  for (guint i = batches->len; i-- > 0;)
    {
      const Batch *batch = batches->pdata[i];

      for (guint k = 0; k < batch->jobs->len; k++)
        {
          g_array_index (batch->jobs, Job, k).n_before = (int) (queue->len - k);
          g_ptr_array_add (queue, &g_array_index (batch->jobs, Job, k));
        }
    }

  g_mutex_init (&pass->lock);
  g_cond_init (&pass->has_progressed);

  gboolean has_memory = lq_host_share (pass->host, (int) queue->len, run_job, pass);

  g_mutex_clear (&pass->lock);
  g_cond_clear (&pass->has_progressed);

  lq_cache_release (pass->cache);
  return has_memory;
}

/* The number of pixels whose kept fields fit in most of the cache. */
static gint64
pass_area (const LqGraph *graph)
{
  double bytes = sizeof (float);

  for (guint i = 0; i < graph->fields->len; i++)
    {
      const LqField *field = lq_graph_field (graph, i);

      if (field->kept)
        bytes += ldexp ((double) sizeof (float) * field->recipe.channels, -2 * field->recipe.level);
    }
  return (gint64) ((double) lq_memory_share (LQ_MEMORY_FIELDS) / bytes);
}

/* Then the pass overflows the cache anyway, and the next would compute its halo again. */
static gboolean
is_mostly_halo (const LqGraph *graph, LqRect rect, int width, int height)
{
  LqRect part = { rect.left, rect.top, MIN (rect.left + width, rect.right), rect.top + height },
         doubled = part;

  doubled.bottom += height;

  gint64 more = lq_graph_kept_bytes (graph, doubled);

  return 2 * more < 3 * lq_graph_kept_bytes (graph, part)
         && more < MOST_OVERFLOW * lq_memory_share (LQ_MEMORY_FIELDS);
}

static gboolean
run_passes (Pass *pass, LqRect rect)
{
  gint64 area = pass_area (pass->graph);
  int width = PASS_MAX_WIDTH;

  while (width > JOB_WIDTH && (gint64) width * width > 8 * area)
    width /= 2;

  int height = (int) CLAMP (area / MIN (width, lq_rect_width (rect)) / JOB_WIDTH, 1, 256) * JOB_WIDTH;

  while (height < lq_rect_height (rect) && is_mostly_halo (pass->graph, rect, width, height))
    height *= 2;

  LqRect start = lq_rect_snap (rect, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);
  LqRect passes = lq_rect_cells (lq_rect_move (rect, -start.left, -start.top), width, height);

  LQ_EACH_CELL (column, row, passes)
    {
      LqRect part = lq_rect_move (lq_cell_rect (column, row, width, height), start.left, start.top);

      pass->rect = lq_rect_intersect (part, rect);
      if (!run_pass (pass))
        return FALSE;
    }
  return TRUE;
}

/* One schedule for all of a request on an icon, for which whole tiles would be mostly waste; or else NULL. */
static LqSchedule *
schedule_if_small (const LqGraph *graph, LqRect rect, const LqHost *host)
{
  if (lq_rect_area (host->pixels.extents[LQ_SOURCE_LAYER]) > SMALL_LAYER_PIXELS)
    return NULL;

  g_autoptr (LqSchedule) schedule = lq_schedule_new (graph, &(LqGoal) { graph->result, rect }, 1, FALSE);

  return schedule->work <= SMALL_LAYER_VALUES ? g_steal_pointer (&schedule) : NULL;
}

gboolean
lq_cpu_render (const LqGraph *graph, LqRect rect, const LqHost *host, LqCache *cache)
{
  g_autoptr (LqSchedule) small = schedule_if_small (graph, rect, host);
  Pass pass = { graph, host, cache, lq_choose_isa () };

  if (small ? !lq_job_run (small, rect, host, cache, pass.isa) : !run_passes (&pass, rect))
    return FALSE;
  g_debug ("drew %dx%d with %s, computing %u tiles", lq_rect_width (rect), lq_rect_height (rect),
           lq_isa_name (pass.isa), pass.n_new_tiles);
  return TRUE;
}

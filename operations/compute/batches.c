#include "compute/batches.h"

#include "compute/job-grid.h"

#define JOBS_PER_PLANNER 64 /* scheduling fewer is quicker than waking a thread */

/* A request of fewer jobs is small: its fields stay in the processor's cache without being bundled. */
#define FEW_JOBS 64

/* Of a field that is made in passing, at least this share must be tiles that the cache lacks. */
#define LEAST_NEW_SHARE 0.75
/* It may be read over this many times the job's area. More would be computed again by the neighbors. */
#define MOST_OVERLAP 1.2

/* Jobs that can run side by side: those for the result, or for the kept fields of one wave and level. */
typedef struct
{
  int wave, level;
  const LqField *only; /* for a field that is made apart */

  GArray *missing; /* of LqGoal: tiles, or the request */
  LqJobGrid grid;
  GPtrArray *jobs;
} Batch;

typedef struct
{
  const LqGraph *graph;
  const LqHost *host;
  LqCache *cache;
  GPtrArray *batches; /* the highest wave first */
  GPtrArray *unscheduled;
  guint current;     /* the index of the batch that is being planned */
  guint *read_until; /* by field: one more than the index of the batch that reads it last; 0 if none does */
} Planner;

static void
free_batch (gpointer data)
{
  Batch *batch = data;

  g_array_unref (batch->missing);
  g_ptr_array_unref (batch->jobs);
  g_free (batch);
}

static Batch *
batch_for (Planner *planner, int wave, int level, const LqField *only)
{
  guint at = 0;

  for (; at < planner->batches->len && ((Batch *) planner->batches->pdata[at])->wave >= wave; at++)
    {
      Batch *batch = planner->batches->pdata[at];

      if (batch->wave == wave && batch->level == level && batch->only == only)
        return batch;
    }

  Batch *batch = g_new (Batch, 1);

  *batch = (Batch) { wave, level, only, lq_goals_new (), .jobs = g_ptr_array_new () };
  g_ptr_array_insert (planner->batches, (int) at, batch);
  return batch;
}

/* The job in a cell of the grid, which is made if there is none. */
static LqJob *
job_in_cell (LqJob **cells, const LqJobGrid *grid, int column, int row)
{
  LqJob **cell = &cells[(gsize) row * grid->n_columns + column];

  return *cell ? *cell : (*cell = lq_job_new ());
}

/* Groups what the batch lacks into jobs. */
static void
make_jobs (const Planner *planner, Batch *batch)
{
  g_autoptr (GArray) fields = lq_goals_new ();
  LqRect area = { 0 };

  for (guint i = 0; i < batch->missing->len; i++)
    {
      lq_goals_add (fields, g_array_index (batch->missing, LqGoal, i));
      area = lq_rect_union (area, g_array_index (batch->missing, LqGoal, i).rect);
    }
  batch->grid =
      lq_job_grid (planner->graph, fields, area, LQ_JOB_WIDTH, LQ_JOB_HEIGHT, planner->host->n_threads);

  gsize n_cells = (gsize) batch->grid.n_columns * batch->grid.n_rows;
  g_autofree LqJob **jobs = g_new0 (LqJob *, n_cells);

  for (guint i = 0; i < batch->missing->len; i++)
    {
      LqGoal missing = g_array_index (batch->missing, LqGoal, i);
      LqRect cells = lq_job_grid_cells (&batch->grid, missing.rect);

      LQ_EACH_CELL (column, row, cells)
        {
          LqRect piece = lq_rect_intersect (missing.rect, lq_job_grid_cell (&batch->grid, column, row));

          lq_job_add_output (job_in_cell (jobs, &batch->grid, column, row),
                             (LqGoal) { missing.field, piece });
        }
    }
  for (gsize i = 0; i < n_cells; i++)
    if (jobs[i])
      g_ptr_array_add (batch->jobs, jobs[i]);
}

static gboolean
schedule_job (int index, gpointer data)
{
  const Planner *planner = data;

  lq_job_schedule (planner->unscheduled->pdata[index], planner->graph, TRUE);
  return TRUE;
}

static void
schedule_jobs (Planner *planner, GPtrArray *jobs)
{
  LqHost planners = *planner->host;

  planner->unscheduled = jobs;
  planners.n_threads = MIN (planners.n_threads, (int) jobs->len / JOBS_PER_PLANNER + 1);
  lq_host_share (&planners, (int) jobs->len, schedule_job, planner);
}

/* Holds the tiles that a job and its parts read, and adds the new ones to lower batches. */
static void
hold_inputs (Planner *planner, const LqJob *job, const LqJob *whole, int margin)
{
  const LqSchedule *schedule = job->schedule;

  for (const LqStep *step = schedule->steps; step < schedule->steps + schedule->n_steps; step++)
    {
      const LqField *field = step->field;
      LqRect fetched = field->recipe.level ? step->rect : lq_rect_grow (step->rect, margin, margin);
      LqRect cells = lq_rect_cells (fetched, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);

      if (!step->is_given || !field->kept || lq_job_goal_step (whole, field))
        continue;
      if (!planner->read_until[field->index])
        planner->read_until[field->index] = planner->current + 1;
      LQ_EACH_CELL (column, row, cells)
        {
          LqGoal tile = { field, lq_cell_rect (column, row, LQ_TILE_WIDTH, LQ_TILE_HEIGHT) };

          if (lq_cache_hold (planner->cache, field, column, row))
            g_array_append_val (
                batch_for (planner, field->wave, field->recipe.level, field->is_apart ? field : NULL)
                    ->missing,
                tile);
        }
    }
  for (guint i = 0; i < job->parts->len; i++)
    hold_inputs (planner, job->parts->pdata[i], job, margin);
}

/* The columns and rows of the tiles that a job fills if it needs `rect` of a field: those whose centers lie
 * in it, and at the rim of the grid all that it touches. */
static LqRect
own_cells (LqRect rect, const LqJobGrid *grid, int column, int row)
{
  LqRect touched = lq_rect_cells (rect, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);
  LqRect moved = lq_rect_move (rect, LQ_TILE_WIDTH / 2, LQ_TILE_HEIGHT / 2);

  return (
      LqRect) { column == 0 ? touched.left : lq_floor_divide (moved.left, LQ_TILE_WIDTH),
                row == 0 ? touched.top : lq_floor_divide (moved.top, LQ_TILE_HEIGHT),
                column == grid->n_columns - 1 ? touched.right : lq_floor_divide (moved.right, LQ_TILE_WIDTH),
                row == grid->n_rows - 1 ? touched.bottom : lq_floor_divide (moved.bottom, LQ_TILE_HEIGHT) };
}

/* Adds to `goals` what the job reads of the kept fields that nothing but the result needs. */
static void
add_passing_needs (GArray *goals, const LqJob *job, LqSource source)
{
  for (const LqStep *step = job->schedule->steps; step < job->schedule->steps + job->schedule->n_steps;
       step++)
    {
      const LqField *field = step->field;

      if (source ? field->recipe.source == source
                 : field->kept && !field->is_apart && !field->feeds_kept && field->recipe.level == 0)
        lq_goals_add (goals, (LqGoal) { field, step->rect });
    }
}

/* Gives `whole` as goals the fields that its parts read and the cache mostly lacks. */
static void
choose_goals (const Planner *planner, LqJob *whole, const LqJobGrid *grid, int place)
{
  g_autoptr (GArray) needs = lq_goals_new ();

  for (guint i = 0; i < whole->parts->len; i++)
    add_passing_needs (needs, whole->parts->pdata[i], LQ_SOURCE_NONE);
  for (guint i = 0; i < needs->len; i++)
    {
      LqGoal goal = g_array_index (needs, LqGoal, i);
      LqRect cells = own_cells (goal.rect, grid, place % grid->n_columns, place / grid->n_columns);
      guint first_tile = whole->outputs->len;

      if ((double) lq_rect_area (goal.rect) > MOST_OVERLAP * grid->width * grid->height)
        continue;
      LQ_EACH_CELL (column, row, cells)
        if (!lq_cache_has (planner->cache, goal.field, column, row))
          {
            LqGoal tile = { goal.field, lq_cell_rect (column, row, LQ_TILE_WIDTH, LQ_TILE_HEIGHT) };

            g_array_append_val (whole->outputs, tile);
            goal.rect = lq_rect_union (goal.rect, tile.rect);
          }
      if ((double) (whole->outputs->len - first_tile) * LQ_TILE_WIDTH * LQ_TILE_HEIGHT
          >= LEAST_NEW_SHARE * (double) lq_rect_area (goal.rect))
        g_array_append_val (whole->goals, goal);
      else
        g_array_set_size (whole->outputs, first_tile);
    }
  for (guint i = 0; whole->goals->len > 0 && i < whole->parts->len; i++)
    add_passing_needs (whole->goals, whole->parts->pdata[i], LQ_SOURCE_LAYER);
}

/* Makes the result's jobs parts of larger ones that first compute their kept fields, in passing. The parts
 * then read those and the layer where they lie, instead of copying them back from main memory. */
static void
bundle_jobs (Planner *planner, Batch *result, LqRect rect)
{
  g_autoptr (GArray) fields = lq_goals_new ();

  add_passing_needs (fields, result->jobs->pdata[result->jobs->len / 2], LQ_SOURCE_NONE);
  if (fields->len == 0)
    return;

  LqJobGrid grid = lq_job_grid (planner->graph, fields, rect, result->grid.width, result->grid.height,
                                planner->host->n_threads);
  gsize n_cells = (gsize) grid.n_columns * grid.n_rows;
  g_autofree LqJob **wholes = g_new0 (LqJob *, n_cells);
  g_autoptr (GPtrArray) loose = g_ptr_array_new ();

  for (guint i = 0; i < result->jobs->len; i++)
    {
      LqJob *part = result->jobs->pdata[i];
      LqRect cell = lq_job_grid_cells (&grid, g_array_index (part->outputs, LqGoal, 0).rect);

      g_ptr_array_add (job_in_cell (wholes, &grid, cell.left, cell.top)->parts, part);
    }
  g_ptr_array_set_size (result->jobs, 0);
  for (gsize i = 0; i < n_cells; i++)
    {
      if (!wholes[i])
        continue;
      choose_goals (planner, wholes[i], &grid, (int) i);
      if (wholes[i]->goals->len > 0)
        g_ptr_array_add (result->jobs, wholes[i]);
      else
        {
          while (wholes[i]->parts->len > 0)
            g_ptr_array_add (loose, g_ptr_array_steal_index (wholes[i]->parts, 0));
          lq_job_free (wholes[i]);
        }
    }
  schedule_jobs (planner, result->jobs);
  g_ptr_array_extend (result->jobs, loose, NULL, NULL);
}

/* A bundle fills only those of its tiles that no other job has taken on. */
static void
hold_outputs (const Planner *planner, LqJob *job)
{
  for (guint i = job->outputs->len; job->parts->len > 0 && i-- > 0;)
    {
      LqGoal tile = g_array_index (job->outputs, LqGoal, i);
      LqRect cell = lq_rect_cells (tile.rect, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);

      if (!lq_cache_hold (planner->cache, tile.field, cell.left, cell.top))
        g_array_remove_index_fast (job->outputs, i);
    }
}

/* Tells the first job that runs after a tile's last reader. */
static void
note_spent (const Planner *planner, const Batch *batch)
{
  for (guint i = 0; i < batch->missing->len; i++)
    {
      LqGoal tile = g_array_index (batch->missing, LqGoal, i);
      guint last_reader = planner->read_until[tile.field->index] - 1;
      LqJob *next =
          last_reader > 0 ? ((Batch *) planner->batches->pdata[last_reader - 1])->jobs->pdata[0] : NULL;

      if (next)
        g_array_append_val (next->spent ? next->spent : (next->spent = lq_goals_new ()), tile);
    }
}

GPtrArray *
lq_plan_jobs (const LqGraph *graph, LqRect rect, const LqHost *host, LqCache *cache)
{
  g_autoptr (GPtrArray) batches = g_ptr_array_new_with_free_func (free_batch);
  g_autofree guint *read_until = g_new0 (guint, graph->fields->len);
  Planner planner = { graph, host, cache, batches, .read_until = read_until };
  Batch *result = batch_for (&planner, G_MAXINT, 0, NULL);
  GPtrArray *queue = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_job_free);

  g_array_append_vals (result->missing, &(LqGoal) { graph->result, rect }, 1);
  for (guint i = 0; i < batches->len; i++)
    {
      Batch *batch = batches->pdata[i];

      planner.current = i;
      make_jobs (&planner, batch);
      schedule_jobs (&planner, batch->jobs);

      gboolean is_small = batch == result && batch->jobs->len < FEW_JOBS;

      if (batch == result && !is_small)
        bundle_jobs (&planner, result, rect);
      for (guint k = 0; k < batch->jobs->len; k++)
        hold_inputs (&planner, batch->jobs->pdata[k], NULL, is_small ? LQ_FETCH_MARGIN : 0);
    }
  for (guint i = batches->len; i-- > 0;)
    {
      const Batch *batch = batches->pdata[i];

      if (batch != result)
        note_spent (&planner, batch);
      for (guint k = 0; k < batch->jobs->len; k++)
        {
          LqJob *job = batch->jobs->pdata[k];

          hold_outputs (&planner, job);
          job->n_before = (int) (queue->len - k);
          g_ptr_array_add (queue, job);
        }
    }
  return queue;
}

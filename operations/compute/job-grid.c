#include "compute/job-grid.h"

#define JOB_MAX_VALUES (8 << 20)
#define ALL_JOBS_MAX_VALUES (20 << 20)
#define WORTHWHILE_SAVING 0.98

/* Work slows as a job outgrows the processor's caches: by about 6% for each million values. */
#define SLOWING 6e-8

/* Starting a row costs about as much as this many pixels, which favors wide jobs. */
#define ROW_START 24.0

/* What is to be cut up. */
typedef struct
{
  const LqGraph *graph;
  GArray *goals;
  LqRect area;
  int n_threads;
} Task;

/* The whole work in jobs of this size, or infinity if one takes more than `most_values`. It counts half a job
 * for each thread that waits for the last. */
static double
cost_of_size (const Task *task, int width, int height, gint64 most_values)
{
  LqRect area = task->area;
  /* Off center, where a light is least likely to lie: the job that holds one reads far more than the rest. */
  LqRect probe =
      lq_cell_rect (lq_floor_divide (area.left + lq_rect_width (area) / 5, width),
                    lq_floor_divide (area.bottom - 1 - lq_rect_height (area) / 3, height), width, height);

  for (guint i = 0; i < task->goals->len; i++)
    g_array_index (task->goals, LqGoal, i).rect = probe;

  g_autoptr (LqSchedule) schedule =
      lq_schedule_new (task->graph, (LqGoal *) task->goals->data, (int) task->goals->len, TRUE);
  double n_jobs = (double) lq_rect_area (area) / (double) lq_rect_area (probe) + 0.5 * (task->n_threads - 1);
  gint64 values = lq_schedule_lay_out (schedule);

  return values > most_values
             ? G_MAXDOUBLE
             : (double) schedule->work * n_jobs * (1 + SLOWING * (double) values) * (1 + ROW_START / width);
}

/* Whether jobs of twice this size still leave one for each thread. */
static gboolean
can_grow (const Task *task, int width, int height)
{
  return lq_rect_area (task->area) >= (gint64) 2 * width * height * task->n_threads;
}

LqJobGrid
lq_job_grid (const LqGraph *graph, GArray *goals, LqRect area, int width, int height, int n_threads)
{
  Task task = { graph, goals, area, n_threads };
  gint64 most = CLAMP (ALL_JOBS_MAX_VALUES / n_threads, JOB_MAX_VALUES / 4, JOB_MAX_VALUES);
  double cost = can_grow (&task, width, height) ? cost_of_size (&task, width, height, G_MAXINT64) : 0;

  while (can_grow (&task, width, height))
    {
      double wider = width < lq_rect_width (area) ? cost_of_size (&task, 2 * width, height, most) : cost;
      double taller = height < lq_rect_height (area) ? cost_of_size (&task, width, 2 * height, most) : cost;

      if (MIN (wider, taller) > WORTHWHILE_SAVING * cost)
        break;
      cost = MIN (wider, taller);
      *(wider < taller ? &width : &height) *= 2;
    }

  /* The grid starts at the area's first tile, so that a small request is not cut more often than it must be.
   */
  LqRect start = lq_rect_snap (area, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);
  LqJobGrid grid = { start.left, start.top, width, height };
  LqRect cells = lq_job_grid_cells (&grid, area);

  grid.n_columns = cells.right, grid.n_rows = cells.bottom;
  return grid;
}

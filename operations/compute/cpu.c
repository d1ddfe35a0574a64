#include "compute/cpu.h"

#include <math.h>

#include "compute/batches.h"
#include "compute/crew.h"
#include "compute/memory.h"

#define PASS_MAX_WIDTH 8192
#define MOST_OVERFLOW 12 /* times the cache, by an estimate that counts flat tiles as full */

#define SMALL_LAYER_PIXELS (1 << 18)
#define STRIP_MIN_PIXELS (1 << 16)
#define STRIP_MAX_VALUES (4 << 20)

typedef struct
{
  const LqGraph *graph;
  const LqHost *host;
  LqCache *cache;
  LqIsa isa;
  GPtrArray *queue;
  GMutex lock; /* guards the rest */
  GCond has_progressed;
  int n_finished; /* also read without the lock */
  gboolean has_failed;
  guint n_new_tiles;
} Pass;

/* Waiting here, instead of ending the threads after each batch, spares a small request most of its wake-ups.
 */
static gboolean
run_job (int index, gpointer data)
{
  Pass *pass = data;
  g_autoptr (LqJob) job = g_steal_pointer (&pass->queue->pdata[index]);

  lq_crew_spin (&pass->n_finished, job->n_before, G_MAXINT);
  g_mutex_lock (&pass->lock);
  while (pass->n_finished < job->n_before)
    g_cond_wait (&pass->has_progressed, &pass->lock);

  gboolean has_memory = !pass->has_failed;

  g_mutex_unlock (&pass->lock);
  has_memory = has_memory && lq_job_run (job, pass->host, pass->cache, pass->isa);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pass->lock);

  for (guint i = 0; i < job->outputs->len; i++)
    pass->n_new_tiles += g_array_index (job->outputs, LqGoal, i).field->kept;
  pass->has_failed |= !has_memory;
  g_atomic_int_inc (&pass->n_finished);
  g_cond_broadcast (&pass->has_progressed);
  return has_memory;
}

static gboolean
run_pass (Pass *pass, LqRect rect)
{
  g_autoptr (GPtrArray) queue = lq_plan_jobs (pass->graph, rect, pass->host, pass->cache);

  pass->queue = queue;
  pass->n_finished = 0;
  lq_cache_make_room (pass->cache);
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

  while (width > LQ_JOB_WIDTH && (gint64) width * width > 8 * area)
    width /= 2;

  int height = (int) CLAMP (area / MIN (width, lq_rect_width (rect)) / LQ_JOB_WIDTH, 1, 256) * LQ_JOB_WIDTH;

  while (height < lq_rect_height (rect) && is_mostly_halo (pass->graph, rect, width, height))
    height *= 2;
  /* The cache has room to spare for a sliver, which would not pay for a pass of its own. */
  if (lq_rect_height (rect) < height + height / 8)
    height *= 2;

  LqRect start = lq_rect_snap (rect, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);
  LqRect passes = lq_rect_cells (lq_rect_move (rect, -start.left, -start.top), width, height);

  LQ_EACH_CELL (column, row, passes)
    {
      LqRect part = lq_rect_move (lq_cell_rect (column, row, width, height), start.left, start.top);

      if (!run_pass (pass, lq_rect_intersect (part, rect)))
        return FALSE;
    }
  return TRUE;
}

/* On a small layer whole tiles would be mostly waste, so each thread draws a strip without the cache. Returns
 * those jobs, or NULL if the layer is large or the style dear. */
static GPtrArray *
strips_if_small (const LqGraph *graph, LqRect rect, const LqHost *host)
{
  if (lq_rect_area (host->pixels.extents[LQ_SOURCE_LAYER]) > SMALL_LAYER_PIXELS)
    return NULL;

  g_autoptr (GPtrArray) strips = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_job_free);
  int count = (int) CLAMP (lq_rect_area (rect) / STRIP_MIN_PIXELS, 1, host->n_threads);
  int height = (lq_rect_height (rect) + count - 1) / count;

  for (LqRect strip = rect; strip.top < rect.bottom; strip.top += height)
    {
      LqJob *job = lq_job_new ();

      strip.bottom = MIN (strip.top + height, rect.bottom);
      g_ptr_array_add (strips, job);
      lq_job_add_output (job, (LqGoal) { graph->result, strip });
      lq_job_schedule (job, graph, FALSE);
      if (job->schedule->work > STRIP_MAX_VALUES)
        return NULL;
    }
  return g_steal_pointer (&strips);
}

static gboolean
run_strip (int index, gpointer data)
{
  const Pass *pass = data;

  return lq_job_run (pass->queue->pdata[index], pass->host, NULL, pass->isa);
}

gboolean
lq_cpu_render (const LqGraph *graph, LqRect rect, const LqHost *host, LqCache *cache)
{
  g_autoptr (GPtrArray) strips = strips_if_small (graph, rect, host);
  g_autoptr (LqCache) own = NULL;
  Pass pass = { graph, host, cache, lq_choose_isa (), strips };

  if (!strips && !cache)
    pass.cache = own = lq_cache_new ();
  if (strips ? !lq_host_share (host, (int) strips->len, run_strip, &pass) : !run_passes (&pass, rect))
    return FALSE;
  g_debug ("drew %dx%d with %s, computing %u tiles", lq_rect_width (rect), lq_rect_height (rect),
           lq_isa_name (pass.isa), pass.n_new_tiles);
  return TRUE;
}

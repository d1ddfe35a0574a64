#include "compute/job.h"

#include <string.h>

#include "compute/memory.h"
#include "compute/stream.h"

#define ISA_NAME(unused, isa) #isa,

const char *
lq_isa_name (LqIsa isa)
{
  static const char *const names[] = { LQ_EACH_ISA (ISA_NAME, ) };

  return names[isa];
}

LqIsa
lq_choose_isa (void)
{
  LqIsa best = LQ_ISA_baseline;

#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2"))
    best = LQ_ISA_avx2;
  if (__builtin_cpu_supports ("avx512vl") && __builtin_cpu_supports ("avx512bw")
      && __builtin_cpu_supports ("avx512dq"))
    best = LQ_ISA_avx512;
#endif
  for (LqIsa isa = 0; isa < best; isa++)
    if (g_strcmp0 (g_getenv ("LACQUER_SIMD"), lq_isa_name (isa)) == 0)
      return isa;
  return best;
}

LqJob *
lq_job_new (void)
{
  LqJob job = { lq_goals_new (), lq_goals_new (),
                g_ptr_array_new_with_free_func ((GDestroyNotify) lq_job_free) };

  return g_memdup2 (&job, sizeof job);
}

void
lq_job_free (LqJob *job)
{
  if (!job)
    return;
  g_array_unref (job->goals);
  g_array_unref (job->outputs);
  g_ptr_array_unref (job->parts);
  g_clear_pointer (&job->spent, g_array_unref);
  g_clear_pointer (&job->schedule, lq_schedule_free);
  g_free (job);
}

void
lq_job_add_output (LqJob *job, LqGoal output)
{
  g_array_append_val (job->outputs, output);
  lq_goals_add (job->goals, output);
}

void
lq_job_schedule (LqJob *job, const LqGraph *graph, gboolean uses_cache)
{
  job->schedule = lq_schedule_new (graph, (LqGoal *) job->goals->data, (int) job->goals->len, uses_cache);
}

const LqStep *
lq_job_goal_step (const LqJob *job, const LqField *field)
{
  for (int i = 0; job && i < job->schedule->n_steps; i++)
    if (job->schedule->steps[i].field == field && job->schedule->steps[i].goal >= 0)
      return &job->schedule->steps[i];
  return NULL;
}

static float *
step_at (float *arena, const LqStep *step, int channel, int x, int y)
{
  return arena + lq_step_offset (step, channel, x, y);
}

/* A flat step has one value throughout each channel. It holds a single row, which every y reads. */
static gboolean
is_flat (const LqStep *step)
{
  return step->plane.stride == 0;
}

static void
flatten (LqStep *step)
{
  step->plane.origin += (gint64) step->rect.top * step->plane.stride;
  step->plane.stride = 0;
}

static gboolean
has_one_value (float *arena, const LqStep *step, int channel, LqRect rect)
{
  gsize pixel = step->field->recipe.interleaved * sizeof (float), row_bytes = lq_rect_width (rect) * pixel;
  const char *first = (const char *) step_at (arena, step, channel, rect.left, rect.top);

  if (memcmp (first, first + pixel, row_bytes - pixel) != 0)
    return FALSE;
  for (int y = rect.bottom - 1; y > rect.top && !is_flat (step); y--)
    if (memcmp (first, (const char *) step_at (arena, step, channel, rect.left, y), row_bytes) != 0)
      return FALSE;
  return TRUE;
}

static void
read_source (float *arena, LqStep *step, const LqHost *host)
{
  LqRect rect = step->rect;

  if (lq_rect_is_empty (lq_rect_intersect (rect, host->pixels.extents[step->field->recipe.source])))
    rect.bottom = rect.top + 1;
  lq_host_read (host, step->field, rect, step_at (arena, step, 0, rect.left, rect.top), step->plane.stride);
  if (has_one_value (arena, step, 0, rect))
    flatten (step);
}

static void
fill_row (float *row, int width, LqWord value)
{
  for (int x = 0; x < width; x++)
    memcpy (row + x, &value, sizeof value);
}

/* Copies `part` of a step's channel from the tile that lies at `place`. */
static void
copy_from_tile (float *arena, const LqStep *step, int channel, LqRect part, const LqTileChannel *tile,
                LqRect place)
{
  float *first = step_at (arena, step, channel, part.left, part.top);
  const float *from =
      tile->values ? tile->values + (part.top - place.top) * LQ_TILE_WIDTH + (part.left - place.left) : first;
  gsize width = lq_rect_width (part), from_stride = tile->values ? LQ_TILE_WIDTH : 0;

  if (!tile->values)
    fill_row (first, (int) width, tile->constant);
  for (gsize row = !tile->values; row < (gsize) lq_rect_height (part); row++)
    memcpy (first + row * step->plane.stride, from + row * from_stride, width * sizeof (float));
}

static void
read_tiles (float *arena, LqStep *step, LqCache *cache)
{
  LqRect cells = lq_rect_cells (step->rect, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);
  const LqTile *first = lq_cache_find (cache, step->field, cells.left, cells.top);
  int channels = step->field->recipe.channels;
  gboolean is_all_alike = TRUE;

  LQ_EACH_CELL (column, row, cells)
    {
      const LqTile *tile = is_all_alike ? lq_cache_find (cache, step->field, column, row) : NULL;

      for (int c = 0; tile && c < channels; c++)
        is_all_alike &=
            !tile->channels[c].values && tile->channels[c].constant == first->channels[c].constant;
    }
  if (is_all_alike)
    {
      flatten (step);
      for (int c = 0; c < channels; c++)
        fill_row (step_at (arena, step, c, step->rect.left, 0), lq_rect_width (step->rect),
                  first->channels[c].constant);
      return;
    }
  LQ_EACH_CELL (column, row, cells)
    {
      LqRect place = lq_cell_rect (column, row, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);
      const LqTile *tile = lq_cache_find (cache, step->field, column, row);

      for (int c = 0; c < channels; c++)
        copy_from_tile (arena, step, c, lq_rect_intersect (place, step->rect), &tile->channels[c], place);
    }
}

static LqTile *
tile_at (LqCache *cache, const LqField *field, LqRect place)
{
  return lq_cache_find (cache, field, place.left / LQ_TILE_WIDTH, place.top / LQ_TILE_HEIGHT);
}

/* What would be evicted after the request goes now, so that a long chain of effects reuses its memory. */
static void
empty_spent_tiles (const GArray *spent, LqCache *cache)
{
  for (guint i = 0; i < spent->len; i++)
    {
      LqGoal place = g_array_index (spent, LqGoal, i);
      LqTile *tile = tile_at (cache, place.field, place.rect);

      for (int c = 0; c < place.field->recipe.channels; c++)
        g_clear_pointer (&tile->channels[c].values, lq_block_give_back);
      tile->is_filled = FALSE;
    }
}

static void
copy_to_block (float *block, const float *from, int stride, gboolean is_for_later)
{
  const gsize length = sizeof (float[LQ_TILE_WIDTH]);

  if (is_for_later)
    lq_stream_rows (block, length, from, stride * sizeof (float), length, LQ_TILE_HEIGHT);
  else
    /* GCC would turn a memcpy of this size into a string instruction that is several times slower. */
    for (gsize row = 0; row < LQ_TILE_HEIGHT; row++)
      memmove (block + row * LQ_TILE_WIDTH, from + row * stride, length);
}

static gboolean
write_tile (float *arena, const LqStep *step, LqRect place, LqCache *cache, gboolean is_for_later)
{
  LqTile *tile = tile_at (cache, step->field, place);

  for (int c = 0; c < step->field->recipe.channels; c++)
    {
      LqTileChannel *channel = &tile->channels[c];

      memcpy (&channel->constant, step_at (arena, step, c, place.left, place.top), sizeof channel->constant);
      if (has_one_value (arena, step, c, place))
        continue;
      channel->values = lq_block_take ();
      if (!channel->values)
        return FALSE;
      copy_to_block (channel->values, step_at (arena, step, c, place.left, place.top), step->plane.stride,
                     is_for_later);
    }
  tile->is_filled = TRUE;
  return TRUE;
}

static void
run_kernel (float *arena, const LqSchedule *schedule, LqStep *step, LqIsa isa)
{
  const LqRecipe *recipe = &step->field->recipe;
  LqPlane *planes = g_newa (LqPlane, recipe->n_inputs + 1);
  const float *table = recipe->table ? g_bytes_get_data (recipe->table, NULL) : NULL;
  LqRect rect = step->rect;
  gboolean stays_flat = !recipe->is_positional;

  lq_step_planes (schedule, step, planes);
  for (int k = 1; k <= recipe->n_inputs; k++)
    stays_flat = stays_flat && planes[k].stride == 0;
  if (stays_flat)
    rect.bottom = rect.top + 1;
  recipe->kernel->entries[isa](arena, planes, table, recipe->params, rect.left, rect.top, rect.right,
                               rect.bottom);
  /* A photograph's alpha is flat although its source is not. Looking costs little, as it stops at a
   * difference. */
  if (stays_flat || (recipe->channels == 1 && has_one_value (arena, step, 0, rect)))
    flatten (step);
}

static void
write_result (float *arena, const LqStep *step, int stride, LqRect rect, const LqHost *host)
{
  float *first = step_at (arena, step, 0, rect.left, rect.top);
  gsize row_bytes = (gsize) lq_rect_width (rect) * step->field->recipe.interleaved * sizeof (float);

  for (gsize row = 1; is_flat (step) && row < (gsize) lq_rect_height (rect); row++)
    memcpy (first + row * stride, first, row_bytes);
  host->pixels.write (host->pixels.data, rect, first, stride * (int) sizeof (float));
}

/* Points a step at its pixels in `lender`, whose arena starts `distance` values earlier. */
static void
borrow (float *arena, LqStep *step, const LqStep *lender, gint64 distance)
{
  gboolean is_alike = TRUE;

  step->plane = lender->plane;
  step->plane.origin -= distance;
  for (int c = 0; is_alike && c < step->field->recipe.channels; c++)
    is_alike = has_one_value (arena, step, c, step->rect);
  if (is_alike)
    flatten (step);
}

/* What a job's steps share. */
typedef struct
{
  const LqHost *host;
  LqCache *cache;
  LqIsa isa;
  const LqJob *whole; /* that the job is a part of, or NULL */
  gint64 whole_values;
} Context;

static gboolean
run_steps (const LqJob *job, float *arena, const Context *context)
{
  const LqSchedule *schedule = job->schedule;

  for (LqStep *step = schedule->steps; step < schedule->steps + schedule->n_steps; step++)
    {
      const LqStep *lender = step->is_given ? lq_job_goal_step (context->whole, step->field) : NULL;
      int stride = step->plane.stride;

      if (!step->is_given)
        run_kernel (arena, schedule, step, context->isa);
      else if (lender)
        borrow (arena, step, lender, context->whole_values);
      else if (step->field->kept)
        read_tiles (arena, step, context->cache);
      else
        read_source (arena, step, context->host);

      for (guint i = 0; step->goal >= 0 && i < job->outputs->len; i++)
        {
          LqGoal output = g_array_index (job->outputs, LqGoal, i);

          if (output.field == step->field && !step->field->kept)
            write_result (arena, step, stride, output.rect, context->host);
          else if (output.field == step->field
                   && !write_tile (arena, step, output.rect, context->cache, job->parts->len > 0))
            return FALSE;
        }
    }
  return TRUE;
}

gboolean
lq_job_run (const LqJob *job, const LqHost *host, LqCache *cache, LqIsa isa)
{
  Context context = { host, cache, isa, NULL, lq_schedule_lay_out (job->schedule) };
  gint64 part_values = 0;

  if (job->spent && lq_blocks_overflow ())
    empty_spent_tiles (job->spent, cache);
  for (guint i = 0; i < job->parts->len; i++)
    {
      gint64 values = lq_schedule_lay_out (((LqJob *) job->parts->pdata[i])->schedule);

      part_values = MAX (part_values, values);
    }

  float *arena = lq_arena_take (MIN (context.whole_values + part_values, G_MAXINT64 / 8));
  gboolean has_memory = arena && run_steps (job, arena, &context);

  context.whole = job;
  for (guint i = 0; has_memory && i < job->parts->len; i++)
    has_memory = run_steps (job->parts->pdata[i], arena + context.whole_values, &context);
  g_clear_pointer (&arena, lq_arena_give_back);
  return has_memory;
}

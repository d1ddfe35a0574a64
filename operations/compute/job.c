#include "compute/job.h"

#include <string.h>

#define CACHE_LINE 64

/* A thread holds on to an arena of up to this size between jobs. */
#define RETAINED_BYTES ((gsize) 24 << 20)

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

typedef struct
{
  gsize size;
  char bytes[];
} Scratch;

static GPrivate thread_scratch = G_PRIVATE_INIT (g_free);

static float *
get_arena (gsize size)
{
  Scratch *scratch = g_private_get (&thread_scratch);

  if (!scratch || scratch->size < size)
    {
      g_private_replace (&thread_scratch, NULL);
      scratch = g_try_malloc (sizeof *scratch + size + CACHE_LINE);
      if (!scratch)
        return NULL;
      scratch->size = size;
      g_private_set (&thread_scratch, scratch);
    }
  return (float *) (scratch->bytes + (-(guintptr) scratch->bytes & (CACHE_LINE - 1)));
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
has_one_value (float *arena, const LqStep *step, LqRect rect)
{
  gsize pixel = step->field->recipe.interleaved, row_bytes = lq_rect_width (rect) * pixel * sizeof (float);

  for (int c = 0; !is_flat (step) && c < step->field->recipe.channels; c++)
    {
      const float *first = step_at (arena, step, c, rect.left, rect.top);

      if (memcmp (first, first + pixel, row_bytes - pixel * sizeof (float)) != 0)
        return FALSE;
      for (int y = rect.bottom - 1; y > rect.top; y--)
        if (memcmp (first, step_at (arena, step, c, rect.left, y), row_bytes) != 0)
          return FALSE;
    }
  return TRUE;
}

static void
read_source (float *arena, LqStep *step, const LqHost *host)
{
  LqRect rect = step->rect;

  if (lq_rect_is_empty (lq_rect_intersect (rect, host->extents[step->field->recipe.source])))
    rect.bottom = rect.top + 1;
  lq_host_read (host, step->field, rect, step_at (arena, step, 0, rect.left, rect.top), step->plane.stride);
  if (has_one_value (arena, step, rect))
    flatten (step);
}

/* Copies `part` of the step from the tile whose corner is that of `place`. */
static void
copy_from_tile (float *arena, const LqStep *step, LqRect part, const LqTile *tile, LqRect place)
{
  int width = lq_rect_width (part);

  for (int c = 0; c < step->field->recipe.channels; c++)
    {
      float *first = step_at (arena, step, c, part.left, part.top);
      const float *from = first;

      /* Words, as some fields hold integers that would be NaN as floats. */
      for (int x = 0; tile->is_flat && x < width; x++)
        memcpy (first + x, tile->values + c, sizeof (float));
      if (!tile->is_flat)
        from = tile->values + c * LQ_TILE_AREA + (gsize) (part.top - place.top) * LQ_TILE_WIDTH
               + (part.left - place.left);
      for (gsize row = tile->is_flat; row < (gsize) lq_rect_height (part); row++)
        memcpy (first + row * step->plane.stride, from + (tile->is_flat ? 0 : row * LQ_TILE_WIDTH),
                width * sizeof (float));
    }
}

static void
read_tiles (float *arena, LqStep *step, LqCache *cache)
{
  LqRect cells = lq_rect_cells (step->rect, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);
  g_autofree const LqTile **tiles = g_new (const LqTile *, lq_rect_area (cells));
  const LqTile **tile = tiles;
  gboolean is_all_alike = TRUE;

  LQ_EACH_CELL (column, row, cells)
    {
      *tile = lq_cache_find (cache, step->field, column, row);
      is_all_alike =
          is_all_alike && (*tile)->is_flat
          && memcmp ((*tile)->values, tiles[0]->values, step->field->recipe.channels * sizeof (float)) == 0;
      tile++;
    }
  tile = tiles;
  if (is_all_alike)
    {
      flatten (step);
      copy_from_tile (arena, step, (LqRect) { step->rect.left, 0, step->rect.right, 1 }, *tile, step->rect);
      return;
    }
  LQ_EACH_CELL (column, row, cells)
    {
      LqRect place = lq_cell_rect (column, row, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);

      copy_from_tile (arena, step, lq_rect_intersect (place, step->rect), *tile++, place);
    }
}

static gboolean
write_tiles (float *arena, const LqStep *step, LqCache *cache)
{
  LqRect cells = lq_rect_cells (step->rect, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);
  int channels = step->field->recipe.channels;

  LQ_EACH_CELL (column, row, cells)
    {
      LqTile *tile = lq_cache_find (cache, step->field, column, row);
      LqRect place = lq_cell_rect (column, row, LQ_TILE_WIDTH, LQ_TILE_HEIGHT);

      if (!tile || tile->values)
        continue;
      if (!lq_tile_allocate (tile, channels, has_one_value (arena, step, place)))
        return FALSE;

      float *to = tile->values;
      gsize width = tile->is_flat ? 1 : LQ_TILE_WIDTH;

      for (int c = 0; c < channels; c++)
        for (int y = place.top; y < (tile->is_flat ? place.top + 1 : place.bottom); y++, to += width)
          memcpy (to, step_at (arena, step, c, place.left, y), width * sizeof (float));
    }
  return TRUE;
}

static void
run_kernel (float *arena, const LqSchedule *schedule, LqStep *step, LqIsa isa)
{
  const LqRecipe *recipe = &step->field->recipe;
  LqPlane *planes = g_newa (LqPlane, recipe->n_inputs + 1);
  LqCall call = { arena, planes, recipe->table ? g_bytes_get_data (recipe->table, NULL) : NULL };
  LqRect rect = step->rect;
  gboolean stays_flat = !recipe->is_positional;

  lq_step_planes (schedule, step, planes);
  for (int k = 1; k <= recipe->n_inputs; k++)
    stays_flat = stays_flat && planes[k].stride == 0;
  if (stays_flat)
    rect.bottom = rect.top + 1;
  recipe->kernel->entries[isa](&call, recipe->params, rect.left, rect.top, rect.right, rect.bottom);
  if (stays_flat)
    flatten (step);
}

static void
write_result (float *arena, const LqStep *step, int stride, LqRect wanted, const LqHost *host)
{
  LqRect rect = lq_rect_intersect (step->rect, wanted);
  float *first = step_at (arena, step, 0, rect.left, rect.top);
  gsize row_bytes = (gsize) lq_rect_width (rect) * step->field->recipe.interleaved * sizeof (float);

  for (gsize row = 1; is_flat (step) && row < (gsize) lq_rect_height (rect); row++)
    memcpy (first + row * stride, first, row_bytes);
  host->write (host->data, rect, first, stride * (int) sizeof (float));
}

gboolean
lq_job_run (LqSchedule *schedule, LqRect wanted, const LqHost *host, LqCache *cache, LqIsa isa)
{
  gsize size = lq_schedule_lay_out (schedule) * sizeof (float);
  float *arena = get_arena (size);
  gboolean has_memory = arena != NULL;

  for (LqStep *step = schedule->steps; has_memory && step < schedule->steps + schedule->n_steps; step++)
    {
      int stride = step->plane.stride;

      if (!step->is_given)
        run_kernel (arena, schedule, step, isa);
      else if (step->field->kept)
        read_tiles (arena, step, cache);
      else
        read_source (arena, step, host);

      if (step->goal >= 0 && step->field->kept)
        has_memory = write_tiles (arena, step, cache);
      else if (step->goal >= 0)
        write_result (arena, step, stride, wanted, host);
    }
  if (size > RETAINED_BYTES)
    g_private_replace (&thread_scratch, NULL);
  return has_memory;
}

#include "compute/opencl.h"

#include <string.h>

#include "compute/schedule.h"

/* GEGL finds each tile under one lock, so more readers than this mostly wait for each other. */
#define MOST_READERS 6
#define STRIP_HEIGHT 128 /* that of GEGL's tiles, so that each is found once */

/* Moves a step's pixels between the host's buffers and pinned memory, which is laid out as the step is. */
typedef struct
{
  const LqHost *host;
  const LqStep *step;
  LqRect rect;
  float *pixels; /* the first of `rect` */
} Transfer;

static gsize
count_bytes (const Transfer *transfer)
{
  gsize last_row = (gsize) lq_rect_width (transfer->rect) * transfer->step->field->recipe.interleaved;

  return ((gsize) (lq_rect_height (transfer->rect) - 1) * transfer->step->plane.stride + last_row)
         * sizeof (float);
}

static gsize
arena_offset (const Transfer *transfer)
{
  return lq_step_offset (transfer->step, 0, transfer->rect.left, transfer->rect.top) * sizeof (float);
}

static LqRect
strips_of (const Transfer *transfer)
{
  return lq_rect_cells (transfer->rect, 1, STRIP_HEIGHT);
}

static gboolean
move_strip (int index, gpointer data)
{
  const Transfer *transfer = data;
  int row = strips_of (transfer).top + index, stride = transfer->step->plane.stride;
  LqRect strip = lq_rect_intersect (
      transfer->rect, (LqRect) { -LQ_FAR, row * STRIP_HEIGHT, LQ_FAR, (row + 1) * STRIP_HEIGHT });
  float *pixels = transfer->pixels + (gsize) (strip.top - transfer->rect.top) * stride;

  if (transfer->step->is_given)
    lq_host_read (transfer->host, transfer->step->field, strip, pixels, stride);
  else
    transfer->host->pixels.write (transfer->host->pixels.data, strip, pixels, stride * (int) sizeof (float));
  return TRUE;
}

static gboolean
run_transfer (LqOpenclDevice *device, Transfer transfer, GError **error)
{
  gsize size = count_bytes (&transfer), offset = arena_offset (&transfer);
  gboolean is_upload = transfer.step->is_given;
  LqHost movers = { .n_threads = MIN (transfer.host->n_threads, is_upload ? MOST_READERS : G_MAXINT) };

  if (!lq_device_buffer_reserve (device, &device->staging, size, TRUE, error))
    return FALSE;
  transfer.pixels = device->staging.mapped;
  if (!is_upload
      && !LQ_CL (error, EnqueueReadBuffer, device->queue, device->arena.memory, CL_TRUE, offset, size,
                 transfer.pixels, 0, NULL, NULL))
    return FALSE;
  lq_host_share (&movers, lq_rect_height (strips_of (&transfer)), move_strip, &transfer);
  return !is_upload
         || LQ_CL (error, EnqueueWriteBuffer, device->queue, device->arena.memory, CL_TRUE, offset, size,
                   transfer.pixels, 0, NULL, NULL);
}

/* Where a step's planes and parameters start among the launches, and where its table does, in values. */
typedef struct
{
  cl_int planes, table;
} Launch;

static cl_int
append_aligned (GByteArray *bytes, gconstpointer data, gsize size)
{
  guint start = (bytes->len + 15) & ~15U;

  g_byte_array_set_size (bytes, start);
  g_byte_array_append (bytes, data, size);
  return (cl_int) (start / sizeof (float));
}

static gboolean
upload_launches (LqOpenclDevice *device, const LqSchedule *schedule, Launch *launches, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  for (int i = 0; i < schedule->n_steps; i++)
    {
      const LqRecipe *recipe = &schedule->steps[i].field->recipe;
      g_autofree LqPlane *planes = g_new (LqPlane, recipe->n_inputs + 1);

      if (schedule->steps[i].is_given)
        continue;
      lq_step_planes (schedule, &schedule->steps[i], planes);
      launches[i].planes = append_aligned (bytes, planes, (recipe->n_inputs + 1) * sizeof *planes);
      g_byte_array_append (bytes, recipe->params, recipe->params_size);
      if (recipe->table)
        launches[i].table =
            append_aligned (bytes, g_bytes_get_data (recipe->table, NULL), g_bytes_get_size (recipe->table));
    }
  return lq_device_buffer_reserve (device, &device->launches, bytes->len, FALSE, error)
         && LQ_CL (error, EnqueueWriteBuffer, device->queue, device->launches.memory, CL_TRUE, 0, bytes->len,
                   bytes->data, 0, NULL, NULL);
}

/* One size for every launch of a kernel, since some drivers compile it again for each. */
static gboolean
choose_group (const LqOpenclDevice *device, cl_kernel kernel, size_t group[2], GError **error)
{
  size_t limit = 1;

  if (!LQ_CL (error, GetKernelWorkGroupInfo, kernel, device->id, CL_KERNEL_WORK_GROUP_SIZE, sizeof limit,
              &limit, NULL))
    return FALSE;
  group[0] = CLAMP (limit, 1, 32);
  group[1] = CLAMP (limit / group[0], 1, 4);
  return TRUE;
}

static gboolean
launch_step (const LqOpenclDevice *device, const LqStep *step, Launch launch, GError **error)
{
  const LqRecipe *recipe = &step->field->recipe;
  cl_kernel kernel = lq_opencl_find_kernel (device, recipe->kernel);
  LqRect rect = step->rect;
  const cl_int numbers[] = { launch.planes, recipe->n_inputs + 1, launch.table, rect.left,
                             rect.top,      rect.right,           rect.bottom };
  size_t width = lq_rect_width (rect), height = lq_rect_height (rect);
  size_t items[] = { recipe->kernel->shape == LQ_ROWS ? height : width,
                     recipe->kernel->shape == LQ_ROWS ? width : height };

  size_t group[2];

  if (!choose_group (device, kernel, group, error))
    return FALSE;
  if (recipe->kernel->shape != LQ_SPANS)
    items[1] = (items[1] + LQ_DEVICE_RUN - 1) / LQ_DEVICE_RUN;
  for (int axis = 0; axis < 2; axis++)
    items[axis] = (items[axis] + group[axis] - 1) / group[axis] * group[axis];

  if (!LQ_CL (error, SetKernelArg, kernel, 0, sizeof (cl_mem), (gconstpointer) &device->arena.memory)
      || !LQ_CL (error, SetKernelArg, kernel, 1, sizeof (cl_mem), (gconstpointer) &device->launches.memory))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (!LQ_CL (error, SetKernelArg, kernel, i + 2, sizeof numbers[i], &numbers[i]))
      return FALSE;
  return LQ_CL (error, EnqueueNDRangeKernel, device->queue, kernel, 2, NULL, items, group, 0, NULL, NULL);
}

static gboolean
run_schedule (LqOpenclDevice *device, const LqSchedule *schedule, LqRect rect, const LqHost *host,
              GError **error)
{
  g_autofree Launch *launches = g_new0 (Launch, schedule->n_steps);

  if (!upload_launches (device, schedule, launches, error))
    return FALSE;
  for (int i = 0; i < schedule->n_steps; i++)
    {
      const LqStep *step = &schedule->steps[i];

      if (step->is_given ? !run_transfer (device, (Transfer) { host, step, step->rect }, error)
                         : !launch_step (device, step, launches[i], error))
        return FALSE;
    }
  return run_transfer (device, (Transfer) { host, &schedule->steps[schedule->n_steps - 1], rect }, error);
}

static LqSchedule *
schedule_block (const LqGraph *graph, LqRect rect, gsize *bytes)
{
  LqSchedule *schedule = lq_schedule_new (graph, &(LqGoal) { graph->result, rect }, 1, FALSE);

  *bytes = lq_schedule_lay_out (schedule) * sizeof (float);
  return schedule;
}

gboolean
lq_opencl_render (LqOpenclDevice *device, const LqGraph *graph, LqRect rect, const LqHost *host,
                  GError **error)
{
  LqRect block = rect;
  gsize bytes = 0, before = G_MAXSIZE;

  /* Halve the block until it fits, with room to spare for blocks that lie less conveniently. */
  for (lq_schedule_free (schedule_block (graph, block, &bytes)); bytes > device->max_arena / 8 * 7;
       lq_schedule_free (schedule_block (graph, block, &bytes)))
    {
      if (bytes > before / 8 * 7)
        return FALSE;
      before = bytes;
      if (lq_rect_width (block) > lq_rect_height (block))
        block.right -= lq_rect_width (block) / 2;
      else
        block.bottom -= lq_rect_height (block) / 2;
    }

  int width = lq_rect_width (block), height = lq_rect_height (block);
  LqRect blocks = lq_rect_cells (lq_rect_move (rect, -rect.left, -rect.top), width, height);

  LQ_EACH_CELL (column, row, blocks)
    {
      LqRect part = lq_rect_intersect (rect, lq_rect_move (block, column * width, row * height));
      g_autoptr (LqSchedule) schedule = schedule_block (graph, part, &bytes);

      if (bytes > device->max_arena || !lq_device_buffer_reserve (device, &device->arena, bytes, FALSE, error)
          || !run_schedule (device, schedule, part, host, error))
        return FALSE;
    }
  return TRUE;
}

#include "compute/device.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "compute/cpu.h"
#include "compute/opencl.h"

/* Under `auto`, smaller requests always go to the CPU, whose cache serves them. */
#define LEAST_GPU_PIXELS (1 << 19)

/* Under `auto`, a GPU is opened once larger requests have taken this long, so that a one-off job never pays.
 */
#define WARM_UP_AFTER (100 * G_TIME_SPAN_MILLISECOND)

static GMutex device_lock; /* held for any use of the device */
static LqOpenclDevice *device;
static int is_unusable; /* atomic */

static void
give_up (const GError *error, gboolean was_asked_for)
{
  if (g_atomic_int_exchange (&is_unusable, TRUE))
    return;
  if (was_asked_for || !g_error_matches (error, LQ_OPENCL_ERROR, LQ_OPENCL_ABSENT))
    g_warning (_ ("OpenCL failed (%s), so Lacquer draws on the CPU"), error->message);
}

void
lq_device_stop (void)
{
  g_atomic_int_set (&is_unusable, TRUE);
  g_mutex_lock (&device_lock);
  g_mutex_unlock (&device_lock);
}

/* The graph's kernels that are not built yet. */
static GPtrArray *
list_unbuilt (const LqGraph *graph)
{
  GPtrArray *kernels = g_ptr_array_new ();

  for (guint i = 0; i < graph->fields->len; i++)
    {
      const LqKernel *kernel = lq_graph_field (graph, i)->recipe.kernel;

      if (kernel && !(device && lq_opencl_find_kernel (device, kernel)))
        g_ptr_array_add (kernels, (gpointer) kernel);
    }
  return kernels;
}

static gboolean
build (const GPtrArray *kernels, gboolean was_asked_for)
{
  g_autoptr (GError) error = NULL;

  if (!device && !g_atomic_int_get (&is_unusable))
    device = lq_opencl_device_open (was_asked_for, &error);
  for (guint i = 0; i < kernels->len && !error && !g_atomic_int_get (&is_unusable); i++)
    lq_opencl_build_kernel (device, kernels->pdata[i], &error);
  if (error)
    give_up (error, was_asked_for);
  return !g_atomic_int_get (&is_unusable);
}

static gpointer
build_in_background (gpointer data)
{
  g_autoptr (GPtrArray) kernels = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&device_lock);

  build (kernels, FALSE);
  return NULL;
}

static void
start_building (GPtrArray *kernels)
{
  static gboolean has_hook;
  GThread *thread = g_thread_try_new ("lacquer-opencl", build_in_background, g_ptr_array_ref (kernels), NULL);

  has_hook = has_hook || atexit (lq_device_stop) == 0;
  if (thread)
    g_thread_unref (thread);
  else
    g_ptr_array_unref (kernels);
}

/* The caller holds the device's lock. Returns whether the request was drawn. */
static gboolean
render_on_device (const LqGraph *graph, LqRect rect, const LqHost *host, gboolean waits)
{
  g_autoptr (GPtrArray) unbuilt = list_unbuilt (graph);
  g_autoptr (GError) error = NULL;

  if (!waits && unbuilt->len)
    {
      start_building (unbuilt);
      return FALSE;
    }
  if (!build (unbuilt, waits))
    return FALSE;
  if (lq_opencl_render (device, graph, rect, host, &error))
    {
      g_debug ("drew %dx%d with OpenCL on %s", lq_rect_width (rect), lq_rect_height (rect), device->name);
      return TRUE;
    }
  if (error)
    give_up (error, waits);
  return FALSE;
}

/* How long each side took for like requests of like graphs, in microseconds per megapixel. */
typedef struct
{
  guint kind;
  int n_runs[2]; /* indexed by whether it is the GPU */
  double pace[2];
} Record;

static GMutex record_lock;
static Record records[64];
static GTimeSpan total_time;

static guint
kind_of (const LqGraph *graph, LqRect rect)
{
  guint kind = g_bit_storage (lq_rect_area (rect));

  for (guint i = 0; i < graph->fields->len; i++)
    {
      const LqRecipe *recipe = &lq_graph_field (graph, i)->recipe;

      kind = kind * 31 + (recipe->kernel ? g_str_hash (recipe->kernel->name) : (guint) recipe->interleaved);
      kind = kind * 31 + (recipe->n_inputs ? g_bit_storage (recipe->inputs[0].reach_x) : 0);
    }
  return kind;
}

static Record *
record_for (guint kind)
{
  Record *record = &records[kind % G_N_ELEMENTS (records)];

  if (record->kind != kind)
    *record = (Record) { kind };
  return record;
}

/* Each side runs twice before it is judged, because a first run allocates. */
static gboolean
gpu_may_win (guint kind)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&record_lock);
  const Record *record = record_for (kind);

  return total_time >= WARM_UP_AFTER && record->n_runs[FALSE] >= 2
         && (record->n_runs[TRUE] < 2 || record->pace[TRUE] < record->pace[FALSE]);
}

static void
note_time (guint kind, gboolean is_gpu, GTimeSpan time, LqRect rect)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&record_lock);
  Record *record = record_for (kind);
  double pace = (double) time * 1e6 / (double) lq_rect_area (rect);

  record->n_runs[is_gpu] = MIN (record->n_runs[is_gpu] + 1, 3);
  record->pace[is_gpu] = record->n_runs[is_gpu] <= 2 ? pace : (3 * record->pace[is_gpu] + pace) / 4;
  total_time += time;
}

static gboolean
render_on_faster (const LqGraph *graph, LqRect rect, const LqHost *host, LqCache *cache)
{
  guint kind = kind_of (graph, rect);
  gint64 start = g_get_monotonic_time ();
  gboolean is_on_gpu = FALSE;

  if (gpu_may_win (kind) && g_mutex_trylock (&device_lock))
    {
      is_on_gpu = render_on_device (graph, rect, host, FALSE);
      g_mutex_unlock (&device_lock);
    }
  if (!is_on_gpu && !lq_cpu_render (graph, rect, host, cache))
    return FALSE;
  note_time (kind, is_on_gpu, g_get_monotonic_time () - start, rect);
  return TRUE;
}

gboolean
lq_device_render (const LqGraph *graph, LqRect rect, const LqHost *host, LqCache *cache)
{
  const char *choice = g_atomic_int_get (&is_unusable) ? "cpu" : g_getenv ("LACQUER_DEVICE");

  if (choice && g_ascii_strcasecmp (choice, "opencl") == 0)
    {
      g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&device_lock);

      if (render_on_device (graph, rect, host, TRUE))
        return TRUE;
    }
  else if (!(choice && g_ascii_strcasecmp (choice, "cpu") == 0) && lq_rect_area (rect) >= LEAST_GPU_PIXELS)
    return render_on_faster (graph, rect, host, cache);
  return lq_cpu_render (graph, rect, host, cache);
}

/* Several layers render at once, each on several threads, and evict each other's tiles. tools/sanitize runs
 * this under the thread sanitizer. */
#include <dlfcn.h>
#include <pthread.h>

#include "compute/cpu.h"
#include "in-memory.h"

#define N_LAYERS 3
#define SIDE 1100

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>

/* The sanitizer cannot see into GLib's locks. */
void
g_mutex_lock (GMutex *mutex)
{
  ((void (*) (GMutex *)) dlsym (RTLD_NEXT, "g_mutex_lock")) (mutex);
  __tsan_acquire (mutex);
}

void
g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  ((void (*) (GMutex *)) dlsym (RTLD_NEXT, "g_mutex_unlock")) (mutex);
}
#endif

typedef struct
{
  LqWorker *worker;
  gpointer data;
} Work;

static void *
run_work (void *data)
{
  const Work *work = data;

  work->worker (work->data);
  return NULL;
}

static void
run_on_two_threads (int count, LqWorker *worker, gpointer data)
{
  Work work = { worker, data };
  pthread_t other;

  pthread_create (&other, NULL, run_work, &work);
  worker (data);
  pthread_join (other, NULL);
}

typedef struct
{
  Memory memory;
  LqHost host;
  LqPlan *plan;
  pthread_t thread;
} Layer;

static void *
render_twice (void *data)
{
  const Layer *layer = data;
  LqCache *cache = lq_cache_new ();

  for (int round = 0; round < 2; round++)
    {
      g_assert_true (lq_cpu_render (layer->plan->graph, layer->plan->setting.box, &layer->host, cache));
      lq_cache_invalidate (cache, layer->plan->graph, LQ_SOURCE_LAYER, (LqRect) { 100, 100, 300, 300 });
    }
  lq_cache_free (cache);
  return NULL;
}

static void
test_layers_share_the_cache (void)
{
  g_autoptr (Picture) noise = picture_new (SIDE, SIDE);
  g_autoptr (LqStyle) style = lq_style_new ();
  Layer layers[N_LAYERS];

  for (int i = 0; i < SIDE * SIDE; i++)
    noise->pixels[i][3] = lq_random (i, 0, 0);
  /* Between them, the layers' blurs are a third more than the cache holds. */
  for (gint64 bytes = 0; bytes < LQ_CACHE_BYTES * 4 / 3;
       bytes += (gint64) sizeof (float) * SIDE * SIDE * N_LAYERS)
    lq_set_number (lq_style_add (style, "drop-shadow"), "size", 2 + style->effects->len, NULL);

  g_autoptr (Picture) expected = draw_in_memory (noise, style);

  for (Layer *layer = layers; layer < layers + N_LAYERS; layer++)
    {
      layer->memory = (Memory) { noise, g_new (float, 4 * SIDE * SIDE), 4 };
      layer->host = memory_host (&layer->memory);
      layer->host.n_threads = 2;
      layer->host.distribute = run_on_two_threads;
      layer->plan = plan_in_memory (&layer->host, style);
    }
  for (Layer *layer = layers; layer < layers + N_LAYERS; layer++)
    pthread_create (&layer->thread, NULL, render_twice, layer);
  for (Layer *layer = layers; layer < layers + N_LAYERS; layer++)
    {
      pthread_join (layer->thread, NULL);
      g_assert_cmpmem (layer->memory.output, sizeof (float[SIDE][SIDE][4]), expected->pixels,
                       sizeof (float[SIDE][SIDE][4]));
      g_free (layer->memory.output);
      lq_plan_free (layer->plan);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/threads/layers-share-the-cache", test_layers_share_the_cache);
  return g_test_run ();
}

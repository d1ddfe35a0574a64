/* Several layers render at once, take turns with the crew, and evict each other's tiles. tools/sanitize runs
 * this under the thread sanitizer. */
#include <dlfcn.h>
#include <pthread.h>

#include "compute/memory.h"
#include "in-memory.h"
#include "support/by-name.h"

#define N_LAYERS 3
#define SIDE 520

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

void
g_cond_wait (GCond *condition, GMutex *mutex)
{
  __tsan_release (mutex);
  ((void (*) (GCond *, GMutex *)) dlsym (RTLD_NEXT, "g_cond_wait")) (condition, mutex);
  __tsan_acquire (mutex);
}

gboolean
g_mutex_trylock (GMutex *mutex)
{
  gboolean is_locked = ((gboolean (*) (GMutex *)) dlsym (RTLD_NEXT, "g_mutex_trylock")) (mutex);

  if (is_locked)
    __tsan_acquire (mutex);
  return is_locked;
}
#endif

typedef struct
{
  const Picture *layer, *expected;
  const LqStyle *style;
} Work;

static void *
render_twice (void *data)
{
  const Work *work = data;
  LqRenderer *renderer = lq_renderer_new ();

  lq_renderer_set_style (renderer, lq_style_copy (work->style));
  for (int round = 0; round < 2; round++)
    {
      g_autoptr (Picture) drawn = render_in_memory (renderer, work->layer, NULL, LQ_BACKDROP_UNSEEN);

      g_assert_cmpfloat (picture_difference (drawn, work->expected), ==, 0);
      lq_renderer_invalidate (renderer, LQ_SOURCE_LAYER, (LqRect) { 100, 100, 300, 300 });
    }
  lq_renderer_free (renderer);
  return NULL;
}

static void
test_layers_share_the_cache (void)
{
  g_autoptr (Picture) noise = picture_new (SIDE, SIDE);
  g_autoptr (LqStyle) style = lq_style_new ();
  pthread_t threads[N_LAYERS];

  for (int i = 0; i < SIDE * SIDE; i++)
    noise->pixels[i][3] = lq_random (i, 0, 0);
  lq_renderers_set_limits (1, 128 << 20);
  /* Between them, the layers' blurs are a third more than the cache holds. */
  for (gint64 bytes = 0; bytes < lq_memory_share (LQ_MEMORY_FIELDS) * 4 / 3;
       bytes += (gint64) sizeof (float) * SIDE * SIDE * N_LAYERS)
    lq_set_number (lq_style_add (style, "drop-shadow"), "size", 2 + style->effects->len, NULL);

  g_autoptr (Picture) expected = draw_in_memory (noise, style);
  Work work = { noise, expected, style };

  lq_renderers_set_limits (4, 128 << 20);
  for (int i = 0; i < N_LAYERS; i++)
    pthread_create (&threads[i], NULL, render_twice, &work);
  for (int i = 0; i < N_LAYERS; i++)
    pthread_join (threads[i], NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/threads/layers-share-the-cache", test_layers_share_the_cache);
  return g_test_run ();
}

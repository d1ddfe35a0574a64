#include "compute/host.h"

#include <string.h>

#include "compute/crew.h"

void
lq_host_read (const LqHost *host, const LqField *source, LqRect rect, float *pixels, int stride)
{
  gsize interleaved = source->recipe.interleaved;
  LqRect present = lq_rect_intersect (rect, host->pixels.extents[source->recipe.source]);

  for (gsize row = 0; !lq_rect_equal (present, rect) && row < (gsize) lq_rect_height (rect); row++)
    memset (pixels + row * stride, 0, lq_rect_width (rect) * interleaved * sizeof *pixels);
  if (!lq_rect_is_empty (present))
    host->pixels.read (host->pixels.data, source->recipe.source, present,
                       pixels + (gsize) (present.top - rect.top) * stride
                           + (present.left - rect.left) * interleaved,
                       stride * (int) sizeof *pixels);
}

typedef struct
{
  gboolean (*task) (int index, gpointer data);
  gpointer data;
  int count;
  int next, has_failed; /* atomic */
} Queue;

static void
work (gpointer data)
{
  Queue *queue = data;

  while (!g_atomic_int_get (&queue->has_failed))
    {
      int index = g_atomic_int_add (&queue->next, 1);

      if (index >= queue->count)
        return;
      if (!queue->task (index, queue->data))
        g_atomic_int_set (&queue->has_failed, TRUE);
    }
}

gboolean
lq_host_share (const LqHost *host, int count, gboolean (*task) (int index, gpointer data), gpointer data)
{
  Queue queue = { task, data, count };

  if (count > 0)
    lq_crew_distribute (MIN (count, host->n_threads), work, &queue);
  return !g_atomic_int_get (&queue.has_failed);
}

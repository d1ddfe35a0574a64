#include "render/holes.h"

#include "compute/device.h"
#include "kernels/remap.h"

/* A bit for each pixel of `rect`, as the kernel `bitmap` takes them. */
typedef struct
{
  LqBitmapParams layout;
  guint32 *words;
  const LqPixelAccess *layer;
  GMutex lock;
} Bitmap;

static guint32 *
word_at (const Bitmap *map, int x, int y)
{
  return &map->words[(gsize) y * map->layout.row_words + x / 32];
}

static gboolean
is_open (const Bitmap *map, int x, int y)
{
  return x >= 0 && y >= 0 && x < map->layout.width && y < map->layout.height
         && (*word_at (map, x, y) >> x % 32 & 1);
}

static void
read_layer (gpointer data, LqSource source, LqRect rect, gpointer pixels, int row_bytes)
{
  const LqPixelAccess *layer = ((Bitmap *) data)->layer;

  layer->read (layer->data, source, rect, pixels, row_bytes);
}

static void
mark_open (gpointer data, LqRect rect, gconstpointer pixels, int row_bytes)
{
  Bitmap *map = data;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&map->lock);

  rect = lq_rect_move (rect, -map->layout.left, -map->layout.top);
  for (int y = rect.top; y < rect.bottom; y++)
    {
      const float *coverage = (const float *) ((const char *) pixels + (gsize) (y - rect.top) * row_bytes);

      for (int x = rect.left; x < rect.right; x++)
        *word_at (map, x, y) |= (guint32) (coverage[x - rect.left] < 0.5f) << x % 32;
    }
}

/* Clears all that is open and joined to the seed, a run of a row at a time. */
static void
flood (const Bitmap *map, GArray *seeds, int seed_x, int seed_y)
{
  g_array_append_vals (seeds, (int[]) { seed_x, seed_y }, 2);
  while (seeds->len > 0)
    {
      int x = g_array_index (seeds, int, seeds->len - 2), y = g_array_index (seeds, int, seeds->len - 1);
      gboolean was_open[2] = { FALSE, FALSE };

      g_array_set_size (seeds, seeds->len - 2);
      while (is_open (map, x, y) && is_open (map, x - 1, y))
        x--;
      for (; is_open (map, x, y); x++)
        {
          *word_at (map, x, y) &= ~(1U << x % 32);
          for (int side = 0; side < 2; side++)
            {
              int next = side ? y + 1 : y - 1;

              if (is_open (map, x, next) && !was_open[side])
                g_array_append_vals (seeds, (int[]) { x, next }, 2);
              was_open[side] = is_open (map, x, next);
            }
        }
    }
}

static gboolean
find_holes (LqPlan *plan, LqField *coverage, LqRect rect, Bitmap *map)
{
  LqHost host = *plan->host;
  g_autoptr (GArray) seeds = g_array_new (FALSE, FALSE, sizeof (int));

  host.pixels.read = read_layer;
  host.pixels.write = mark_open;
  host.pixels.data = map;
  lq_graph_finish (plan->graph, coverage);

  gboolean has_memory = lq_device_render (plan->graph, rect, &host, NULL);

  for (int y = 0; y < map->layout.height; y++)
    for (int x = 0; x < map->layout.width;
         x += y == 0 || y == map->layout.height - 1 ? 1 : map->layout.width - 1)
      flood (map, seeds, x, y);
  return has_memory;
}

LqField *
lq_holes (LqPlan *plan, LqField *coverage, LqRect rect)
{
  plan->uses_survey = plan->reads_pixels = TRUE;
  /* Until the layer can be read, one pixel stands for it. */
  rect = plan->host ? lq_rect_grow (rect, 1, 1) : (LqRect) { 0, 0, 1, 1 };

  Bitmap map = { { rect.left, rect.top, lq_rect_width (rect), lq_rect_height (rect),
                   lq_rect_width (rect) / 32 + 1 },
                 .layer = plan->host ? &plan->host->pixels : NULL };
  gsize size = sizeof (guint32) * map.layout.row_words * map.layout.height;

  map.words = g_try_malloc0 (size);
  g_mutex_init (&map.lock);
  if ((!map.words || (plan->host && !find_holes (plan, coverage, rect, &map))) && !plan->error)
    g_set_error_literal (&plan->error, LQ_ERROR, LQ_ERROR_LIMIT,
                         _ ("there is not enough memory to draw the effects"));
  g_mutex_clear (&map.lock);
  return lq_field (plan->graph, LQ_RUN (bitmap, map.layout),
                   .table = g_bytes_new_take (map.words, map.words ? size : 0));
}

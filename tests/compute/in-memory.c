#include "in-memory.h"

#include <string.h>

#include "compute/cpu.h"

typedef struct
{
  const Picture *layer;
  float *output;
  int interleaved; /* values to a pixel of the output */
  const Picture *backdrop;
} Memory;

static void
read_pixels (gpointer data, LqSource source, LqRect rect, gpointer pixels, int row_bytes)
{
  const Memory *memory = data;

  for (int y = rect.top; y < rect.bottom; y++)
    memcpy ((char *) pixels + (gsize) (y - rect.top) * row_bytes,
            picture_at (source == LQ_SOURCE_LAYER ? memory->layer : memory->backdrop, rect.left, y),
            sizeof (float[4]) * lq_rect_width (rect));
}

static void
write_pixels (gpointer data, LqRect rect, gconstpointer pixels, int row_bytes)
{
  const Memory *memory = data;

  for (int y = rect.top; y < rect.bottom; y++)
    memcpy (memory->output + ((gsize) y * memory->layer->width + rect.left) * memory->interleaved,
            (const char *) pixels + (gsize) (y - rect.top) * row_bytes,
            sizeof (float) * memory->interleaved * lq_rect_width (rect));
}

static LqScene
scene_of (const Picture *layer)
{
  LqRect box = { 0, 0, layer->width, layer->height };

  babl_init ();
  return (
      LqScene) { .extents[LQ_SOURCE_LAYER] = box, .box = box, .document = box, .space = babl_space ("sRGB") };
}

static LqPixelAccess
access_to (Memory *memory)
{
  LqRect box = { 0, 0, memory->layer->width, memory->layer->height };

  return (LqPixelAccess) {
    { [LQ_SOURCE_LAYER] = box, [LQ_SOURCE_BACKDROP] = box }, read_pixels, write_pixels, memory
  };
}

Picture *
render_in_memory (LqRenderer *renderer, const Picture *layer, const Picture *backdrop, LqBackdrop use)
{
  Picture *result = picture_new (layer->width, layer->height);
  LqScene scene = scene_of (layer);

  scene.backdrop = use;
  g_assert_true (lq_renderer_draw (renderer, &scene, scene.box,
                                   access_to (&(Memory) { layer, result->pixels[0], 4, backdrop }), NULL));
  return result;
}

Picture *
draw_in_memory (const Picture *layer, const LqStyle *style)
{
  LqRenderer *renderer = lq_renderer_new ();

  lq_renderer_set_style (renderer, lq_style_copy (style));

  Picture *result = render_in_memory (renderer, layer, NULL, LQ_BACKDROP_UNSEEN);

  lq_renderer_free (renderer);
  return result;
}

float *
compute_field (const Picture *layer, FieldMaker *make, double size)
{
  g_autoptr (LqStyle) empty = lq_style_new ();
  Memory memory = { layer, g_new (float, (gsize) layer->width * layer->height), 1 };
  LqScene scene = scene_of (layer);
  g_auto (LqPlan) plan = lq_plan_start (empty, &scene, (LqSurvey) { scene.box });
  LqMask field = lq_mask (make (&plan, size));
  LqCache *cache = lq_cache_new ();

  /* A copy, since a result cannot be a kept field. */
  lq_graph_finish (plan.graph, lq_sum (&plan, &field, 1, -G_MAXFLOAT, G_MAXFLOAT));
  g_assert_true (lq_cpu_render (plan.graph, scene.box, &(LqHost) { access_to (&memory), 1 }, cache));
  lq_cache_free (cache);
  lq_graph_free (plan.graph);
  return memory.output;
}

#include "in-memory.h"

#include <string.h>

#include "compute/cpu.h"
#include "render/survey.h"

static void
read_pixels (gpointer data, LqSource source, LqRect rect, gpointer pixels, int row_bytes)
{
  const Memory *memory = data;

  for (int y = rect.top; y < rect.bottom; y++)
    memcpy ((char *) pixels + (gsize) (y - rect.top) * row_bytes, picture_at (memory->layer, rect.left, y),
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

static void
run_here (int count, LqWorker *worker, gpointer data)
{
  worker (data);
}

LqHost
memory_host (Memory *memory)
{
  return (LqHost) { { [LQ_SOURCE_LAYER] = { 0, 0, memory->layer->width, memory->layer->height } },
                    read_pixels,
                    write_pixels,
                    memory,
                    1,
                    run_here };
}

LqPlan *
plan_in_memory (const LqHost *host, const LqStyle *style)
{
  LqSetting setting = { host->extents[LQ_SOURCE_LAYER], .document = host->extents[LQ_SOURCE_LAYER] };

  babl_init ();
  setting.space = babl_space ("sRGB");
  setting.survey = lq_survey_layer (host, &setting);
  return lq_plan_new (style, &setting, NULL);
}

static void
run_and_free (LqPlan *plan, const LqHost *host)
{
  LqCache *cache = lq_cache_new ();

  g_assert_true (lq_cpu_render (plan->graph, plan->setting.box, host, cache));
  lq_cache_free (cache);
  lq_plan_free (plan);
}

Picture *
draw_in_memory (const Picture *layer, const LqStyle *style)
{
  Picture *result = picture_new (layer->width, layer->height);
  Memory memory = { layer, result->pixels[0], 4 };
  LqHost host = memory_host (&memory);

  run_and_free (plan_in_memory (&host, style), &host);
  return result;
}

float *
compute_field (const Picture *layer, FieldMaker *make, double size)
{
  g_autoptr (LqStyle) empty = lq_style_new ();
  Memory memory = { layer, g_new (float, (gsize) layer->width * layer->height), 1 };
  LqHost host = memory_host (&memory);
  LqPlan *plan = plan_in_memory (&host, empty);
  LqMask field = lq_mask (make (plan, size));

  /* A copy, since a result cannot be a kept field. */
  lq_graph_finish (plan->graph, lq_sum (plan, &field, 1, -G_MAXFLOAT, G_MAXFLOAT));
  run_and_free (plan, &host);
  return memory.output;
}

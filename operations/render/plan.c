#include "render/plan.h"

#include <math.h>

#include "render/fills.h"
#include "render/stack.h"

typedef void Planner (LqPlan *plan, const LqSettings *effect);

#define LIST_PLANNER(name) lq_plan_##name##_effect,

static Planner *
planner_of (const LqSchema *schema)
{
  static Planner *const planners[] = { LQ_EACH_EFFECT (LIST_PLANNER) };
  int index = 0;

  while (lq_effect_schemas[index] != schema)
    index++;
  return planners[index];
}

static LqField *
unpack (LqPlan *plan, LqSource source, int channels)
{
  LqPixelParams params = { plan->setting.reads, channels };
  LqField *pixels =
      lq_field (plan->graph, .source = source, .interleaved = params.encoding == LQ_BYTES ? 1 : 4);

  return lq_field (plan->graph, LQ_RUN (unpack, params, .pixels = { pixels }), .channels = channels);
}

static void
add_effects (LqPlan *plan)
{
  for (plan->tier = 0; plan->tier < LQ_N_TIERS; plan->tier++)
    for (guint i = 0; i < plan->style->effects->len && !plan->error; i++)
      {
        const LqSettings *effect = plan->style->effects->pdata[i];

        if (effect->schema->tier == plan->tier && effect->enabled)
          planner_of (effect->schema) (plan, effect);
      }
}

LqPlan *
lq_plan_new (const LqStyle *style, const LqSetting *setting, GError **error)
{
  LqPlan *plan = g_new (LqPlan, 1);

  *plan = (LqPlan) { lq_graph_new (), *setting, .style = style, .extent = setting->box };
  plan->photoshop_edges = style->options->edges == LQ_EDGES_PHOTOSHOP;
  plan->picture = unpack (plan, LQ_SOURCE_LAYER, 4);
  plan->alpha = unpack (plan, LQ_SOURCE_LAYER, 1);
  plan->distances = g_ptr_array_new_with_free_func (g_free);
  for (int tier = 0; tier < LQ_N_TIERS; tier++)
    plan->paints[tier] = g_array_new (FALSE, FALSE, sizeof (LqPaint));

  add_effects (plan);
  if (plan->error)
    {
      g_propagate_error (error, plan->error);
      lq_plan_free (plan);
      return NULL;
    }

  LqField *stacked =
      lq_stack_paints (plan, setting->has_backdrop ? unpack (plan, LQ_SOURCE_BACKDROP, 4) : NULL);
  LqPixelParams params = { setting->writes, 4 };

  plan->bounds = lq_rect_union (plan->bounds, plan->extent);
  plan->style = NULL;
  lq_graph_finish (plan->graph, plan->data
                                    ? plan->data
                                    : lq_field (plan->graph, LQ_RUN (pack, params, .picture = { stacked }),
                                                .interleaved = params.encoding == LQ_BYTES ? 1 : 4));
  return plan;
}

void
lq_plan_free (LqPlan *plan)
{
  lq_graph_free (plan->graph);
  for (int tier = 0; tier < LQ_N_TIERS; tier++)
    g_array_unref (plan->paints[tier]);
  g_ptr_array_unref (plan->distances);
  g_free (plan);
}

void
lq_plan_repaint (LqPlan *plan, LqField *picture)
{
  plan->picture = picture;
}

void
lq_plan_replace (LqPlan *plan, LqField *picture, LqRect extent)
{
  plan->picture = picture;
  plan->alpha = lq_mask_field (plan, (LqMask) { picture, .channel = 3, .gain = 1 });
  plan->extent = extent;
}

void
lq_plan_paint (LqPlan *plan, const LqPaint *paint)
{
  g_array_append_vals (plan->paints[plan->tier], paint, 1);
}

void
lq_plan_cover (LqPlan *plan, double reach, double x, double y)
{
  LqRect extent = plan->extent;

  /* The sine of a right angle is not quite whole, and must not add a row. */
  reach -= 1e-4;
  plan->bounds = lq_rect_union (plan->bounds, (LqRect) { extent.left + (int) floor (x - reach),
                                                         extent.top + (int) floor (y - reach),
                                                         extent.right + (int) ceil (x + reach),
                                                         extent.bottom + (int) ceil (y + reach) });
}

const LqSurvey *
lq_plan_survey (LqPlan *plan)
{
  plan->uses_survey = TRUE;
  return &plan->setting.survey;
}

#include "render/plan.h"

#include <math.h>

#include "render/rules.h"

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

LqField *
lq_plan_pixels (LqPlan *plan, LqSource source)
{
  return lq_field (plan->graph, .source = source, .interleaved = plan->scene.reads == LQ_BYTES ? 1 : 4);
}

static LqField *
unpack (LqPlan *plan, LqSource source, int channels)
{
  LqPixelParams params = { plan->scene.reads, channels };

  return lq_field (plan->graph, LQ_RUN (unpack, params, .pixels = { lq_plan_pixels (plan, source) }),
                   .channels = channels);
}

LqPlan
lq_plan_start (const LqStyle *style, const LqScene *scene, LqSurvey survey)
{
  LqPlan plan = { lq_graph_new (), *scene, style, .extent = scene->box, .survey = survey };

  plan.rules = style->options->edges == LQ_EDGES_PHOTOSHOP ? &lq_photoshop_rules : &lq_exact_rules;
  plan.picture = unpack (&plan, LQ_SOURCE_LAYER, 4);
  plan.alpha = unpack (&plan, LQ_SOURCE_LAYER, 1);
  plan.paints = g_array_new (FALSE, FALSE, sizeof (LqPaint));
  plan.distances = g_ptr_array_new_with_free_func (g_free);
  return plan;
}

void
lq_plan_clear (LqPlan *plan)
{
  g_array_unref (plan->paints);
  g_ptr_array_unref (plan->distances);
}

static void
add_tiers (LqPlan *plan, LqTier first, LqTier end)
{
  for (LqTier tier = first; tier < end; tier++)
    for (guint i = 0; i < plan->style->effects->len && !plan->error; i++)
      {
        plan->effect = plan->style->effects->pdata[i];
        if (plan->effect->schema->tier == tier && plan->effect->enabled)
          planner_of (plan->effect->schema) (plan, plan->effect);
      }
}

void
lq_plan_add_effects (LqPlan *plan)
{
  const LqOptions *options = plan->style->options;
  LqTier above_layer = options->interior_group ? LQ_TIER_INNER_SHADOW : LQ_TIER_PATTERN_OVERLAY;

  add_tiers (plan, 0, LQ_TIER_PATTERN_OVERLAY);

  guint first_interior = plan->paints->len;

  add_tiers (plan, LQ_TIER_PATTERN_OVERLAY, above_layer);
  for (guint i = first_interior; i < plan->paints->len; i++)
    g_array_index (plan->paints, LqPaint, i).targets = LQ_IN_LAYER;
  lq_plan_paint (plan, &(LqPaint) { LQ_INSIDE, .color.a = 1, .opacity = (float) options->fill_opacity,
                                    .is_layer = TRUE, .label = N_ ("Fill") });
  add_tiers (plan, above_layer, LQ_N_TIERS);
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
  LqPaint laid = *paint;

  laid.label = paint->label ? paint->label : plan->effect->schema->label;
  laid.opacity *= paint->picture ? 1 : paint->color.a;
  /* Solid paint hides what lies below it anyway. */
  laid.replaces &= paint->picture || laid.opacity < 1 || paint->mode != LQ_BLEND_NORMAL;
  if (laid.opacity > 0 || laid.replaces || laid.is_layer)
    g_array_append_val (plan->paints, laid);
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

LqField *
lq_plan_backdrop (LqPlan *plan)
{
  plan->uses_backdrop = plan->scene.backdrop != LQ_BACKDROP_UNSEEN;
  return plan->uses_backdrop ? unpack (plan, LQ_SOURCE_BACKDROP, 4) : NULL;
}

LqRect
lq_plan_document (LqPlan *plan)
{
  plan->uses_document = TRUE;
  return plan->scene.document;
}

const LqSurvey *
lq_plan_survey (LqPlan *plan)
{
  plan->uses_survey = TRUE;
  return &plan->survey;
}

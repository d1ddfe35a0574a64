#include "render/plan.h"

#include <math.h>

#include "kernels/blend-if.h"
#include "kernels/remap.h"
#include "kernels/resample.h"
#include "render/fields.h"
#include "render/rules.h"
#include "render/stack.h"
#include "style/blend-if.h"

/* For the tables and for the fields of one block: this many bytes, and 4 for each of the layer's pixels. */
#define MOST_MEMORY ((gint64) 2 << 30)

/* How far into a tile's neighbours those effects look that take in the whole layer, in pixels. */
#define WRAP_MARGIN 256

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
  /* The parameter keeps the cache from taking a tile's fields for the plain layer's. */
  return lq_field (plan->graph, .params = &plan->wraps, .params_size = sizeof plan->wraps, .source = source,
                   .interleaved = plan->scene.reads == LQ_BYTES ? 1 : 4);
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

  plan.wraps = style->options->wrap && scene->is_cell;
  if (plan.wraps)
    plan.extent =
        lq_rect_grow (scene->box, MIN (scene->box.right, WRAP_MARGIN), MIN (scene->box.bottom, WRAP_MARGIN));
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

/* An effect may read the picture from all around. If that is an earlier effect's, it must be made only once
 * and only within its extent, or the cost of a chain would grow with a power of its length. */
static void
settle_picture (LqPlan *plan)
{
  LqRect limit = lq_rect_grow (plan->extent, 1, 1);

  if (plan->picture == unpack (plan, LQ_SOURCE_LAYER, 4) || plan->picture->recipe.kernel == &lq_extend_kernel)
    return;
  lq_keep (plan->picture);
  if (lq_scene_is_endless (&plan->scene))
    return;
  plan->picture = lq_extend (plan, plan->picture, limit);
  if (plan->alpha != unpack (plan, LQ_SOURCE_LAYER, 1))
    lq_plan_replace (plan, plan->picture, plan->extent);
}

void
lq_plan_check_memory (LqPlan *plan, gint64 for_fields)
{
  gint64 limit = MOST_MEMORY + 4 * lq_rect_area (plan->scene.box);

  if (for_fields + plan->graph->table_bytes > limit && !plan->error)
    g_set_error (&plan->error, LQ_ERROR, LQ_ERROR_LIMIT,
                 _ ("these effects would need over %d MB of memory; use fewer or smaller ones"),
                 (int) (limit >> 20));
}

static void
add_tiers (LqPlan *plan, LqTier first, LqTier end)
{
  for (LqTier tier = first; tier < end; tier++)
    for (guint i = 0; i < plan->style->effects->len && !plan->error; i++)
      {
        plan->effect = plan->style->effects->pdata[i];
        if (plan->effect->schema->tier != tier || !plan->effect->enabled)
          continue;
        if (tier < LQ_TIER_DROP_SHADOW)
          settle_picture (plan);
        planner_of (plan->effect->schema) (plan, plan->effect);
        lq_plan_check_memory (plan, 0);
      }
}

/* As in Photoshop, a range that is not split fades over one level. */
static LqMask
blend_if (LqPlan *plan)
{
  LqBlendIfParams params = { 0 };
  gboolean looks_below = FALSE;

  if (!lq_blend_if_hides (plan->style->options))
    return (LqMask) { 0 };
  for (int channel = 0; channel < LQ_BLEND_IF_CHANNELS; channel++)
    {
      LqBlendIf range;

      lq_blend_if_get (plan->style->options, channel, &range);
      for (gsize side = 0; side < 2; side++)
        {
          const int *levels = range.levels + 4 * side;

          params.gates[channel][side] =
              (LqGate) { (float) levels[0] - 1, 1.0f / (float) (MAX (levels[1] - levels[0], 0) + 1),
                         (float) levels[3] + 1, 1.0f / (float) (MAX (levels[3] - levels[2], 0) + 1) };
          looks_below |= side == 1 && (MAX (levels[0], levels[1]) > 0 || MIN (levels[2], levels[3]) < 255);
        }
    }

  LqField *backdrop = looks_below ? lq_plan_backdrop (plan) : NULL;

  params.has_backdrop = backdrop != NULL;
  return lq_mask (lq_field (plan->graph, LQ_RUN (blend_if, params, .picture = { plan->picture },
                                                 .backdrop = { backdrop ? backdrop : plan->picture })));
}

/* Makes the layer's box its shape, and returns the alpha that it had. */
static LqMask
fill_box (LqPlan *plan)
{
  LqRect box = plan->extent;
  LqWithinParams params = { box.left, box.top, box.right, box.bottom };
  LqField *alpha = plan->alpha, *within = lq_field (plan->graph, LQ_RUN (within, params));

  lq_plan_replace (plan,
                   lq_field (plan->graph, LQ_RUN (reshape, lq_no_params, .picture = { plan->picture },
                                                  .alpha = { within })),
                   box);
  plan->survey = (LqSurvey) { box, TRUE, TRUE };
  return lq_mask (alpha);
}

/* Plans the tiers, and moves their paints down to `place` in the stack. */
static void
add_tiers_beneath (LqPlan *plan, LqTier first, LqTier end, guint place)
{
  guint n_before = plan->paints->len;

  add_tiers (plan, first, end);
  for (guint i = n_before; i < plan->paints->len; i++)
    {
      LqPaint paint = g_array_index (plan->paints, LqPaint, i);

      g_array_remove_index (plan->paints, i);
      g_array_insert_val (plan->paints, place++, paint);
    }
  plan->alpha = plan->layer.alpha;
  plan->extent = plan->layer.extent;
}

static LqBody
outlined_body (LqPlan *plan, guint first_outline)
{
  LqBody body = plan->layer;

  for (guint i = first_outline; i < plan->paints->len; i++)
    {
      const LqPaint *paint = &g_array_index (plan->paints, LqPaint, i);

      if (paint->targets == LQ_OUTSIDE)
        body = lq_plan_unite (plan, body, (LqBody) { lq_mask_field (plan, paint->coverage), plan->bounds });
    }
  return body;
}

/* What lies beneath the layer is planned last, because it follows from what lies above. */
void
lq_plan_add_effects (LqPlan *plan)
{
  const LqOptions *options = plan->style->options;
  LqTier above_layer = options->interior_group ? LQ_TIER_INNER_SHADOW : LQ_TIER_PATTERN_OVERLAY;

  add_tiers (plan, 0, LQ_TIER_DROP_SHADOW);

  LqMask own_alpha = options->transparency_shapes ? (LqMask) { 0 } : fill_box (plan);

  plan->layer = (LqBody) { plan->alpha, plan->extent };

  guint first_interior = plan->paints->len;

  add_tiers (plan, LQ_TIER_PATTERN_OVERLAY, above_layer);
  for (guint i = first_interior; i < plan->paints->len; i++)
    g_array_index (plan->paints, LqPaint, i).targets = LQ_IN_LAYER;
  lq_plan_paint (plan, &(LqPaint) { LQ_INSIDE, blend_if (plan), own_alpha, .color.a = 1,
                                    .mode = options->blend_mode, .opacity = (float) options->fill_opacity,
                                    .is_layer = TRUE, .label = N_ ("Fill") });
  add_tiers (plan, LQ_TIER_GLASS, LQ_TIER_PATTERN_OVERLAY);
  add_tiers (plan, above_layer, LQ_TIER_OUTLINE);

  guint first_outline = plan->paints->len;

  add_tiers (plan, LQ_TIER_OUTLINE, LQ_TIER_BEVEL);
  plan->outlined = outlined_body (plan, first_outline);
  add_tiers_beneath (plan, LQ_TIER_EXTRUDE, LQ_TIER_GLASS, first_interior);
  add_tiers (plan, LQ_TIER_BEVEL, LQ_N_TIERS);
  add_tiers_beneath (plan, LQ_TIER_DROP_SHADOW, LQ_TIER_EXTRUDE, first_interior);
}

LqBody
lq_plan_unite (LqPlan *plan, LqBody a, LqBody b)
{
  if (!a.alpha || !b.alpha)
    return a.alpha ? a : b;
  return (LqBody) { lq_larger (plan, a.alpha, b.alpha), lq_rect_union (a.extent, b.extent) };
}

void
lq_plan_cast_from (LqPlan *plan, gboolean is_outlined)
{
  LqBody body = lq_plan_unite (plan, is_outlined ? plan->outlined : plan->layer, plan->walls);

  plan->alpha = body.alpha == plan->layer.alpha ? body.alpha : lq_keep (body.alpha);
  plan->extent = body.extent;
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

void
lq_plan_borrow_backdrop (LqPlan *plan)
{
  LqRect box = plan->scene.box;
  LqWithinParams within = { box.left, box.top, box.right, box.bottom };

  if (plan->scene.backdrop == LQ_BACKDROP_UNSEEN || plan->picture != unpack (plan, LQ_SOURCE_LAYER, 4)
      || !lq_plan_survey (plan)->is_empty)
    return;

  LqPaint below = { .coverage = lq_mask (lq_field (plan->graph, LQ_RUN (within, within))),
                    .picture = lq_plan_backdrop (plan) };

  lq_plan_replace (plan, lq_stack_one_paint (plan, below), box);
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

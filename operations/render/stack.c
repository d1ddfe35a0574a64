#include "render/stack.h"

#include "kernels/lift.h"
#include "render/fills.h"

static int
add_input (GArray *inputs, LqField *field, int shift_x, int shift_y)
{
  if (!field)
    return LQ_NO_INPUT;
  g_array_append_vals (inputs, &(LqInput) { field, .shift_x = shift_x, .shift_y = shift_y }, 1);
  return (int) inputs->len - 1;
}

static LqCoverageRecord
add_mask (GArray *inputs, LqMask mask)
{
  return (LqCoverageRecord) { add_input (inputs, mask.field, mask.shift_x, mask.shift_y), mask.channel,
                              mask.gain, mask.bias };
}

/* Black multiplies, and white screens, exactly as it paints. */
static gboolean
acts_as_normal (const LqPaint *paint)
{
  LqColor color = paint->color;
  float level = paint->mode == LQ_BLEND_SCREEN ? 1 : 0;
  gboolean is_plain =
      !paint->picture && !paint->is_layer && color.r == level && color.g == level && color.b == level;

  return paint->mode <= LQ_BLEND_DISSOLVE
         || (is_plain && (paint->mode == LQ_BLEND_MULTIPLY || paint->mode == LQ_BLEND_SCREEN));
}

static gboolean
is_whole (const LqPaint *paint)
{
  return paint->opacity >= 1 && !paint->coverage.field && !paint->cap.field;
}

static gboolean
blends_with_backdrop (const LqPlan *plan)
{
  int see_through = LQ_OUTSIDE | LQ_INSIDE;

  for (guint i = 0; i < plan->paints->len; i++)
    {
      const LqPaint *paint = &g_array_index (plan->paints, LqPaint, i);

      see_through |= paint->replaces ? paint->targets : 0;
      if ((paint->targets & see_through) && !acts_as_normal (paint))
        return TRUE;
      if (paint->is_layer && is_whole (paint))
        see_through &= ~LQ_INSIDE;
    }
  return plan->style->options->type;
}

/* `ground` is what a paint that replaces others blends with. */
static LqField *
stack (LqPlan *plan, const LqPaint *paints, guint n_paints, LqField *backdrop, LqField *ground)
{
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (LqInput));
  LqPaintRecord *records = g_new (LqPaintRecord, n_paints);
  LqCompositeParams params = { (int) n_paints };
  gboolean dissolves = FALSE, is_below_layer = TRUE;

  add_input (inputs, plan->picture, 0, 0);
  params.gives_cover = backdrop && plan->scene.backdrop != LQ_BACKDROP_GIVEN;
  params.backdrop = add_input (inputs, backdrop, 0, 0);
  params.ground = ground == backdrop ? params.backdrop : add_input (inputs, ground, 0, 0);
  for (guint i = 0; i < n_paints; i++)
    {
      const LqPaint *paint = &paints[i];
      LqColor color = lq_plan_color (plan, paint->color);

      records[i] = (LqPaintRecord) { paint->targets, .color = { color.r, color.g, color.b }, paint->opacity,
                                     paint->mode, paint->replaces };
      records[i].coverage = add_mask (inputs, paint->coverage);
      records[i].cap = add_mask (inputs, paint->cap);
      records[i].picture = paint->is_layer ? LQ_LAYER_COLOR : add_input (inputs, paint->picture, 0, 0);
      if (paint->is_layer)
        {
          /* Over nothing, the layer's own pixels are as they are. */
          records[i].mode = backdrop || acts_as_normal (paint) ? paint->mode : LQ_BLEND_NORMAL;
          params.type_gamma = plan->style->options->type ? (float) plan->style->options->type_gamma : 0;
        }
      /* Normal is quicker. Only colors beyond 0 to 1 would tell the two apart. */
      if (plan->scene.reads == LQ_BYTES && paint->mode != LQ_BLEND_DISSOLVE && acts_as_normal (paint))
        records[i].mode = LQ_BLEND_NORMAL;
      dissolves |= paint->mode == LQ_BLEND_DISSOLVE;
      /* Such a shadow keeps the lightness that the host gives it when no other effect needs the backdrop. */
      is_below_layer &= (paint->targets & LQ_OUTSIDE) != 0;
      records[i].in_light = backdrop && plan->scene.backdrop == LQ_BACKDROP_LIVE_IN_LIGHT && is_below_layer
                            && acts_as_normal (paint);
    }
  return lq_field (plan->graph, .kernel = &lq_composite_kernel, .params = &params,
                   .params_size = sizeof params, .inputs = (LqInput *) inputs->data,
                   .n_inputs = (int) inputs->len,
                   .table = g_bytes_new_take (records, n_paints * sizeof *records),
                   .channels = 4 + params.gives_cover, .is_positional = dissolves);
}

/* The backdrop under the shadows that the layer does not knock out. An outline does not knock those out
 * either. */
static LqField *
shadowed_ground (LqPlan *plan, LqField *backdrop)
{
  g_autoptr (GArray) shadows = g_array_new (FALSE, FALSE, sizeof (LqPaint));
  gboolean is_needed = FALSE;

  for (guint i = 0; i < plan->paints->len; i++)
    {
      const LqPaint *paint = &g_array_index (plan->paints, LqPaint, i);

      is_needed |= paint->replaces;
      if (paint->targets == (LQ_OUTSIDE | LQ_INSIDE))
        g_array_append_vals (shadows, paint, 1);
    }
  return is_needed && shadows->len > 0
             ? stack (plan, (LqPaint *) shadows->data, shadows->len, backdrop, backdrop)
             : backdrop;
}

LqField *
lq_stack_paints (LqPlan *plan)
{
  const LqPaint *paints = (LqPaint *) plan->paints->data;
  gboolean is_given = plan->scene.backdrop == LQ_BACKDROP_GIVEN;
  LqField *backdrop = is_given || blends_with_backdrop (plan) ? lq_plan_backdrop (plan) : NULL;
  LqLiftParams params = { plan->scene.backdrop == LQ_BACKDROP_LIVE_IN_LIGHT };

  if (plan->paints->len == 1 && is_whole (paints) && paints->mode != LQ_BLEND_DISSOLVE && !backdrop)
    return plan->picture;

  LqField *stacked = stack (plan, paints, plan->paints->len, backdrop, shadowed_ground (plan, backdrop));

  if (!backdrop || is_given)
    return stacked;
  /* Over a translucent backdrop, the lifted colors may lie outside 0 to 1. */
  plan->scene.writes = params.in_light ? LQ_LINEAR_FLOATS : LQ_FLOATS;
  return lq_field (plan->graph, LQ_RUN (lift, params, .stacked = { stacked }, .backdrop = { backdrop }));
}

LqField *
lq_stack_so_far (LqPlan *plan)
{
  return stack (plan, (LqPaint *) plan->paints->data, plan->paints->len, NULL, NULL);
}

LqField *
lq_stack_one_paint (LqPlan *plan, LqPaint paint)
{
  LqPaint plain = { LQ_OUTSIDE | LQ_INSIDE, paint.coverage, paint.cap, paint.picture, paint.color, 1 };

  return paint.is_layer ? plan->picture : stack (plan, &plain, 1, NULL, NULL);
}

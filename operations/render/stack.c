#include "render/stack.h"

#include "render/fills.h"

typedef struct
{
  const LqPlan *plan;
  GArray *inputs, *records;
  LqCompositeParams params;
  gboolean replaces; /* some record does */
} Stack;

static int
add_input (Stack *stack, LqField *field, int shift_x, int shift_y)
{
  if (!field)
    return LQ_NO_INPUT;
  g_array_append_vals (stack->inputs, &(LqInput) { field, .shift_x = shift_x, .shift_y = shift_y }, 1);
  return (int) stack->inputs->len - 1;
}

static LqCoverageRecord
add_mask (Stack *stack, LqMask mask)
{
  return (LqCoverageRecord) { add_input (stack, mask.field, mask.shift_x, mask.shift_y), mask.channel,
                              mask.gain, mask.bias };
}

static void
add_paint (Stack *stack, const LqPaint *paint, int targets)
{
  LqColor color = lq_plan_color (stack->plan, paint->color);
  LqPaintRecord record = { targets, .color = { color.r, color.g, color.b }, .mode = paint->mode };

  record.opacity = paint->opacity * (paint->picture ? 1 : color.a);
  /* Solid paint hides what lies below it anyway. */
  record.replaces =
      paint->replaces && (paint->picture || record.opacity < 1 || paint->mode != LQ_BLEND_NORMAL);
  if (!targets || (record.opacity <= 0 && !record.replaces))
    return;
  stack->replaces |= record.replaces;
  record.coverage = add_mask (stack, paint->coverage);
  record.cap = add_mask (stack, paint->cap);
  record.picture = add_input (stack, paint->picture, 0, 0);
  g_array_append_val (stack->records, record);
}

static void
add_tiers (Stack *stack, LqTier first, LqTier last, gboolean is_in_layer)
{
  for (LqTier tier = first; tier <= last; tier++)
    for (guint i = 0; i < stack->plan->paints[tier]->len; i++)
      {
        const LqPaint *paint = &g_array_index (stack->plan->paints[tier], LqPaint, i);

        add_paint (stack, paint, is_in_layer ? LQ_IN_LAYER : paint->targets);
      }
}

static Stack
start_stack (LqPlan *plan, LqField *backdrop)
{
  Stack stack = { plan, g_array_new (FALSE, FALSE, sizeof (LqInput)),
                  g_array_new (FALSE, FALSE, sizeof (LqPaintRecord)) };

  add_input (&stack, plan->picture, 0, 0);
  stack.params.backdrop = stack.params.ground = add_input (&stack, backdrop, 0, 0);
  return stack;
}

static void
clear_stack (Stack *stack)
{
  g_array_unref (stack->inputs);
  g_array_unref (stack->records);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stack, clear_stack)

static LqField *
stacked_field (Stack *stack)
{
  const GArray *records = stack->records;
  gboolean dissolves = FALSE;

  stack->params.n_paints = (int) records->len;
  for (guint i = 0; i < records->len; i++)
    dissolves |= g_array_index (records, LqPaintRecord, i).mode == LQ_BLEND_DISSOLVE;
  return lq_field (stack->plan->graph, .kernel = &lq_composite_kernel, .params = &stack->params,
                   .params_size = sizeof stack->params, .inputs = (LqInput *) stack->inputs->data,
                   .n_inputs = (int) stack->inputs->len,
                   .table = g_bytes_new (records->data, records->len * sizeof (LqPaintRecord)),
                   .is_positional = dissolves);
}

/* The backdrop under the shadows that the layer does not knock out, or NULL if there are none. An outline
 * does not knock those out either. */
static LqField *
shadowed_ground (LqPlan *plan, LqField *backdrop)
{
  g_auto (Stack) stack = start_stack (plan, backdrop);
  const GArray *shadows = plan->paints[LQ_TIER_DROP_SHADOW];

  for (guint i = 0; i < shadows->len; i++)
    {
      const LqPaint *shadow = &g_array_index (shadows, LqPaint, i);

      if (shadow->targets & LQ_INSIDE)
        add_paint (&stack, shadow, shadow->targets);
    }
  return stack.records->len > 0 ? stacked_field (&stack) : NULL;
}

LqField *
lq_stack_paints (LqPlan *plan, LqField *backdrop)
{
  g_auto (Stack) stack = start_stack (plan, backdrop);
  gboolean is_grouped = plan->style->options->interior_group;
  LqPaintRecord layer = { LQ_INSIDE,
                          { LQ_NO_INPUT },
                          { LQ_NO_INPUT },
                          LQ_LAYER_COLOR,
                          .opacity = (float) plan->style->options->fill_opacity };

  add_tiers (&stack, LQ_TIER_REPAINT, LQ_TIER_OUTER_GLOW, FALSE);
  if (!is_grouped)
    g_array_append_val (stack.records, layer);
  add_tiers (&stack, LQ_TIER_PATTERN_OVERLAY, LQ_TIER_INNER_GLOW, is_grouped);
  if (is_grouped)
    g_array_append_val (stack.records, layer);
  add_tiers (&stack, LQ_TIER_INNER_SHADOW, LQ_TIER_BEVEL, FALSE);

  if (stack.records->len == 1 && layer.opacity == 1 && !backdrop)
    return plan->picture;

  LqField *ground = stack.replaces ? shadowed_ground (plan, backdrop) : NULL;

  if (ground)
    stack.params.ground = add_input (&stack, ground, 0, 0);
  return stacked_field (&stack);
}

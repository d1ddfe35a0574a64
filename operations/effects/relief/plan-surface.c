#include <math.h>

#include "effects/relief/plan.h"
#include "render/height.h"

static LqReliefBox
kernel_box (LqRect rect)
{
  return (LqReliefBox) { rect.left, rect.top, rect.right, rect.bottom };
}

static LqField *
softened_tone (LqPlan *plan, double radius)
{
  LqField *tone = lq_field (plan->graph, LQ_RUN (relief_tone, lq_no_params, .picture = { plan->picture }));

  return radius > 0 ? lq_blur (plan, tone, radius + 1, 1) : tone;
}

static LqField *
build_blocks (LqPlan *plan, const LqReliefSettings *effect, LqSurface surface)
{
  int size = (int) lround (effect->block_size);
  /* A block that the box cuts short counts as a whole one in lettering, or it would be left as a sliver. */
  int beyond = lq_plan_survey (plan)->fills_box ? 0 : size;
  LqReliefBlockParams params = {
    .box = kernel_box (plan->extent),
    .measured = kernel_box (lq_rect_grow (plan->extent, beyond, beyond)),
    .size = size,
    .step = (float) MAX (surface.range / effect->block_levels, 1e-3),
    .levels = (float) effect->block_levels,
    .bevel = (float) MAX (effect->block_bevel * size / 2, 1e-3),
  };
  LqField *blocks = lq_keep (
      lq_field (plan->graph, LQ_RUN (relief_blocks, params, .picture = { plan->picture, LQ_AROUND (size) },
                                     .height = { surface.height, LQ_AROUND (size) })));

  lq_plan_replace (plan, blocks, plan->extent);
  return lq_field (plan->graph, LQ_RUN (relief_block_bevels, params, .blocks = { blocks, LQ_AROUND (size) }));
}

LqSurface
lq_relief_surface (LqPlan *plan, const LqReliefSettings *effect)
{
  gboolean has_shape = effect->source != LQ_RELIEF_OF_BRIGHTNESS;
  float height = has_shape ? (float) effect->height : 0;
  LqReliefHeightParams params = {
    .per_tone = effect->source == LQ_RELIEF_OF_SHAPE ? 0 : (float) effect->detail,
    .per_texture = effect->use_texture ? (float) effect->texture_height : 0,
  };
  LqSurface surface = { .range = height + fabsf (params.per_tone) + fabsf (params.per_texture) };
  LqField *profile = plan->alpha, *tone = plan->alpha, *texture = plan->alpha;

  /* A raised layer lies wholly above the ground, and a sunken one wholly below. */
  params.base = height - MIN (params.per_tone, 0) - MIN (params.per_texture, 0);
  if (has_shape && effect->direction == LQ_DIRECTION_DOWN)
    params.base -= height + (float) surface.range;

  if (has_shape && effect->size > 0)
    profile = lq_bevel_height (plan, plan->alpha, LQ_BEVEL_INNER, effect->technique, effect->size);
  if (params.per_tone != 0)
    tone = softened_tone (plan, effect->soften);
  if (params.per_texture != 0)
    texture = lq_brightness (plan, lq_pattern_fill (plan, LQ_PATTERN_OF (effect)));
  surface.height = lq_field (plan->graph, LQ_RUN (relief_height, params, .profile = { profile },
                                                  .tone = { tone }, .texture = { texture }));

  if (effect->blocks)
    surface.height = build_blocks (plan, effect, surface);
  else if (!has_shape)
    {
      LqReliefBox box = kernel_box (plan->extent);

      surface.height =
          lq_field (plan->graph, LQ_RUN (relief_margin, box, .height = { surface.height, LQ_AROUND (1) }));
    }
  lq_keep (surface.height);
  return surface;
}

#include <math.h>

#include "effects/outline/band.h"
#include "effects/outline/params.h"
#include "render/edges.h"
#include "render/fills.h"
#include "render/lines.h"
#include "render/rules.h"

static LqField *
fill (LqPlan *plan, const LqOutlineSettings *effect, double outer, double inner)
{
  if (effect->fill == LQ_FILL_COLOR)
    return NULL;
  if (effect->fill == LQ_FILL_PATTERN)
    return lq_pattern_fill (plan, LQ_PATTERN_OF (effect));
  if (effect->shape == LQ_GRADIENT_BURST)
    return lq_gradient_at (plan, LQ_RAMP_OF (effect), effect->dither,
                           plan->rules->shape_burst (plan, outer, inner), (LqMask) { 0 });
  return lq_gradient_fill (plan, LQ_GRADIENT_OF (effect), (int) ceil (outer));
}

static void
paint (LqPlan *plan, const LqOutlineSettings *effect, int targets, LqMask coverage, LqField *picture)
{
  lq_plan_paint (plan, &(LqPaint) { targets, coverage, .picture = picture, .color = effect->color,
                                    LQ_BLENDING_OF (effect), .replaces = !effect->overprint });
}

static void
outline_lines (LqPlan *plan, const LqOutlineSettings *effect)
{
  double size = effect->size, steepness = effect->antialias ? 1 : LQ_HARD;
  LqEdges edges = { plan->picture, lq_mask (plan->alpha), effect->line_method, effect->line_smoothing };
  LqMask lines = lq_lines (plan, &edges, effect->line_threshold, size);

  if (size > 0)
    paint (plan, effect, LQ_INSIDE, lq_mask_map (lines, steepness, (1 - steepness) / 2),
           fill (plan, effect, 0, size));
}

LQ_PLAN_EFFECT (outline)
{
  LqOutlineSettings drawn = lq_outline_as_drawn (plan, effect);

  effect = &drawn;
  if (effect->source == LQ_OUTLINE_OF_LINES)
    {
      outline_lines (plan, effect);
      return;
    }

  double outer = lq_band_width (effect, FALSE), inner = lq_band_width (effect, TRUE);
  LqField *picture = effect->size > 0 ? fill (plan, effect, outer, inner) : NULL;

  for (int inside = 0; inside < 2; inside++)
    if ((inside ? inner : outer) > 0)
      paint (plan, effect, inside ? LQ_INSIDE : LQ_OUTSIDE, lq_band (plan, effect, inside), picture);
  lq_plan_cover (plan, lq_band_reach (effect), 0, 0);
}

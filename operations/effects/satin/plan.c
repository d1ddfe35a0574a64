#include "effects/satin/params.h"
#include "render/edges.h"
#include "render/fills.h"
#include "render/glow.h"
#include "render/rules.h"

static LqField *
excess (LqPlan *plan, LqMask of, LqMask over)
{
  return lq_sum (plan, (LqMask[]) { of, lq_mask_map (over, -1, 0) }, 2, 0, 1);
}

/* Satin is the difference between two blurred copies of the shape that are moved apart. */
LQ_PLAN_EFFECT (satin)
{
  LqMask soft = lq_spread (plan, FALSE, effect->size, 0);
  LqMask shaped = lq_contour (plan, soft, effect->contour, effect->contour_antialias);
  double x = 0, y = 0;

  lq_shadow_offset (effect->angle, MAX (effect->distance, plan->rules->least_satin_distance), &x, &y);

  LqMask ahead = lq_mask_move (plan, shaped, x, y), behind = lq_mask_move (plan, shaped, -x, -y);
  LqMask sheen = lq_mask (lq_larger (plan, excess (plan, ahead, behind), excess (plan, behind, ahead)));
  LqPaint paint = { LQ_INSIDE, effect->invert ? lq_mask_invert (sheen) : sheen, .color = effect->color,
                    LQ_BLENDING_OF (effect) };

  lq_plan_paint (plan, &paint);
}

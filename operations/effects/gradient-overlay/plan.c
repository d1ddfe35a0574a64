#include "render/fills.h"

void
lq_plan_gradient_overlay_effect (LqPlan *plan, const LqSettings *effect)
{
  LqPaint paint = lq_effect_paint (effect, LQ_INSIDE, (LqMask) { 0 });

  paint.picture = lq_gradient_fill (plan, effect, lq_gradient_box (plan, effect));
  lq_plan_paint (plan, &paint);
}

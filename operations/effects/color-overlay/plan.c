#include "render/plan.h"

void
lq_plan_color_overlay_effect (LqPlan *plan, const LqSettings *effect)
{
  LqPaint paint = lq_effect_paint (effect, LQ_INSIDE, (LqMask) { 0 });

  lq_plan_paint (plan, &paint);
}

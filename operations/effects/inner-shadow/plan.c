#include "render/glow.h"

void
lq_plan_inner_shadow_effect (LqPlan *plan, const LqSettings *effect)
{
  LqPaint paint = lq_shadow_paint (plan, effect, TRUE, lq_number (effect, "choke"));

  lq_plan_paint (plan, &paint);
}

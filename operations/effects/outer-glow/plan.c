#include "render/glow.h"

void
lq_plan_outer_glow_effect (LqPlan *plan, const LqSettings *effect)
{
  lq_plan_glow (plan, effect, FALSE, FALSE, lq_number (effect, "spread"));
  lq_plan_cover (plan, lq_number (effect, "size"), 0, 0);
}

#include "render/glow.h"

void
lq_plan_inner_glow_effect (LqPlan *plan, const LqSettings *effect)
{
  lq_plan_glow (plan, effect, TRUE, lq_is (effect, "source", "center"), lq_number (effect, "choke"));
}

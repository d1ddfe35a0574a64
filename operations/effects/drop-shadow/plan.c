#include "render/glow.h"

void
lq_plan_drop_shadow_effect (LqPlan *plan, const LqSettings *effect)
{
  LqPaint paint = lq_shadow_paint (plan, effect, FALSE, lq_number (effect, "spread"));
  double x = 0, y = 0;

  if (!lq_int (effect, "knock-out"))
    paint.targets |= LQ_INSIDE;
  lq_plan_paint (plan, &paint);
  lq_shadow_offset (effect, 0, &x, &y);
  lq_plan_cover (plan, lq_number (effect, "size") + plan->photoshop_edges, x, y);
}

#include "render/fills.h"

void
lq_plan_gradient_overlay_effect (LqPlan *plan, const LqSettings *effect)
{
  LqPaint paint = lq_effect_paint (effect, LQ_INSIDE, (LqMask) { 0 });
  LqRect box = lq_gradient_box (plan, effect);

  /* Photoshop moves a side out by one pixel if the line beyond it has faint paint. */
  if (plan->photoshop_edges && lq_int (effect, "align"))
    box = lq_rect_intersect (lq_rect_grow (box, 1, 1), lq_rect_union (box, lq_plan_survey (plan)->faint));
  paint.picture = lq_gradient_fill (plan, effect, box);
  lq_plan_paint (plan, &paint);
}

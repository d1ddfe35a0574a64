#include "render/plan.h"
#include "effects/color-overlay/params.h"

LQ_PLAN_EFFECT (color_overlay)
{
  lq_plan_paint (plan, &(LqPaint) { LQ_INSIDE, .color = effect->color, LQ_BLENDING_OF (effect) });
}

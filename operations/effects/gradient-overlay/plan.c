#include "effects/gradient-overlay/params.h"
#include "render/fills.h"

LQ_PLAN_EFFECT (gradient_overlay)
{
  lq_plan_paint (plan, &(LqPaint) { LQ_INSIDE, .picture = lq_gradient_fill (plan, LQ_GRADIENT_OF (effect), 0),
                                    LQ_BLENDING_OF (effect) });
}

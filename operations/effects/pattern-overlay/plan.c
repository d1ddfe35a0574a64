#include "effects/pattern-overlay/params.h"
#include "render/fills.h"

LQ_PLAN_EFFECT (pattern_overlay)
{
  lq_plan_paint (plan, &(LqPaint) { LQ_INSIDE, .picture = lq_pattern_fill (plan, LQ_PATTERN_OF (effect)),
                                    LQ_BLENDING_OF (effect) });
}

#include "effects/inner-shadow/params.h"
#include "render/glow.h"

#define NOISE_SEED 9

LQ_PLAN_EFFECT (inner_shadow)
{
  LqPaint paint = lq_shadow_paint (plan, LQ_SHADOW_OF (effect, choke), TRUE, NOISE_SEED);

  lq_plan_paint (plan, &paint);
}

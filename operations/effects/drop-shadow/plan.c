#include "effects/drop-shadow/params.h"
#include "render/glow.h"
#include "render/rules.h"

#define NOISE_SEED 2

LQ_PLAN_EFFECT (drop_shadow)
{
  lq_plan_cast_from (plan, effect->outlined);

  LqPaint paint = lq_shadow_paint (plan, LQ_SHADOW_OF (effect, spread), FALSE, NOISE_SEED);
  double x = 0, y = 0;

  if (!effect->knock_out)
    paint.targets |= LQ_INSIDE;
  lq_plan_paint (plan, &paint);
  lq_shadow_offset (effect->angle, effect->distance, &x, &y);
  lq_plan_cover (plan, effect->size + plan->rules->shadow_margin, x, y);
}

#include "effects/outer-glow/params.h"
#include "render/glow.h"

#define NOISE_SEED 3

LQ_PLAN_EFFECT (outer_glow)
{
  lq_plan_cast_from (plan, effect->outlined);
  lq_plan_glow (plan, LQ_GLOW_OF (effect, spread), FALSE, FALSE, NOISE_SEED);
  lq_plan_cover (plan, effect->size, 0, 0);
}

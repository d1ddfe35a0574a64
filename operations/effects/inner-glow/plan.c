#include "effects/inner-glow/params.h"
#include "render/glow.h"

#define NOISE_SEED 8

LQ_PLAN_EFFECT (inner_glow)
{
  lq_plan_glow (plan, LQ_GLOW_OF (effect, choke), TRUE, effect->source == LQ_GLOW_FROM_CENTER, NOISE_SEED);
}

/* What the inner and outer shadows share, and the inner and outer glows. */
#pragma once

#include "render/plan.h"
#include "style/edge-controls.h"

/* How far a shadow lies right of and below the layer. */
void lq_shadow_offset (double angle, double distance, double *x, double *y);

/* `seed` is that of lq_noisy. */
LqPaint lq_shadow_paint (LqPlan *plan, const LqShadowControls *shadow, gboolean inside, int kind_seed);
void lq_plan_glow (LqPlan *plan, const LqGlowControls *glow, gboolean inside, gboolean from_center,
                   int kind_seed);

/* What the inner and outer shadows share, and the inner and outer glows. */
#pragma once

#include "render/plan.h"

/* How far a shadow lies right of and below the layer. */
void lq_shadow_offset (const LqSettings *effect, double least_distance, double *x, double *y);

/* `share` is the spread or choke. */
LqPaint lq_shadow_paint (LqPlan *plan, const LqSettings *effect, gboolean inside, double share);
void lq_plan_glow (LqPlan *plan, const LqSettings *effect, gboolean inside, gboolean from_center,
                   double share);

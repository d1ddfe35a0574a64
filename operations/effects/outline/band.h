/* The band that an outline covers. A bevel that embosses the stroke needs it too. */
#pragma once

#include "effects/outline/params.h"
#include "render/fields.h"

/* The outline's width on one side of the edge. */
double lq_band_width (const LqOutlineSettings *outline, gboolean inside);

/* Its coverage of that side's share of each pixel. */
LqMask lq_band (LqPlan *plan, const LqOutlineSettings *outline, gboolean inside);

/* The band that an outline covers. A bevel that embosses the stroke needs it too. */
#pragma once

#include "effects/outline/params.h"
#include "render/fields.h"

/* The outline's settings as the style's "pixel-art" makes them. The copy borrows their text. */
LqOutlineSettings lq_outline_as_drawn (const LqPlan *plan, const LqOutlineSettings *outline);

/* How far the outline's far side lies from the edge, on one side of that. */
double lq_band_width (const LqOutlineSettings *outline, gboolean inside);

/* Its coverage of that side's share of each pixel. */
LqMask lq_band (LqPlan *plan, const LqOutlineSettings *settings, gboolean inside);

/* How far it can paint outside the layer. */
double lq_band_reach (const LqOutlineSettings *outline);

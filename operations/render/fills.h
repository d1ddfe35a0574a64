/* Colors, contours, gradients and patterns, from an effect's settings. */
#pragma once

#include "render/fields.h"

/* An sRGB color in the plan's space. */
LqColor lq_plan_color (const LqPlan *plan, LqColor color);

/* LQ_TABLE_SIZE values of a curve parameter, or NULL if it is the identity. */
GBytes *lq_curve_table (const LqSettings *effect, const char *name);
gboolean lq_has_curve (const LqSettings *effect, const char *name);

/* LQ_TABLE_SIZE reds, then greens, blues and alphas, of a gradient parameter that is not empty, in the plan's
 * space. It honours "interpolation", "smoothness" and "reverse" if the effect has them. */
GBytes *lq_gradient_table (const LqPlan *plan, const LqSettings *effect, const char *name);

/* An anti-aliased contour is the mean of this many samples in each pixel. */
#define LQ_CONTOUR_SAMPLES 9
LqField *lq_contour_sample (LqPlan *plan, LqField *field, int sample);

/* The mask through the curve parameter `name`. */
LqMask lq_contour (LqPlan *plan, LqMask mask, const LqSettings *effect, const char *name, gboolean antialias);

/* The mask with white noise of up to `amount`, where it is not 0. */
LqMask lq_noisy (LqPlan *plan, LqMask mask, double amount);

/* The picture that the effect's "gradient" has at `position`. Its alpha is at most `cap`, if that has a
 * field. */
LqField *lq_gradient_at (LqPlan *plan, const LqSettings *effect, LqMask position, LqMask cap);

/* The box that the gradient of an effect with LQ_CONTROLS_GRADIENT spans. */
LqRect lq_gradient_box (LqPlan *plan, const LqSettings *effect);

/* That gradient across `box`. */
LqField *lq_gradient_fill (LqPlan *plan, const LqSettings *effect, LqRect box);

/* The picture of an effect with LQ_CONTROLS_PATTERN. */
LqField *lq_pattern_fill (LqPlan *plan, const LqSettings *effect);

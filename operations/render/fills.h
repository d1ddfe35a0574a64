/* Colors, contours, gradients and patterns, from an effect's settings. */
#pragma once

#include "render/fields.h"
#include "style/fill-controls.h"

/* An sRGB color in the plan's space. */
LqColor lq_plan_color (const LqPlan *plan, LqColor color);

/* LQ_TABLE_SIZE values of a curve, or NULL if it is the identity. */
GBytes *lq_curve_table (const char *text);
gboolean lq_has_curve (const char *text);

/* LQ_TABLE_SIZE reds, then greens, blues and alphas, of a gradient that is not empty, in the plan's space. */
GBytes *lq_gradient_table (const LqPlan *plan, const LqRampControls *ramp);

/* An anti-aliased contour is the mean of this many samples in each pixel. */
#define LQ_CONTOUR_SAMPLES 9
LqField *lq_contour_sample (LqPlan *plan, LqField *field, int sample);

/* The mask through a curve. */
LqMask lq_contour (LqPlan *plan, LqMask mask, const char *curve, gboolean antialias);

/* The mean of a pixel's samples, each looked up in `table`, or clamped if that is NULL. */
LqMask lq_antialias (LqPlan *plan, LqMask mask, GBytes *table);

/* The mask with white noise of up to `amount`, where it is not 0. Each effect has a `seed` of its own, or
 * stacked ones would sparkle in step. Saved pictures depend on those numbers. */
LqMask lq_noisy (LqPlan *plan, LqMask mask, double amount, int seed);

/* The picture that the ramp has at `position`. Its alpha is at most `cap`, if that has a
 * field. */
LqField *lq_gradient_at (LqPlan *plan, const LqRampControls *ramp, gboolean dithers, LqMask position,
                         LqMask cap);

/* The gradient across the painted pixels or the document, grown by `margin`. */
LqField *lq_gradient_fill (LqPlan *plan, const LqGradientControls *gradient, int margin);

LqField *lq_pattern_fill (LqPlan *plan, const LqPatternControls *controls);

/* Fields that many effects are made from. */
#pragma once

#include "kernels/light.h"
#include "render/plan.h"
#include "style/controls.h"

/* What is read further around than this is kept, or each block would compute a halo larger than itself. */
#define LQ_FAR_REACH 48

/* A gain that leaves no pixel between 0 and 1. */
#define LQ_HARD (1 << 20)

static inline double
lq_radians (double degrees)
{
  return degrees * (G_PI / 180);
}

static inline LqMask
lq_mask (LqField *field)
{
  return (LqMask) { field, .gain = 1 };
}

static inline LqMask
lq_mask_map (LqMask mask, double gain, double bias)
{
  mask.bias = (float) (mask.bias * gain + bias);
  mask.gain = (float) (mask.gain * gain);
  return mask;
}

static inline LqMask
lq_mask_invert (LqMask mask)
{
  return lq_mask_map (mask, -1, 1);
}

/* The sum of up to LQ_SUM_MAX_TERMS masks, clamped. */
LqField *lq_sum (LqPlan *plan, const LqMask *terms, int n_terms, float low, float high);

/* The mask as a field from 0 to 1. An unmapped, unshifted field of one channel is returned as it is. */
LqField *lq_mask_field (LqPlan *plan, LqMask mask);

/* The mask moved right and down: by whole pixels, or with Lacquer's edges by fractions too. */
LqMask lq_mask_move (LqPlan *plan, LqMask mask, double x, double y);

/* The field read at a position that lies (x, y) from each pixel, bilinearly. */
LqField *lq_sample (LqPlan *plan, LqField *field, double x, double y);

LqField *lq_larger (LqPlan *plan, LqField *a, LqField *b);

/* A picture's brightness, from its gamma-encoded values. */
LqField *lq_brightness (LqPlan *plan, LqField *picture);

/* Each channel under a triangle filter that falls to 0 at `radius` of the field's own pixels, at a cost that
 * does not grow with it. Its sigma is radius / sqrt 6. Values are clamped to plus or minus `range`, a power
 * of two, and resolved to 2^-22 of that. */
LqField *lq_blur (LqPlan *plan, LqField *field, double radius, float range);

/* The blur of a shadow or glow of `size`, for a field from 0 to 1. */
LqField *lq_soften (LqPlan *plan, LqField *field, double size);

/* The field within `rect`, which is at level 0, with the border's pixels repeated outside. */
LqField *lq_extend (LqPlan *plan, LqField *field, LqRect rect);

/* A one-channel field that is 0 outside the layer's box, with the box repeated to `reach` pixels around. */
LqField *lq_tile (LqPlan *plan, LqField *field, double reach);

/* The lamp if it is on, or else the light from these angles, in degrees. */
LqLight lq_light (const LqPlan *plan, double angle, double altitude, const LqLampControls *lamp);

#include "render/glow.h"

#include <math.h>

#include "render/edges.h"
#include "render/fills.h"
#include "render/rules.h"

/* Paint that would not fade by itself, under a gradient or a raised contour, ends this steeply at the mask's
 * rim. */
#define RIM_GAIN 8.4

void
lq_shadow_offset (double angle, double distance, double *x, double *y)
{
  /* Half a pixel, as at 120 degrees, must round away from zero whatever the last bit of the cosine. */
  double longer = distance * (1 + 1e-9);

  *x = -longer * cos (lq_radians (angle));
  *y = longer * sin (lq_radians (angle));
}

/* Each kind of effect has a seed below 16. */
static int
noise_seed (int kind_seed, guint32 own_seed)
{
  return (int) ((guint32) kind_seed + 16 * own_seed);
}

static gboolean
starts_raised (const char *contour)
{
  g_autoptr (GBytes) table = lq_curve_table (contour);

  return table && *(const float *) g_bytes_get_data (table, NULL) > 0;
}

LqPaint
lq_shadow_paint (LqPlan *plan, const LqShadowControls *shadow, gboolean inside, int kind_seed)
{
  double x = 0, y = 0;

  lq_shadow_offset (shadow->angle, shadow->distance, &x, &y);

  LqMask mask = lq_mask_move (plan, plan->rules->shadow (plan, inside, shadow->size, shadow->share), x, y);
  LqPaint paint = { inside ? LQ_INSIDE : LQ_OUTSIDE,
                    lq_noisy (plan, lq_contour (plan, mask, shadow->contour, shadow->contour_antialias),
                              shadow->noise, noise_seed (kind_seed, shadow->seed)),
                    .color = shadow->color, LQ_BLENDING_OF (shadow) };

  if (!inside && starts_raised (shadow->contour))
    paint.cap = lq_mask_map (mask, RIM_GAIN, 0);
  return paint;
}

/* Like a blur, this is one half where the solid part ends. */
static LqMask
precise_glow (LqPlan *plan, gboolean inside, double size, double solid)
{
  double gain = 0.5 / (size + 1 - solid);

  return lq_mask_map (plan->rules->depth (plan, plan->alpha, inside, size + 0.5), -gain, (size + 0.5) * gain);
}

static LqMask
shape_glow (LqPlan *plan, const LqGlowControls *glow, LqMask mask)
{
  if (plan->rules->antialiases_range && glow->contour_antialias && glow->range < 1
      && !lq_has_curve (glow->contour))
    return lq_antialias (plan, mask, NULL);
  return lq_contour (plan, mask, glow->contour, glow->contour_antialias);
}

void
lq_plan_glow (LqPlan *plan, const LqGlowControls *glow, gboolean inside, gboolean from_center, int kind_seed)
{
  int seed = noise_seed (kind_seed, glow->seed);
  double size = glow->size, share = glow->share, noise = glow->noise;
  double solid = plan->rules->solid_size (size, share);
  gboolean is_precise = glow->technique == LQ_GLOW_PRECISE;

  if (size <= 0 && !from_center && !plan->rules->glows_at_size_0)
    return;

  LqMask mask = is_precise ? precise_glow (plan, inside, size, solid) : lq_spread (plan, inside, size, share);
  double gain = plan->rules->glow_gain (glow, solid);
  LqMask strength = shape_glow (plan, glow, lq_mask_map (mask, gain, 0));
  LqMask rim = from_center ? (LqMask) { 0 } : lq_mask_map (mask, RIM_GAIN, 0);
  LqPaint paint = { inside ? LQ_INSIDE : LQ_OUTSIDE, .color = glow->color, LQ_BLENDING_OF (glow) };

  if (from_center)
    strength = lq_mask_invert (strength);
  if (glow->fill == LQ_GLOW_GRADIENT)
    {
      paint.picture = lq_gradient_at (plan, LQ_RAMP_OF (glow), FALSE,
                                      lq_mask_invert (lq_noisy (plan, strength, glow->jitter, seed)), rim);
      if (noise > 0)
        paint.coverage = lq_noisy (plan, lq_mask_map (mask, 0, 1), noise, seed);
    }
  else
    paint.coverage = lq_noisy (plan, strength, noise, seed);
  if (!inside && !paint.picture && starts_raised (glow->contour))
    paint.cap = rim;
  lq_plan_paint (plan, &paint);
}

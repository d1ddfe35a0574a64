#include "render/glow.h"

#include <math.h>

#include "render/edges.h"
#include "render/fills.h"

/* Paint that would not fade by itself, under a gradient or a raised contour, ends this steeply at the mask's
 * rim. */
#define RIM_GAIN 8.4

void
lq_shadow_offset (const LqSettings *effect, double least_distance, double *x, double *y)
{
  double angle = lq_radians (lq_number (effect, "angle"));
  /* Half a pixel, as at 120 degrees, must round away from zero whatever the last bit of the cosine. */
  double distance = MAX (lq_number (effect, "distance"), least_distance) * (1 + 1e-9);

  *x = -distance * cos (angle);
  *y = distance * sin (angle);
}

static LqMask
shape_by_contour (LqPlan *plan, const LqSettings *effect, LqMask mask)
{
  return lq_contour (plan, mask, effect, "contour", lq_int (effect, "contour-antialias"));
}

static gboolean
contour_starts_raised (const LqSettings *effect)
{
  g_autoptr (GBytes) table = lq_curve_table (effect, "contour");

  return table && *(const float *) g_bytes_get_data (table, NULL) > 0;
}

LqPaint
lq_shadow_paint (LqPlan *plan, const LqSettings *effect, gboolean inside, double share)
{
  double x = 0, y = 0;

  lq_shadow_offset (effect, 0, &x, &y);

  LqMask mask = lq_mask_move (plan, lq_spread (plan, inside, lq_number (effect, "size"), share), x, y);
  LqPaint paint =
      lq_effect_paint (effect, inside ? LQ_INSIDE : LQ_OUTSIDE,
                       lq_noisy (plan, shape_by_contour (plan, effect, mask), lq_number (effect, "noise")));

  if (!inside && contour_starts_raised (effect))
    paint.cap = lq_mask_map (mask, RIM_GAIN, 0);
  return paint;
}

void
lq_plan_glow (LqPlan *plan, const LqSettings *effect, gboolean inside, gboolean from_center, double share)
{
  double size = lq_number (effect, "size"), gain = 1 / lq_number (effect, "range");
  double solid = plan->photoshop_edges ? round (size * share) : size * share;
  LqMask mask;

  if (size <= 0 && !from_center)
    return;
  if (lq_is (effect, "technique", "precise"))
    {
      double fade = size + 1 - solid;

      mask = lq_mask_map (lq_depth (plan, plan->alpha, inside, size + 0.5), -1 / fade, (size + 0.5) / fade);
      gain /= 2;
    }
  else
    mask = lq_spread (plan, inside, size, share);
  /* With no soft part left, the range would only swell the edge's anti-aliasing. */
  if (!plan->photoshop_edges)
    gain = 1 + (gain - 1) * MIN ((size - solid) / 2, 1);

  LqMask strength = shape_by_contour (plan, effect, lq_mask_map (mask, gain, 0)),
         rim = lq_mask_map (mask, RIM_GAIN, 0);
  LqPaint paint = lq_effect_paint (effect, inside ? LQ_INSIDE : LQ_OUTSIDE, (LqMask) { 0 });

  if (from_center)
    {
      strength = lq_mask_invert (strength);
      rim = (LqMask) { 0 };
    }
  strength = lq_noisy (plan, strength, lq_number (effect, "noise"));
  if (lq_is (effect, "fill", "gradient"))
    paint.picture = lq_gradient_at (
        plan, effect, lq_mask_invert (lq_noisy (plan, strength, lq_number (effect, "jitter"))), rim);
  else
    paint.coverage = strength;
  if (!inside && !paint.picture && contour_starts_raised (effect))
    paint.cap = rim;
  lq_plan_paint (plan, &paint);
}

/* Lacquer's own rules, which measure from the exact contour. */
#include "render/edges.h"
#include "render/rules.h"

static LqMask
depth (LqPlan *plan, LqField *alpha, gboolean inside, double reach)
{
  LqField *distance = lq_distance (plan, lq_shape (plan, alpha, LQ_DEFAULT_TOLERANCE), inside ? reach : 1,
                                   inside ? 1 : reach);

  return lq_mask_map (lq_mask (distance), inside ? 1 : -1, 0);
}

static double
solid_size (double size, double share)
{
  return size * share;
}

/* The range loses its hold as the soft part shrinks below 2 pixels, or it would only swell the edge's
 * anti-aliasing. */
static double
glow_gain (const LqGlowControls *glow, double solid)
{
  double hard_gain = glow->technique == LQ_GLOW_PRECISE ? 2 : 1;

  return hard_gain + (1 / glow->range - hard_gain) * MIN ((glow->size - solid) / 2, 1);
}

static LqMask
shape_burst (LqPlan *plan, double outer, double inner)
{
  LqMask outside = depth (plan, plan->alpha, FALSE, outer + 1);

  /* Both are the one signed field; this lengthens it inwards. */
  depth (plan, plan->alpha, TRUE, inner + 1);
  return lq_mask_map (outside, -1 / (outer + inner), outer / (outer + inner));
}

static void
place_axis (double *center, double *end, double scale, gboolean is_linear)
{
  *center -= 0.5;
  *end *= scale;
}

const LqRules lq_exact_rules = { .depth = depth,
                                 .growth_keeps_alpha = TRUE,
                                 .shift_steps = 64,
                                 .solid_size = solid_size,
                                 .shadow = lq_spread,
                                 .glow_gain = glow_gain,
                                 .shape_burst = shape_burst,
                                 .slope = lq_contour_slope,
                                 .sharpens_creases = TRUE,
                                 .unlinked_texture_has_phase = TRUE,
                                 .place_axis = place_axis,
                                 .first_contour_sample = -1,
                                 .noise_onset = 4 };

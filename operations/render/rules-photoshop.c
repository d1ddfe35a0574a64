/* Photoshop's rules. docs/photoshop.md has the measurements behind them. */
#include <math.h>

#include "kernels/band.h"
#include "render/edges.h"
#include "render/rules.h"

static LqMask
depth (LqPlan *plan, LqField *alpha, gboolean inside, double reach)
{
  return lq_mask_map (lq_mask (lq_chamfer_distance (plan, alpha, inside, (int) ceil (reach + 0.5))), 1, -0.5);
}

static double
solid_size (double size, double share)
{
  return MIN (round (size * share), size);
}

/* A shadow that is all spread is slightly wider than its size: by 0.11 pixels at a size of 8, the largest
 * measured. */
static LqMask
shadow (LqPlan *plan, gboolean inside, double size, double share)
{
  if (round (size * share) != size)
    return lq_spread (plan, inside, size, share);
  return lq_grow (plan, plan->alpha, inside, size + MIN (size, 8) * 0.0134);
}

/* The range is held in a byte. */
static double
glow_gain (const LqGlowControls *glow, double solid)
{
  return 255 / round (255 * glow->range);
}

static LqMask
round_band (LqPlan *plan, gboolean inside, gboolean is_centered, double width, double feather)
{
  /* A centered stroke lies over both parts of an edge pixel alike. */
  if (is_centered && feather <= 0)
    {
      LqField *outer_gap = lq_mask_field (plan, lq_mask_invert (lq_grow (plan, plan->alpha, FALSE, width)));
      LqField *inner_gap = lq_mask_field (plan, lq_mask_invert (lq_grow (plan, plan->alpha, TRUE, width)));

      return lq_mask_invert (lq_mask (lq_larger (plan, outer_gap, inner_gap)));
    }

  LqMask grown = lq_mask_map (depth (plan, plan->alpha, inside, width + feather / 2 + 0.5),
                              -1 / (1 + feather), width / (1 + feather) + 0.5);
  LqBandParams params = { grown.gain, grown.bias, inside, feather > 0 };

  return lq_mask (lq_field (plan->graph, LQ_RUN (outline_band, params, .distance = { grown.field },
                                                 .alpha = { plan->alpha }, .shape = { plan->alpha })));
}

static LqMask
shape_burst (LqPlan *plan, double outer, double inner)
{
  double span = outer + inner + (outer > 0) + (inner > 0);
  LqMask terms[3];
  int count = 0;

  if (outer > 0)
    terms[count++] =
        lq_mask_map (depth (plan, plan->alpha, FALSE, outer + 1), -1 / span, (outer + 0.5) / span);
  if (inner > 0)
    terms[count++] = lq_mask_map (depth (plan, plan->alpha, TRUE, inner + 2), 1 / span, 0.5 / span);
  if (count == 2)
    terms[count++] = lq_mask_map (lq_mask (plan->alpha), -1 / span, 0);
  return lq_mask (lq_sum (plan, terms, count, 0, 1));
}

static LqField *
height_of (LqPlan *plan, LqField *alpha, LqTechnique technique, double width)
{
  if (technique == LQ_TECHNIQUE_SMOOTH)
    {
      LqField *blurred = lq_soften (plan, alpha, width);

      return blurred == alpha ? alpha : lq_keep (blurred);
    }

  double gain = 0.5 / (width + 1), hardness = technique == LQ_TECHNIQUE_CHISEL_HARD;
  const LqMask terms[] = { lq_mask_map (depth (plan, alpha, TRUE, width + 2), gain, 0.5),
                           lq_mask_map (depth (plan, alpha, FALSE, width + 2), -gain, 0),
                           lq_mask_map (lq_mask_invert (lq_mask (alpha)), gain * hardness, 0) };

  return lq_sum (plan, terms, G_N_ELEMENTS (terms), 0, 1);
}

static LqSlope
slope (LqPlan *plan, LqField *alpha, LqBevelKind kind, LqTechnique technique, double size)
{
  double width = kind == LQ_BEVEL_EMBOSS || kind == LQ_BEVEL_PILLOW ? ceil (size / 2) : size;

  if (technique == LQ_TECHNIQUE_ROUND)
    return lq_contour_slope (plan, alpha, kind, technique, size);
  return (LqSlope) { height_of (plan, alpha, technique, width), width, width + 2 };
}

/* Each component is multiplied by 255.9 and later divided by 255. In between, x and y are cut to whole
 * numbers. */
static LqVector
sun (LqVector towards)
{
  return (LqVector) { truncf (255.9f * towards.x) / 255, truncf (255.9f * towards.y) / 255,
                      MIN (255.9f * towards.z / 255, 1) };
}

/* Twenty-odd cases show all of it at 30 degrees, where level ground is lit by exactly one half, and those at
 * 40 and 60 show none. Photoshop has only whole degrees, and this fades between them. */
static double
shade_beyond_foot (double altitude)
{
  return MAX (1 - fabs (altitude - 30), 0);
}

/* A gradient's center and ends lie on whole pixels. */
static void
place_axis (double *center, double *end, double scale, gboolean is_linear)
{
  double first = floor (*center - (is_linear ? *end : 0) + 1e-6), last = floor (*center + *end + 1e-6);

  *center = is_linear ? (first + last) / 2 : first;
  if (is_linear || scale == 1)
    *end = last - *center;
  if (scale != 1)
    *end = trunc (*end * scale * (1 + 1e-9));
}

const LqRules lq_photoshop_rules = { .depth = depth,
                                     .shift_steps = 1,
                                     .solid_size = solid_size,
                                     .shadow = shadow,
                                     .glow_gain = glow_gain,
                                     .glows_at_size_0 = TRUE,
                                     .antialiases_range = TRUE,
                                     .shadow_margin = 1,
                                     .least_satin_distance = 1,
                                     .round_band = round_band,
                                     .shape_burst = shape_burst,
                                     .slope = slope,
                                     .sun = sun,
                                     .shade_beyond_foot = shade_beyond_foot,
                                     .least_rise = 1,
                                     .slope_outlasts_range = TRUE,
                                     .place_axis = place_axis,
                                     .mixes_opacity_as_grey = TRUE,
                                     .noise_onset = 8.4f };

#include "effects/outline/band.h"

#include <math.h>

#include "kernels/band.h"
#include "kernels/miter.h"
#include "render/edges.h"
#include "render/holes.h"
#include "render/rules.h"

LqOutlineSettings
lq_outline_as_drawn (const LqPlan *plan, const LqOutlineSettings *outline)
{
  LqOutlineSettings drawn = *outline;

  drawn.antialias = outline->antialias && !plan->style->options->pixel_art;
  drawn.gap = outline->position == LQ_OUTLINE_CENTER ? 0
              : drawn.antialias                      ? outline->gap
                                                     : round (outline->gap);
  return drawn;
}

double
lq_band_width (const LqOutlineSettings *outline, gboolean inside)
{
  double size = outline->size;

  if (outline->position == LQ_OUTLINE_CENTER)
    return outline->antialias ? size / 2 : inside ? floor (size / 2) : size - floor (size / 2);
  return outline->position == (inside ? LQ_OUTLINE_INSIDE : LQ_OUTLINE_OUTSIDE) && size > 0
             ? MIN (outline->gap + size, LQ_MAX_SIZE)
             : 0;
}

double
lq_band_reach (const LqOutlineSettings *outline)
{
  double width = lq_band_width (outline, FALSE);

  if (width <= 0 || !outline->antialias)
    return round (width);
  return (width + outline->feather / 2) * (outline->corners == LQ_CORNERS_MITER ? LQ_MITER_SPREAD : 1);
}

/* From the edge to `width` beyond it. */
static LqMask
solid_band (LqPlan *plan, const LqOutlineSettings *outline, gboolean inside, double width, double feather)
{
  double reach = width + feather / 2 + 0.5;
  gboolean is_mitered = outline->corners == LQ_CORNERS_MITER, is_smooth = outline->antialias;

  if (plan->rules->round_band && is_smooth && !is_mitered)
    return plan->rules->round_band (plan, inside, outline->position == LQ_OUTLINE_CENTER, width, feather);

  LqField *shape = lq_shape (plan, plan->alpha, outline->tolerance);
  LqField *rough = lq_rough_shape (plan, plan->alpha, outline->tolerance);
  LqMask grown;

  if (is_smooth)
    grown =
        lq_mask_map (lq_mask (is_mitered ? lq_mitered_distance (plan, shape, inside, reach)
                                         : lq_distance (plan, shape, inside ? reach : 1, inside ? 1 : reach)),
                     (inside ? -1 : 1) / (1 + feather), width / (1 + feather) + 0.5);
  else
    grown = lq_grow_pixels (
        plan, rough, outline->diagonals || is_mitered ? LQ_METRIC_SQUARE : LQ_METRIC_ROUND, inside, width);

  LqBandParams params = { grown.gain, grown.bias, inside, is_smooth && feather > 0 };
  LqField *solid = inside ? rough : lq_washes (plan, plan->alpha, is_smooth ? shape : rough);

  return lq_mask (lq_field (plan->graph, LQ_RUN (outline_band, params, .distance = { grown.field },
                                                 .alpha = { plan->alpha }, .shape = { solid })));
}

/* The holes are widened to take in the band's own soft rim round them. */
static LqMask
fill_holes (LqPlan *plan, const LqOutlineSettings *outline, LqMask band)
{
  LqField *coverage = lq_mask_field (plan, band);
  LqField *solid = lq_larger (plan, coverage, lq_rough_shape (plan, plan->alpha, outline->tolerance));
  int reach = (int) ceil (lq_band_reach (outline));
  LqField *holes = lq_holes (plan, solid, lq_rect_grow (plan->extent, reach, reach));
  double rim = outline->antialias ? ceil (1 + outline->feather / 2) : 0;

  return lq_mask (lq_larger (
      plan, coverage, lq_mask_field (plan, lq_grow_pixels (plan, holes, LQ_METRIC_SQUARE, FALSE, rim))));
}

LqMask
lq_band (LqPlan *plan, const LqOutlineSettings *settings, gboolean inside)
{
  LqOutlineSettings outline = lq_outline_as_drawn (plan, settings);
  double width = lq_band_width (&outline, inside);
  LqMask band = solid_band (plan, &outline, inside, width, outline.feather);

  if (outline.fill_holes && !inside && width > 0)
    band = fill_holes (plan, &outline, band);
  if (outline.gap <= 0 || width <= 0)
    return band;

  LqMask gap = solid_band (plan, &outline, inside, outline.gap, 0);

  return lq_mask (lq_sum (plan, (LqMask[]) { band, lq_mask_map (gap, -1, 0) }, 2, 0, 1));
}

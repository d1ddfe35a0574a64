#include "effects/outline/band.h"

#include <math.h>

#include "kernels/band.h"
#include "render/edges.h"
#include "render/rules.h"

double
lq_band_width (const LqOutlineSettings *outline, gboolean inside)
{
  double size = outline->size;

  if (outline->position == LQ_OUTLINE_CENTER)
    return outline->antialias ? size / 2 : inside ? floor (size / 2) : size - floor (size / 2);
  return outline->position == (inside ? LQ_OUTLINE_INSIDE : LQ_OUTLINE_OUTSIDE) ? size : 0;
}

/* The coverage of the shape, or of its complement, grown by whole pixels. */
static LqMask
grow_pixel_art (LqPlan *plan, const LqOutlineSettings *outline, LqField *shape, gboolean inside, double width)
{
  gboolean is_square = outline->diagonals || outline->corners == LQ_CORNERS_MITER;
  LqPixelDistanceParams params = { is_square ? LQ_METRIC_SQUARE : LQ_METRIC_ROUND, (int) width + 2, inside };
  /* Round tips come out fuller with this slack, while a width of 1 still leaves out the diagonal neighbors.
   */
  double limit = round (width) + 0.3, steepness = 1 << 20;

  return lq_mask_map (lq_mask (lq_pixel_distance (plan, shape, params)), -steepness, limit * steepness);
}

LqMask
lq_band (LqPlan *plan, const LqOutlineSettings *outline, gboolean inside)
{
  double width = lq_band_width (outline, inside), feather = outline->feather,
         reach = width + feather / 2 + 0.5;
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
    grown = grow_pixel_art (plan, outline, rough, inside, width);

  LqBandParams params = { grown.gain, grown.bias, inside, is_smooth && feather > 0, TRUE };

  return lq_mask (
      lq_field (plan->graph, LQ_RUN (outline_band, params, .distance = { grown.field },
                                     .alpha = { plan->alpha }, .shape = { rough, LQ_AROUND (1) })));
}

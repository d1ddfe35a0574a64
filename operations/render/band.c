#include "render/band.h"

#include <math.h>

#include "kernels/band.h"
#include "render/edges.h"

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

/* Photoshop lays a centered stroke over both parts of an edge pixel alike. */
static LqMask
centered_chamfer_band (LqPlan *plan, double width)
{
  LqField *outer_gap = lq_mask_field (plan, lq_mask_invert (lq_grow (plan, plan->alpha, FALSE, width)));
  LqField *inner_gap = lq_mask_field (plan, lq_mask_invert (lq_grow (plan, plan->alpha, TRUE, width)));

  return lq_mask_invert (lq_mask (lq_larger (plan, outer_gap, inner_gap)));
}

LqMask
lq_band (LqPlan *plan, const LqOutlineSettings *outline, gboolean inside)
{
  double width = lq_band_width (outline, inside), feather = outline->feather,
         reach = width + feather / 2 + 0.5;
  gboolean is_mitered = outline->corners == LQ_CORNERS_MITER, is_smooth = outline->antialias;
  gboolean is_exact = !plan->photoshop_edges || is_mitered || !is_smooth;
  LqField *shape = is_exact ? lq_shape (plan, plan->alpha, outline->tolerance) : plan->alpha;
  LqMask grown;

  if (!is_exact && feather <= 0 && outline->position == LQ_OUTLINE_CENTER)
    return centered_chamfer_band (plan, width);
  if (is_smooth)
    {
      LqMask depth = !is_exact ? lq_depth (plan, plan->alpha, inside, reach)
                     : is_mitered
                         ? lq_mask (lq_mitered_distance (plan, shape, inside, reach))
                         : lq_mask (lq_distance (plan, shape, inside ? reach : 1, inside ? 1 : reach));

      grown =
          lq_mask_map (depth, (is_exact && !inside ? 1 : -1) / (1 + feather), width / (1 + feather) + 0.5);
    }
  else
    grown = grow_pixel_art (plan, outline, shape, inside, width);

  LqBandParams params = { grown.gain, grown.bias, inside, is_smooth && feather > 0, is_exact };

  return lq_mask (
      lq_field (plan->graph, LQ_RUN (outline_band, params, .distance = { grown.field },
                                     .alpha = { plan->alpha }, .shape = { shape, LQ_AROUND (1) })));
}

#include <math.h>

#include "kernels/miter.h"
#include "render/band.h"
#include "render/edges.h"
#include "render/fills.h"
#include "render/lines.h"

/* From 0 at the band's outer side to 1 at its inner side. */
static LqMask
shape_burst (LqPlan *plan, double outer, double inner)
{
  if (!plan->photoshop_edges)
    {
      LqMask outside = lq_depth (plan, plan->alpha, FALSE, outer + 1);

      /* Both are the one signed field; this lengthens it inwards. */
      lq_depth (plan, plan->alpha, TRUE, inner + 1);
      return lq_mask_map (outside, -1 / (outer + inner), outer / (outer + inner));
    }

  double span = outer + inner + (outer > 0) + (inner > 0);
  LqMask terms[3];
  int count = 0;

  if (outer > 0)
    terms[count++] =
        lq_mask_map (lq_depth (plan, plan->alpha, FALSE, outer + 1), -1 / span, (outer + 0.5) / span);
  if (inner > 0)
    terms[count++] = lq_mask_map (lq_depth (plan, plan->alpha, TRUE, inner + 2), 1 / span, 0.5 / span);
  if (count == 2)
    terms[count++] = lq_mask_map (lq_mask (plan->alpha), -1 / span, 0);
  return lq_mask (lq_sum (plan, terms, count, 0, 1));
}

static LqField *
fill (LqPlan *plan, const LqSettings *effect, double outer, double inner)
{
  if (lq_is (effect, "fill", "color"))
    return NULL;
  if (lq_is (effect, "fill", "pattern"))
    return lq_pattern_fill (plan, effect);
  if (lq_is (effect, "shape", "shape-burst"))
    return lq_gradient_at (plan, effect, shape_burst (plan, outer, inner), (LqMask) { 0 });
  return lq_gradient_fill (
      plan, effect, lq_rect_grow (lq_gradient_box (plan, effect), (int) ceil (outer), (int) ceil (outer)));
}

static void
outline_lines (LqPlan *plan, const LqSettings *effect)
{
  double size = lq_number (effect, "size"), steepness = lq_int (effect, "antialias") ? 1 : 1 << 20;
  LqEdges edges = { plan->picture, lq_mask (plan->alpha), lq_int (effect, "line-method"),
                    lq_number (effect, "line-smoothing") };
  LqMask lines = lq_lines (plan, &edges, lq_number (effect, "line-threshold"), size);
  LqPaint paint = lq_effect_paint (effect, LQ_INSIDE, lq_mask_map (lines, steepness, (1 - steepness) / 2));

  if (size <= 0)
    return;
  paint.picture = fill (plan, effect, 0, size);
  paint.replaces = !lq_int (effect, "overprint");
  lq_plan_paint (plan, &paint);
}

void
lq_plan_outline_effect (LqPlan *plan, const LqSettings *effect)
{
  if (lq_is (effect, "source", "lines"))
    {
      outline_lines (plan, effect);
      return;
    }

  double outer = lq_band_width (effect, FALSE), inner = lq_band_width (effect, TRUE);
  gboolean is_smooth = lq_int (effect, "antialias");

  for (int inside = 0; inside < 2; inside++)
    if ((inside ? inner : outer) > 0)
      {
        LqPaint paint =
            lq_effect_paint (effect, inside ? LQ_INSIDE : LQ_OUTSIDE, lq_band (plan, effect, inside));

        paint.picture = fill (plan, effect, outer, inner);
        paint.replaces = !lq_int (effect, "overprint");
        lq_plan_paint (plan, &paint);
      }
  if (outer > 0 && is_smooth)
    lq_plan_cover (plan,
                   (outer + lq_number (effect, "feather") / 2)
                       * (lq_is (effect, "corners", "miter") ? LQ_MITER_SPREAD : 1),
                   0, 0);
  else
    lq_plan_cover (plan, round (outer), 0, 0);
}

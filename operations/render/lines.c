#include "render/lines.h"

#include <math.h>

#include "kernels/weighted.h"
#include "render/edges.h"

/* The pen's cost grows with its area, so wider lines are drawn at this width and then grown. */
#define WIDEST_PEN 3.5

/* Rounding alone makes ridges about this strong in an 8-bit gradient. */
#define LEAST_THRESHOLD 0.004

LqField *
lq_weighted_blur (LqPlan *plan, LqField *colors, LqMask weight)
{
  LqWeightedBlurParams params = { weight.channel };

  return lq_field (plan->graph,
                   LQ_RUN (weighted_blur, params, .colors = { colors, LQ_AROUND (LQ_WEIGHTED_REACH) },
                           .weight = { weight.field, LQ_AROUND (LQ_WEIGHTED_REACH) }),
                   .level = colors->recipe.level);
}

LqField *
lq_edge_strength (LqPlan *plan, const LqEdges *edges)
{
  LqField *soft = lq_weighted_blur (plan, edges->colors, edges->weight);
  /* Of the blurs, and of the operator's own width. A unit step under a Gaussian has a slope of at most
   * 0.399 / sigma and a second derivative of at most 0.242 / sigma^2. */
  double variance = 1.35 + edges->smoothing * edges->smoothing / 6;
  LqEdgeStrengthParams params = {
    edges->method, (float) (edges->method == LQ_LINES_SOBEL ? sqrt (variance) / 0.399 : variance / 0.242)
  };

  if (edges->smoothing > 1)
    soft = lq_blur (plan, soft, edges->smoothing, 2);
  return lq_field (plan->graph, LQ_RUN (edge_strength, params, .picture = { soft, LQ_AROUND (1) }),
                   .level = soft->recipe.level);
}

LqMask
lq_lines (LqPlan *plan, const LqEdges *edges, double threshold, double width)
{
  LqRidgeParams ridge = { (float) MAX (threshold, LEAST_THRESHOLD) };
  float radius = (float) MIN (width, WIDEST_PEN) / 2;
  LqPenParams pen = { radius, (int) (MAX (radius, 0.5f) + 1.05f) };
  LqField *points =
      lq_field (plan->graph,
                LQ_RUN (ridge_points, ridge, .strength = { lq_edge_strength (plan, edges), LQ_AROUND (1) }));
  LqField *lines = lq_field (plan->graph, LQ_RUN (pen, pen, .points = { points, LQ_AROUND (pen.reach) }));
  double growth = width / 2 - radius;

  if (width <= WIDEST_PEN)
    return lq_mask (lines);
  return lq_mask_map (lq_mask (lq_distance (plan, lq_keep (lines), 1, growth + 1)), 1, growth + 0.5);
}

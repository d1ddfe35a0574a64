/* Solves the equation of kernels/surface.h by multigrid, in a time proportional to the pixels. */
#include "render/inflate.h"

#include <math.h>

#include "kernels/shape.h"
#include "kernels/surface.h"
#include "render/edges.h"
#include "render/lines.h"
#include "render/pyramid.h"

/* After these, normals are within about 0.01 of the exact solution's, and the error is smooth. A reduced
 * silhouette is less exact than that anyway, and gets one fewer. */
#define N_CYCLES 4

/* A hole is filled if, at some scale, its surroundings are between this solid and that. */
#define HOLE_STAYS 0.77
#define HOLE_FILLS 0.8

/* A tile sees its neighbours this far at most, in pixels. Their pull fades by e in each of so many steps. */
#define WRAP_REACH 1024
#define WRAP_DECAYS 6

/* The drain k outside the silhouette at coarse levels, where k = 4 k / (1 + k / 2). */
#define OUTSIDE_DRAIN 6

#define MAX_LEVELS 30

typedef struct
{
  LqPlan *plan;
  LqRect rect;   /* nothing outside is covered */
  int base, top; /* the finest and coarsest levels */
  LqField *drains[MAX_LEVELS];
} Pyramid;

/* The next finer level. The first small level is kept, as every block below it needs all of those above. */
static LqField *
refine (const Pyramid *pyramid, LqField *field)
{
  int level = field->recipe.level;

  if (lq_is_small (pyramid->rect, level) && !lq_is_small (pyramid->rect, level - 1))
    lq_keep (field);
  return lq_refine (pyramid->plan, field, level - 1);
}

/* The greatest coverage round each pixel at any coarser scale. */
static LqField *
solidity (const Pyramid *pyramid, LqField *coverage)
{
  LqField *coarse = lq_coarsen (pyramid->plan, coverage, pyramid->rect, 1, 0);

  if (coarse->recipe.level < pyramid->top)
    coarse = lq_larger (pyramid->plan, coarse, solidity (pyramid, coarse));
  return refine (pyramid, coarse);
}

static LqField *
fill_holes (const Pyramid *pyramid, LqField *coverage)
{
  double gain = 1 / (HOLE_FILLS - HOLE_STAYS);
  LqMask filling = lq_mask_map (lq_mask (solidity (pyramid, coverage)), gain, -HOLE_STAYS * gain);

  return lq_keep (lq_larger (pyramid->plan, coverage, lq_mask_field (pyramid->plan, filling)));
}

/* A source or a drain, as the next level's equation has it. */
static LqField *
restrict_to_next (const Pyramid *pyramid, LqField *field, float outside)
{
  int level = field->recipe.level;
  LqField *undrained =
      lq_field (pyramid->plan->graph,
                LQ_RUN (undrained, lq_no_params, .values = { field }, .drain = { pyramid->drains[level] }),
                .level = level);

  return lq_coarsen (pyramid->plan, undrained, pyramid->rect, 4, outside);
}

static LqField *
add (LqPlan *plan, LqMask a, LqMask b)
{
  return lq_sum (plan, (const LqMask[]) { a, b }, 2, -G_MAXFLOAT, G_MAXFLOAT);
}

/* One cycle: corrects `solution` from the coarser levels, then smooths it. NULL stands for 0. */
static LqField *
improve (const Pyramid *pyramid, LqField *solution, LqField *source)
{
  static const LqRelaxParams sweeps[] = { { 0.55f }, { 0.8f }, { 1.5f } }; /* near Chebyshev's weights */
  LqPlan *plan = pyramid->plan;
  int level = source->recipe.level;
  LqField *drain = pyramid->drains[level];

  if (level < pyramid->top)
    {
      LqField *residual =
          solution ? lq_field (plan->graph,
                               LQ_RUN (residual, lq_no_params, .solution = { solution, LQ_AROUND (1) },
                                       .source = { source }, .drain = { drain }),
                               .level = level)
                   : source;
      LqField *correction =
          refine (pyramid, improve (pyramid, NULL, restrict_to_next (pyramid, residual, 0)));

      solution = solution ? add (plan, lq_mask (solution), lq_mask (correction)) : correction;
    }
  else if (!solution)
    solution = lq_mask_field (plan, lq_mask_map (lq_mask (source), 0, 0));

  for (gsize i = 0; i < G_N_ELEMENTS (sweeps); i++)
    solution = lq_field (plan->graph,
                         LQ_RUN (relax, sweeps[i], .solution = { solution, LQ_AROUND (1) },
                                 .source = { source }, .drain = { drain }),
                         .level = level);
  return solution;
}

static LqField *
solve (Pyramid *pyramid, LqField *coverage, double least_drain)
{
  LqPlan *plan = pyramid->plan;
  LqDrainParams params = { (float) least_drain };
  LqField *source = add (plan, lq_mask (coverage), lq_mask (coverage)), *solution = NULL;

  pyramid->drains[pyramid->base] =
      lq_field (plan->graph, LQ_RUN (drain, params, .coverage = { coverage }), .level = pyramid->base);
  for (int level = pyramid->base; level < pyramid->top; level++)
    pyramid->drains[level + 1] = restrict_to_next (pyramid, pyramid->drains[level], OUTSIDE_DRAIN);
  for (int cycle = 0; cycle < N_CYCLES - (pyramid->base > 0); cycle++)
    solution = lq_keep (improve (pyramid, solution, source));
  return solution;
}

LqField *
lq_inflate (LqPlan *plan, const LqInflation *inflation)
{
  LqRect box = plan->scene.box;
  gboolean wraps = inflation->wraps || plan->wraps;
  int reach = MIN (MAX (box.right, box.bottom), WRAP_REACH);
  Pyramid pyramid = { plan, wraps ? lq_rect_grow (box, reach, reach) : plan->extent };
  LqField *alpha = wraps ? lq_tile (plan, plan->alpha, reach) : plan->alpha;

  while (lq_rect_area (pyramid.rect) >> (2 * pyramid.base) > inflation->max_pixels)
    pyramid.base++;
  pyramid.top = pyramid.base + 1;
  while (MIN (lq_rect_width (pyramid.rect), lq_rect_height (pyramid.rect)) >> pyramid.top > 1)
    pyramid.top++;

  /* Translucent paint is inflated as opaque paint is. */
  LqShapeParams shape = { (float) LQ_DEFAULT_TOLERANCE };
  LqField *reduced = lq_shrink (plan, alpha, pyramid.base, pyramid.rect);
  LqField *coverage =
      lq_keep (lq_field (plan->graph, LQ_RUN (shape, shape, .alpha = { reduced, LQ_AROUND (LQ_SHAPE_REACH) }),
                         .level = pyramid.base));

  if (inflation->fills_holes)
    coverage = fill_holes (&pyramid, coverage);

  LqField *solution =
      solve (&pyramid, coverage, wraps ? pow (ldexp (WRAP_DECAYS, pyramid.base) / reach, 2) : 0);
  LqSlopeParams params = { (float) inflation->depth };
  LqField *normals = lq_field (
      plan->graph,
      LQ_RUN (inflated_normals, params, .solution = { solution, LQ_AROUND (1) }, .coverage = { coverage }),
      .level = pyramid.base);

  return lq_keep (lq_weighted_blur (plan, normals, (LqMask) { normals, .channel = 3 }));
}

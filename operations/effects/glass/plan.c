#include "effects/glass/kernels.h"
#include "effects/glass/params.h"

#include <math.h>

#include "kernels/weighted.h"
#include "render/edges.h"
#include "render/fills.h"
#include "render/pyramid.h"

/* The view is blurred at the coarsest level where its sigma is still this many pixels. */
#define LEAST_SIGMA 1.5
/* At a dispersion of 1, red and blue bend less and more than green by this share. */
#define WIDEST_SPREAD 0.4
/* The radius of the blur that rounds the rim's creases, as a share of its thickness. */
#define CREASE_ROUNDING 0.6

/* A Gaussian blur along both axes, whose sigma is under twice LEAST_SIGMA. */
static LqField *
blur_view (LqPlan *plan, LqField *view, double variance)
{
  LqGlassFrostParams params = { .reach = MIN ((int) ceil (3 * sqrt (variance)), LQ_GLASS_FROST_REACH) };
  double total = 1;

  for (int k = 1; k <= params.reach; k++)
    total += 2 * exp (-0.5 * k * k / variance);
  for (int k = 1; k <= params.reach; k++)
    params.weights[k - 1] = (float) (exp (-0.5 * k * k / variance) / total);
  for (; params.reach > 0 && params.is_across < 2; params.is_across++)
    view = lq_field (
        plan->graph,
        LQ_RUN (glass_frost, params,
                .view = { view, params.is_across ? params.reach : 0, params.is_across ? 0 : params.reach }),
        .level = view->recipe.level);
  return view;
}

/* The backdrop, premultiplied, under a Gaussian blur of `sigma`. It is right as far as `reach` round the
 * layer. Once it is smooth enough, it stays at half size. */
static LqField *
frost (LqPlan *plan, LqField *backdrop, double sigma, double reach)
{
  int margin = (int) (reach + 7 * sigma) + 4;
  int level = (int) log2 (MAX (sigma / LEAST_SIGMA, 1));
  /* In the level's pixels, less what halving and enlarging add. */
  double variance = ldexp (sigma * sigma - (ldexp (1, 2 * level) - 1) / 3, -2 * level);
  LqWeighParams premultiply = { .divides = FALSE };
  LqField *view = lq_field (plan->graph, LQ_RUN (weigh, premultiply, .picture = { backdrop }));

  view = lq_shrink (plan, view, level, lq_rect_grow (plan->extent, margin, margin));
  view = blur_view (plan, view, variance);
  return lq_refine (plan, sigma > 0 ? lq_keep (view) : view, MIN (level, 1));
}

static LqField *
smooth_rim (LqPlan *plan, LqField *distance, double thickness)
{
  LqGlassRimParams params = { (float) thickness };
  LqField *rim = lq_field (plan->graph, LQ_RUN (glass_rim, params, .distance = { distance }));

  return lq_keep (lq_blur (plan, rim, MAX (CREASE_ROUNDING * thickness, 2), 1));
}

LQ_PLAN_EFFECT (glass)
{
  double thickness = effect->thickness;
  LqField *backdrop = lq_plan_backdrop (plan);
  LqField *view =
      backdrop ? frost (plan, backdrop, effect->blur, (1 + WIDEST_SPREAD) * effect->refraction * thickness)
               : NULL;
  LqField *distance = lq_distance (plan, lq_shape (plan, plan->alpha, LQ_DEFAULT_TOLERANCE),
                                   MAX (thickness, effect->highlight_size + 1), thickness);
  int level = view ? view->recipe.level : 0;
  double bend = ldexp (effect->refraction * thickness, -level), spread = WIDEST_SPREAD * effect->dispersion;
  LqColor tint = lq_plan_color (plan, effect->color);
  LqGlassParams params = {
    view != NULL,
    level,
    (float) thickness,
    { (float) (bend * (1 - spread)), (float) bend, (float) (bend * (1 + spread)) },
    { tint.r, tint.g, tint.b, tint.a * (float) effect->tint },
    (float) effect->stain,
    (float) effect->saturation,
    (float) effect->highlight,
    (float) effect->highlight_size,
    (float) effect->gloss,
    (float) effect->shading,
    lq_light (plan, effect->angle, effect->altitude, &(LqLampControls) { 0 }).at,
  };
  LqField *glass = lq_field (
      plan->graph, LQ_RUN (glass, params, .layer = { plan->picture }, .distance = { distance },
                           .smooth_rim = { smooth_rim (plan, distance, thickness), LQ_AROUND (1) },
                           .view = { view, LQ_AROUND ((int) params.bend[2] + 2) }, .backdrop = { backdrop }));

  lq_plan_paint (plan, &(LqPaint) { LQ_INSIDE, .picture = glass, .opacity = 1, .replaces = TRUE });
}

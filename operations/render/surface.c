#include "render/surface.h"

#include <math.h>

#include "kernels/surface.h"
#include "render/inflate.h"
#include "render/pyramid.h"

static LqNormalMapParams
convention (const LqSurfaceControls *controls)
{
  return (LqNormalMapParams) { controls->convention == LQ_GREEN_UP ? -1 : 1 };
}

static LqField *
brightness_surface (LqPlan *plan, const LqSurfaceControls *controls, LqField *picture, gboolean wraps,
                    double share)
{
  int level = picture->recipe.level;
  double radius = ldexp (controls->smoothing, -level);
  LqSlopeParams params = { (float) ldexp (share * controls->height, -level) };
  LqField *height = lq_field (plan->graph, LQ_RUN (brightness_height, lq_no_params, .picture = { picture }),
                              .level = level);

  height = wraps ? lq_tile (plan, height, radius + 3) : lq_extend (plan, height, plan->extent);
  return lq_field (
      plan->graph,
      LQ_RUN (height_normals, params, .height = { lq_blur (plan, height, radius, 2), LQ_AROUND (1) }),
      .level = level);
}

LqField *
lq_surface (LqPlan *plan, const LqSurfaceControls *controls, LqField *picture, gboolean wraps,
            gint64 max_pixels)
{
  LqInflation inflation = { controls->depth, controls->fill_holes, wraps, max_pixels };
  LqNormalMapParams params = convention (controls);
  double mix = controls->mix;

  if (controls->surface == LQ_SURFACE_SHAPE)
    return lq_inflate (plan, &inflation);
  if (controls->surface == LQ_SURFACE_BRIGHTNESS)
    return brightness_surface (plan, controls, picture, wraps, 1);
  if (controls->surface != LQ_SURFACE_MIX)
    return lq_field (plan->graph, LQ_RUN (read_normal_map, params, .picture = { plan->picture }));

  /* Half-way, both are at their full height. */
  inflation.depth *= MIN (2 * (1 - mix), 1);

  LqField *shape = lq_inflate (plan, &inflation);
  LqField *detail = brightness_surface (plan, controls, picture, wraps, MIN (2 * mix, 1));
  int level = MIN (shape->recipe.level, detail->recipe.level);

  return lq_field (plan->graph,
                   LQ_RUN (add_surfaces, lq_no_params, .first = { lq_refine (plan, shape, level) },
                           .second = { lq_refine (plan, detail, level) }),
                   .level = level);
}

LqField *
lq_normal_map (LqPlan *plan, const LqSurfaceControls *controls, LqField *normals)
{
  LqNormalMapParams params = convention (controls);

  return lq_field (plan->graph, LQ_RUN (write_normal_map, params, .normals = { lq_refine (plan, normals, 0) },
                                        .alpha = { plan->alpha }));
}

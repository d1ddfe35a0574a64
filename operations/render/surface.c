#include "render/surface.h"

#include <math.h>

#include "kernels/surface.h"
#include "render/inflate.h"
#include "render/pyramid.h"

static LqNormalMapParams
convention (const LqSettings *effect)
{
  return (LqNormalMapParams) { lq_is (effect, "convention", "opengl") ? -1 : 1 };
}

static LqField *
brightness_surface (LqPlan *plan, const LqSettings *effect, LqField *picture, gboolean wraps, double share)
{
  int level = picture->recipe.level;
  double radius = ldexp (lq_number (effect, "smoothing"), -level);
  LqSlopeParams params = { (float) ldexp (share * lq_number (effect, "height"), -level) };
  LqField *height = lq_field (plan->graph, LQ_RUN (brightness_height, lq_no_params, .picture = { picture }),
                              .level = level);

  height = wraps ? lq_tile (plan, height, radius + 3) : lq_extend (plan, height, plan->extent);
  return lq_field (
      plan->graph,
      LQ_RUN (height_normals, params, .height = { lq_blur (plan, height, radius, 2), LQ_AROUND (1) }),
      .level = level);
}

LqField *
lq_surface (LqPlan *plan, const LqSettings *effect, LqField *picture, gboolean wraps, gint64 max_pixels)
{
  LqInflation inflation = { lq_number (effect, "depth"), lq_int (effect, "fill-holes"), wraps, max_pixels };
  LqNormalMapParams params = convention (effect);
  double mix = lq_number (effect, "mix");

  if (lq_is (effect, "surface", "shape"))
    return lq_inflate (plan, &inflation);
  if (lq_is (effect, "surface", "brightness"))
    return brightness_surface (plan, effect, picture, wraps, 1);
  if (!lq_is (effect, "surface", "mix"))
    return lq_field (plan->graph, LQ_RUN (read_normal_map, params, .picture = { plan->picture }));

  /* Half-way, both are at their full height. */
  inflation.depth *= MIN (2 * (1 - mix), 1);

  LqField *shape = lq_inflate (plan, &inflation);
  LqField *detail = brightness_surface (plan, effect, picture, wraps, MIN (2 * mix, 1));
  int level = MIN (shape->recipe.level, detail->recipe.level);

  return lq_field (plan->graph,
                   LQ_RUN (add_surfaces, lq_no_params, .first = { lq_refine (plan, shape, level) },
                           .second = { lq_refine (plan, detail, level) }),
                   .level = level);
}

LqField *
lq_normal_map (LqPlan *plan, const LqSettings *effect, LqField *normals)
{
  LqNormalMapParams params = convention (effect);

  return lq_field (plan->graph, LQ_RUN (write_normal_map, params, .normals = { lq_refine (plan, normals, 0) },
                                        .alpha = { plan->alpha }));
}

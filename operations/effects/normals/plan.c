#include "render/surface.h"

/* A normal map is used at any zoom, so its shape is inflated at full size up to this many pixels. */
#define SURFACE_PIXELS (1 << 22)

void
lq_plan_normals_effect (LqPlan *plan, const LqSettings *effect)
{
  LqField *normals = lq_surface (plan, effect, plan->picture, lq_int (effect, "wrap"), SURFACE_PIXELS);

  lq_plan_repaint (plan, lq_normal_map (plan, effect, normals));
}

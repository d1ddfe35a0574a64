#include "effects/normals/params.h"
#include "render/surface.h"

/* A normal map is used at any zoom, so its shape is inflated at full size up to this many pixels. */
#define SURFACE_PIXELS (1 << 22)

LQ_PLAN_EFFECT (normals)
{
  LqField *normals = lq_surface (plan, LQ_SURFACE_OF (effect), plan->picture, effect->wrap, SURFACE_PIXELS);

  lq_plan_repaint (plan, lq_normal_map (plan, LQ_SURFACE_OF (effect), normals));
}

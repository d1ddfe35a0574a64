#include "kernels/effects/distance.h"

#include <math.h>

#include "kernels/surface.h"
#include "render/edges.h"
#include "style/controls.h"

void
lq_plan_distance_effect (LqPlan *plan, const LqSettings *effect)
{
  float range = lq_float (effect, "range"), sign = lq_int (effect, "invert") ? -1 : 1;
  int margin = lq_int (effect, "expand") ? (int) ceilf (range) : 0;
  gboolean is_texture = lq_is (effect, "units", "texture");
  LqRect extent = lq_rect_grow (plan->extent, margin, margin);
  LqDistancePictureParams params = { range,
                                     is_texture ? sign / (2 * range) : sign,
                                     is_texture ? 0.5f : 0,
                                     extent.left,
                                     extent.top,
                                     extent.right,
                                     extent.bottom };
  LqField *shape =
      lq_is (effect, "source", "alpha")
          ? lq_shape (plan, plan->alpha, LQ_DEFAULT_TOLERANCE)
          : lq_mask_field (plan, lq_mask (lq_field (plan->graph, LQ_RUN (brightness_height, lq_no_params),
                                                    LQ_READ ({ plan->picture }))));

  /* GEGL's arithmetic is in linear light, and would bend the numbers if they came labelled as gamma-encoded.
   */
  plan->format = is_texture ? "R'G'B'A float" : "RGBA float";
  lq_plan_replace (plan,
                   lq_field (plan->graph, LQ_RUN (distance_picture, params),
                             LQ_READ ({ lq_distance (plan, shape, range, range) }), .channels = 4,
                             .is_positional = TRUE),
                   extent);
}

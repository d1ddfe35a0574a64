#include "kernels/effects/haze.h"

#include <math.h>

#include "render/fields.h"
#include "render/noise.h"

void
lq_plan_haze_effect (LqPlan *plan, const LqSettings *effect)
{
  /* Hot air rises in long plumes, and ripples across them. */
  LqFlow ripples = lq_effect_flow (effect, 0.55, 2), plumes = lq_effect_flow (effect, 2.5, 2);
  int reach = (int) ceilf (lq_float (effect, "strength")), growth = lq_int (effect, "grow") ? reach : 0;
  LqRect extent = lq_rect_grow (plan->extent, growth, growth);
  LqHazeParams params = {
    .plumes = lq_flow_octave (&plumes, 0, 0.3),
    .ripples = lq_flow_octave (&ripples, 1, 1),
    .eddies = lq_flow_octave (&ripples, 2, 2.7),
    .turbulence = 0.6f * lq_float (effect, "turbulence"),
    .strength = lq_float (effect, "strength"),
    .heading = ripples.heading,
    .progress = lq_flow_progress (&ripples, plan->setting.box),
    .falloff = lq_float (effect, "falloff"),
    .left = extent.left,
    .top = extent.top,
    .right = extent.right,
    .bottom = extent.bottom,
  };

  if (params.strength > 0)
    lq_plan_replace (plan,
                     lq_field (plan->graph, LQ_RUN (haze, params),
                               LQ_READ ({ growth ? plan->picture : lq_extend (plan, plan->picture, extent),
                                          LQ_AROUND (reach + 1) }),
                               .channels = 4, .is_positional = TRUE),
                     extent);
}

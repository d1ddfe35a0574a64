#include "effects/haze/kernels.h"
#include "effects/haze/params.h"

#include <math.h>

#include "render/noise.h"
#include "render/pyramid.h"

/* From this scale on, even the eddies are smooth enough to be made at half size. */
#define COARSE_SCALE 36

static LqField *
shift_field (LqPlan *plan, const LqHazeSettings *effect)
{
  /* Hot air rises in long plumes, and ripples across them. */
  LqFlow ripples = lq_flow (LQ_FLOW_OF (effect), effect->scale, 0.55, 2),
         plumes = lq_flow (LQ_FLOW_OF (effect), effect->scale, 2.5, 2);
  LqHazeShiftParams params = {
    .level = ripples.size >= COARSE_SCALE,
    .plumes = lq_flow_octave (&plumes, 0, 0.3),
    .ripples = lq_flow_octave (&ripples, 1, 1),
    .eddies = lq_flow_octave (&ripples, 2, 2.7),
    .turbulence = 0.6f * (float) effect->turbulence,
    .strength = (float) effect->strength,
    .heading = ripples.heading,
    .progress = lq_flow_progress (&ripples, plan->scene.box),
    .falloff = (float) effect->falloff,
  };

  return lq_refine (plan, lq_field (plan->graph, LQ_RUN (haze_shift, params), .level = params.level), 0);
}

LQ_PLAN_EFFECT (haze)
{
  lq_plan_borrow_backdrop (plan);

  int reach = (int) ceilf ((float) effect->strength), growth = effect->grow ? reach : 0;
  LqRect extent = lq_rect_grow (plan->extent, growth, growth);
  LqHazeParams params = { extent.left, extent.top, extent.right, extent.bottom };

  if (reach > 0)
    lq_plan_replace (
        plan,
        lq_field (plan->graph, LQ_RUN (haze, params, .picture = { plan->picture, LQ_AROUND (reach + 1) },
                                       .shifts = { shift_field (plan, effect) })),
        extent);
}

#include "render/height.h"

#include <math.h>

#include "kernels/profile.h"
#include "render/edges.h"
#include "render/rules.h"

/* The light and its anti-aliasing read this far past the edge. */
#define MARGIN (LQ_CREASE_REACH + 2)

/* The blur that rounds off the ridge along the middle of a stroke. */
static double
rounding (LqTechnique technique, double width)
{
  return technique == LQ_TECHNIQUE_SMOOTH        ? MAX (width * 0.3, 2)
         : technique == LQ_TECHNIQUE_CHISEL_SOFT ? CLAMP (width / 6, 2, 4)
         : technique == LQ_TECHNIQUE_ROUND       ? MAX (width / 8, 2)
                                                 : 0;
}

LqSlope
lq_contour_slope (LqPlan *plan, LqField *alpha, LqBevelKind kind, LqTechnique technique, double size)
{
  gboolean is_shared = kind == LQ_BEVEL_EMBOSS || kind == LQ_BEVEL_PILLOW;
  double width = MAX (is_shared ? size / 2 : size, 0.5), blur = rounding (technique, width);
  /* The blur's tail completes a curved profile. */
  double run = technique == LQ_TECHNIQUE_SMOOTH ? MAX (width - blur / 3, 0.5) : width;
  double inside = kind == LQ_BEVEL_OUTER ? MIN (blur + MARGIN, run) : run;
  double outside = kind == LQ_BEVEL_INNER ? MIN (blur + MARGIN, run) : run;
  LqField *distance = lq_distance (plan, lq_shape (plan, alpha, LQ_DEFAULT_TOLERANCE), inside, outside),
          *height = NULL;
  LqProfileParams params = { (float) (1 / run), (float) (-outside / run), (float) (inside / run),
                             technique == LQ_TECHNIQUE_ROUND };

  if (technique == LQ_TECHNIQUE_SMOOTH || technique == LQ_TECHNIQUE_ROUND)
    height = lq_field (plan->graph, LQ_RUN (bevel_profile, params, .distance = { distance }));
  else
    height = lq_sum (plan, &(LqMask) { distance, 0, 0.5f * params.gain, 0.5f }, 1, 0.5f + 0.5f * params.low,
                     0.5f + 0.5f * params.high);
  return (LqSlope) { lq_blur (plan, height, blur, 1), width, run + MAX (blur, 1), .is_dear = blur > 0 };
}

LqField *
lq_bevel_height (LqPlan *plan, LqField *alpha, LqBevelKind kind, LqTechnique technique, double size)
{
  LqMask height = lq_mask (plan->rules->slope (plan, alpha, kind, technique, size).height);

  if (kind == LQ_BEVEL_PILLOW)
    return lq_larger (plan, lq_mask_field (plan, lq_mask_map (height, 2, -1)),
                      lq_mask_field (plan, lq_mask_map (height, -2, 1)));
  return lq_mask_field (
      plan, kind == LQ_BEVEL_EMBOSS ? height : lq_mask_map (height, 2, kind == LQ_BEVEL_OUTER ? 0 : -1));
}

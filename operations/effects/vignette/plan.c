#include "effects/vignette/kernels.h"
#include "effects/vignette/params.h"

#include <math.h>

#include "render/fills.h"

/* The superellipse's exponent at the least roundness. */
#define SQUAREST_EXPONENT 12
/* In pixels; it anti-aliases a vignette that has no softness. */
#define NARROWEST_FALLOFF 1.5

static void
set_shape (LqVignetteParams *params, const LqVignetteSettings *effect, double width, double height)
{
  double roundness = effect->roundness, radius = effect->radius;
  double angle = lq_radians (effect->rotation);
  /* This circle is as strong in the corners as the ellipse. */
  double diameter = hypot (width, height) / G_SQRT2, circularity = MAX (roundness, 0);
  double half_width = radius * (width + (diameter - width) * circularity) / 2;
  double half_height = radius * (height + (diameter - height) * circularity) / 2;
  double spread = MAX (effect->softness, MIN (NARROWEST_FALLOFF / 2 / MIN (half_width, half_height), 1));

  params->center_x = (float) (effect->center_x * width - 0.5);
  params->center_y = (float) (effect->center_y * height - 0.5);
  params->axes[0][0] = (float) (cos (angle) / half_width);
  params->axes[0][1] = (float) (-sin (angle) / half_width);
  params->axes[1][0] = (float) (sin (angle) / half_height);
  params->axes[1][1] = (float) (cos (angle) / half_height);
  params->exponent = (float) (2 * pow (SQUAREST_EXPONENT / 2.0, MAX (-roundness, 0)));
  params->inner = (float) (1 - spread);
  params->steepness = (float) (0.5 / spread);
}

LQ_PLAN_EFFECT (vignette)
{
  LqColor color = lq_plan_color (plan, effect->color);
  LqVignetteParams params = {
    .is_natural = effect->falloff == LQ_VIGNETTE_NATURAL,
    .amount = (float) effect->amount,
    .color = { lq_root_of_light (color.r), lq_root_of_light (color.g), lq_root_of_light (color.b) },
    .desaturation = (float) effect->desaturation,
    .highlights = (float) effect->highlights,
    .dither = effect->dither ? 1.0f / 255 : 0,
  };

  if (params.amount == 0 && params.desaturation == 0)
    return;
  set_shape (&params, effect, lq_rect_width (plan->scene.box), lq_rect_height (plan->scene.box));
  lq_plan_repaint (plan, lq_field (plan->graph, LQ_RUN (vignette, params, .picture = { plan->picture })));
}

#include "style/controls.h"

static const LqParam params[] = {
  LQ_CONTROLS_BLENDING (LQ_MODE_NORMAL, 1),
  LQ_CONTROLS_GRADIENT ("#e8452c, #ffd25e", lq_gradient_shape_choices, NULL),
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_gradient_overlay_schema = {
  .name = "gradient-overlay",
  .label = N_ ("Gradient Overlay"),
  .help = N_ ("Fills the layer with a gradient"),
  .tier = LQ_TIER_GRADIENT_OVERLAY,
  LQ_PARAMS (params),
};

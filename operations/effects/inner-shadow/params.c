#include "style/controls.h"

static const LqParam params[] = {
  LQ_CONTROLS_SHADOW (0.55, 4, 6, LQ_CONTROL_CHOKE),
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_inner_shadow_schema = {
  .name = "inner-shadow",
  .label = N_ ("Inner Shadow"),
  .help = N_ ("Shades the layer as if it were cut into the page"),
  .tier = LQ_TIER_INNER_SHADOW,
  LQ_PARAMS (params),
};

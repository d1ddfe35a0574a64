#include "style/controls.h"

static const LqParam params[] = {
  LQ_CONTROLS_GLOW ("#ffe38f", 0.9, 20, LQ_CONTROL_SPREAD),
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_outer_glow_schema = {
  .name = "outer-glow",
  .label = N_ ("Outer Glow"),
  .help = N_ ("Surrounds the layer with light"),
  .tier = LQ_TIER_OUTER_GLOW,
  LQ_PARAMS (params),
};

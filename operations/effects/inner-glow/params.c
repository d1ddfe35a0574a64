#include "style/controls.h"

static const LqChoice sources[] = { { "edge", N_ ("Edge") }, { "center", N_ ("Center") }, { 0 } };

static const LqParam params[] = {
  LQ_CONTROLS_GLOW ("#ffee99", 0.75, 10, LQ_CONTROL_CHOKE),
  { LQ_CHOICE ("source", N_ ("Source"), sources, 0) },
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_inner_glow_schema = {
  .name = "inner-glow",
  .label = N_ ("Inner Glow"),
  .help = N_ ("Lights the layer from its edge or its center"),
  .tier = LQ_TIER_INNER_GLOW,
  LQ_PARAMS (params),
};

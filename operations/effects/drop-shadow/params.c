#include "style/controls.h"

static const LqParam params[] = {
  LQ_CONTROLS_SHADOW (0.5, 6, 10, LQ_CONTROL_SPREAD),
  { LQ_FLAG ("knock-out", N_ ("Layer knocks out shadow"), TRUE), .advanced = TRUE,
    .help = N_ ("Hide the shadow behind a see-through fill") },
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_drop_shadow_schema = {
  .name = "drop-shadow",
  .label = N_ ("Drop Shadow"),
  .help = N_ ("Casts a soft shadow behind the layer"),
  .tier = LQ_TIER_DROP_SHADOW,
  LQ_PARAMS (params),
};

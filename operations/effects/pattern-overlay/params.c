#include "style/controls.h"

static const LqParam params[] = {
  LQ_CONTROLS_BLENDING (LQ_MODE_HARD_LIGHT, 0.6),
  LQ_CONTROLS_PATTERN ("stripes", NULL, FALSE),
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_pattern_overlay_schema = {
  .name = "pattern-overlay",
  .label = N_ ("Pattern Overlay"),
  .help = N_ ("Fills the layer with a repeating pattern"),
  .tier = LQ_TIER_PATTERN_OVERLAY,
  LQ_PARAMS (params),
};

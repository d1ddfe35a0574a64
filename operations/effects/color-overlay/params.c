#include "style/controls.h"

static const LqParam params[] = {
  { LQ_COLOR ("color", N_ ("Color"), "#e5484d") },
  LQ_CONTROLS_BLENDING (LQ_MODE_NORMAL, 1),
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_color_overlay_schema = {
  .name = "color-overlay",
  .label = N_ ("Color Overlay"),
  .help = N_ ("Fills the layer with a color"),
  .tier = LQ_TIER_COLOR_OVERLAY,
  LQ_PARAMS (params),
};

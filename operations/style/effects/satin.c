#include "style/controls.h"

static const LqParam params[] = {
  { LQ_COLOR ("color", N_ ("Color"), "#000000") },
  LQ_CONTROLS_BLENDING (LQ_MODE_MULTIPLY, 0.4),
  { LQ_ANGLE ("angle", N_ ("Angle"), 20) },
  { LQ_LENGTH ("distance", N_ ("Distance"), 11) },
  { LQ_LENGTH ("size", N_ ("Size"), 14) },
  { LQ_FLAG ("invert", N_ ("Invert"), TRUE) },
  LQ_CONTROLS_CONTOUR ("gaussian"),
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_satin_schema = {
  .name = "satin",
  .label = N_ ("Satin"),
  .help = N_ ("Adds silky shading that follows the layer’s shape"),
  .tier = LQ_TIER_SATIN,
  LQ_PARAMS (params),
};

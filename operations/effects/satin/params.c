#include "style/controls.h"

static const LqParam params[] = {
  { LQ_COLOR ("color", N_ ("Color"), "#ffffff") },
  LQ_CONTROLS_BLENDING (LQ_MODE_SCREEN, 0.5),
  { LQ_ANGLE ("angle", N_ ("Angle"), 50) },
  { LQ_LENGTH ("distance", N_ ("Distance"), 9) },
  { LQ_LENGTH ("size", N_ ("Size"), 22) },
  { LQ_FLAG ("invert", N_ ("Invert"), FALSE) },
  LQ_CONTROLS_CONTOUR ("ring"),
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_satin_schema = {
  .name = "satin",
  .label = N_ ("Satin"),
  .help = N_ ("Adds silky shading that follows the layer’s shape"),
  .tier = LQ_TIER_SATIN,
  LQ_PARAMS (params),
};

#include "style/controls.h"

static const LqChoice falloffs[] = { { "smooth", N_ ("Smooth") }, { "natural", N_ ("Natural") }, { 0 } };

static const LqParam params[] = {
  { LQ_NUMBER ("amount", N_ ("Amount"), 0.5, -1, 1, LQ_UNIT_RATIO),
    .help = N_ ("Positive darkens the borders and negative lightens them") },
  { LQ_CHOICE ("falloff", N_ ("Fall-off"), falloffs, 0),
    .help = N_ ("Natural dims gradually from the center, as a camera lens does") },
  { LQ_NUMBER ("radius", N_ ("Radius"), 1.05, 0.01, 3, LQ_UNIT_RATIO), .slider_min = 0.2, .slider_max = 1.5,
    .help = N_ ("Where the vignette has half its strength; at full size that touches the layer’s sides") },
  { LQ_RATIO ("softness", N_ ("Softness"), 0.6), .when = "falloff {smooth}" },
  { LQ_NUMBER ("roundness", N_ ("Roundness"), 0, -1, 1, LQ_UNIT_RATIO),
    .help = N_ ("From a rounded rectangle, through an ellipse at zero, to a circle") },
  { LQ_NUMBER ("center-x", N_ ("Center X"), 0.5, -1, 2, LQ_UNIT_BOX_X), .slider_max = 1 },
  { LQ_NUMBER ("center-y", N_ ("Center Y"), 0.5, -1, 2, LQ_UNIT_BOX_Y), .slider_max = 1 },
  { LQ_ANGLE ("rotation", N_ ("Rotation"), 0), .advanced = TRUE },
  { LQ_COLOR ("color", N_ ("Color"), "#000000"), .help = N_ ("What the borders fade towards") },
  { LQ_RATIO ("desaturation", N_ ("Desaturation"), 0), .advanced = TRUE },
  { LQ_RATIO ("highlights", N_ ("Protect highlights"), 0), .advanced = TRUE,
    .help = N_ ("Keeps lamps and bright clouds as they are") },
  { LQ_FLAG ("dither", N_ ("Dither"), TRUE), .advanced = TRUE,
    .help = N_ ("Prevents bands in 8-bit pictures") },
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_vignette_schema = {
  .name = "vignette",
  .label = N_ ("Vignette"),
  .help = N_ ("Darkens or lightens the layer towards its borders"),
  .tier = LQ_TIER_REPAINT,
  LQ_PARAMS (params),
};

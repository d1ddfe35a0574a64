#include "style/controls.h"

static const LqChoice positions[] = {
  { "outside", N_ ("Outside") }, { "center", N_ ("Center") }, { "inside", N_ ("Inside") }, { 0 }
};
static const LqChoice corners[] = { { "round", N_ ("Round") }, { "miter", N_ ("Miter") }, { 0 } };
static const LqChoice fills[] = {
  { "color", N_ ("Color") }, { "gradient", N_ ("Gradient") }, { "pattern", N_ ("Pattern") }, { 0 }
};

static const LqParam params[] = {
  { LQ_LENGTH ("size", N_ ("Size"), 4) },
  { LQ_CHOICE ("position", N_ ("Position"), positions, 0) },
  { LQ_CHOICE ("corners", N_ ("Corners"), corners, 0) },
  LQ_CONTROLS_BLENDING (LQ_MODE_NORMAL, 1),
  { LQ_CHOICE ("fill", N_ ("Fill"), fills, 0) },
  { LQ_COLOR ("color", N_ ("Color"), "#000000"), .when = "fill {color}" },
  LQ_CONTROLS_GRADIENT ("#3a1c71, #d76d77", lq_outline_gradient_shape_choices, "fill {gradient}"),
  LQ_CONTROLS_PATTERN ("stripes", "fill {pattern}", FALSE),
  { LQ_FLAG ("antialias", N_ ("Anti-aliasing"), TRUE), .advanced = TRUE,
    .help = N_ ("Turn off for pixel art") },
  { LQ_FLAG ("diagonals", N_ ("Diagonal neighbors"), FALSE), .advanced = TRUE, .when = "!antialias",
    .help = N_ ("Also outline pixels that touch only at a corner") },
  { LQ_RATIO ("tolerance", N_ ("Alpha tolerance"), LQ_DEFAULT_TOLERANCE), .advanced = TRUE,
    .help = N_ ("Paint no more opaque than this is dust and gets no outline") },
  { LQ_LENGTH ("feather", N_ ("Feather"), 0), .advanced = TRUE },
  { LQ_FLAG ("overprint", N_ ("Overprint"), FALSE), .advanced = TRUE,
    .help = N_ ("Blend with the layer instead of replacing it") },
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_outline_schema = {
  .name = "outline",
  .label = N_ ("Outline"),
  .help = N_ ("Strokes the edge of the layer"),
  .tier = LQ_TIER_OUTLINE,
  LQ_PARAMS (params),
};

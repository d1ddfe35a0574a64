#include "style/surface.h"

static const LqChoice positions[] = {
  { "outside", N_ ("Outside") }, { "center", N_ ("Center") }, { "inside", N_ ("Inside") }, { 0 }
};
static const LqChoice corners[] = { { "round", N_ ("Round") }, { "miter", N_ ("Miter") }, { 0 } };
static const LqChoice fills[] = {
  { "color", N_ ("Color") }, { "gradient", N_ ("Gradient") }, { "pattern", N_ ("Pattern") }, { 0 }
};
static const LqChoice sources[] = { { "shape", N_ ("Shape") },
                                    { "lines", N_ ("Edges in the picture") },
                                    { 0 } };
static const LqChoice methods[] = { LQ_LINE_METHODS, { 0 } };

static const LqParam params[] = {
  { LQ_LENGTH ("size", N_ ("Size"), 4) },
  { LQ_CHOICE ("position", N_ ("Position"), positions, 0), .when = "source {shape}" },
  { LQ_CHOICE ("corners", N_ ("Corners"), corners, 0), .when = "source {shape}" },
  { LQ_CHOICE ("source", N_ ("Source"), sources, 0), .advanced = TRUE,
    .help = N_ ("Follow the layer’s shape, or the edges between its colors") },
  { LQ_CONTROL_LINE_METHOD ("line-method", methods, 0), .when = "source {lines}" },
  { LQ_CONTROL_LINE_THRESHOLD ("line-threshold"), .advanced = TRUE, .when = "source {lines}" },
  { LQ_NUMBER ("line-smoothing", N_ ("Smoothing"), 0, 0, 50, LQ_UNIT_PIXELS), .slider_max = 20,
    .advanced = TRUE, .when = "source {lines}", .help = N_ ("Ignore texture and noise finer than this") },
  LQ_CONTROLS_BLENDING (LQ_MODE_NORMAL, 1),
  { LQ_CHOICE ("fill", N_ ("Fill"), fills, 0) },
  { LQ_COLOR ("color", N_ ("Color"), "#000000"), .when = "fill {color}" },
  LQ_CONTROLS_GRADIENT ("#3a1c71, #d76d77", lq_outline_gradient_shape_choices, "fill {gradient}"),
  LQ_CONTROLS_PATTERN ("stripes", "fill {pattern}", FALSE),
  { LQ_FLAG ("antialias", N_ ("Anti-aliasing"), TRUE), .advanced = TRUE,
    .help = N_ ("Turn off for pixel art") },
  { LQ_FLAG ("diagonals", N_ ("Diagonal neighbors"), FALSE), .advanced = TRUE,
    .when = "!antialias & source {shape}", .help = N_ ("Also outline pixels that touch only at a corner") },
  { LQ_RATIO ("tolerance", N_ ("Alpha tolerance"), LQ_DEFAULT_TOLERANCE), .advanced = TRUE,
    .when = "source {shape}", .help = N_ ("Paint no more opaque than this is dust and gets no outline") },
  { LQ_LENGTH ("feather", N_ ("Feather"), 0), .advanced = TRUE, .when = "source {shape}" },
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

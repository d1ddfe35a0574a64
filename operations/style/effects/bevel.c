#include "style/controls.h"

static const LqChoice kinds[] = {
  { "inner", N_ ("Inner Bevel") },    { "outer", N_ ("Outer Bevel") },    { "emboss", N_ ("Emboss") },
  { "pillow", N_ ("Pillow Emboss") }, { "stroke", N_ ("Stroke Emboss") }, { 0 },
};
static const LqChoice techniques[] = {
  { "smooth", N_ ("Smooth") },
  { "chisel-hard", N_ ("Chisel Hard") },
  { "chisel-soft", N_ ("Chisel Soft") },
  { "round", N_ ("Round") },
  { 0 },
};
static const LqChoice directions[] = { { "up", N_ ("Up") }, { "down", N_ ("Down") }, { 0 } };

static const LqParam params[] = {
  { LQ_CHOICE ("kind", N_ ("Style"), kinds, 0) },
  { LQ_CHOICE ("technique", N_ ("Technique"), techniques, 0) },
  { LQ_NUMBER ("depth", N_ ("Depth"), 1, 0.01, 10, LQ_UNIT_RATIO), .slider_max = 5 },
  { LQ_CHOICE ("direction", N_ ("Direction"), directions, 0) },
  { LQ_LENGTH ("size", N_ ("Size"), 8) },
  { LQ_NUMBER ("soften", N_ ("Soften"), 0, 0, 250, LQ_UNIT_PIXELS), .slider_max = 16 },
  { LQ_CONTROL_ANGLE (120), .when = "!point-light" },
  { LQ_CONTROL_ALTITUDE (30), .when = "!point-light" },
  LQ_CONTROL_GLOBAL_LIGHT,
  { LQ_COLOR ("highlight-color", N_ ("Highlight color"), "#ffffff") },
  { LQ_CHOICE ("highlight-mode", N_ ("Highlight mode"), lq_blend_mode_choices, LQ_MODE_SCREEN),
    .advanced = TRUE },
  { LQ_RATIO ("highlight-opacity", N_ ("Highlight opacity"), 0.7) },
  { LQ_COLOR ("shadow-color", N_ ("Shadow color"), "#000000") },
  { LQ_CHOICE ("shadow-mode", N_ ("Shadow mode"), lq_blend_mode_choices, LQ_MODE_MULTIPLY),
    .advanced = TRUE },
  { LQ_RATIO ("shadow-opacity", N_ ("Shadow opacity"), 0.55) },
  { LQ_CURVE ("gloss-contour", N_ ("Gloss contour"), "linear"), .advanced = TRUE,
    .help = N_ ("Remaps the light, for metal and glass") },
  { LQ_FLAG ("gloss-antialias", N_ ("Anti-alias the gloss"), FALSE), .advanced = TRUE },
  { LQ_RATIO ("specular", N_ ("Specular"), 0), .advanced = TRUE,
    .help = N_ ("The strength of the light’s reflection") },
  { LQ_NUMBER ("shininess", N_ ("Shininess"), 40, 1, 500, LQ_UNIT_NONE), .slider_max = 200,
    .advanced = TRUE },
  LQ_CONTROLS_POINT_LIGHT,
  { LQ_FLAG ("use-contour", N_ ("Shape the profile"), FALSE), .advanced = TRUE },
  { LQ_CURVE ("contour", N_ ("Contour"), "half-round"), .advanced = TRUE, .when = "use-contour" },
  { LQ_FLAG ("contour-antialias", N_ ("Anti-alias the contour"), FALSE), .advanced = TRUE,
    .when = "use-contour" },
  { LQ_NUMBER ("range", N_ ("Range"), 1, 0.01, 1, LQ_UNIT_RATIO), .advanced = TRUE, .when = "use-contour" },
  { LQ_FLAG ("use-texture", N_ ("Texture"), FALSE), .advanced = TRUE },
  LQ_CONTROLS_PATTERN ("stone", "use-texture", TRUE),
  { LQ_NUMBER ("texture-depth", N_ ("Texture depth"), 1, -10, 10, LQ_UNIT_RATIO), .slider_min = -2,
    .slider_max = 2, .advanced = TRUE, .when = "use-texture" },
  { LQ_FLAG ("texture-invert", N_ ("Invert the texture"), FALSE), .advanced = TRUE, .when = "use-texture" },
  { LQ_FLAG ("wrap", N_ ("Wrap as a tile"), FALSE), .advanced = TRUE,
    .help = N_ ("Join opposite borders, so that the result still tiles") },
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_bevel_schema = {
  .name = "bevel",
  .label = N_ ("Bevel and Emboss"),
  .help = N_ ("Raises or sinks the edge of the layer and lights it"),
  .tier = LQ_TIER_BEVEL,
  LQ_PARAMS (params),
};

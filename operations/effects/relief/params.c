#include "style/controls.h"

static const LqChoice sources[] = {
  { "shape", N_ ("Shape") },
  { "brightness", N_ ("Brightness") },
  { "both", N_ ("Shape and Brightness") },
  { 0 },
};

#define HAS_SHAPE "!source {brightness}"
#define HAS_BRIGHTNESS "!source {shape}"

/* clang-format off */
#define LIGHT_SIZE(name, label) \
  LQ_RATIO (name, label, 0.4), .help = N_("A larger light casts softer shadows; 0 is a point")

#define INTENSITY(name, fallback) \
  LQ_NUMBER (name, N_("Intensity"), fallback, 0, 10, LQ_UNIT_RATIO), .slider_max = 2

#define FURTHER_LIGHT(name, label, angle, color) \
  { LQ_FLAG (name, label, FALSE), .advanced = TRUE }, \
  { LQ_ANGLE (name "-angle", N_("Angle"), angle), .advanced = TRUE, .when = (name) }, \
  { LQ_NUMBER (name "-altitude", N_("Altitude"), 25, 0, 90, LQ_UNIT_DEGREES), .advanced = TRUE, .when = (name) }, \
  { LIGHT_SIZE (name "-size", N_("Light size")), .advanced = TRUE, .when = (name) }, \
  { LQ_COLOR (name "-color", N_("Light color"), color), .advanced = TRUE, .when = (name) }, \
  { INTENSITY (name "-intensity", 0.6), .advanced = TRUE, .when = (name) }
/* clang-format on */

static const LqParam params[] = {
  { LQ_CHOICE ("source", N_ ("Height from"), sources, 2) },
  { LQ_CHOICE ("technique", N_ ("Technique"), lq_bevel_technique_choices, 3), .when = HAS_SHAPE },
  { LQ_CHOICE ("direction", N_ ("Direction"), lq_bevel_direction_choices, 0), .when = HAS_SHAPE },
  { LQ_LENGTH ("size", N_ ("Size"), 12), .when = HAS_SHAPE, .help = N_ ("The width of the sloping edge") },
  { LQ_NUMBER ("height", N_ ("Height"), 8, 0, 500, LQ_UNIT_PIXELS), .slider_max = 100, .when = HAS_SHAPE,
    .help = N_ ("How far the shape stands out from the ground") },
  { LQ_NUMBER ("detail", N_ ("Brightness height"), 12, -500, 500, LQ_UNIT_PIXELS), .slider_min = -50,
    .slider_max = 50, .when = HAS_BRIGHTNESS, .help = N_ ("How far white stands above black") },
  { LQ_NUMBER ("soften", N_ ("Soften"), 2, 0, 250, LQ_UNIT_PIXELS), .slider_max = 16, .when = HAS_BRIGHTNESS,
    .help = N_ ("Smooths the height that comes from brightness") },

  { LQ_CONTROL_ANGLE (120) },
  { LQ_CONTROL_ALTITUDE (40) },
  LQ_CONTROL_GLOBAL_LIGHT,
  { LIGHT_SIZE ("light-size", N_ ("Light size")) },
  { LQ_COLOR ("light-color", N_ ("Light color"), "#ffffff") },
  { INTENSITY ("intensity", 1), .advanced = TRUE },
  { LQ_FLAG ("shadows", N_ ("Cast shadows"), TRUE) },
  { LQ_RATIO ("ground-shadow", N_ ("Shadow on the ground"), 1),
    .help = N_ ("The opacity of the shadows that fall around the layer") },
  { LQ_COLOR ("ground-shadow-color", N_ ("Shadow color"), "#000000"), .advanced = TRUE },
  { LQ_RATIO ("occlusion", N_ ("Ambient occlusion"), 0.8),
    .help = N_ ("Darkens grooves and corners, which little light reaches") },
  { LQ_NUMBER ("occlusion-radius", N_ ("Occlusion radius"), 24, 2, 250, LQ_UNIT_PIXELS), .slider_max = 100,
    .advanced = TRUE },
  { LQ_RATIO ("ambient", N_ ("Ambient light"), 0.5),
    .help = N_ ("Light from all around, which fills the shadows") },
  { LQ_COLOR ("sky-color", N_ ("Sky color"), "#e4eeff"), .advanced = TRUE,
    .help = N_ ("The ambient light from the top of the picture") },
  { LQ_COLOR ("ground-color", N_ ("Ground color"), "#b8b0b0"), .advanced = TRUE,
    .help = N_ ("The ambient light from the bottom of the picture") },

  { LQ_RATIO ("specular", N_ ("Specular"), 0.5), .help = N_ ("The strength of the light’s reflection") },
  { LQ_RATIO ("roughness", N_ ("Roughness"), 0.35), .help = N_ ("Spreads and dulls the reflections") },
  { LQ_RATIO ("metallic", N_ ("Metallic"), 0) },
  { LQ_GRADIENT ("environment", N_ ("Environment"),
                 "#d8d0c4, #6a625c 22%, #38343a 40%, #e8e8ec 50%, #ffffff 68%, #8496b4 86%, #e4eeff"),
    .advanced = TRUE,
    .help = N_ ("What metal reflects, from the side away from the light to the side that faces it") },
  { LQ_RATIO ("tint", N_ ("Tint"), 0), .advanced = TRUE, .help = N_ ("Paints the layer before it is lit") },
  { LQ_COLOR ("tint-color", N_ ("Tint color"), "#e0d8cc"), .advanced = TRUE },
  { LQ_RATIO ("back-light", N_ ("Back light"), 0), .advanced = TRUE,
    .help = N_ ("A light from behind, which catches the steep edges") },
  { LQ_COLOR ("back-light-color", N_ ("Back light color"), "#b4dcff"), .advanced = TRUE },
  { LQ_COLOR ("emission-color", N_ ("Emission color"), "#000000"), .advanced = TRUE,
    .help = N_ ("Light that the surface gives off itself") },

  FURTHER_LIGHT ("light-2", N_ ("Second light"), -20, "#4f9dff"),
  FURTHER_LIGHT ("light-3", N_ ("Third light"), -140, "#ff5a8c"),
  FURTHER_LIGHT ("light-4", N_ ("Fourth light"), 50, "#ffc257"),

  { LQ_FLAG ("blocks", N_ ("Blocks"), FALSE), .advanced = TRUE,
    .help = N_ ("Rebuild the layer from square blocks; neighbors of equal height join") },
  { LQ_NUMBER ("block-size", N_ ("Block size"), 12, 2, 250, LQ_UNIT_PIXELS), .slider_max = 64,
    .advanced = TRUE, .when = "blocks" },
  { LQ_INTEGER ("block-levels", N_ ("Block heights"), 4, 1, 64), .slider_min = 1, .slider_max = 16,
    .advanced = TRUE, .when = "blocks", .help = N_ ("How many different heights the blocks have") },
  { LQ_RATIO ("block-bevel", N_ ("Block bevel"), 0.3), .advanced = TRUE, .when = "blocks" },
  { LQ_FLAG ("use-texture", N_ ("Texture"), FALSE), .advanced = TRUE },
  LQ_CONTROLS_PATTERN ("stone", "use-texture", TRUE),
  { LQ_NUMBER ("texture-height", N_ ("Texture height"), 4, -500, 500, LQ_UNIT_PIXELS), .slider_min = -20,
    .slider_max = 20, .advanced = TRUE, .when = "use-texture" },
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_relief_schema = {
  .name = "relief",
  .label = N_ ("Relief"),
  .help = N_ ("Gives the layer height and lights it, with real shadows"),
  .tier = LQ_TIER_REPAINT,
  LQ_PARAMS (params),
};

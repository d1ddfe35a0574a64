#include "style/surface.h"

static const LqChoice surfaces[] = { LQ_SURFACES, { "normal-map", N_ ("Normal map") }, { 0 } };
static const LqChoice conventions[] = { LQ_CONVENTIONS, { 0 } };
static const LqChoice contents[] = {
  { "auto", N_ ("Automatic") }, { "flat-art", N_ ("Flat art") }, { "photograph", N_ ("Photograph") }, { 0 }
};
static const LqChoice methods[] = { LQ_LINE_METHODS, { 0 } };
static const LqChoice sources[] = { { "color", N_ ("Color") }, { "normals", N_ ("Surface") }, { 0 } };
static const LqChoice sides[] = {
  { "inside", N_ ("Inside") }, { "outside", N_ ("Outside") }, { "none", N_ ("None") }, { 0 }
};

static const LqParam params[] = {
  { LQ_INTEGER ("bands", N_ ("Bands"), 3, 2, 16), .slider_min = 2, .slider_max = 8,
    .help = N_ ("The number of tones from shadow to light") },
  { LQ_CONTROL_ANGLE (135), .when = "!point-light" },
  { LQ_CONTROL_ALTITUDE (55), .when = "!point-light" },
  LQ_CONTROL_GLOBAL_LIGHT,
  LQ_CONTROLS_POINT_LIGHT,
  { LQ_NUMBER ("bias", N_ ("Light bias"), 0, -1, 1, LQ_UNIT_RATIO),
    .help = N_ ("Shrinks or grows the shadows") },
  { LQ_RATIO ("softness", N_ ("Softness"), 0), .help = N_ ("How gradually one band turns into the next") },
  { LQ_COLOR ("shadow-color", N_ ("Shadow tint"), "#b996cd") },
  { LQ_RATIO ("shadow-level", N_ ("Shadow level"), 0.64), .help = N_ ("How bright the darkest band is") },
  { LQ_GRADIENT ("ramp", N_ ("Ramp"), ""), .may_be_empty = TRUE, .advanced = TRUE,
    .help = N_ (
        "Colors from shadow to light that take the place of the bands, such as #304 0 40%, #f80 40% 100%") },
  { LQ_CHOICE ("ramp-mode", N_ ("Ramp mode"), lq_blend_mode_choices, LQ_MODE_NORMAL), .advanced = TRUE },

  LQ_CONTROLS_SURFACE (surfaces, 0.8, TRUE, 30, 6),
  { LQ_CHOICE ("convention", N_ ("Convention"), conventions, 0), .when = "surface {normal-map}" },
  { LQ_COLOR ("color", N_ ("Color"), "#ffffff"), .when = "surface {normal-map}",
    .help = N_ ("The paint on the normal map’s surface") },
  { LQ_CHOICE ("content", N_ ("Content"), contents, 0), .when = "!surface {normal-map}",
    .help = N_ ("A photograph is simplified and keeps its own light. Automatic takes a layer with opaque "
                "corners for one") },
  { LQ_NUMBER ("simplify", N_ ("Simplify"), 1, 0.25, 8, LQ_UNIT_RATIO), .slider_min = 0.25, .slider_max = 4,
    .when = "!surface {normal-map} & !content {flat-art}",
    .help = N_ ("The size of the details that a photograph loses") },

  { LQ_RATIO ("specular", N_ ("Specular"), 0),
    .help = N_ ("The strength of a hard spot where the light is reflected") },
  { LQ_NUMBER ("specular-size", N_ ("Specular size"), 0.2, 0.01, 1, LQ_UNIT_RATIO), .advanced = TRUE },
  { LQ_COLOR ("specular-color", N_ ("Specular color"), "#ffffff"), .advanced = TRUE },
  { LQ_RATIO ("rim", N_ ("Rim light"), 0), .help = N_ ("The strength of a light along the shaded edge") },
  { LQ_RATIO ("rim-size", N_ ("Rim size"), 0.3), .advanced = TRUE },
  { LQ_COLOR ("rim-color", N_ ("Rim color"), "#d8f0ff"), .advanced = TRUE },

  { LQ_FLAG ("ink", N_ ("Ink lines"), TRUE) },
  { LQ_NUMBER ("ink-width", N_ ("Ink width"), 1.5, 0, 100, LQ_UNIT_PIXELS), .slider_max = 10, .when = "ink" },
  { LQ_COLOR ("ink-color", N_ ("Ink color"), "#1a0f22"), .when = "ink" },
  { LQ_RATIO ("ink-opacity", N_ ("Ink opacity"), 1), .advanced = TRUE, .when = "ink" },
  { LQ_CONTROL_LINE_THRESHOLD ("ink-threshold"), .when = "ink" },
  { LQ_CONTROL_LINE_METHOD ("ink-method", methods, 1), .when = "ink" },
  { LQ_CHOICE ("ink-source", N_ ("Ink follows"), sources, 0), .advanced = TRUE,
    .when = "ink & !surface {normal-map}" },
  { LQ_CHOICE ("ink-silhouette", N_ ("Ink on the silhouette"), sides, 0), .advanced = TRUE, .when = "ink" },
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_toon_schema = {
  .name = "toon",
  .label = N_ ("Toon Shading"),
  .help = N_ ("Shades the layer in flat bands and inks its edges, as in a cartoon"),
  .tier = LQ_TIER_REPAINT,
  LQ_PARAMS (params),
};

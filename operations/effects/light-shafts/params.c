#include "style/controls.h"

static const LqChoice sources[] = { { "bright", N_ ("Through bright parts") },
                                    { "silhouette", N_ ("Around the silhouette") },
                                    { 0 } };

static const LqParam params[] = {
  { LQ_CHOICE ("source", N_ ("Source"), sources, 0) },
  { LQ_NUMBER ("light-x", N_ ("Light X"), 0.5, -2, 3, LQ_UNIT_BOX_X), .slider_max = 1 },
  { LQ_NUMBER ("light-y", N_ ("Light Y"), 0.28, -2, 3, LQ_UNIT_BOX_Y), .slider_max = 1 },
  { LQ_NUMBER ("radius", N_ ("Radius"), 0.35, 0.01, 10, LQ_UNIT_RATIO), .slider_min = 0.01, .slider_max = 1,
    .help =
        N_ ("How far from its center the light is half as strong, as a share of the layer’s longer side") },
  { LQ_COLOR ("color", N_ ("Color"), "#fff0d2") },
  { LQ_RATIO ("threshold", N_ ("Threshold"), 0.5), .when = "source {bright}",
    .help = N_ ("No light passes where the layer is darker than this share of its brightest area") },
  { LQ_NUMBER ("density", N_ ("Density"), 0.9, 0.01, 1, LQ_UNIT_RATIO),
    .help = N_ ("The length of the rays, as a share of the way to the light") },
  { LQ_RATIO ("decay", N_ ("Decay"), 0.2), .help = N_ ("How quickly a ray fades along its length") },
  { LQ_NUMBER ("weight", N_ ("Weight"), 1.2, 0, 20, LQ_UNIT_RATIO), .slider_max = 4,
    .help = N_ ("How much light the air catches; more brings out faint rays") },
  { LQ_NUMBER ("exposure", N_ ("Exposure"), 1, 0, 4, LQ_UNIT_RATIO), .slider_max = 2,
    .help = N_ ("The brightness of the strongest rays") },
  { LQ_RATIO ("streaks", N_ ("Streaks"), 0.6), .help = N_ ("Breaks even light into separate beams") },
  { LQ_RATIO ("veil", N_ ("Veil"), 0.75), .help = N_ ("How much the rays cover the layer’s own pixels") },
  { LQ_NUMBER ("margin", N_ ("Margin"), 0, 0, 4000, LQ_UNIT_PIXELS), .slider_max = 500,
    .help = N_ ("How far the rays may reach beyond the layer’s box") },
  { LQ_SEED },
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_light_shafts_schema = {
  .name = "light-shafts",
  .label = N_ ("Light Shafts"),
  .help = N_ ("Casts rays of light through the layer’s bright parts or around its silhouette"),
  .tier = LQ_TIER_REPAINT,
  LQ_PARAMS (params),
};

#include "style/flow.h"

/* effects/lava/kernels.h has the same order. */
static const LqChoice kinds[] = {
  { "lava", N_ ("Lava") }, { "fire", N_ ("Fire") }, { "plasma", N_ ("Plasma") }, { 0 }
};

static const LqParam params[] = {
  { LQ_CHOICE ("kind", N_ ("Kind"), kinds, 0) },
  LQ_CONTROLS_GRADIENT_COLORS (
      "#0e0809, #341410 18%, #961406 38%, #f05006 58%, #ffaa18 78%, #ffe46e 92%, #fffad7", NULL),
  LQ_CONTROLS_BLENDING (LQ_MODE_NORMAL, 1),
  { LQ_NUMBER ("scale", N_ ("Scale"), 56, 2, 4000, LQ_UNIT_PIXELS), .slider_min = 2, .slider_max = 500,
    .help = N_ ("The size of a plate of crust, a flame or a loop of plasma") },
  { LQ_RATIO ("heat", N_ ("Heat"), 0.5),
    .help = N_ ("How much of the fill reaches the end of the gradient") },
  { LQ_RATIO ("turbulence", N_ ("Turbulence"), 0.5),
    .help = N_ ("How much small eddies break up large ones") },
  { LQ_INTEGER ("detail", N_ ("Detail"), 5, 1, 8), .advanced = TRUE,
    .help = N_ ("The number of ever finer layers of noise") },
  { LQ_NUMBER ("follow-brightness", N_ ("Follow brightness"), 0, -1, 1, LQ_UNIT_RATIO),
    .help = N_ ("How much hotter the layer’s bright parts are than its dark ones") },
  LQ_CONTROLS_FLOW (90),
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_lava_schema = {
  .name = "lava",
  .label = N_ ("Lava"),
  .help = N_ ("Fills the layer with flowing lava, fire or plasma"),
  .tier = LQ_TIER_REPAINT,
  LQ_PARAMS (params),
};

#include "style/flow.h"

static const LqParam params[] = {
  { LQ_NUMBER ("strength", N_ ("Strength"), 6, 0, 200, LQ_UNIT_PIXELS), .slider_max = 40,
    .help = N_ ("The furthest that a pixel is moved") },
  { LQ_NUMBER ("scale", N_ ("Scale"), 44, 2, 4000, LQ_UNIT_PIXELS), .slider_min = 2, .slider_max = 300,
    .help = N_ ("The size of a ripple") },
  { LQ_RATIO ("turbulence", N_ ("Turbulence"), 0.5),
    .help = N_ ("How much small eddies break up large ones") },
  { LQ_RATIO ("falloff", N_ ("Falloff"), 0),
    .help = N_ ("How much the shimmer fades as it flows across the layer") },
  { LQ_FLAG ("grow", N_ ("Grow the layer"), FALSE),
    .help = N_ ("Let the layer’s border waver too, for lettering or a sprite that touches it") },
  LQ_CONTROLS_FLOW (90),
  LQ_CONTROL_ENABLED,
};

const LqSchema lq_haze_schema = {
  .name = "haze",
  .label = N_ ("Heat Haze"),
  .help = N_ ("Makes the layer shimmer as if seen through hot air"),
  .tier = LQ_TIER_REPAINT,
  LQ_PARAMS (params),
};

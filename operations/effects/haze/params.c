#include "effects/haze/params.h"

LQ_DEFINE_EFFECT (haze, LQ_HAZE_PARAMS, .label = N_ ("Heat Haze"),
                  .help = N_ ("Makes the layer shimmer as if seen through hot air"), .tier = LQ_TIER_REPAINT,
                  .shows_backdrop = TRUE, .casts_outside = TRUE, .sample = LQ_SAMPLE_SCENE);

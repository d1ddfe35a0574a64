#include "effects/lava/params.h"

LQ_DEFINE_EFFECT (lava, LQ_LAVA_PARAMS, .label = N_ ("Lava"),
                  .help = N_ ("Fills the layer with flowing lava, fire or plasma"), .tier = LQ_TIER_REPAINT,
                  .casts_outside = TRUE);

#include "effects/inner-glow/params.h"

LQ_DEFINE_EFFECT (inner_glow, LQ_INNER_GLOW_PARAMS, .label = N_ ("Inner Glow"),
                  .help = N_ ("Lights the layer from its edge or its center"), .tier = LQ_TIER_INNER_GLOW,
                  .in_photoshop = TRUE);

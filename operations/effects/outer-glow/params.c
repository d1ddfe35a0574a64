#include "effects/outer-glow/params.h"

LQ_DEFINE_EFFECT (outer_glow, LQ_OUTER_GLOW_PARAMS, .label = N_ ("Outer Glow"),
                  .help = N_ ("Surrounds the layer with light"), .tier = LQ_TIER_OUTER_GLOW,
                  .in_photoshop = TRUE, .casts_outside = TRUE);

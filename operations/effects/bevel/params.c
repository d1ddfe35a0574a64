#include "effects/bevel/params.h"

LQ_DEFINE_EFFECT (bevel, LQ_BEVEL_PARAMS, .label = N_ ("Bevel and Emboss"),
                  .help = N_ ("Raises or sinks the edge of the layer and lights it"), .tier = LQ_TIER_BEVEL,
                  .in_photoshop = TRUE, .casts_outside = TRUE);

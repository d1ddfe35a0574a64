#include "effects/inner-shadow/params.h"

LQ_DEFINE_EFFECT (inner_shadow, LQ_INNER_SHADOW_PARAMS, .label = N_ ("Inner Shadow"),
                  .help = N_ ("Shades the layer as if it were cut into the page"),
                  .tier = LQ_TIER_INNER_SHADOW, .in_photoshop = TRUE);

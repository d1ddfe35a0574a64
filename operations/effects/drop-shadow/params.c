#include "effects/drop-shadow/params.h"

LQ_DEFINE_EFFECT (drop_shadow, LQ_DROP_SHADOW_PARAMS, .label = N_ ("Drop Shadow"),
                  .help = N_ ("Casts a soft shadow behind the layer"), .tier = LQ_TIER_DROP_SHADOW,
                  .in_photoshop = TRUE, .casts_outside = TRUE);

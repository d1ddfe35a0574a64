#include "effects/glass/params.h"

LQ_DEFINE_EFFECT (glass, LQ_GLASS_PARAMS, .label = N_ ("Glass"),
                  .help = N_ ("Shows the layers below through the shape, frosted and bent at the rim"),
                  .tier = LQ_TIER_GLASS, .shows_backdrop = TRUE);

#include "effects/extrude/params.h"

LQ_DEFINE_EFFECT (extrude, LQ_EXTRUDE_PARAMS, .label = N_ ("Extrude"),
                  .help = N_ ("Sweeps the layer’s shape into a solid, or into a long shadow"),
                  .tier = LQ_TIER_EXTRUDE, .casts_outside = TRUE);

#include "effects/satin/params.h"

LQ_DEFINE_EFFECT (satin, LQ_SATIN_PARAMS, .label = N_ ("Satin"),
                  .help = N_ ("Adds silky shading that follows the layer’s shape"), .tier = LQ_TIER_SATIN,
                  .in_photoshop = TRUE);

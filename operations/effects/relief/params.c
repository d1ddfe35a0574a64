#include "effects/relief/params.h"

LQ_DEFINE_EFFECT (relief, LQ_RELIEF_PARAMS, .label = N_ ("Relief"),
                  .help = N_ ("Gives the layer height and lights it, with real shadows"),
                  .tier = LQ_TIER_REPAINT, .casts_outside = TRUE);

#include "effects/pattern-overlay/params.h"

LQ_DEFINE_EFFECT (pattern_overlay, LQ_PATTERN_OVERLAY_PARAMS, .label = N_ ("Pattern Overlay"),
                  .help = N_ ("Fills the layer with a repeating pattern"), .tier = LQ_TIER_PATTERN_OVERLAY,
                  .in_photoshop = TRUE);

#include "effects/gradient-overlay/params.h"

LQ_DEFINE_EFFECT (gradient_overlay, LQ_GRADIENT_OVERLAY_PARAMS, .label = N_ ("Gradient Overlay"),
                  .help = N_ ("Fills the layer with a gradient"), .tier = LQ_TIER_GRADIENT_OVERLAY,
                  .in_photoshop = TRUE);

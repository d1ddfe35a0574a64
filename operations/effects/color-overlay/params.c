#include "effects/color-overlay/params.h"

LQ_DEFINE_EFFECT (color_overlay, LQ_COLOR_OVERLAY_PARAMS, .label = N_ ("Color Overlay"),
                  .help = N_ ("Fills the layer with a color"), .tier = LQ_TIER_COLOR_OVERLAY,
                  .in_photoshop = TRUE);

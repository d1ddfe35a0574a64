#include "effects/light-shafts/params.h"

LQ_DEFINE_EFFECT (
    light_shafts, LQ_LIGHT_SHAFTS_PARAMS, .label = N_ ("Light Shafts"),
    .help = N_ ("Casts rays of light through the layer’s bright parts or around its silhouette"),
    .tier = LQ_TIER_REPAINT, .casts_outside = TRUE, .sample = LQ_SAMPLE_SCENE);

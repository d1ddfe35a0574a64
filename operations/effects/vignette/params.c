#include "effects/vignette/params.h"

LQ_DEFINE_EFFECT (vignette, LQ_VIGNETTE_PARAMS, .label = N_ ("Vignette"),
                  .help = N_ ("Darkens or lightens the layer towards its borders"), .tier = LQ_TIER_REPAINT,
                  .sample = LQ_SAMPLE_SCENE);

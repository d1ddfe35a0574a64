#include "effects/toon/params.h"

LQ_DEFINE_EFFECT (toon, LQ_TOON_PARAMS, .label = N_ ("Toon Shading"),
                  .help = N_ ("Shades the layer in flat bands and inks its edges, as in a cartoon"),
                  .tier = LQ_TIER_REPAINT, .casts_outside = TRUE, .sample = LQ_SAMPLE_SHAPE,
                  .shows_scene_when = "content {photograph}");

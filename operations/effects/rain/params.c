#include "effects/rain/params.h"

static void
fit_thumbnail (LqSettings *settings)
{
  LqRainSettings *rain = (LqRainSettings *) settings;

  rain->zoom = MAX (rain->zoom, 4);
}

LQ_DEFINE_EFFECT (rain, LQ_RAIN_PARAMS, .label = N_ ("Rain on Glass"),
                  .help = N_ ("Puts the layer behind a wet window"), .tier = LQ_TIER_REPAINT,
                  .shows_backdrop = TRUE, .sample = LQ_SAMPLE_SCENE, .fit_thumbnail = fit_thumbnail);

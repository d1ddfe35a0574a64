#include "effects/outline/params.h"

static void
fit_thumbnail (LqSettings *settings)
{
  LqOutlineSettings *outline = (LqOutlineSettings *) settings;

  outline->size = outline->antialias ? outline->size : MAX (outline->size, 2);
}

LQ_DEFINE_EFFECT (outline, LQ_OUTLINE_PARAMS, .label = N_ ("Outline"), .other_label = N_ ("Stroke"),
                  .help = N_ ("Strokes the edge of the layer"), .tier = LQ_TIER_OUTLINE, .in_photoshop = TRUE,
                  .casts_outside = TRUE, .fit_thumbnail = fit_thumbnail);

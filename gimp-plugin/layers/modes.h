/* How an effect's blend mode relates to the layers below it. */
#pragma once

#include <libgimp/gimp.h>

#include "style/style.h"

typedef struct
{
  const char *nick;   /* of lq_blend_mode_choices */
  GimpLayerMode mode; /* GIMP's nearest */
  int overshoot;      /* 1 if GIMP lets its result pass white, and -1 black */
  gboolean pulls; /* an effect's opacity pulls its color towards `neutral`, where GIMP's fades the result */
  float neutral;
} LqLayerMode;

const LqLayerMode *lq_layer_mode (const char *nick);

/* Whether `param` is a blend mode that, as it is set, has to see the layers below. A live filter cannot, and
 * draws the nearest Normal paint instead. */
gboolean lq_mode_needs_backdrop (const LqSettings *options, const LqSettings *effect, const LqParam *param);

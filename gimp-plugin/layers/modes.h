/* GIMP's nearest layer mode to each of ours. */
#pragma once

#include <libgimp/gimp.h>

#include "style/style.h"

typedef struct
{
  GimpLayerMode mode; /* GIMP's nearest */
  int overshoot;      /* 1 if GIMP lets its result pass white, and -1 black */
  gboolean pulls; /* an effect's opacity pulls its color towards `neutral`, where GIMP's fades the result */
  float neutral;
} LqLayerMode;

const LqLayerMode *lq_layer_mode (LqBlendMode mode);

/* Whether `param` is a blend mode that, as it is set, has to see the layers below. A live filter cannot, and
 * draws the nearest Normal paint instead. */
gboolean lq_mode_needs_backdrop (const LqSettings *options, const LqSettings *effect, const LqParam *param);

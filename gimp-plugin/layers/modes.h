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

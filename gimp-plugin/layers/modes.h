/* How an effect's blend mode relates to the layers below it. */
#pragma once

#include <libgimp/gimp.h>

#include "style/style.h"

/* GIMP's nearest layer mode to a nick of lq_blend_mode_choices. */
GimpLayerMode lq_layer_mode (const char *nick);

/* Whether `param` is a blend mode that, as it is set, has to see the layers below. A live filter cannot, and
 * draws the nearest Normal paint instead. */
gboolean lq_mode_needs_backdrop (const LqSettings *options, const LqSettings *effect, const LqParam *param);

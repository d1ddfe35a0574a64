/* The image's global light. Each style keeps its own copy, so that it stays whole wherever it goes. */
#pragma once

#include "layers/edit.h"
#include "style/style.h"

/* In degrees. */
typedef struct
{
  double angle, altitude;
} LqLight;

/* Whether it is the angle or the altitude of a light that can be the global one. */
gboolean lq_param_is_light (const LqParam *param);

/* Whether any effect follows the global light, be it switched on or off. */
gboolean lq_style_uses_light (const LqStyle *style);

gboolean lq_light_equal (const LqStyle *a, const LqStyle *b);
LqLight lq_style_light (const LqStyle *style);
void lq_style_set_light (LqStyle *style, LqLight light);

/* Gives the layer's styles that use it the LqLight in `data`. */
LqLayerAction lq_layer_turn_light;

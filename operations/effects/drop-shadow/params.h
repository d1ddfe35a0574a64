#pragma once

#include "style/edge-controls.h"

/* clang-format off */
#define LQ_DROP_SHADOW_PARAMS(P) \
  LQ_SHADOW_PARAMS (P, spread, N_ ("Spread"), 0.5, 6, 10) \
  P (FLAG, knock_out, N_ ("Layer knocks out shadow"), TRUE, .advanced = TRUE, \
     .help = N_ ("Hide the shadow behind a see-through fill")) \
  LQ_OUTLINED_PARAM (P)
/* clang-format on */
LQ_DECLARE_SETTINGS (drop_shadow, LqDropShadowSettings, LQ_DROP_SHADOW_PARAMS);

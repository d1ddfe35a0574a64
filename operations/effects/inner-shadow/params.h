#pragma once

#include "style/edge-controls.h"

/* clang-format off */
#define LQ_INNER_SHADOW_PARAMS(P) \
  LQ_SHADOW_PARAMS (P, choke, N_ ("Choke"), 0.55, 4, 6)
/* clang-format on */
LQ_DECLARE_SETTINGS (inner_shadow, LqInnerShadowSettings, LQ_INNER_SHADOW_PARAMS);

#pragma once

#include "style/edge-controls.h"

/* clang-format off */
#define LQ_OUTER_GLOW_PARAMS(P) \
  LQ_GLOW_PARAMS (P, spread, N_ ("Spread"), "#ffe38f", 0.9, 20) \
  LQ_OUTLINED_PARAM (P)
/* clang-format on */
LQ_DECLARE_SETTINGS (outer_glow, LqOuterGlowSettings, LQ_OUTER_GLOW_PARAMS);

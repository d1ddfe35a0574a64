#pragma once

#include "style/fill-controls.h"

/* clang-format off */
#define LQ_PATTERN_OVERLAY_PARAMS(P) \
  LQ_BLENDING_PARAMS (P, LQ_BLEND_HARD_LIGHT, 0.6) \
  LQ_PATTERN_PARAMS (P, "stripes", NULL, FALSE)
/* clang-format on */
LQ_DECLARE_SETTINGS (pattern_overlay, LqPatternOverlaySettings, LQ_PATTERN_OVERLAY_PARAMS);

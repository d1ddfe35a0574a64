#pragma once

#include "style/controls.h"

/* clang-format off */
#define LQ_COLOR_OVERLAY_PARAMS(P) \
  P (COLOR, color, N_ ("Color"), "#e5484d") \
  LQ_BLENDING_PARAMS (P, LQ_BLEND_NORMAL, 1)
/* clang-format on */
LQ_DECLARE_SETTINGS (color_overlay, LqColorOverlaySettings, LQ_COLOR_OVERLAY_PARAMS);

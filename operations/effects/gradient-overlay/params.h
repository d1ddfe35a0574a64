#pragma once

#include "style/fill-controls.h"

/* clang-format off */
#define LQ_GRADIENT_OVERLAY_PARAMS(P) \
  LQ_BLENDING_PARAMS (P, LQ_BLEND_NORMAL, 1) \
  LQ_GRADIENT_PARAMS (P, "#e8452c, #ffd25e", LQ_GRADIENT_SHAPES, NULL)
/* clang-format on */
LQ_DECLARE_SETTINGS (gradient_overlay, LqGradientOverlaySettings, LQ_GRADIENT_OVERLAY_PARAMS);

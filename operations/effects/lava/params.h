#pragma once

#include "effects/lava/kinds.h"
#include "style/fill-controls.h"

/* clang-format off */
#define LQ_LAVA_PARAMS(P) \
  P (CHOICE, kind, N_ ("Kind"), LqLavaKind, LQ_LAVA_KINDS, LQ_LAVA_CRUST) \
  LQ_RAMP_PARAMS (P, "#0e0809, #341410 18%, #961406 38%, #f05006 58%, #ffaa18 78%, #ffe46e 92%, #fffad7", \
     NULL) \
  LQ_BLENDING_PARAMS (P, LQ_BLEND_NORMAL, 1) \
  P (NUMBER, scale, N_ ("Scale"), 56, 2, 4000, LQ_UNIT_PIXELS, .slider_min = 2, .slider_max = 500, \
     .help = N_ ("The size of a plate of crust, a flame or a loop of plasma")) \
  P (RATIO, heat, N_ ("Heat"), 0.5, .help = N_ ("How much of the fill reaches the end of the gradient")) \
  P (RATIO, turbulence, N_ ("Turbulence"), 0.5, .help = N_ ("How much small eddies break up large ones")) \
  P (INTEGER, detail, N_ ("Detail"), 5, 1, 8, .advanced = TRUE, \
     .help = N_ ("The number of ever finer layers of noise")) \
  P (NUMBER, follow_brightness, N_ ("Follow brightness"), 0, -1, 1, LQ_UNIT_RATIO, \
     .help = N_ ("How much hotter the layer’s bright parts are than its dark ones")) \
  P (LENGTH, flames, N_ ("Flames"), 0, .help = N_ ("How far flames reach beyond the layer’s shape")) \
  LQ_FLOW_PARAMS (P)
/* clang-format on */
LQ_DECLARE_SETTINGS (lava, LqLavaSettings, LQ_LAVA_PARAMS);

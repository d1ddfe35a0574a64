#pragma once

#include "style/controls.h"

/* clang-format off */
#define LQ_HAZE_PARAMS(P) \
  P (NUMBER, strength, N_ ("Strength"), 6, 0, 200, LQ_UNIT_PIXELS, .slider_max = 40, \
     .help = N_ ("The furthest that a pixel is moved")) \
  P (NUMBER, scale, N_ ("Scale"), 44, 2, 4000, LQ_UNIT_PIXELS, .slider_min = 2, .slider_max = 300, \
     .help = N_ ("The size of a ripple")) \
  P (RATIO, turbulence, N_ ("Turbulence"), 0.5, .help = N_ ("How much small eddies break up large ones")) \
  P (RATIO, falloff, N_ ("Falloff"), 0, \
     .help = N_ ("How much the shimmer fades as it flows across the layer")) \
  P (FLAG, grow, N_ ("Grow the layer"), FALSE, \
     .help = N_ ("Let the layer’s border waver too, for lettering or a sprite that touches it")) \
  LQ_FLOW_PARAMS (P)
/* clang-format on */
LQ_DECLARE_SETTINGS (haze, LqHazeSettings, LQ_HAZE_PARAMS);

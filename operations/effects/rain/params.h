#pragma once

#include "style/controls.h"

/* clang-format off */
#define LQ_RAIN_PARAMS(P) \
  P (RATIO, amount, N_ ("Amount"), 0.5, .help = N_ ("How much water is on the glass")) \
  P (NUMBER, size, N_ ("Drop size"), 1, 0.25, 2, LQ_UNIT_RATIO) \
  P (RATIO, running, N_ ("Running drops"), 0.5, .help = N_ ("How many drops run down the glass")) \
  P (RATIO, fog, N_ ("Fog"), 0.4, .help = N_ ("How much the glass blurs the picture")) \
  P (RATIO, wipe, N_ ("Wipe"), 0.8, .advanced = TRUE, \
     .help = N_ ("How much of the fog a running drop clears")) \
  P (RATIO, mist, N_ ("Mist"), 0.5, .advanced = TRUE, .help = N_ ("How pale and grainy the fog is")) \
  P (NUMBER, refraction, N_ ("Refraction"), 1, 0, 2, LQ_UNIT_RATIO, \
     .help = N_ ("How wide a view each drop shows")) \
  P (RATIO, glint, N_ ("Glint"), 0.5, .advanced = TRUE, \
     .help = N_ ("The strength of the highlight on each drop")) \
  P (NUMBER, wind, N_ ("Wind"), 0, -1, 1, LQ_UNIT_RATIO, \
     .help = N_ ("Blows running drops to the left or to the right")) \
  P (NUMBER, zoom, N_ ("Zoom"), 1, 0.4, 8, LQ_UNIT_RATIO, .slider_min = 0.4, .slider_max = 4, \
     .help = N_ ("Moves closer to the glass; the picture behind it stays as it is")) \
  P (NUMBER, time, N_ ("Time"), 0, 0, 86400, LQ_UNIT_SECONDS, .role = LQ_ROLE_TIME, .slider_max = 30) \
  P (NUMBER, loop, N_ ("Loop length"), 0, 0, 3600, LQ_UNIT_SECONDS, .slider_max = 30, .advanced = TRUE, \
     .role = LQ_ROLE_LOOP, .help = N_ ("The rain repeats after this time, or never if it is zero")) \
  LQ_SEED_PARAM (P) \
  P (RATIO, lightning, N_ ("Lightning"), 0, .advanced = TRUE, \
     .help = N_ ("The strength of the flashes; the first is at time zero")) \
  P (RATIO, cold, N_ ("Cold tint"), 0, .advanced = TRUE) \
  P (NUMBER, fade_in, N_ ("Fade in"), 0, 0, 600, LQ_UNIT_SECONDS, .slider_max = 10, .advanced = TRUE, \
     .help = N_ ("The time that the picture takes to rise from black"))
/* clang-format on */
LQ_DECLARE_SETTINGS (rain, LqRainSettings, LQ_RAIN_PARAMS);

/* The parameters of noise that moves. */
#pragma once

#include "style/controls.h"

/* clang-format off */
#define LQ_CONTROLS_FLOW(direction) \
  { LQ_ANGLE ("direction", N_("Direction"), direction), .help = N_("Where it flows to") }, \
  { LQ_NUMBER ("time", N_("Time"), 0, -1e6, 1e6, LQ_UNIT_SECONDS), .slider_max = 10, \
    .help = N_("The moment to draw, for animation") }, \
  { LQ_NUMBER ("speed", N_("Speed"), 1, 0, 10, LQ_UNIT_RATIO), .slider_max = 3, .advanced = TRUE }, \
  { LQ_SEED }
/* clang-format on */

#pragma once

#include "style/edge-controls.h"

/* clang-format off */
#define LQ_GLOW_SOURCES(C) \
  C (LQ_GLOW_FROM_EDGE, "edge", N_ ("Edge")) C (LQ_GLOW_FROM_CENTER, "center", N_ ("Center"))
LQ_DECLARE_CHOICES (LqGlowSource, LQ_GLOW_SOURCES);

#define LQ_INNER_GLOW_PARAMS(P) \
  LQ_GLOW_PARAMS (P, choke, N_ ("Choke"), "#ffee99", 0.75, 10) \
  P (CHOICE, source, N_ ("Source"), LqGlowSource, LQ_GLOW_SOURCES, LQ_GLOW_FROM_EDGE)
/* clang-format on */
LQ_DECLARE_SETTINGS (inner_glow, LqInnerGlowSettings, LQ_INNER_GLOW_PARAMS);

#pragma once

#include "style/edge-controls.h"

/* clang-format off */
#define LQ_SATIN_PARAMS(P) \
  P (COLOR, color, N_ ("Color"), "#ffffff") \
  LQ_BLENDING_PARAMS (P, LQ_BLEND_SCREEN, 0.5) \
  P (ANGLE, angle, N_ ("Angle"), 50, .role = LQ_ROLE_ANGLE) \
  P (LENGTH, distance, N_ ("Distance"), 9, .role = LQ_ROLE_DISTANCE) \
  P (LENGTH, size, N_ ("Size"), 22) \
  P (FLAG, invert, N_ ("Invert"), FALSE) \
  LQ_CONTOUR_PARAMS (P, "ring")
/* clang-format on */
LQ_DECLARE_SETTINGS (satin, LqSatinSettings, LQ_SATIN_PARAMS);

#pragma once

#include "style/controls.h"

/* clang-format off */
#define LQ_DISTANCE_SOURCES(C) \
  C (LQ_DISTANCE_TO_ALPHA, "alpha", N_ ("Alpha")) \
  C (LQ_DISTANCE_TO_BRIGHTNESS, "brightness", N_ ("Brightness"))
LQ_DECLARE_CHOICES (LqDistanceSource, LQ_DISTANCE_SOURCES);
#define LQ_DISTANCE_UNITS(C) \
  C (LQ_DISTANCE_IN_TEXTURE, "texture", N_ ("Texture")) C (LQ_DISTANCE_IN_PIXELS, "pixels", N_ ("Pixels"))
LQ_DECLARE_CHOICES (LqDistanceUnits, LQ_DISTANCE_UNITS);

#define LQ_DISTANCE_PARAMS(P) \
  P (CHOICE, source, N_ ("Source"), LqDistanceSource, LQ_DISTANCE_SOURCES, LQ_DISTANCE_TO_ALPHA, \
     .help = N_ ("The shape is what is opaque, or what is bright")) \
  P (NUMBER, range, N_ ("Range"), 16, 0.5, LQ_MAX_SIZE, LQ_UNIT_PIXELS, .slider_min = 1, .slider_max = 256, \
     .help = N_ ("How far to measure on each side of the edge")) \
  P (CHOICE, units, N_ ("Units"), LqDistanceUnits, LQ_DISTANCE_UNITS, LQ_DISTANCE_IN_TEXTURE, \
     .help = N_ ("A texture runs from black outside to white inside; pixels are signed, positive inside")) \
  P (FLAG, invert, N_ ("Invert"), FALSE) \
  P (FLAG, expand, N_ ("Expand"), FALSE, .help = N_ ("Add a margin as wide as the range round the layer"))
/* clang-format on */
LQ_DECLARE_SETTINGS (distance, LqDistanceSettings, LQ_DISTANCE_PARAMS);

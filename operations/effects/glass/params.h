#pragma once

#include "style/edge-controls.h"

/* clang-format off */
#define LQ_GLASS_PARAMS(P) \
  P (LENGTH, blur, N_ ("Blur"), 3, .help = N_ ("How frosted the glass is, as the standard deviation of a Gaussian blur")) \
  P (NUMBER, refraction, N_ ("Refraction"), 1.5, 0, 4, LQ_UNIT_RATIO, \
     .help = N_ ("How far the rim bends the view, as a share of the thickness")) \
  P (NUMBER, thickness, N_ ("Thickness"), 16, 1, 250, LQ_UNIT_PIXELS, .slider_min = 1, .slider_max = 100, \
     .help = N_ ("The width of the rounded rim")) \
  P (RATIO, dispersion, N_ ("Dispersion"), 0.2, .help = N_ ("How much the rim splits the view into colors")) \
  P (COLOR, color, N_ ("Tint"), "#ffffff") \
  P (RATIO, tint, N_ ("Tint opacity"), 0.12) \
  P (RATIO, stain, N_ ("Stain"), 0, .help = N_ ("How much the layer’s own colors filter the view")) \
  P (NUMBER, saturation, N_ ("Saturation"), 1, 0, 3, LQ_UNIT_RATIO, .advanced = TRUE) \
  P (RATIO, highlight, N_ ("Edge light"), 0.9, .help = N_ ("The strength of the bright line along the edge")) \
  P (LENGTH, highlight_size, N_ ("Edge light size"), 2, .advanced = TRUE) \
  P (RATIO, gloss, N_ ("Gloss"), 0, .help = N_ ("The strength of the light’s reflection in the rim")) \
  P (RATIO, shading, N_ ("Shading"), 0.25, .help = N_ ("How much the rim darkens toward the light and glows opposite it")) \
  LQ_LIGHT_PARAMS (P, 120, 40, NULL)
/* clang-format on */
LQ_DECLARE_SETTINGS (glass, LqGlassSettings, LQ_GLASS_PARAMS);

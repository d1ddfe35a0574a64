#pragma once

#include "style/controls.h"

/* clang-format off */
#define LQ_VIGNETTE_FALLOFFS(C) \
  C (LQ_VIGNETTE_SMOOTH, "smooth", N_ ("Smooth")) C (LQ_VIGNETTE_NATURAL, "natural", N_ ("Natural"))
LQ_DECLARE_CHOICES (LqVignetteFalloff, LQ_VIGNETTE_FALLOFFS);

#define LQ_VIGNETTE_PARAMS(P) \
  P (NUMBER, amount, N_ ("Amount"), 0.5, -1, 1, LQ_UNIT_RATIO, \
     .help = N_ ("Positive darkens the borders and negative lightens them")) \
  P (CHOICE, falloff, N_ ("Fall-off"), LqVignetteFalloff, LQ_VIGNETTE_FALLOFFS, LQ_VIGNETTE_SMOOTH, \
     .help = N_ ("Natural dims gradually from the center, as a camera lens does")) \
  P (NUMBER, radius, N_ ("Radius"), 1.05, 0.01, 3, LQ_UNIT_RATIO, .slider_min = 0.2, .slider_max = 1.5, \
     .help = N_ ("Where the vignette has half its strength; at full size that touches the layer’s sides")) \
  P (RATIO, softness, N_ ("Softness"), 0.6, .when = "falloff {smooth}") \
  P (NUMBER, roundness, N_ ("Roundness"), 0, -1, 1, LQ_UNIT_RATIO, \
     .help = N_ ("From a rounded rectangle, through an ellipse at zero, to a circle")) \
  P (NUMBER, center_x, N_ ("Center X"), 0.5, -1, 2, LQ_UNIT_BOX_X, .slider_max = 1) \
  P (NUMBER, center_y, N_ ("Center Y"), 0.5, -1, 2, LQ_UNIT_BOX_Y, .slider_max = 1) \
  P (ANGLE, rotation, N_ ("Rotation"), 0, .advanced = TRUE) \
  P (COLOR, color, N_ ("Color"), "#000000", .help = N_ ("What the borders fade towards")) \
  P (RATIO, desaturation, N_ ("Desaturation"), 0, .advanced = TRUE) \
  P (RATIO, highlights, N_ ("Protect highlights"), 0, .advanced = TRUE, \
     .help = N_ ("Keeps lamps and bright clouds as they are")) \
  P (FLAG, dither, N_ ("Dither"), TRUE, .advanced = TRUE, .help = N_ ("Prevents bands in 8-bit pictures"))
/* clang-format on */
LQ_DECLARE_SETTINGS (vignette, LqVignetteSettings, LQ_VIGNETTE_PARAMS);

/* The parameters of gradients and patterns. style/controls.h says how groups work. */
#pragma once

#include "style/controls.h"
#include "style/gradient.h"

/* clang-format off */
#define LQ_RAMP_PARAMS(P, fallback, condition) \
  P (GRADIENT, gradient, N_ ("Gradient"), fallback, .when = (condition), \
     .help = N_ ("Colors with optional positions, such as #000, #f00 40%, #fff")) \
  P (CHOICE, interpolation, N_ ("Interpolation"), LqInterpolation, LQ_INTERPOLATIONS, LQ_INTERPOLATION_CLASSIC, \
     .role = LQ_ROLE_INTERPOLATION, .advanced = TRUE, .when = (condition)) \
  P (RATIO, smoothness, N_ ("Smoothness"), 1, .role = LQ_ROLE_SMOOTHNESS, .advanced = TRUE, .when = (condition)) \
  P (FLAG, reverse, N_ ("Reverse"), FALSE, .role = LQ_ROLE_REVERSE, .when = (condition))
typedef struct { LQ_RAMP_PARAMS (LQ_MEMBER, , ) } LqRampControls;
#define LQ_RAMP_OF(settings) (&(const LqRampControls) { LQ_RAMP_PARAMS ((settings)->LQ_NAME, , ) })

#define LQ_GRADIENT_PARAMS(P, fallback, SHAPES, condition) \
  LQ_RAMP_PARAMS (P, fallback, condition) \
  P (CHOICE, shape, N_ ("Shape"), LqGradientShape, SHAPES, LQ_GRADIENT_LINEAR, .when = (condition)) \
  P (ANGLE, angle, N_ ("Angle"), 90, .role = LQ_ROLE_ANGLE, .when = (condition)) \
  P (NUMBER, scale, N_ ("Scale"), 1, 0.01, 10, LQ_UNIT_RATIO, .slider_min = 0.1, .slider_max = 1.5, \
     .when = (condition)) \
  P (NUMBER, offset_x, N_ ("Offset X"), 0, -10, 10, LQ_UNIT_RATIO, .slider_min = -1, .slider_max = 1, \
     .role = LQ_ROLE_OFFSET_X, .advanced = TRUE, .when = (condition)) \
  P (NUMBER, offset_y, N_ ("Offset Y"), 0, -10, 10, LQ_UNIT_RATIO, .slider_min = -1, .slider_max = 1, \
     .advanced = TRUE, .when = (condition)) \
  P (FLAG, align, N_ ("Align with layer"), TRUE, .advanced = TRUE, .when = (condition), \
     .help = N_ ("Span the painted pixels instead of the whole document")) \
  P (FLAG, dither, N_ ("Dither"), FALSE, .advanced = TRUE, .when = (condition))
typedef struct { LQ_GRADIENT_PARAMS (LQ_MEMBER, , , ) } LqGradientControls;
#define LQ_GRADIENT_OF(settings) (&(const LqGradientControls) { LQ_GRADIENT_PARAMS ((settings)->LQ_NAME, , , ) })

#define LQ_PATTERN_PARAMS(P, fallback, condition, folded) \
  P (PATTERN, pattern, N_ ("Pattern"), fallback, .when = (condition), .advanced = (folded), \
     .help = N_ ("A stock name such as dots, or pattern data")) \
  P (NUMBER, pattern_scale, N_ ("Pattern scale"), 1, 0.01, 100, LQ_UNIT_ZOOM, .slider_min = 0.1, .slider_max = 4, \
     .when = (condition), .advanced = (folded)) \
  P (ANGLE, pattern_angle, N_ ("Pattern angle"), 0, .when = (condition), .advanced = (folded)) \
  P (NUMBER, phase_x, N_ ("Phase X"), 0, -30000, 30000, LQ_UNIT_PIXELS, .slider_min = -200, .slider_max = 200, \
     .role = LQ_ROLE_OFFSET_X, .advanced = TRUE, .when = (condition)) \
  P (NUMBER, phase_y, N_ ("Phase Y"), 0, -30000, 30000, LQ_UNIT_PIXELS, .slider_min = -200, .slider_max = 200, \
     .advanced = TRUE, .when = (condition)) \
  P (FLAG, link, N_ ("Link with layer"), TRUE, .advanced = TRUE, .when = (condition), \
     .help = N_ ("Start the pattern at the layer instead of at the document’s corner"))
typedef struct { LQ_PATTERN_PARAMS (LQ_MEMBER, , , ) } LqPatternControls;
#define LQ_PATTERN_OF(settings) (&(LqPatternControls) { LQ_PATTERN_PARAMS ((settings)->LQ_NAME, , , ) })
/* clang-format on */

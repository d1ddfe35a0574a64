/* Parameters that several effects share. A group with a struct has a macro, such as LQ_FLOW_OF, that gathers
 * it from any settings that hold the group, for the planners' toolbox. */
#pragma once

#include "style/settings.h"

/* clang-format off */
#define LQ_BLENDING_PARAMS(P, mode, fallback) \
  P (MODE, blend_mode, N_ ("Blend mode"), mode) \
  P (RATIO, opacity, N_ ("Opacity"), fallback)

#define LQ_LIGHT_ANGLE_PARAM(P, fallback, condition) \
  P (ANGLE, angle, N_ ("Angle"), fallback, .role = LQ_ROLE_LIGHT_ANGLE, .when = (condition), \
     .help = N_ ("Where the light comes from"))
#define LQ_GLOBAL_LIGHT_PARAM(P) \
  P (FLAG, global_light, N_ ("Use global light"), FALSE, .role = LQ_ROLE_GLOBAL_LIGHT, .style_only = TRUE)
#define LQ_LIGHT_PARAMS(P, angle, height, condition) \
  LQ_LIGHT_ANGLE_PARAM (P, angle, condition) \
  P (NUMBER, altitude, N_ ("Altitude"), height, 0, 90, LQ_UNIT_DEGREES, .role = LQ_ROLE_LIGHT_ALTITUDE, \
     .when = (condition), .help = N_ ("How high the light stands above the layer")) \
  LQ_GLOBAL_LIGHT_PARAM (P)

#define LQ_LAMP_PARAMS(P) \
  P (FLAG, point_light, N_ ("Point light"), FALSE, .advanced = TRUE, \
     .help = N_ ("Light from a lamp above the layer instead of from one direction")) \
  P (NUMBER, light_x, N_ ("Light X"), 0.25, -2, 3, LQ_UNIT_BOX_X, .slider_max = 1, .advanced = TRUE, \
     .when = "point-light") \
  P (NUMBER, light_y, N_ ("Light Y"), 0.1, -2, 3, LQ_UNIT_BOX_Y, .slider_max = 1, .advanced = TRUE, \
     .when = "point-light") \
  P (NUMBER, light_height, N_ ("Light height"), 0.3, 0.01, 4, LQ_UNIT_RATIO, .slider_max = 1, .advanced = TRUE, \
     .when = "point-light", .help = N_ ("As a share of the layer’s longer side"))
typedef struct { LQ_LAMP_PARAMS (LQ_MEMBER) } LqLampControls;
#define LQ_LAMP_OF(settings) (&(const LqLampControls) { LQ_LAMP_PARAMS ((settings)->LQ_NAME) })

/* Noise that moves. */
#define LQ_FLOW_PARAMS(P) \
  P (ANGLE, direction, N_ ("Direction"), 90, .help = N_ ("Where it flows to")) \
  P (NUMBER, time, N_ ("Time"), 0, -1e6, 1e6, LQ_UNIT_SECONDS, .role = LQ_ROLE_TIME, .slider_max = 10, \
     .help = N_ ("The moment to draw, for animation")) \
  P (NUMBER, speed, N_ ("Speed"), 1, 0, 10, LQ_UNIT_RATIO, .slider_max = 3, .advanced = TRUE) \
  LQ_SEED_PARAM (P)
#define LQ_SEED_PARAM(P) P (SEED, seed, N_ ("Random seed"))
typedef struct { LQ_FLOW_PARAMS (LQ_MEMBER) } LqFlowControls;
#define LQ_FLOW_OF(settings) (&(const LqFlowControls) { LQ_FLOW_PARAMS ((settings)->LQ_NAME) })

#define LQ_LINE_METHOD_PARAM(P, name, fallback, condition) \
  P (CHOICE, name, N_ ("Edge detector"), LqLineMethod, LQ_LINE_METHODS, fallback, .advanced = TRUE, \
     .when = (condition), \
     .help = N_ ("Sobel draws on an edge; Laplacian draws on its darker side and does not double thin lines"))
#define LQ_LINE_THRESHOLD_PARAM(P, name, ...) \
  P (RATIO, name, N_ ("Edge threshold"), 0.12, .help = N_ ("Edges with less contrast than this get no line"), \
     __VA_ARGS__)
/* clang-format on */

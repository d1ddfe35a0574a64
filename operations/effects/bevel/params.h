#pragma once

#include "style/edge-controls.h"

/* clang-format off */
#define LQ_BEVEL_PARAMS(P) \
  P (CHOICE, kind, N_ ("Style"), LqBevelKind, LQ_BEVEL_KINDS, LQ_BEVEL_INNER) \
  P (CHOICE, technique, N_ ("Technique"), LqTechnique, LQ_TECHNIQUES, LQ_TECHNIQUE_SMOOTH) \
  P (NUMBER, depth, N_ ("Depth"), 1, 0.01, 10, LQ_UNIT_RATIO, .slider_max = 5) \
  P (CHOICE, direction, N_ ("Direction"), LqDirection, LQ_DIRECTIONS, LQ_DIRECTION_UP) \
  P (LENGTH, size, N_ ("Size"), 8) \
  P (NUMBER, soften, N_ ("Soften"), 0, 0, 250, LQ_UNIT_PIXELS, .slider_max = 16) \
  LQ_LIGHT_PARAMS (P, 120, 30, "!point-light") \
  P (COLOR, highlight_color, N_ ("Highlight color"), "#ffffff") \
  P (MODE, highlight_mode, N_ ("Highlight mode"), LQ_BLEND_SCREEN, .advanced = TRUE) \
  P (RATIO, highlight_opacity, N_ ("Highlight opacity"), 0.7) \
  P (COLOR, shadow_color, N_ ("Shadow color"), "#000000") \
  P (MODE, shadow_mode, N_ ("Shadow mode"), LQ_BLEND_MULTIPLY, .advanced = TRUE) \
  P (RATIO, shadow_opacity, N_ ("Shadow opacity"), 0.55) \
  P (CURVE, gloss_contour, N_ ("Gloss contour"), "linear", .advanced = TRUE, \
     .help = N_ ("Remaps the light, for metal and glass")) \
  P (FLAG, gloss_antialias, N_ ("Anti-alias the gloss"), FALSE, .advanced = TRUE) \
  P (RATIO, specular, N_ ("Specular"), 0, .advanced = TRUE, \
     .help = N_ ("The strength of the light’s reflection")) \
  P (NUMBER, shininess, N_ ("Shininess"), 40, 1, 500, LQ_UNIT_NONE, .slider_max = 200, .advanced = TRUE) \
  LQ_LAMP_PARAMS (P) \
  P (FLAG, use_contour, N_ ("Shape the profile"), FALSE, .advanced = TRUE) \
  P (CURVE, contour, N_ ("Contour"), "half-round", .advanced = TRUE, .when = "use-contour") \
  P (FLAG, contour_antialias, N_ ("Anti-alias the contour"), FALSE, .advanced = TRUE, .when = "use-contour") \
  P (NUMBER, range, N_ ("Range"), 1, 0.01, 1, LQ_UNIT_RATIO, .advanced = TRUE, .when = "use-contour") \
  P (FLAG, use_texture, N_ ("Texture"), FALSE, .advanced = TRUE) \
  LQ_PATTERN_PARAMS (P, "stone", "use-texture", TRUE) \
  P (NUMBER, texture_depth, N_ ("Texture depth"), 1, -10, 10, LQ_UNIT_RATIO, .slider_min = -2, \
     .slider_max = 2, .advanced = TRUE, .when = "use-texture") \
  P (FLAG, texture_invert, N_ ("Invert the texture"), FALSE, .advanced = TRUE, .when = "use-texture") \
  P (FLAG, wrap, N_ ("Wrap as a tile"), FALSE, .advanced = TRUE, \
     .help = N_ ("Join opposite borders, so that the result still tiles"))
/* clang-format on */
LQ_DECLARE_SETTINGS (bevel, LqBevelSettings, LQ_BEVEL_PARAMS);

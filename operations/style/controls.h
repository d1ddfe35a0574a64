/* Parameters that several effects share. */
#pragma once

#include "style/gradient.h"
#include "style/settings.h"

/* kernels/blend-mode.h has the same order. */
extern const LqChoice lq_blend_mode_choices[];
extern const LqChoice lq_interpolation_choices[];
extern const LqChoice lq_gradient_shape_choices[];
extern const LqChoice lq_outline_gradient_shape_choices[];
extern const LqChoice lq_glow_technique_choices[];
extern const LqChoice lq_glow_fill_choices[];
extern const LqChoice lq_bevel_technique_choices[]; /* in the order of LqTechnique */
extern const LqChoice lq_bevel_direction_choices[];

/* Indices into lq_blend_mode_choices, for defaults. */
enum
{
  LQ_MODE_NORMAL = 0,
  LQ_MODE_MULTIPLY = 3,
  LQ_MODE_SCREEN = 8,
  LQ_MODE_HARD_LIGHT = 14,
};

/* Alpha up to this is dust, not shape, unless an effect has its own tolerance. */
#define LQ_DEFAULT_TOLERANCE 0.04

/* clang-format off */

/* Every effect ends with this. */
#define LQ_CONTROL_ENABLED \
  { LQ_FLAG ("enabled", N_("Enabled"), TRUE), .style_only = TRUE }

#define LQ_CONTROL_GLOBAL_LIGHT \
  { LQ_FLAG ("global-light", N_("Use global light"), FALSE), .style_only = TRUE }

#define LQ_CONTROL_ANGLE(fallback) \
  LQ_ANGLE ("angle", N_("Angle"), fallback), .help = N_("Where the light comes from")

#define LQ_CONTROL_ALTITUDE(fallback) \
  LQ_NUMBER ("altitude", N_("Altitude"), fallback, 0, 90, LQ_UNIT_DEGREES), \
  .help = N_("How high the light stands above the layer")

#define LQ_CONTROLS_POINT_LIGHT \
  { LQ_FLAG ("point-light", N_("Point light"), FALSE), .advanced = TRUE, \
    .help = N_("Light from a lamp above the layer instead of from one direction") }, \
  { LQ_NUMBER ("light-x", N_("Light X"), 0.25, -2, 3, LQ_UNIT_BOX_X), .slider_max = 1, .advanced = TRUE, \
    .when = "point-light" }, \
  { LQ_NUMBER ("light-y", N_("Light Y"), 0.1, -2, 3, LQ_UNIT_BOX_Y), .slider_max = 1, .advanced = TRUE, \
    .when = "point-light" }, \
  { LQ_NUMBER ("light-height", N_("Light height"), 0.3, 0.01, 4, LQ_UNIT_RATIO), .slider_max = 1, \
    .advanced = TRUE, .when = "point-light", .help = N_("As a share of the layer’s longer side") }

#define LQ_CONTROLS_BLENDING(mode, opacity) \
  { LQ_CHOICE ("blend-mode", N_("Blend mode"), lq_blend_mode_choices, mode) }, \
  { LQ_RATIO ("opacity", N_("Opacity"), opacity) }

#define LQ_CONTROLS_CONTOUR(fallback) \
  { LQ_CURVE ("contour", N_("Contour"), fallback), .advanced = TRUE, \
    .help = N_("A stock name such as ring, or points such as 0,0 0.5,1 1,0") }, \
  { LQ_FLAG ("contour-antialias", N_("Anti-alias the contour"), FALSE), .advanced = TRUE }

#define LQ_CONTROL_NOISE \
  { LQ_RATIO ("noise", N_("Noise"), 0), .advanced = TRUE }

#define LQ_CONTROL_SPREAD \
  { LQ_RATIO ("spread", N_("Spread"), 0), .help = N_("The share of the size that stays solid") }

#define LQ_CONTROL_CHOKE \
  { LQ_RATIO ("choke", N_("Choke"), 0), .help = N_("The share of the size that stays solid") }

#define LQ_CONTROLS_SHADOW(opacity, distance, size, spread_or_choke) \
  { LQ_COLOR ("color", N_("Color"), "#000000") }, \
  LQ_CONTROLS_BLENDING (LQ_MODE_NORMAL, opacity), \
  { LQ_CONTROL_ANGLE (120) }, \
  LQ_CONTROL_GLOBAL_LIGHT, \
  { LQ_NUMBER ("distance", N_("Distance"), distance, 0, 4000, LQ_UNIT_PIXELS), .slider_max = 100 }, \
  spread_or_choke, \
  { LQ_LENGTH ("size", N_("Size"), size) }, \
  LQ_CONTROLS_CONTOUR ("linear"), \
  LQ_CONTROL_NOISE

#define LQ_CONTROLS_GRADIENT_COLORS(fallback, condition) \
  { LQ_GRADIENT ("gradient", N_("Gradient"), fallback), .when = (condition), \
    .help = N_("Colors with optional positions, such as #000, #f00 40%, #fff") }, \
  { LQ_CHOICE ("interpolation", N_("Interpolation"), lq_interpolation_choices, LQ_INTERPOLATION_CLASSIC), \
    .advanced = TRUE, .when = (condition) }, \
  { LQ_RATIO ("smoothness", N_("Smoothness"), 1), .advanced = TRUE, .when = (condition) }, \
  { LQ_FLAG ("reverse", N_("Reverse"), FALSE), .when = (condition) }

#define LQ_CONTROLS_GRADIENT(fallback, shapes, condition) \
  LQ_CONTROLS_GRADIENT_COLORS (fallback, condition), \
  { LQ_CHOICE ("shape", N_("Shape"), shapes, 0), .when = (condition) }, \
  { LQ_ANGLE ("angle", N_("Angle"), 90), .when = (condition) }, \
  { LQ_NUMBER ("scale", N_("Scale"), 1, 0.01, 10, LQ_UNIT_RATIO), .slider_min = 0.1, .slider_max = 1.5, \
    .when = (condition) }, \
  { LQ_NUMBER ("offset-x", N_("Offset X"), 0, -10, 10, LQ_UNIT_RATIO), .slider_min = -1, .slider_max = 1, \
    .advanced = TRUE, .when = (condition) }, \
  { LQ_NUMBER ("offset-y", N_("Offset Y"), 0, -10, 10, LQ_UNIT_RATIO), .slider_min = -1, .slider_max = 1, \
    .advanced = TRUE, .when = (condition) }, \
  { LQ_FLAG ("align", N_("Align with layer"), TRUE), .advanced = TRUE, .when = (condition), \
    .help = N_("Span the painted pixels instead of the whole document") }, \
  { LQ_FLAG ("dither", N_("Dither"), FALSE), .advanced = TRUE, .when = (condition) }

#define LQ_CONTROLS_PATTERN(fallback, condition, folded) \
  { LQ_PATTERN ("pattern", N_("Pattern"), fallback), .when = (condition), .advanced = (folded), \
    .help = N_("A stock name such as dots, or pattern data") }, \
  { LQ_NUMBER ("pattern-scale", N_("Pattern scale"), 1, 0.01, 100, LQ_UNIT_ZOOM), .slider_min = 0.1, \
    .slider_max = 4, .when = (condition), .advanced = (folded) }, \
  { LQ_ANGLE ("pattern-angle", N_("Pattern angle"), 0), .when = (condition), .advanced = (folded) }, \
  { LQ_NUMBER ("phase-x", N_("Phase X"), 0, -30000, 30000, LQ_UNIT_PIXELS), .slider_min = -200, \
    .slider_max = 200, .advanced = TRUE, .when = (condition) }, \
  { LQ_NUMBER ("phase-y", N_("Phase Y"), 0, -30000, 30000, LQ_UNIT_PIXELS), .slider_min = -200, \
    .slider_max = 200, .advanced = TRUE, .when = (condition) }, \
  { LQ_FLAG ("link", N_("Link with layer"), TRUE), .advanced = TRUE, .when = (condition), \
    .help = N_("Start the pattern at the layer instead of at the document’s corner") }

#define LQ_CONTROLS_GLOW(color, opacity, size, spread_or_choke) \
  { LQ_CHOICE ("fill", N_("Fill"), lq_glow_fill_choices, 0) }, \
  { LQ_COLOR ("color", N_("Color"), color), .when = "fill {color}" }, \
  LQ_CONTROLS_GRADIENT_COLORS ("#fff3b0, #ff7a00 / 1, 0", "fill {gradient}"), \
  LQ_CONTROLS_BLENDING (LQ_MODE_NORMAL, opacity), \
  { LQ_CHOICE ("technique", N_("Technique"), lq_glow_technique_choices, 0), \
    .help = N_("Softer blurs the shape; precise follows the distance to its edge") }, \
  spread_or_choke, \
  { LQ_LENGTH ("size", N_("Size"), size) }, \
  LQ_CONTROLS_CONTOUR ("linear"), \
  { LQ_NUMBER ("range", N_("Range"), 0.5, 0.01, 1, LQ_UNIT_RATIO), .advanced = TRUE, \
    .help = N_("The part of the glow that the contour spans") }, \
  LQ_CONTROL_NOISE, \
  { LQ_RATIO ("jitter", N_("Jitter"), 0), .advanced = TRUE, .when = "fill {gradient}" }

/* clang-format on */

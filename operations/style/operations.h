/* The properties of the operations that draw a whole style. */
#pragma once

#include "style/style.h"

/* clang-format off */
#define LQ_COORDINATE_PARAM(P, name, label, min, ...) \
  P (NUMBER, name, label, 0, min, 1e6, LQ_UNIT_PIXELS, .slider_min = (min) / 500.0, .slider_max = 2000, \
     .style_only = TRUE, __VA_ARGS__)

/* GIMP cannot reopen a file with a string of 16 MiB, so longer JSON goes on in "style-2" and so forth. The
 * parts have room for the most patterns that a style may hold. */
#define LQ_STYLE_PART_BYTES ((16 << 20) - 1)
#define LQ_STYLE_PARTS 22
#define LQ_STYLE_PART(P, number) P (TEXT, style_##number, N_ ("Style"), "", .role = LQ_ROLE_JSON, .hidden = TRUE)
#define LQ_TEN_STYLE_PARTS(P, a, b, c, d, e, f, g, h, i, j) \
  LQ_STYLE_PART (P, a) LQ_STYLE_PART (P, b) LQ_STYLE_PART (P, c) LQ_STYLE_PART (P, d) LQ_STYLE_PART (P, e) \
  LQ_STYLE_PART (P, f) LQ_STYLE_PART (P, g) LQ_STYLE_PART (P, h) LQ_STYLE_PART (P, i) LQ_STYLE_PART (P, j)

/* "readying" is for the plug-in, which notes there what it changed about the layer for the style's sake. */
#define LQ_STYLE_OPERATION_PARAMS(P) \
  P (TEXT, editor, N_ ("The editor is under Layer > Layer Style"), " ", \
     .role = LQ_ROLE_NOTICE, .hidden = TRUE) \
  P (TEXT, style, N_ ("Style"), "", .role = LQ_ROLE_JSON, .style_only = TRUE, .help = N_ ("The style as JSON text")) \
  P (TEXT, file, N_ ("File"), "", .style_only = TRUE, .help = N_ ("The path of a .json or .asl file")) \
  P (TEXT, preset, N_ ("Preset"), "", .style_only = TRUE, \
     .help = N_ ("A style’s name in that file, or in the library")) \
  P (NUMBER, scale, N_ ("Scale"), 1, 0.01, 100, LQ_UNIT_RATIO, .slider_min = 0.1, .slider_max = 4, \
     .role = LQ_ROLE_ADJUSTMENT, .help = N_ ("Multiplies every length")) \
  P (FLAG, set_light, N_ ("Set the global light"), FALSE, .role = LQ_ROLE_ADJUSTMENT) \
  P (ANGLE, light_angle, N_ ("Angle"), 120, .role = LQ_ROLE_ADJUSTMENT, .when = "set-light") \
  P (NUMBER, light_altitude, N_ ("Altitude"), 30, 0, 90, LQ_UNIT_DEGREES, .role = LQ_ROLE_ADJUSTMENT, \
     .when = "set-light") \
  LQ_COORDINATE_PARAM (P, pattern_x, N_ ("Pattern origin X"), -1e6, \
     .help = N_ ("Where linked patterns start, from the layer’s corner")) \
  LQ_COORDINATE_PARAM (P, pattern_y, N_ ("Pattern origin Y"), -1e6, ) \
  LQ_COORDINATE_PARAM (P, document_x, N_ ("Document X"), -1e6, \
     .help = N_ ("The document’s corner, from that of the input")) \
  LQ_COORDINATE_PARAM (P, document_y, N_ ("Document Y"), -1e6, ) \
  LQ_COORDINATE_PARAM (P, document_width, N_ ("Document width"), 0, \
     .help = N_ ("0 takes that of the input")) \
  LQ_COORDINATE_PARAM (P, document_height, N_ ("Document height"), 0, ) \
  P (INTEGER, readying, N_ ("Style"), 0, 0, 255, .hidden = TRUE) \
  LQ_TEN_STYLE_PARTS (P, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11) \
  LQ_TEN_STYLE_PARTS (P, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21) \
  LQ_STYLE_PART (P, 22)

/* A switch for each kind of effect follows those. Only lacquer:coat has the last. */
#define LQ_COAT_PARAM(P) P (INTEGER, coat, "Coat", 0, 0, G_MAXINT16)
#define LQ_COAT_OPERATION_PARAMS(P) LQ_STYLE_OPERATION_PARAMS (P) LQ_COAT_PARAM (P)

#define LQ_SWITCH_CHOICES(C) \
  C (LQ_SWITCH_KEEP, "keep", N_ ("As in the style")) C (LQ_SWITCH_ON, "on", N_ ("On")) C (LQ_SWITCH_OFF, "off", N_ ("Off"))
LQ_DECLARE_CHOICES (LqSwitch, LQ_SWITCH_CHOICES);
/* clang-format on */
LQ_DECLARE_SETTINGS (style_operation, LqStyleProperties, LQ_COAT_OPERATION_PARAMS);

extern const LqSchema lq_composite_operation_schema, lq_coat_operation_schema;

/* "style" and its further parts, joined. */
char *lq_style_properties_json (const LqStyleProperties *properties);

/* Applies the scale, the light and the switches. */
void lq_style_properties_adjust (const LqStyleProperties *properties, LqStyle *style);

/* The properties of the operations that draw a whole style. */
#pragma once

#include "style/settings.h"

/* clang-format off */
#define LQ_COORDINATE_PARAM(P, name, label, min, ...) \
  P (NUMBER, name, label, 0, min, 1e6, LQ_UNIT_PIXELS, .slider_min = (min) / 500.0, .slider_max = 2000, \
     .advanced = TRUE, __VA_ARGS__)

#define LQ_STYLE_OPERATION_PARAMS(P) \
  P (TEXT, style, N_ ("Style"), "", .role = LQ_ROLE_JSON, .help = N_ ("The style as JSON text")) \
  P (TEXT, file, N_ ("File"), "", .help = N_ ("The path of a .json or .asl file")) \
  P (TEXT, preset, N_ ("Preset"), "", .help = N_ ("A style’s name in that file, or in the library")) \
  P (NUMBER, scale, N_ ("Scale"), 1, 0.01, 100, LQ_UNIT_RATIO, .slider_min = 0.1, .slider_max = 4, \
     .help = N_ ("Multiplies every length")) \
  LQ_COORDINATE_PARAM (P, pattern_x, N_ ("Pattern origin X"), -1e6, \
     .help = N_ ("Where linked patterns start, from the layer’s corner")) \
  LQ_COORDINATE_PARAM (P, pattern_y, N_ ("Pattern origin Y"), -1e6, ) \
  LQ_COORDINATE_PARAM (P, document_x, N_ ("Document X"), -1e6, \
     .help = N_ ("The document’s corner, from that of the input")) \
  LQ_COORDINATE_PARAM (P, document_y, N_ ("Document Y"), -1e6, ) \
  LQ_COORDINATE_PARAM (P, document_width, N_ ("Document width"), 0, \
     .help = N_ ("0 takes that of the input")) \
  LQ_COORDINATE_PARAM (P, document_height, N_ ("Document height"), 0, )
/* clang-format on */
LQ_DECLARE_SETTINGS (style_operation, LqStyleProperties, LQ_STYLE_OPERATION_PARAMS);

extern const LqSchema lq_composite_operation_schema;

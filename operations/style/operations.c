#include "style/operations.h"

#define COORDINATE(name, label, min)                                                                         \
  LQ_NUMBER (name, label, 0, min, 1e6, LQ_UNIT_PIXELS), .slider_min = (min) / 500.0, .slider_max = 2000,     \
      .advanced = TRUE

static const LqParam params[] = {
  { LQ_PARAM (LQ_PARAM_TEXT, "style", N_ ("Style")), .fallback_text = "",
    .help = N_ ("The style as JSON text") },
  { LQ_PARAM (LQ_PARAM_TEXT, "file", N_ ("File")), .fallback_text = "",
    .help = N_ ("The path of a .json or .asl file") },
  { LQ_PARAM (LQ_PARAM_TEXT, "preset", N_ ("Preset")), .fallback_text = "",
    .help = N_ ("A style’s name in that file, or in the library") },
  { LQ_NUMBER ("scale", N_ ("Scale"), 1, 0.01, 100, LQ_UNIT_RATIO), .slider_min = 0.1, .slider_max = 4,
    .help = N_ ("Multiplies every length") },
  { COORDINATE ("pattern-x", N_ ("Pattern origin X"), -1e6),
    .help = N_ ("Where linked patterns start, from the layer’s corner") },
  { COORDINATE ("pattern-y", N_ ("Pattern origin Y"), -1e6) },
  { COORDINATE ("document-x", N_ ("Document X"), -1e6),
    .help = N_ ("The document’s corner, from that of the input") },
  { COORDINATE ("document-y", N_ ("Document Y"), -1e6) },
  { COORDINATE ("document-width", N_ ("Document width"), 0), .help = N_ ("0 takes that of the input") },
  { COORDINATE ("document-height", N_ ("Document height"), 0) },
};

const LqSchema lq_style_operation_schema = {
  .name = "style",
  .label = N_ ("Layer Style"),
  .help = N_ ("Draws a list of layer effects in one pass"),
  LQ_PARAMS (params),
};

const LqSchema lq_composite_operation_schema = {
  .name = "composite",
  .label = N_ ("Layer Style on a Backdrop"),
  .help = N_ (
      "Draws the layer on aux with its style over the backdrop on input, so that every blend mode is exact"),
  LQ_PARAMS (params),
};

#include "style/controls.h"

static const LqChoice sources[] = { { "alpha", N_ ("Alpha") }, { "brightness", N_ ("Brightness") }, { 0 } };
static const LqChoice outputs[] = { { "texture", N_ ("Texture") }, { "pixels", N_ ("Pixels") }, { 0 } };

static const LqParam params[] = {
  { LQ_CHOICE ("source", N_ ("Source"), sources, 0),
    .help = N_ ("The shape is what is opaque, or what is bright") },
  { LQ_NUMBER ("range", N_ ("Range"), 16, 0.5, LQ_MAX_SIZE, LQ_UNIT_PIXELS), .slider_min = 1,
    .slider_max = 256, .help = N_ ("How far to measure on each side of the edge") },
  { LQ_CHOICE ("units", N_ ("Units"), outputs, 0),
    .help = N_ ("A texture runs from black outside to white inside; pixels are signed, positive inside") },
  { LQ_FLAG ("invert", N_ ("Invert"), FALSE) },
  { LQ_FLAG ("expand", N_ ("Expand"), FALSE),
    .help = N_ ("Add a margin as wide as the range round the layer") },
};

const LqSchema lq_distance_schema = {
  .name = "distance",
  .label = N_ ("Signed Distance"),
  .help = N_ ("Measures each pixel’s distance to the edge of the layer’s shape"),
  .tier = LQ_TIER_NODE,
  LQ_PARAMS (params),
};

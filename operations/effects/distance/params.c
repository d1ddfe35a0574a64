#include "effects/distance/params.h"

LQ_DEFINE_SCHEMA (distance, LQ_DISTANCE_PARAMS, .label = N_ ("Signed Distance"),
                  .help = N_ ("Measures each pixel’s distance to the edge of the layer’s shape"),
                  .casts_outside = TRUE);

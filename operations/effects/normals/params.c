#include "effects/normals/params.h"

LQ_DEFINE_SCHEMA (normals, LQ_NORMALS_PARAMS, .label = N_ ("Normal Map"),
                  .help = N_ ("Makes a normal map from the layer’s shape or brightness"));

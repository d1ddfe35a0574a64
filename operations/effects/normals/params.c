#include "style/surface.h"

static const LqChoice surfaces[] = { LQ_SURFACES, { 0 } };
static const LqChoice conventions[] = { LQ_CONVENTIONS, { 0 } };

static const LqParam params[] = {
  LQ_CONTROLS_SURFACE (surfaces, 1, FALSE, 10, 2),
  { LQ_CHOICE ("convention", N_ ("Convention"), conventions, 0) },
  { LQ_FLAG ("wrap", N_ ("Wrap as a tile"), FALSE),
    .help = N_ ("Join opposite borders, so that the result still tiles") },
};

const LqSchema lq_normals_schema = {
  .name = "normals",
  .label = N_ ("Normal Map"),
  .help = N_ ("Makes a normal map from the layer’s shape or brightness"),
  .tier = LQ_TIER_NODE,
  LQ_PARAMS (params),
};

#pragma once

#include "style/style.h"
#include "style/surface-controls.h"

/* clang-format off */
#define LQ_NORMALS_PARAMS(P) \
  LQ_SURFACE_PARAMS (P, LQ_SURFACES, 1, FALSE, 10, 2, NULL) \
  P (FLAG, wrap, N_ ("Wrap as a tile"), FALSE, \
     .help = N_ ("Join opposite borders, so that the result still tiles")) \
  LQ_CELL_PARAMS (P)
/* clang-format on */
LQ_DECLARE_SETTINGS (normals, LqNormalsSettings, LQ_NORMALS_PARAMS);

/* Parameters that toon shading shares with other effects. */
#pragma once

#include "style/controls.h"

/* clang-format off */

/* kernels/lines.h has the same order. */
#define LQ_LINE_METHODS { "sobel", N_("Sobel") }, { "laplacian", N_("Laplacian") }

#define LQ_CONTROL_LINE_METHOD(name, methods, fallback) \
  LQ_CHOICE (name, N_("Edge detector"), methods, fallback), .advanced = TRUE, \
  .help = N_("Sobel draws on an edge; Laplacian draws on its darker side and does not double thin lines")

#define LQ_CONTROL_LINE_THRESHOLD(name) \
  LQ_RATIO (name, N_("Edge threshold"), 0.12), .help = N_("Edges with less contrast than this get no line")

#define LQ_SURFACES { "shape", N_("Shape") }, { "brightness", N_("Brightness") }, { "mix", N_("Shape and brightness") }

#define LQ_CONVENTIONS { "opengl", N_("OpenGL (green up)") }, { "directx", N_("DirectX (green down)") }

#define LQ_CONTROLS_SURFACE(surfaces, depth, fills_holes, height, smoothing) \
  { LQ_CHOICE ("surface", N_("Surface"), surfaces, 0), .help = N_("What gives the layer its form") }, \
  { LQ_RATIO ("mix", N_("Mix"), 0.5), .when = "surface {mix}", \
    .help = N_("From the shape alone to brightness alone") }, \
  { LQ_NUMBER ("depth", N_("Depth"), depth, 0, 10, LQ_UNIT_RATIO), .slider_max = 2, .when = "surface {shape, mix}", \
    .help = N_("How far the shape is inflated; at 100%, a disc is a hemisphere") }, \
  { LQ_FLAG ("fill-holes", N_("Ignore small holes"), fills_holes), .advanced = TRUE, .when = "surface {shape, mix}", \
    .help = N_("Small holes and narrow slits leave no dent in the surface") }, \
  { LQ_NUMBER ("height", N_("Height"), height, -LQ_MAX_SIZE, LQ_MAX_SIZE, LQ_UNIT_PIXELS), .slider_min = -100, \
    .slider_max = 100, .when = "surface {brightness, mix}", .help = N_("How far white stands above black") }, \
  { LQ_NUMBER ("smoothing", N_("Smoothing"), smoothing, 0, 250, LQ_UNIT_PIXELS), .slider_max = 30, \
    .when = "surface {brightness, mix}" }

/* clang-format on */

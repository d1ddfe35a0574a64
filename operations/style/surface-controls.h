/* The parameters of the layer as a surface. style/controls.h says how groups work. */
#pragma once

#include "style/controls.h"

/* clang-format off */
#define LQ_SURFACES(C) \
  C (LQ_SURFACE_SHAPE, "shape", N_ ("Shape")) C (LQ_SURFACE_BRIGHTNESS, "brightness", N_ ("Brightness")) \
  C (LQ_SURFACE_MIX, "mix", N_ ("Shape and brightness"))
#define LQ_SURFACES_AND_MAP(C) LQ_SURFACES (C) C (LQ_SURFACE_NORMAL_MAP, "normal-map", N_ ("Normal map"))
LQ_DECLARE_CHOICES (LqSurfaceKind, LQ_SURFACES_AND_MAP);
#define LQ_CONVENTIONS(C) \
  C (LQ_GREEN_UP, "opengl", N_ ("OpenGL (green up)")) \
  C (LQ_GREEN_DOWN, "directx", N_ ("DirectX (green down)"))
LQ_DECLARE_CHOICES (LqConvention, LQ_CONVENTIONS);

#define LQ_SURFACE_PARAMS(P, KINDS, fullness, fills_holes, rise, blur, has_convention) \
  P (CHOICE, surface, N_ ("Surface"), LqSurfaceKind, KINDS, LQ_SURFACE_SHAPE, \
     .help = N_ ("What gives the layer its form")) \
  P (RATIO, mix, N_ ("Mix"), 0.5, .when = "surface {mix}", .help = N_ ("From the shape alone to brightness alone")) \
  P (NUMBER, depth, N_ ("Depth"), fullness, 0, 10, LQ_UNIT_RATIO, .slider_max = 2, .when = "surface {shape, mix}", \
     .help = N_ ("How far the shape is inflated; at 100%, a disc is a hemisphere")) \
  P (FLAG, fill_holes, N_ ("Ignore small holes"), fills_holes, .advanced = TRUE, .when = "surface {shape, mix}", \
     .help = N_ ("Small holes and narrow slits leave no dent in the surface")) \
  P (NUMBER, height, N_ ("Height"), rise, -LQ_MAX_SIZE, LQ_MAX_SIZE, LQ_UNIT_PIXELS, .slider_min = -100, \
     .slider_max = 100, .when = "surface {brightness, mix}", .help = N_ ("How far white stands above black")) \
  P (NUMBER, smoothing, N_ ("Smoothing"), blur, 0, 250, LQ_UNIT_PIXELS, .slider_max = 30, \
     .when = "surface {brightness, mix}") \
  P (CHOICE, convention, N_ ("Convention"), LqConvention, LQ_CONVENTIONS, LQ_GREEN_UP, .when = (has_convention))
typedef struct { LQ_SURFACE_PARAMS (LQ_MEMBER, , , , , , ) } LqSurfaceControls;
#define LQ_SURFACE_OF(settings) (&(const LqSurfaceControls) { LQ_SURFACE_PARAMS ((settings)->LQ_NAME, , , , , , ) })
/* clang-format on */

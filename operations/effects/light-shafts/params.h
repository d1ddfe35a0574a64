#pragma once

#include "style/controls.h"

/* clang-format off */
#define LQ_SHAFTS_SOURCES(C) \
  C (LQ_SHAFTS_BRIGHT, "bright", N_ ("Through bright parts")) \
  C (LQ_SHAFTS_SILHOUETTE, "silhouette", N_ ("Around the silhouette"))
LQ_DECLARE_CHOICES (LqShaftsSource, LQ_SHAFTS_SOURCES);

#define LQ_LIGHT_SHAFTS_PARAMS(P) \
  P (CHOICE, source, N_ ("Source"), LqShaftsSource, LQ_SHAFTS_SOURCES, LQ_SHAFTS_BRIGHT) \
  P (NUMBER, light_x, N_ ("Light X"), 0.5, -2, 3, LQ_UNIT_BOX_X, .slider_max = 1) \
  P (NUMBER, light_y, N_ ("Light Y"), 0.28, -2, 3, LQ_UNIT_BOX_Y, .slider_max = 1) \
  P (NUMBER, radius, N_ ("Radius"), 0.35, 0.01, 10, LQ_UNIT_RATIO, .slider_min = 0.01, .slider_max = 1, \
     .help = N_ ("How far from its center the light is half as strong, as a share of the layer’s longer side")) \
  P (COLOR, color, N_ ("Color"), "#fff0d2") \
  P (RATIO, threshold, N_ ("Threshold"), 0.5, .when = "source {bright}", \
     .help = N_ ("No light passes where the layer is darker than this share of its brightest area")) \
  P (NUMBER, density, N_ ("Density"), 0.9, 0.01, 1, LQ_UNIT_RATIO, \
     .help = N_ ("The length of the rays, as a share of the way to the light")) \
  P (RATIO, decay, N_ ("Decay"), 0.2, .help = N_ ("How quickly a ray fades along its length")) \
  P (NUMBER, weight, N_ ("Weight"), 1.2, 0, 20, LQ_UNIT_RATIO, .slider_max = 4, \
     .help = N_ ("How much light the air catches; more brings out faint rays")) \
  P (NUMBER, exposure, N_ ("Exposure"), 1, 0, 4, LQ_UNIT_RATIO, .slider_max = 2, \
     .help = N_ ("The brightness of the strongest rays")) \
  P (RATIO, streaks, N_ ("Streaks"), 0.6, .help = N_ ("Breaks even light into separate beams")) \
  P (RATIO, veil, N_ ("Veil"), 0.75, .help = N_ ("How much the rays cover the layer’s own pixels")) \
  P (RATIO, balance, N_ ("Balance"), 0, \
     .help = N_ ("Darkens the layer between the rays as much as they brighten it, so that its tones stay")) \
  P (NUMBER, margin, N_ ("Margin"), 0, 0, 4000, LQ_UNIT_PIXELS, .slider_max = 500, \
     .help = N_ ("How far the rays may reach beyond the layer’s box")) \
  LQ_SEED_PARAM (P)
/* clang-format on */
LQ_DECLARE_SETTINGS (light_shafts, LqLightShaftsSettings, LQ_LIGHT_SHAFTS_PARAMS);

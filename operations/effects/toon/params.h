#pragma once

#include "style/surface-controls.h"

/* clang-format off */
#define LQ_TOON_CONTENTS(C) \
  C (LQ_CONTENT_AUTO, "auto", N_ ("Automatic")) C (LQ_CONTENT_FLAT_ART, "flat-art", N_ ("Flat art")) \
  C (LQ_CONTENT_PHOTOGRAPH, "photograph", N_ ("Photograph"))
LQ_DECLARE_CHOICES (LqToonContent, LQ_TOON_CONTENTS);
#define LQ_INK_SOURCES(C) \
  C (LQ_INK_FROM_COLOR, "color", N_ ("Color")) C (LQ_INK_FROM_NORMALS, "normals", N_ ("Surface"))
LQ_DECLARE_CHOICES (LqInkSource, LQ_INK_SOURCES);
#define LQ_INK_SIDES(C) \
  C (LQ_INK_INSIDE, "inside", N_ ("Inside")) C (LQ_INK_OUTSIDE, "outside", N_ ("Outside")) \
  C (LQ_INK_NONE, "none", N_ ("None"))
LQ_DECLARE_CHOICES (LqInkSide, LQ_INK_SIDES);

#define LQ_TOON_PARAMS(P) \
  P (INTEGER, bands, N_ ("Bands"), 3, 2, 16, .slider_min = 2, .slider_max = 8, \
     .help = N_ ("The number of tones from shadow to light")) \
  LQ_LIGHT_PARAMS (P, 135, 55, "!point-light") \
  LQ_LAMP_PARAMS (P) \
  P (NUMBER, bias, N_ ("Light bias"), 0, -1, 1, LQ_UNIT_RATIO, .help = N_ ("Shrinks or grows the shadows")) \
  P (RATIO, softness, N_ ("Softness"), 0, .help = N_ ("How gradually one band turns into the next")) \
  P (COLOR, shadow_color, N_ ("Shadow tint"), "#b996cd") \
  P (RATIO, shadow_level, N_ ("Shadow level"), 0.64, .help = N_ ("How bright the darkest band is")) \
  P (GRADIENT, ramp, N_ ("Ramp"), "", .may_be_empty = TRUE, .advanced = TRUE, \
     .help = N_ ("Colors from shadow to light that take the place of the bands, such as #304 0 40%, #f80 40% 100%")) \
  P (MODE, ramp_mode, N_ ("Ramp mode"), LQ_BLEND_NORMAL, .advanced = TRUE) \
  LQ_SURFACE_PARAMS (P, LQ_SURFACES_AND_MAP, 0.8, TRUE, 30, 6, "surface {normal-map}") \
  P (COLOR, color, N_ ("Color"), "#ffffff", .when = "surface {normal-map}", \
     .help = N_ ("The paint on the normal map’s surface")) \
  P (CHOICE, content, N_ ("Content"), LqToonContent, LQ_TOON_CONTENTS, LQ_CONTENT_AUTO, \
     .when = "!surface {normal-map}", \
     .help = N_ ("A photograph is simplified and keeps its own light. Automatic takes a layer with opaque corners for one")) \
  P (NUMBER, simplify, N_ ("Simplify"), 1, 0.25, 8, LQ_UNIT_RATIO, .slider_min = 0.25, .slider_max = 4, \
     .when = "!surface {normal-map} & !content {flat-art}", \
     .help = N_ ("The size of the details that a photograph loses")) \
  P (NUMBER, saturation, N_ ("Saturation"), 1, 0, 3, LQ_UNIT_RATIO, \
     .when = "!surface {normal-map} & !content {flat-art}") \
  P (RATIO, specular, N_ ("Specular"), 0, \
     .help = N_ ("The strength of a hard spot where the light is reflected")) \
  P (NUMBER, specular_size, N_ ("Specular size"), 0.2, 0.01, 1, LQ_UNIT_RATIO, .advanced = TRUE) \
  P (COLOR, specular_color, N_ ("Specular color"), "#ffffff", .advanced = TRUE) \
  P (RATIO, rim, N_ ("Rim light"), 0, .help = N_ ("The strength of a light along the shaded edge")) \
  P (RATIO, rim_size, N_ ("Rim size"), 0.3, .advanced = TRUE) \
  P (COLOR, rim_color, N_ ("Rim color"), "#d8f0ff", .advanced = TRUE) \
  P (FLAG, ink, N_ ("Ink lines"), TRUE) \
  P (NUMBER, ink_width, N_ ("Ink width"), 1.5, 0, 100, LQ_UNIT_PIXELS, .slider_max = 10, .when = "ink") \
  P (COLOR, ink_color, N_ ("Ink color"), "#1a0f22", .when = "ink") \
  P (RATIO, ink_opacity, N_ ("Ink opacity"), 1, .advanced = TRUE, .when = "ink") \
  LQ_LINE_THRESHOLD_PARAM (P, ink_threshold, .when = "ink") \
  LQ_LINE_METHOD_PARAM (P, ink_method, LQ_LINES_LAPLACIAN, "ink") \
  P (CHOICE, ink_source, N_ ("Ink follows"), LqInkSource, LQ_INK_SOURCES, LQ_INK_FROM_COLOR, \
     .advanced = TRUE, .when = "ink & !surface {normal-map}") \
  P (CHOICE, ink_silhouette, N_ ("Ink on the silhouette"), LqInkSide, LQ_INK_SIDES, LQ_INK_INSIDE, \
     .advanced = TRUE, .when = "ink")
/* clang-format on */
LQ_DECLARE_SETTINGS (toon, LqToonSettings, LQ_TOON_PARAMS);

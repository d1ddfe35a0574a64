#pragma once

#include "style/edge-controls.h"

/* clang-format off */
#define LQ_RELIEF_SOURCES(C) \
  C (LQ_RELIEF_OF_SHAPE, "shape", N_ ("Shape")) \
  C (LQ_RELIEF_OF_BRIGHTNESS, "brightness", N_ ("Brightness")) \
  C (LQ_RELIEF_OF_BOTH, "both", N_ ("Shape and Brightness"))
LQ_DECLARE_CHOICES (LqReliefSource, LQ_RELIEF_SOURCES);

#define LQ_LIGHT_SIZE_PARAM(P, name, ...) \
  P (RATIO, name, N_ ("Light size"), 0.4, .help = N_ ("A larger light casts softer shadows; 0 is a point"), __VA_ARGS__)
#define LQ_INTENSITY_PARAM(P, name, fallback, condition) \
  P (NUMBER, name, N_ ("Intensity"), fallback, 0, 10, LQ_UNIT_RATIO, .slider_max = 2, .advanced = TRUE, \
     .when = (condition))
#define LQ_FURTHER_LIGHT_PARAMS(P, n, label, angle, color) \
  P (FLAG, light_##n, label, FALSE, .advanced = TRUE) \
  P (ANGLE, light_##n##_angle, N_ ("Angle"), angle, .advanced = TRUE, .when = "light-" #n) \
  P (NUMBER, light_##n##_altitude, N_ ("Altitude"), 25, 0, 90, LQ_UNIT_DEGREES, .advanced = TRUE, \
     .when = "light-" #n) \
  LQ_LIGHT_SIZE_PARAM (P, light_##n##_size, .advanced = TRUE, .when = "light-" #n) \
  P (COLOR, light_##n##_color, N_ ("Light color"), color, .advanced = TRUE, .when = "light-" #n) \
  LQ_INTENSITY_PARAM (P, light_##n##_intensity, 0.6, "light-" #n)

#define LQ_RELIEF_PARAMS(P) \
  P (CHOICE, source, N_ ("Height from"), LqReliefSource, LQ_RELIEF_SOURCES, LQ_RELIEF_OF_BOTH) \
  P (CHOICE, technique, N_ ("Technique"), LqTechnique, LQ_TECHNIQUES, LQ_TECHNIQUE_ROUND, \
     .when = "!source {brightness}") \
  P (CHOICE, direction, N_ ("Direction"), LqDirection, LQ_DIRECTIONS, LQ_DIRECTION_UP, \
     .when = "!source {brightness}") \
  P (LENGTH, size, N_ ("Size"), 12, .when = "!source {brightness}", \
     .help = N_ ("The width of the sloping edge")) \
  P (NUMBER, height, N_ ("Height"), 8, 0, 500, LQ_UNIT_PIXELS, .slider_max = 100, \
     .when = "!source {brightness}", .help = N_ ("How far the shape stands out from the ground")) \
  P (NUMBER, detail, N_ ("Brightness height"), 12, -500, 500, LQ_UNIT_PIXELS, .slider_min = -50, \
     .slider_max = 50, .when = "!source {shape}", .help = N_ ("How far white stands above black")) \
  P (NUMBER, soften, N_ ("Soften"), 2, 0, 250, LQ_UNIT_PIXELS, .slider_max = 16, .when = "!source {shape}", \
     .help = N_ ("Smooths the height that comes from brightness")) \
  LQ_LIGHT_PARAMS (P, 120, 40, NULL) \
  LQ_LIGHT_SIZE_PARAM (P, light_size, ) \
  P (COLOR, light_color, N_ ("Light color"), "#ffffff") \
  LQ_INTENSITY_PARAM (P, intensity, 1, NULL) \
  P (FLAG, shadows, N_ ("Cast shadows"), TRUE) \
  P (RATIO, ground_shadow, N_ ("Shadow on the ground"), 1, \
     .help = N_ ("The opacity of the shadows that fall around the layer")) \
  P (COLOR, ground_shadow_color, N_ ("Shadow color"), "#000000", .advanced = TRUE) \
  P (RATIO, occlusion, N_ ("Ambient occlusion"), 0.8, \
     .help = N_ ("Darkens grooves and corners, which little light reaches")) \
  P (NUMBER, occlusion_radius, N_ ("Occlusion radius"), 24, 2, 250, LQ_UNIT_PIXELS, .slider_max = 100, \
     .advanced = TRUE) \
  P (RATIO, ambient, N_ ("Ambient light"), 0.5, \
     .help = N_ ("Light from all around, which fills the shadows")) \
  P (COLOR, sky_color, N_ ("Sky color"), "#e4eeff", .advanced = TRUE, \
     .help = N_ ("The ambient light from the top of the picture")) \
  P (COLOR, ground_color, N_ ("Ground color"), "#b8b0b0", .advanced = TRUE, \
     .help = N_ ("The ambient light from the bottom of the picture")) \
  P (RATIO, specular, N_ ("Specular"), 0.5, .help = N_ ("The strength of the light’s reflection")) \
  P (RATIO, roughness, N_ ("Roughness"), 0.35, .help = N_ ("Spreads and dulls the reflections")) \
  P (RATIO, metallic, N_ ("Metallic"), 0) \
  P (GRADIENT, environment, N_ ("Environment"), \
     "#d8d0c4, #6a625c 22%, #38343a 40%, #e8e8ec 50%, #ffffff 68%, #8496b4 86%, #e4eeff", .advanced = TRUE, \
     .help = N_ ("What metal reflects, from the side away from the light to the side that faces it")) \
  P (RATIO, tint, N_ ("Tint"), 0, .advanced = TRUE, .help = N_ ("Paints the layer before it is lit")) \
  P (COLOR, tint_color, N_ ("Tint color"), "#e0d8cc", .advanced = TRUE) \
  P (RATIO, back_light, N_ ("Back light"), 0, .advanced = TRUE, \
     .help = N_ ("A light from behind, which catches the steep edges")) \
  P (COLOR, back_light_color, N_ ("Back light color"), "#b4dcff", .advanced = TRUE) \
  P (COLOR, emission_color, N_ ("Emission color"), "#000000", .advanced = TRUE, \
     .help = N_ ("Light that the surface gives off itself")) \
  LQ_FURTHER_LIGHT_PARAMS (P, 2, N_ ("Second light"), -20, "#4f9dff") \
  LQ_FURTHER_LIGHT_PARAMS (P, 3, N_ ("Third light"), -140, "#ff5a8c") \
  LQ_FURTHER_LIGHT_PARAMS (P, 4, N_ ("Fourth light"), 50, "#ffc257") \
  P (FLAG, blocks, N_ ("Blocks"), FALSE, .advanced = TRUE, \
     .help = N_ ("Rebuild the layer from square blocks; neighbors of equal height join")) \
  P (NUMBER, block_size, N_ ("Block size"), 12, 2, 250, LQ_UNIT_PIXELS, .slider_max = 64, .advanced = TRUE, \
     .when = "blocks") \
  P (INTEGER, block_levels, N_ ("Block heights"), 4, 1, 64, .slider_min = 1, .slider_max = 16, \
     .advanced = TRUE, .when = "blocks", .help = N_ ("How many different heights the blocks have")) \
  P (RATIO, block_bevel, N_ ("Block bevel"), 0.3, .advanced = TRUE, .when = "blocks") \
  P (FLAG, use_texture, N_ ("Texture"), FALSE, .advanced = TRUE) \
  LQ_PATTERN_PARAMS (P, "stone", "use-texture", TRUE) \
  P (NUMBER, texture_height, N_ ("Texture height"), 4, -500, 500, LQ_UNIT_PIXELS, .slider_min = -20, \
     .slider_max = 20, .advanced = TRUE, .when = "use-texture")
/* clang-format on */
LQ_DECLARE_SETTINGS (relief, LqReliefSettings, LQ_RELIEF_PARAMS);

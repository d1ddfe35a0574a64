#pragma once

#include "style/edge-controls.h"

/* clang-format off */
#define LQ_PROJECTIONS(C) \
  C (LQ_PROJECTION_PARALLEL, "parallel", N_ ("Parallel")) \
  C (LQ_PROJECTION_PERSPECTIVE, "perspective", N_ ("Perspective"))
LQ_DECLARE_CHOICES (LqProjection, LQ_PROJECTIONS);
#define LQ_WALL_FILLS(C) \
  C (LQ_WALL_COLOR, "color", N_ ("Color")) C (LQ_WALL_GRADIENT, "gradient", N_ ("Gradient")) \
  C (LQ_WALL_EDGE, "edge", N_ ("Color of the edge"))
LQ_DECLARE_CHOICES (LqWallFill, LQ_WALL_FILLS);

#define LQ_EXTRUDE_PARAMS(P) \
  P (NUMBER, depth, N_ ("Depth"), 24, 0, 4000, LQ_UNIT_PIXELS, .slider_max = 300, .role = LQ_ROLE_DISTANCE, \
     .help = N_ ("The length of the walls; in perspective, that at the layer’s furthest corner")) \
  P (CHOICE, projection, N_ ("Projection"), LqProjection, LQ_PROJECTIONS, LQ_PROJECTION_PARALLEL) \
  P (ANGLE, angle, N_ ("Angle"), 55, .role = LQ_ROLE_ANGLE, .when = "projection {parallel}", \
     .help = N_ ("The walls run away from this direction, as a shadow does")) \
  P (NUMBER, vanishing_x, N_ ("Vanishing point X"), 0.5, -10, 10, LQ_UNIT_BOX_X, .slider_min = -1, .slider_max = 2, \
     .when = "projection {perspective}") \
  P (NUMBER, vanishing_y, N_ ("Vanishing point Y"), 2, -10, 10, LQ_UNIT_BOX_Y, .slider_min = -2, .slider_max = 3, \
     .when = "projection {perspective}") \
  LQ_OUTLINED_PARAM (P) \
  P (CHOICE, fill, N_ ("Fill"), LqWallFill, LQ_WALL_FILLS, LQ_WALL_COLOR) \
  P (COLOR, color, N_ ("Color"), "#7d74ff", .when = "fill {color}") \
  LQ_RAMP_PARAMS (P, "#ff5f8f, #4a2bb0", "fill {gradient}") \
  LQ_BLENDING_PARAMS (P, LQ_BLEND_NORMAL, 1) \
  P (RATIO, fade, N_ ("Fade"), 0, .help = N_ ("How transparent the walls are at their far end")) \
  P (RATIO, shading, N_ ("Shading"), 0.75, .help = N_ ("How dark a wall is that faces away from the light")) \
  P (RATIO, gloss, N_ ("Gloss"), 0, .help = N_ ("The strength of the highlight on curved walls")) \
  P (RATIO, dimming, N_ ("Dimming"), 0, .help = N_ ("How much the walls darken toward their far end")) \
  P (COLOR, shadow_color, N_ ("Shadow color"), "#14102e", .advanced = TRUE) \
  P (ANGLE, light_angle, N_ ("Light angle"), 120, .role = LQ_ROLE_LIGHT_ANGLE, \
     .help = N_ ("Where the light comes from")) \
  LQ_GLOBAL_LIGHT_PARAM (P)
/* clang-format on */
LQ_DECLARE_SETTINGS (extrude, LqExtrudeSettings, LQ_EXTRUDE_PARAMS);

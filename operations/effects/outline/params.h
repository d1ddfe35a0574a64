#pragma once

#include "style/edge-controls.h"

/* clang-format off */
#define LQ_OUTLINE_POSITIONS(C) \
  C (LQ_OUTLINE_OUTSIDE, "outside", N_ ("Outside")) C (LQ_OUTLINE_CENTER, "center", N_ ("Center")) \
  C (LQ_OUTLINE_INSIDE, "inside", N_ ("Inside"))
LQ_DECLARE_CHOICES (LqOutlinePosition, LQ_OUTLINE_POSITIONS);
#define LQ_CORNER_KINDS(C) \
  C (LQ_CORNERS_ROUND, "round", N_ ("Round")) C (LQ_CORNERS_MITER, "miter", N_ ("Miter"))
LQ_DECLARE_CHOICES (LqCornerKind, LQ_CORNER_KINDS);
#define LQ_OUTLINE_FILLS(C) \
  C (LQ_FILL_COLOR, "color", N_ ("Color")) C (LQ_FILL_GRADIENT, "gradient", N_ ("Gradient")) \
  C (LQ_FILL_PATTERN, "pattern", N_ ("Pattern"))
LQ_DECLARE_CHOICES (LqOutlineFill, LQ_OUTLINE_FILLS);
#define LQ_OUTLINE_SOURCES(C) \
  C (LQ_OUTLINE_OF_SHAPE, "shape", N_ ("Shape")) \
  C (LQ_OUTLINE_OF_LINES, "lines", N_ ("Edges in the picture"))
LQ_DECLARE_CHOICES (LqOutlineSource, LQ_OUTLINE_SOURCES);

#define LQ_OUTLINE_PARAMS(P) \
  P (LENGTH, size, N_ ("Size"), 4) \
  P (CHOICE, position, N_ ("Position"), LqOutlinePosition, LQ_OUTLINE_POSITIONS, LQ_OUTLINE_OUTSIDE, \
     .when = "source {shape}") \
  P (CHOICE, corners, N_ ("Corners"), LqCornerKind, LQ_CORNER_KINDS, LQ_CORNERS_ROUND, \
     .when = "source {shape}") \
  P (CHOICE, source, N_ ("Source"), LqOutlineSource, LQ_OUTLINE_SOURCES, LQ_OUTLINE_OF_SHAPE, \
     .advanced = TRUE, .help = N_ ("Follow the layer’s shape, or the edges between its colors")) \
  LQ_LINE_METHOD_PARAM (P, line_method, LQ_LINES_SOBEL, "source {lines}") \
  LQ_LINE_THRESHOLD_PARAM (P, line_threshold, .advanced = TRUE, .when = "source {lines}") \
  P (NUMBER, line_smoothing, N_ ("Smoothing"), 0, 0, 50, LQ_UNIT_PIXELS, .slider_max = 20, .advanced = TRUE, \
     .when = "source {lines}", .help = N_ ("Ignore texture and noise finer than this")) \
  LQ_BLENDING_PARAMS (P, LQ_BLEND_NORMAL, 1) \
  P (CHOICE, fill, N_ ("Fill"), LqOutlineFill, LQ_OUTLINE_FILLS, LQ_FILL_COLOR) \
  P (COLOR, color, N_ ("Color"), "#000000", .when = "fill {color}") \
  LQ_GRADIENT_PARAMS (P, "#3a1c71, #d76d77", LQ_OUTLINE_GRADIENT_SHAPES, "fill {gradient}") \
  LQ_PATTERN_PARAMS (P, "stripes", "fill {pattern}", FALSE) \
  P (FLAG, antialias, N_ ("Anti-aliasing"), TRUE, .advanced = TRUE, .help = N_ ("Turn off for pixel art")) \
  P (FLAG, diagonals, N_ ("Diagonal neighbors"), FALSE, .advanced = TRUE, \
     .when = "!antialias & source {shape}", .help = N_ ("Also outline pixels that touch only at a corner")) \
  P (RATIO, tolerance, N_ ("Alpha tolerance"), LQ_DEFAULT_TOLERANCE, .advanced = TRUE, \
     .when = "source {shape}", .help = N_ ("Paint no more opaque than this is dust and gets no outline")) \
  P (LENGTH, feather, N_ ("Feather"), 0, .advanced = TRUE, .when = "source {shape}") \
  P (FLAG, overprint, N_ ("Overprint"), FALSE, .advanced = TRUE, \
     .help = N_ ("Blend with the layer instead of replacing it")) \
  P (LENGTH, gap, N_ ("Gap"), 0, .advanced = TRUE, .when = "source {shape} & position {outside, inside}", \
     .help = N_ ("How far the outline stands off from the edge")) \
  P (FLAG, fill_holes, N_ ("Fill holes"), FALSE, .advanced = TRUE, \
     .when = "source {shape} & position {outside, center}", .help = N_ ("Also paint whatever the outline encloses"))
/* clang-format on */
LQ_DECLARE_SETTINGS (outline, LqOutlineSettings, LQ_OUTLINE_PARAMS);

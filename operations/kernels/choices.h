/* Choices that both a parameter and a kernel name. A list gives each one's enumerator, nick and label. XCF
 * files store the index, so only ever append to one. */
#pragma once

#define LQ_ENUMERATOR(enumerator, nick, label) enumerator,

/* clang-format off */
#define LQ_DECLARE_CHOICES(Type, LIST) typedef enum { LIST (LQ_ENUMERATOR) } Type

#define LQ_BLEND_MODES(C) \
  C (LQ_BLEND_NORMAL, "normal", N_ ("Normal")) C (LQ_BLEND_DISSOLVE, "dissolve", N_ ("Dissolve")) \
  C (LQ_BLEND_DARKEN, "darken", N_ ("Darken")) C (LQ_BLEND_MULTIPLY, "multiply", N_ ("Multiply")) \
  C (LQ_BLEND_COLOR_BURN, "color-burn", N_ ("Color Burn")) \
  C (LQ_BLEND_LINEAR_BURN, "linear-burn", N_ ("Linear Burn")) \
  C (LQ_BLEND_DARKER_COLOR, "darker-color", N_ ("Darker Color")) \
  C (LQ_BLEND_LIGHTEN, "lighten", N_ ("Lighten")) C (LQ_BLEND_SCREEN, "screen", N_ ("Screen")) \
  C (LQ_BLEND_COLOR_DODGE, "color-dodge", N_ ("Color Dodge")) \
  C (LQ_BLEND_ADD, "add", N_ ("Linear Dodge (Add)")) \
  C (LQ_BLEND_LIGHTER_COLOR, "lighter-color", N_ ("Lighter Color")) \
  C (LQ_BLEND_OVERLAY, "overlay", N_ ("Overlay")) C (LQ_BLEND_SOFT_LIGHT, "soft-light", N_ ("Soft Light")) \
  C (LQ_BLEND_HARD_LIGHT, "hard-light", N_ ("Hard Light")) \
  C (LQ_BLEND_VIVID_LIGHT, "vivid-light", N_ ("Vivid Light")) \
  C (LQ_BLEND_LINEAR_LIGHT, "linear-light", N_ ("Linear Light")) \
  C (LQ_BLEND_PIN_LIGHT, "pin-light", N_ ("Pin Light")) C (LQ_BLEND_HARD_MIX, "hard-mix", N_ ("Hard Mix")) \
  C (LQ_BLEND_DIFFERENCE, "difference", N_ ("Difference")) \
  C (LQ_BLEND_EXCLUSION, "exclusion", N_ ("Exclusion")) C (LQ_BLEND_SUBTRACT, "subtract", N_ ("Subtract")) \
  C (LQ_BLEND_DIVIDE, "divide", N_ ("Divide")) C (LQ_BLEND_HUE, "hue", N_ ("Hue")) \
  C (LQ_BLEND_SATURATION, "saturation", N_ ("Saturation")) C (LQ_BLEND_COLOR, "color", N_ ("Color")) \
  C (LQ_BLEND_LUMINOSITY, "luminosity", N_ ("Luminosity"))
LQ_DECLARE_CHOICES (LqBlendMode, LQ_BLEND_MODES);

#define LQ_GRADIENT_SHAPES(C) \
  C (LQ_GRADIENT_LINEAR, "linear", N_ ("Linear")) C (LQ_GRADIENT_RADIAL, "radial", N_ ("Radial")) \
  C (LQ_GRADIENT_ANGLE, "angle", N_ ("Angle")) C (LQ_GRADIENT_REFLECTED, "reflected", N_ ("Reflected")) \
  C (LQ_GRADIENT_DIAMOND, "diamond", N_ ("Diamond"))
#define LQ_OUTLINE_GRADIENT_SHAPES(C) LQ_GRADIENT_SHAPES (C) C (LQ_GRADIENT_BURST, "shape-burst", N_ ("Shape Burst"))
LQ_DECLARE_CHOICES (LqGradientShape, LQ_OUTLINE_GRADIENT_SHAPES);

/* Sobel peaks on an edge. The Laplacian peaks on its darker side, and along the middle of a thin dark line. */
#define LQ_LINE_METHODS(C) \
  C (LQ_LINES_SOBEL, "sobel", N_ ("Sobel")) C (LQ_LINES_LAPLACIAN, "laplacian", N_ ("Laplacian"))
LQ_DECLARE_CHOICES (LqLineMethod, LQ_LINE_METHODS);
/* clang-format on */

#include "style/controls.h"

const LqChoice lq_blend_mode_choices[] = {
  { "normal", N_ ("Normal") },
  { "dissolve", N_ ("Dissolve") },
  { "darken", N_ ("Darken") },
  { "multiply", N_ ("Multiply") },
  { "color-burn", N_ ("Color Burn") },
  { "linear-burn", N_ ("Linear Burn") },
  { "darker-color", N_ ("Darker Color") },
  { "lighten", N_ ("Lighten") },
  { "screen", N_ ("Screen") },
  { "color-dodge", N_ ("Color Dodge") },
  { "add", N_ ("Linear Dodge (Add)") },
  { "lighter-color", N_ ("Lighter Color") },
  { "overlay", N_ ("Overlay") },
  { "soft-light", N_ ("Soft Light") },
  { "hard-light", N_ ("Hard Light") },
  { "vivid-light", N_ ("Vivid Light") },
  { "linear-light", N_ ("Linear Light") },
  { "pin-light", N_ ("Pin Light") },
  { "hard-mix", N_ ("Hard Mix") },
  { "difference", N_ ("Difference") },
  { "exclusion", N_ ("Exclusion") },
  { "subtract", N_ ("Subtract") },
  { "divide", N_ ("Divide") },
  { "hue", N_ ("Hue") },
  { "saturation", N_ ("Saturation") },
  { "color", N_ ("Color") },
  { "luminosity", N_ ("Luminosity") },
  { 0 },
};

const LqChoice lq_interpolation_choices[] = {
  { "classic", N_ ("Classic") }, { "perceptual", N_ ("Perceptual") }, { "linear", N_ ("Linear") },
  { "smooth", N_ ("Smooth") },   { "stripes", N_ ("Stripes") },       { 0 },
};

/* clang-format off */
#define GRADIENT_SHAPES \
  { "linear", N_("Linear") }, { "radial", N_("Radial") }, { "angle", N_("Angle") }, \
  { "reflected", N_("Reflected") }, { "diamond", N_("Diamond") }
/* clang-format on */

const LqChoice lq_gradient_shape_choices[] = { GRADIENT_SHAPES, { 0 } };
const LqChoice lq_outline_gradient_shape_choices[] = { GRADIENT_SHAPES,
                                                       { "shape-burst", N_ ("Shape Burst") },
                                                       { 0 } };
const LqChoice lq_glow_technique_choices[] = { { "soft", N_ ("Softer") },
                                               { "precise", N_ ("Precise") },
                                               { 0 } };
const LqChoice lq_glow_fill_choices[] = { { "color", N_ ("Color") }, { "gradient", N_ ("Gradient") }, { 0 } };

const LqChoice lq_bevel_technique_choices[] = {
  { "smooth", N_ ("Smooth") },
  { "chisel-hard", N_ ("Chisel Hard") },
  { "chisel-soft", N_ ("Chisel Soft") },
  { "round", N_ ("Round") },
  { 0 },
};
const LqChoice lq_bevel_direction_choices[] = { { "up", N_ ("Up") }, { "down", N_ ("Down") }, { 0 } };

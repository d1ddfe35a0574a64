/* GIMP's gradients and patterns as a style's text, and pictures of such text. */
#pragma once

#include "dialog/controls.h"
#include "style/gradient.h"

extern const LqPickerSource lq_gradients;

/* Paints the gradient from left to right, over checks, in a box at the origin. */
void lq_paint_gradient (cairo_t *cr, const LqGradient *gradient, LqInterpolation interpolation,
                        double smoothness, int width, int height);

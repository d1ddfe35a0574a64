/* Fitting a library's style to shapes that are thicker or thinner than those it was made for. */
#pragma once

#include "style/style.h"

/* The thickness in pixels of bold lettering 150 pixels high, which the samples stand for. */
#define LQ_LETTERING_THICKNESS 24

/* The factor from shapes `made_for` pixels thick to shapes of `thickness`; 1 if either is 0, which means
 * unknown. It moves in steps, so that shapes of about one size get the same. */
double lq_fit_factor (double made_for, double thickness);

/* The same for a style. One that does not say what it was made for is only kept from swamping thin shapes. */
double lq_style_fit_factor (const LqStyle *style, double thickness);

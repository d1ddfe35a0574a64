/* Gradients and ramps.
 *
 * Their text is stops between commas: "#000, #f00 40%, ~0.3, #fff". A stop is a color and up to two positions
 * (two hold the color flat between them; none spaces it evenly). "@" may stand for the space. "~M" between
 * two stops moves their midpoint to the fraction M of the gap. Separate opacity stops may follow a slash,
 * with numbers in place of colors: "#f00, #00f / 1, 0 80%". */
#pragma once

#include "kernels/choices.h"
#include "style/color.h"
#include "style/param.h"

#define LQ_GRADIENT_MAX_STOPS 1024

typedef struct
{
  double position; /* 0 to 1, never below that of the stop before */
  double midpoint; /* where the gap before this stop is half-way, as a fraction of the gap */
  LqColor color;   /* an opacity stop uses only `a` */
} LqStop;

typedef struct
{
  GArray *colors;    /* of LqStop; at least one */
  GArray *opacities; /* of LqStop; if empty, the colors' own alpha serves */
} LqGradient;

/* clang-format off */
#define LQ_INTERPOLATIONS(C) \
  C (LQ_INTERPOLATION_CLASSIC, "classic", N_ ("Classic")) \
  C (LQ_INTERPOLATION_PERCEPTUAL, "perceptual", N_ ("Perceptual")) \
  C (LQ_INTERPOLATION_LINEAR, "linear", N_ ("Linear")) \
  C (LQ_INTERPOLATION_SMOOTH, "smooth", N_ ("Smooth")) \
  C (LQ_INTERPOLATION_STRIPES, "stripes", N_ ("Stripes"))
LQ_DECLARE_CHOICES (LqInterpolation, LQ_INTERPOLATIONS);
/* clang-format on */

/* Ready-made gradients, ending with a NULL nick, and the text of each. */
extern const LqChoice lq_stock_gradients[];
extern const char *const lq_stock_gradient_texts[];

/* A gradient with no stops yet. */
LqGradient *lq_gradient_new (void);
void lq_gradient_free (LqGradient *gradient);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqGradient, lq_gradient_free)

LqGradient *lq_gradient_parse (const char *text, GError **error);
char *lq_gradient_to_text (const LqGradient *gradient);

/* Fills `colors` with the gradient at `count` (2 or more) even steps from 0 to 1 inclusive.
 * `smoothness` runs from straight lines between stops (0) to a spline through them (1). The Smooth
 * interpolation ignores it. */
void lq_gradient_sample (const LqGradient *gradient, LqInterpolation interpolation, double smoothness,
                         int count, LqColor *colors);

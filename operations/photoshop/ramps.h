/* Gradients and contours, to and from descriptors. */
#pragma once

#include "photoshop/descriptor.h"
#include "style/curve.h"
#include "style/gradient.h"

/* Smoothness and positions in a gradient are stored out of this. */
#define LQ_GRADIENT_FULL_SCALE 4096.0

/* NULL if it has no stops or too many. `lost` is set to the translated name of what had to be approximated,
 * and is otherwise left alone. */
LqGradient *lq_gradient_read (const LqItem *object, double *smoothness, const char **lost);
void lq_gradient_write (LqItem *parent, const char *key, const LqGradient *gradient, double smoothness);

gboolean lq_gradient_is_noise (const LqItem *object);

/* A noise gradient, sampled into stops. */
LqGradient *lq_noise_gradient_read (const LqItem *object);

/* FALSE if it has too few points or too many. */
gboolean lq_curve_read (const LqItem *object, LqCurve *curve);
void lq_curve_write (LqItem *parent, const char *key, const LqCurve *curve);

/* `stored / full_scale` to nine decimals, so that it reads well and survives any number of round trips. */
double lq_unscale (double stored, double full_scale);

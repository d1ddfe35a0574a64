/* Contours: natural cubic splines from 0..1 to 0..1, broken at corner points.
 *
 * Their text is a stock name, or points "X,Y" in rising X with a trailing "c" on corners: "0,0 0.5,1c 1,0".
 */
#pragma once

#include "style/param.h"

#define LQ_CURVE_MAX_POINTS 256

typedef struct
{
  double x, y;
  gboolean corner;
} LqCurvePoint;

typedef struct
{
  int n_points;
  LqCurvePoint points[LQ_CURVE_MAX_POINTS];
} LqCurve;

/* The names that lq_curve_parse knows, ending with a NULL nick. */
extern const LqChoice lq_stock_curves[];

gboolean lq_curve_parse (const char *text, LqCurve *curve, GError **error);
char *lq_curve_to_text (const LqCurve *curve);
gboolean lq_curve_is_identity (const LqCurve *curve);

/* Fills `values` with the curve at `count` (2 or more) even steps from 0 to 1 inclusive. */
void lq_curve_sample (const LqCurve *curve, int count, float *values);

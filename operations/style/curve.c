#include "style/curve.h"

#include <string.h>

#include "style/number.h"

#define STOCK_CURVES(X)                                                                                      \
  X ("linear", N_ ("Linear"), "0,0 1,1")                                                                     \
  X ("cone", N_ ("Cone"), "0,0 0.5,1 1,0")                                                                   \
  X ("cone-inverted", N_ ("Inverted cone"), "0,1 0.5,0 1,1")                                                 \
  X ("cove", N_ ("Cove"), "0,0 0.45,0.12 0.8,0.48 1,1")                                                      \
  X ("gaussian", N_ ("Gaussian"), "0,0 0.22,0.1 0.5,0.5 0.78,0.9 1,1")                                       \
  X ("half-round", N_ ("Half round"), "0,0 0.13,0.46 0.5,0.87 1,1")                                          \
  X ("ring", N_ ("Ring"), "0,0 0.2,0.25 0.5,1 0.8,0.25 1,0")                                                 \
  X ("ring-double", N_ ("Double ring"), "0,0 0.25,1 0.5,0 0.75,1 1,0")                                       \
  X ("rolling-slope", N_ ("Rolling slope"), "0,0 0.3,0.5 0.6,0.42 1,1")                                      \
  X ("steps", N_ ("Rounded steps"), "0,0 0.12,0.25 0.33,0.33c 0.45,0.58 0.67,0.67c 0.79,0.92 1,1")           \
  X ("sawtooth", N_ ("Sawtooth"), "0,0 0.3,1c 0.35,0.2c 0.65,1c 0.7,0.4c 1,1")

#define AS_CHOICE(nick, label, points) { nick, label },
#define AS_POINTS(nick, label, points) points,

const LqChoice lq_stock_curves[] = { STOCK_CURVES (AS_CHOICE){ 0 } };
static const char *const stock_points[] = { STOCK_CURVES (AS_POINTS) };

gboolean
lq_curve_parse (const char *text, LqCurve *curve, GError **error)
{
  int stock = lq_choice_find (lq_stock_curves, text);
  g_auto (GStrv) words = lq_split_words (stock >= 0 ? stock_points[stock] : text, " \t\r\n,;");
  gsize n_words = g_strv_length (words);
  gboolean valid = n_words >= 4 && n_words % 2 == 0 && n_words / 2 <= LQ_CURVE_MAX_POINTS;

  curve->n_points = 0;
  for (gsize i = 0; valid && i < n_words; i += 2)
    {
      LqCurvePoint *point = &curve->points[curve->n_points++];

      point->corner = g_str_has_suffix (words[i + 1], "c");
      if (point->corner)
        words[i + 1][strlen (words[i + 1]) - 1] = '\0';
      valid = lq_number_parse (words[i], &point->x) && lq_number_parse (words[i + 1], &point->y)
              && point->x >= (i > 0 ? point[-1].x + 1e-6 : 0) && point->x <= 1 && point->y >= 0
              && point->y <= 1;
    }
  return valid
         || lq_fail (error, LQ_ERROR_INVALID,
                     _ ("“%.40s” is not a contour: give a stock name, or 2 to %d points from 0 to 1 in "
                        "rising order, such as “0,0 0.5,1 1,0”"),
                     text, LQ_CURVE_MAX_POINTS);
}

char *
lq_curve_to_text (const LqCurve *curve)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < curve->n_points; i++)
    {
      g_string_append (text, i > 0 ? " " : "");
      lq_number_append (text, curve->points[i].x);
      g_string_append_c (text, ',');
      lq_number_append (text, curve->points[i].y);
      g_string_append (text, curve->points[i].corner ? "c" : "");
    }
  return g_string_free (text, FALSE);
}

gboolean
lq_curve_is_identity (const LqCurve *curve)
{
  for (int i = 0; i < curve->n_points; i++)
    if (curve->points[i].x != curve->points[i].y)
      return FALSE;
  return curve->points[0].x == 0 && curve->points[curve->n_points - 1].x == 1;
}

/* The spline's second derivative at each point, by the Thomas algorithm. It is 0 at ends and corners. */
static void
solve_bends (const LqCurve *curve, double *bend)
{
  const LqCurvePoint *p = curve->points;
  double upper[LQ_CURVE_MAX_POINTS] = { 0 };

  for (int i = 1; i < curve->n_points - 1; i++)
    if (!p[i].corner)
      {
        double before = p[i].x - p[i - 1].x, after = p[i + 1].x - p[i].x;
        double pivot = 2 * (before + after) - before * upper[i - 1];
        double turn = (p[i + 1].y - p[i].y) / after - (p[i].y - p[i - 1].y) / before;

        upper[i] = after / pivot;
        bend[i] = (6 * turn - before * bend[i - 1]) / pivot;
      }
  for (int i = curve->n_points - 2; i > 0; i--)
    bend[i] -= upper[i] * bend[i + 1];
}

void
lq_curve_sample (const LqCurve *curve, int count, float *values)
{
  const LqCurvePoint *p = curve->points;
  double bend[LQ_CURVE_MAX_POINTS] = { 0 };
  int piece = 0;

  solve_bends (curve, bend);
  for (int i = 0; i < count; i++)
    {
      double x = (double) i / (count - 1);

      while (piece < curve->n_points - 2 && x > p[piece + 1].x)
        piece++;

      double width = p[piece + 1].x - p[piece].x;
      double t = CLAMP ((x - p[piece].x) / width, 0, 1), s = 1 - t;
      double y = s * p[piece].y + t * p[piece + 1].y
                 + ((s * s * s - s) * bend[piece] + (t * t * t - t) * bend[piece + 1]) * width * width / 6;

      values[i] = (float) CLAMP (y, 0, 1);
    }
}

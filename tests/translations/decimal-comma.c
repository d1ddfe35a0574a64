/* Styles, gradients and contours read and write the same where the decimal mark is a comma. */
#include <locale.h>

#include "../support/by-name.h"
#include "library/library.h"
#include "style/curve.h"
#include "style/gradient.h"
#include "style/json.h"

#define GRADIENT "#000000 0.125, ~0.25, #ff8800 0.75 / 0.5 0.375, 1 0.875"
#define CONTOUR "0,0.125 0.5,0.75c 1,0.25"

static void
use_locale (const char *name, const char *decimal_mark)
{
  g_assert_nonnull (setlocale (LC_NUMERIC, name));
  g_assert_cmpstr (localeconv ()->decimal_point, ==, decimal_mark);
}

static void
use_comma (void)
{
  use_locale ("de_DE.UTF-8", ",");
}

static void
test_gradient (void)
{
  use_comma ();

  g_autoptr (LqGradient) gradient = lq_gradient_parse (GRADIENT, NULL);
  g_autofree char *text = lq_gradient_to_text (gradient);

  g_assert_cmpfloat (g_array_index (gradient->colors, LqStop, 0).position, ==, 0.125);
  g_assert_cmpfloat (g_array_index (gradient->colors, LqStop, 1).midpoint, ==, 0.25);
  g_assert_cmpfloat (g_array_index (gradient->opacities, LqStop, 0).color.a, ==, 0.5);
  g_assert_cmpstr (text, ==, GRADIENT);
}

static void
test_contour (void)
{
  LqCurve curve;
  g_autofree char *text = NULL;

  use_comma ();
  g_assert_true (lq_curve_parse (CONTOUR, &curve, NULL));
  g_assert_cmpint (curve.n_points, ==, 3);
  g_assert_cmpfloat (curve.points[1].x, ==, 0.5);
  g_assert_cmpfloat (curve.points[1].y, ==, 0.75);
  text = lq_curve_to_text (&curve);
  g_assert_cmpstr (text, ==, CONTOUR);
}

static void
test_json (void)
{
  use_comma ();

  g_autoptr (LqStyle) style =
      lq_style_from_json ("{\"effects\": [{\"effect\": \"outline\", \"size\": 2.625}]}", -1, NULL);
  g_autofree char *json = lq_style_to_json (style);

  g_assert_cmpfloat (lq_number (style->effects->pdata[0], "size"), ==, 2.625);
  g_assert_nonnull (g_strrstr (json, "2.625"));
}

/* Every shipped style, read and then written. */
static char *
rewrite_library (void)
{
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      g_autofree char *json = lq_style_to_json (((LqLibraryEntry *) entries->pdata[i])->style);

      g_string_append (all, json);
    }
  return g_string_free (all, FALSE);
}

static void
test_shipped_styles (void)
{
  g_autofree char *with_point = NULL, *with_comma = NULL;

  use_locale ("C", ".");
  with_point = rewrite_library ();
  use_comma ();
  with_comma = rewrite_library ();
  g_assert_nonnull (g_strrstr (with_point, "0.5"));
  g_assert_cmpstr (with_comma, ==, with_point);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/decimal-comma/gradient", test_gradient);
  g_test_add_func ("/decimal-comma/contour", test_contour);
  g_test_add_func ("/decimal-comma/json", test_json);
  g_test_add_func ("/decimal-comma/shipped-styles", test_shipped_styles);
  return g_test_run ();
}

/* Each blend mode against its formula, written here from the W3C's Compositing and Blending and from the
 * rules in docs/photoshop.md. */
#include <math.h>
#include <string.h>

#include "style/controls.h"
#include "support/draw.h"

#define SIDE 32
#define TOLERANCE_LEVELS 0.05

static double
unit (double value)
{
  return CLAMP (value, 0, 1);
}

static double
luma (const double *color)
{
  return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

static double
lowest (const double *color)
{
  return fmin (color[0], fmin (color[1], color[2]));
}

static double
highest (const double *color)
{
  return fmax (color[0], fmax (color[1], color[2]));
}

/* SetLum (SetSat (hue, Sat (saturation)), Lum (luminosity)) */
static void
recombine (const double *hue, const double *saturation, const double *luminosity, double *result)
{
  double wanted = luma (luminosity), color[3];

  for (int c = 0; c < 3; c++)
    color[c] = (hue[c] - lowest (hue)) * (highest (saturation) - lowest (saturation))
               / (highest (hue) - lowest (hue));
  for (int c = 0; c < 3; c++)
    result[c] = color[c] + wanted - luma (color);

  double low = lowest (result), high = highest (result);
  double clip = low < 0 ? wanted / (wanted - low) : high > 1 ? (1 - wanted) / (high - wanted) : 1;

  for (int c = 0; c < 3; c++)
    result[c] = wanted + (result[c] - wanted) * clip;
}

static double
blend_channel (const char *mode, double b, double s)
{
  const struct
  {
    const char *mode;
    double value;
  } formulas[] = {
    { "normal", s },
    { "darken", fmin (b, s) },
    { "multiply", b * s },
    { "color-burn", 1 - (1 - b) / s },
    { "linear-burn", b + s - 1 },
    { "lighten", fmax (b, s) },
    { "screen", 1 - (1 - b) * (1 - s) },
    { "color-dodge", b / (1 - s) },
    { "add", b + s },
    { "overlay", b < 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s) },
    { "soft-light", s < 0.5 ? 2 * b * s + b * b * (1 - 2 * s) : 2 * b * (1 - s) + sqrt (b) * (2 * s - 1) },
    { "hard-light", s < 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s) },
    { "vivid-light", s < 0.5 ? 1 - (1 - b) / (2 * s) : b / (2 * (1 - s)) },
    { "linear-light", b + 2 * s - 1 },
    { "pin-light", s < 0.5 ? fmin (b, 2 * s) : fmax (b, 2 * s - 1) },
    { "difference", fabs (b - s) },
    { "exclusion", b + s - 2 * b * s },
    { "subtract", b - s },
    { "divide", b / s },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (formulas); i++)
    if (strcmp (mode, formulas[i].mode) == 0)
      return unit (formulas[i].value);
  return NAN;
}

static gboolean
is_among (const char *mode, const char *list)
{
  g_auto (GStrv) modes = g_strsplit (list, " ", -1);

  return g_strv_contains ((const char *const *) modes, mode);
}

/* `s` painted on `b` at strength `k`. */
static void
expect (const char *mode, const double *b, const double *s, double k, float *pixel)
{
  double neutral = is_among (mode, "color-burn linear-burn")       ? 1
                   : is_among (mode, "vivid-light linear-light")   ? 0.5
                   : is_among (mode, "color-dodge add difference") ? 0
                                                                   : NAN;
  double whole[3];

  for (int c = 0; c < 3; c++)
    whole[c] = is_among (mode, "darker-color")    ? (luma (s) < luma (b) ? s : b)[c]
               : is_among (mode, "lighter-color") ? (luma (s) > luma (b) ? s : b)[c]
                                                  : blend_channel (mode, b[c], s[c]);
  if (is_among (mode, "hue saturation color luminosity"))
    recombine (is_among (mode, "hue color") ? s : b, is_among (mode, "saturation color") ? s : b,
               is_among (mode, "luminosity") ? s : b, whole);
  for (int c = 0; c < 3; c++)
    if (is_among (mode, "hard-mix"))
      pixel[c] = (float) (k < 1 ? unit ((b[c] - k * (1 - s[c])) / (1 - k)) : b[c] + s[c] >= 1);
    else if (!isnan (neutral))
      pixel[c] = (float) blend_channel (mode, b[c], neutral + k * (s[c] - neutral));
    else
      pixel[c] = (float) (b[c] + k * (whole[c] - b[c]));
  pixel[3] = 1;
}

static Picture *
random_colors (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  Picture *picture = picture_new (SIDE, SIDE);

  for (int i = 0; i < SIDE * SIDE; i++)
    for (int c = 0; c < 4; c++)
      picture->pixels[i][c] = c == 3 ? 1 : (float) g_rand_double (random);
  return picture;
}

/* With no fill, the overlay blends with the backdrop. */
static Picture *
draw_overlay (const Picture *backdrop, const char *mode, const int *color, int percent)
{
  g_autoptr (Picture) layer = random_colors (2);
  g_autofree char *json =
      g_strdup_printf ("{ 'fill-opacity': 0, 'effects': [ { 'effect': 'color-overlay', "
                       "'color': '#%02x%02x%02x', 'blend-mode': '%s', 'opacity': %de-2 } ] }",
                       color[0], color[1], color[2], mode, percent);

  return picture_draw (layer, backdrop, json);
}

static void
test_formula (gconstpointer mode)
{
  static const int colors[][4] = {
    { 230, 40, 140, 100 }, { 20, 200, 90, 100 }, { 230, 40, 140, 60 }, { 70, 110, 250, 25 }
  };
  g_autoptr (Picture) backdrop = random_colors (1), expected = picture_new (SIDE, SIDE);

  for (gsize n = 0; n < G_N_ELEMENTS (colors); n++)
    {
      const double s[3] = { colors[n][0] / 255.0, colors[n][1] / 255.0, colors[n][2] / 255.0 };
      g_autoptr (Picture) ours = draw_overlay (backdrop, mode, colors[n], colors[n][3]);

      for (int i = 0; i < SIDE * SIDE; i++)
        expect (mode, (double[]) { backdrop->pixels[i][0], backdrop->pixels[i][1], backdrop->pixels[i][2] },
                s, colors[n][3] / 100.0, expected->pixels[i]);
      g_assert_cmpfloat (picture_difference (ours, expected), <, TOLERANCE_LEVELS);
    }
}

/* Each pixel is wholly painted or not at all, as often as the opacity says: 307 of 1024, give or take 15. */
static void
test_dissolve (gconstpointer mode)
{
  g_autoptr (Picture) backdrop = random_colors (1),
                      ours = draw_overlay (backdrop, mode, (int[]) { 255, 0, 0 }, 30);
  int n_painted = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    if (pixel_difference (ours->pixels[i], (float[]) { 1, 0, 0, 1 }) < TOLERANCE_LEVELS)
      n_painted++;
    else
      g_assert_cmpfloat (pixel_difference (ours->pixels[i], backdrop->pixels[i]), <, TOLERANCE_LEVELS);
  g_assert_cmpint (ABS (n_painted - 307), <, 50);
}

/* lacquer:style sees no backdrop, yet laid over one in Normal mode these two come out as lacquer:composite.
 */
static void
test_without_backdrop (void)
{
  static const char *const styles[] = {
    "{ 'fill-opacity': 0, 'effects': [ { 'effect': 'inner-shadow', 'size': 12, 'blend-mode': 'multiply' } ] "
    "}",
    "{ 'fill-opacity': 0, 'effects': [ { 'effect': 'inner-glow', 'color': '#fff', 'blend-mode': 'screen' } ] "
    "}",
  };
  g_autoptr (Picture) backdrop = random_colors (1), layer = random_colors (2);

  for (gsize n = 0; n < G_N_ELEMENTS (styles); n++)
    {
      g_autoptr (Picture) exact = picture_draw (layer, backdrop, styles[n]);
      g_autoptr (Picture) alone = picture_draw (layer, NULL, styles[n]);
      g_autoptr (Picture) laid = picture_draw (alone, backdrop, "{ 'effects': [] }");

      g_assert_cmpfloat (picture_difference (exact, backdrop), >, 20);
      g_assert_cmpfloat (picture_difference (exact, laid), <, TOLERANCE_LEVELS);
    }
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_assert_cmpint (lq_choice_count (lq_blend_mode_choices), ==, 27);
  for (const LqChoice *mode = lq_blend_mode_choices; mode->nick; mode++)
    {
      g_autofree char *path = g_strconcat ("/blend/", mode->nick, NULL);

      g_test_add_data_func (path, mode->nick,
                            strcmp (mode->nick, "dissolve") == 0 ? test_dissolve : test_formula);
    }
  g_test_add_func ("/blend/without-backdrop", test_without_backdrop);
  return g_test_run ();
}

/* The blending options that come from Photoshop's layers. Expected values are worked out from their formulas.
 */
#include <math.h>
#include <string.h>

#include "support/draw.h"

/* One pixel of `layer` over one of `backdrop`, which may be NULL. `options` are members of the style. */
static void
expect_pixel (const char *layer, const char *backdrop, const char *options, const double expected[4])
{
  g_autoptr (Picture) above = picture_new_filled (1, 1, layer),
                      below = backdrop ? picture_new_filled (1, 1, backdrop) : NULL;
  g_autofree char *json = g_strdup_printf ("{ 'edges': 'photoshop', %s%s }", options,
                                           strstr (options, "'effects'") ? "" : ", 'effects': []");
  g_autoptr (Picture) drawn = picture_draw (above, below, json);

  for (int c = 0; c < 4; c++)
    if (fabs (255 * drawn->pixels[0][c] - expected[c]) > 0.6)
      g_test_fail_printf ("%s: channel %d is %.1f, not %.1f", options, c, 255 * drawn->pixels[0][c],
                          expected[c]);
}

#define EXPECT(layer, backdrop, options, ...)                                                                \
  expect_pixel (layer, backdrop, options, (const double[]) { __VA_ARGS__ })
#define HALF_RED "'effects': [{ 'effect': 'color-overlay', 'color': '#ff0000', 'opacity': 0.5 }]"

static void
test_blend_mode (void)
{
  EXPECT ("#808080", "#0080ff", "'blend-mode': 'multiply'", 0, 64.3, 128, 255);
  EXPECT ("#808080", NULL, "'blend-mode': 'multiply'", 128, 128, 128, 255);
  /* The overlay lies on the blended pixels, unless it is grouped with them. */
  EXPECT ("#808080", "#0080ff", "'blend-mode': 'multiply', " HALF_RED, 127.5, 32.1, 64, 255);
  EXPECT ("#808080", "#0080ff", "'blend-mode': 'multiply', 'interior-group': true, " HALF_RED, 0, 32.1, 64,
          255);
}

/* Photoshop's own numbers, for blue type with an alpha of 170 on white, and for black type on its glow. */
static void
test_type (void)
{
  EXPECT ("#0000ffaa", "#ffffff", "'type': true", 124.5, 124.5, 255, 255);
  EXPECT ("#0000ffaa", "#ffffff", "'type': false", 85, 85, 255, 255);
  EXPECT ("#000000bb", "#ffffbe", "'type': true", 107, 107, 78, 255);
  EXPECT ("#0000ffaa", NULL, "'type': true", 0, 0, 255, 170);
}

static void
test_blend_if (void)
{
  /* A level v between a and b passes by (v - a + 1) / (b - a + 1). */
  EXPECT ("#646464", "#000000", "'blend-if-gray': true, 'gray-hide-below': 51, 'gray-show-from': 150", 50, 50,
          50, 255);
  EXPECT ("#646464", "#000000", "'blend-if-gray': true, 'gray-hide-below': 100, 'gray-show-from': 100", 100,
          100, 100, 255);
  EXPECT ("#646464", "#000000", "'blend-if-gray': true, 'gray-hide-below': 101, 'gray-show-from': 101", 0, 0,
          0, 255);
  EXPECT ("#646464", "#000000", "'blend-if-gray': false, 'gray-hide-below': 101, 'gray-show-from': 101", 100,
          100, 100, 255);
  EXPECT ("#00c800", NULL, "'blend-if-green': true, 'green-show-to': 125, 'green-hide-above': 224", 0, 200, 0,
          63.75);
  EXPECT ("#ffffff", "#0000c8",
          "'blend-if-blue': true, 'blue-under-show-to': 199, 'blue-under-hide-above': 199", 0, 0, 200, 255);
  EXPECT ("#ffffff", "#0000c8", "'blend-if-red': true, 'red-under-show-to': 199, 'red-under-hide-above': 199",
          255, 255, 255, 255);
  EXPECT ("#ffffff", "#00000000", "'blend-if-red': true, 'red-under-hide-below': 9, 'red-under-show-from': 9",
          255, 255, 255, 255);
  /* Effects stay. */
  EXPECT ("#000000", "#0000ff", "'blend-if-gray': true, 'gray-hide-below': 9, 'gray-show-from': 9, " HALF_RED,
          127.5, 0, 127.5, 255);
}

static void
test_transparency (void)
{
  EXPECT ("#00000000", "#0000ff", "'transparency-shapes': false, " HALF_RED, 127.5, 0, 127.5, 255);
  /* As fill opacity, alpha moves Linear Burn's color towards white instead of fading its result. */
  EXPECT ("#00000033", "#666666", "'blend-mode': 'linear-burn', 'transparency-shapes': false", 51, 51, 51,
          255);
  EXPECT ("#00000033", "#666666", "'blend-mode': 'linear-burn'", 81.6, 81.6, 81.6, 255);
}

/* With sRGB's primaries and no curve, the number one half is half of the light, for colors and for their
 * mixing. */
static void
test_profile (void)
{
  const Babl *linear = babl_space ("scRGB");
  int size = 0;
  const char *icc = babl_space_get_icc (linear, &size);
  g_autofree char *text = g_base64_encode ((const guchar *) icc, size);
  g_autofree char *options = g_strdup_printf ("'profile': '%s', " HALF_RED, text);

  EXPECT ("#0000ff", NULL, options, 187.5, 0, 187.5, 255);
  EXPECT ("#0000ff", NULL, "'profile': 'not one', " HALF_RED, 127.5, 0, 127.5, 255);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/options/blend-mode", test_blend_mode);
  g_test_add_func ("/options/type", test_type);
  g_test_add_func ("/options/blend-if", test_blend_if);
  g_test_add_func ("/options/transparency", test_transparency);
  g_test_add_func ("/options/profile", test_profile);
  return g_test_run ();
}

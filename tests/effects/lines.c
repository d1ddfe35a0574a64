/* Lines along the edges within a picture, as lacquer:outline draws them. */
#include <math.h>

#include "support/draw.h"

#define SIZE 120
#define RADIUS 40
#define CENTER 59.7

static Picture *
disc_on (const char *ground, const char *color)
{
  Picture *picture = picture_new_filled (SIZE, SIZE, ground);

  picture_paint (picture, color, shape_disc, CENTER, CENTER, RADIUS);
  return picture;
}

typedef struct
{
  double width, radius; /* of the ring that has as much ink, at the same mean radius */
  double stray;         /* the furthest that any ink lies from that radius */
} Ring;

/* The art has no blue, and the ink is blue. */
static Ring
measure_ring (const Picture *inked)
{
  double total = 0, moment = 0, nearest = SIZE, furthest = 0;

  for (int y = 0; y < SIZE; y++)
    for (int x = 0; x < SIZE; x++)
      {
        double ink = picture_at (inked, x, y)[2], radius = hypot (x - CENTER, y - CENTER);

        total += ink / radius;
        moment += ink;
        nearest = ink > 0.02 ? MIN (nearest, radius) : nearest;
        furthest = ink > 0.02 ? MAX (furthest, radius) : furthest;
      }

  double radius = moment / total;

  return (Ring) { total / (2 * G_PI), radius, MAX (furthest - radius, radius - nearest) };
}

static void
test_widths (void)
{
  static const double widths[] = { 0.6, 1, 2, 3, 3.4, 4, 9.5 };
  g_autoptr (Picture) art = disc_on ("#ffe000", "#c01000");

  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      g_autoptr (Picture) inked =
          picture_filter (art, "lacquer:outline source=lines color=#0000ff size=%g", widths[i]);
      Ring ring = measure_ring (inked);

      g_assert_cmpfloat_with_epsilon (ring.width, widths[i], 0.15);
      g_assert_cmpfloat_with_epsilon (ring.radius, RADIUS, 0.1);
      g_assert_cmpfloat (ring.stray, <, MAX (widths[i], 1) / 2 + 0.75);
    }
}

static void
test_laplacian_takes_the_darker_side (void)
{
  for (int is_dark = 0; is_dark < 2; is_dark++)
    {
      g_autoptr (Picture) art = is_dark ? disc_on ("#ffe000", "#c01000") : disc_on ("#c01000", "#ffe000");
      g_autoptr (Picture) inked =
          picture_filter (art, "lacquer:outline source=lines line-method=laplacian color=#0000ff size=2");
      Ring ring = measure_ring (inked);

      g_assert_cmpfloat_with_epsilon (ring.width, 2, 0.15);
      g_assert_cmpfloat_with_epsilon (ring.radius, is_dark ? RADIUS - 1 : RADIUS + 1, 0.3);
    }
}

static void
test_equal_brightness (void)
{
  g_autoptr (Picture) art = disc_on ("#ff0000", "#008200");
  g_autoptr (Picture) inked = picture_filter (art, "lacquer:outline source=lines color=#0000ff size=2");

  g_assert_cmpfloat_with_epsilon (measure_ring (inked).width, 2, 0.15);
}

/* The step is 0.4 in two channels of three, which counts as 0.33. */
static void
test_threshold (void)
{
  g_autoptr (Picture) art = disc_on ("#ffff00", "#999900");

  for (int smoothing = 0; smoothing <= 8; smoothing += 8)
    {
      const char *chain =
          "lacquer:outline source=lines color=#0000ff size=2 line-threshold=%g line-smoothing=%d";
      g_autofree char *low = g_strdup_printf (chain, 0.15, smoothing),
                      *high = g_strdup_printf (chain, 0.36, smoothing);
      g_autoptr (Picture) inked = picture_filter (art, "%s", low), bare = picture_filter (art, "%s", high);

      g_assert_cmpfloat_with_epsilon (measure_ring (inked).width, 2, 0.15);
      g_assert_cmpfloat (picture_difference (bare, art), <, 0.01);
    }
}

static void
test_alpha_is_no_edge (void)
{
  g_autoptr (Picture) art = disc_on ("#00000000", "#ffe000");
  g_autoptr (Picture) inked = picture_filter (art, "lacquer:outline source=lines");

  g_assert_cmpfloat (picture_difference (inked, art), <, 0.01);
}

static void
test_without_antialiasing (void)
{
  g_autoptr (Picture) art = disc_on ("#ffe000", "#c01000");
  g_autoptr (Picture) inked =
      picture_filter (art, "lacquer:outline source=lines color=#0000ff size=2 antialias=false");

  g_assert_cmpfloat_with_epsilon (measure_ring (inked).width, 2, 0.2);
  for (int i = 0; i < SIZE * SIZE; i++)
    g_assert_cmpfloat_with_epsilon (inked->pixels[i][2], roundf (inked->pixels[i][2]), 1e-4);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/lines/widths", test_widths);
  g_test_add_func ("/lines/laplacian-takes-the-darker-side", test_laplacian_takes_the_darker_side);
  g_test_add_func ("/lines/equal-brightness", test_equal_brightness);
  g_test_add_func ("/lines/threshold", test_threshold);
  g_test_add_func ("/lines/alpha-is-no-edge", test_alpha_is_no_edge);
  g_test_add_func ("/lines/without-antialiasing", test_without_antialiasing);
  return g_test_run ();
}

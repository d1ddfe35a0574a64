#include <math.h>

#include "effects/drift.h"
#include "support/draw.h"

#define SIDE 256

/* Where each pixel looks under these settings, in pixels from itself: red across and green down. */
static Picture *
measure_shifts (const char *settings)
{
  g_autoptr (Picture) ruler = picture_new_filled (SIDE, SIDE, "#000000");

  for (int i = 0; i < SIDE * SIDE; i++)
    {
      ruler->pixels[i][0] = (float) (i % SIDE) / SIDE;
      ruler->pixels[i][1] = floorf ((float) i / SIDE) / SIDE;
    }

  Picture *shifts = picture_filter (ruler, "lacquer:haze %s", settings);

  for (int i = 0; i < SIDE * SIDE; i++)
    for (int c = 0; c < 2; c++)
      shifts->pixels[i][c] = (shifts->pixels[i][c] - ruler->pixels[i][c]) * SIDE;
  return shifts;
}

static double
largest_shift (const char *settings, int top, int bottom)
{
  g_autoptr (Picture) shifts = measure_shifts (settings);
  double largest = 0;

  for (int i = top * SIDE; i < bottom * SIDE; i++)
    largest = MAX (largest, hypotf (shifts->pixels[i][0], shifts->pixels[i][1]));
  return largest;
}

static int
count_ripples (const char *settings)
{
  g_autoptr (Picture) shifts = measure_shifts (settings);
  int count = 0;

  for (int i = 20 * SIDE; i < (SIDE - 20) * SIDE; i++)
    count += shifts->pixels[i][1] > 0 && shifts->pixels[i + SIDE][1] <= 0;
  return count;
}

static void
test_strength_is_the_furthest_move (void)
{
  double gentle = largest_shift ("strength=2.5", 0, SIDE), strong = largest_shift ("strength=30", 0, SIDE);

  g_assert_cmpfloat (largest_shift ("strength=0", 0, SIDE), <, 1e-3);
  g_assert_cmpfloat_with_epsilon (gentle, 0.85 * 2.5, 0.15 * 2.5);
  g_assert_cmpfloat_with_epsilon (strong, 0.85 * 30, 0.15 * 30);
}

static void
test_scale_sets_the_ripples (void)
{
  double ratio = (double) count_ripples ("scale=10") / count_ripples ("scale=30");

  g_assert_cmpfloat_with_epsilon (ratio, 3, 0.4);
  g_assert_cmpint (count_ripples ("turbulence=1"), >, 1.3 * count_ripples ("turbulence=0"));
}

/* It travels twice its scale each second: 6 pixels in 0.1 s. */
static void
test_flows_in_its_direction (void)
{
  static const struct
  {
    int direction, x, y;
    double start;
  } cases[] = { { 90, 0, -6, 0 }, { 0, 6, 0, 0 }, { -135, -4, 4, -3 }, { 90, 0, -6, 999999 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *first =
          g_strdup_printf ("scale=30 direction=%d time=%.0f", cases[i].direction, cases[i].start);
      g_autofree char *second =
          g_strdup_printf ("scale=30 direction=%d time=%.0fe-1", cases[i].direction, 10 * cases[i].start + 1);
      g_autoptr (Picture) before = measure_shifts (first);
      g_autoptr (Picture) after = measure_shifts (second);

      assert_drift (before, after, cases[i].x, cases[i].y);
    }
}

static void
test_seed (void)
{
  g_autoptr (Picture) one = measure_shifts ("seed=1");
  g_autoptr (Picture) again = measure_shifts ("seed=1");
  g_autoptr (Picture) other = measure_shifts ("seed=2");

  g_assert_cmpfloat (picture_difference (one, again), ==, 0);
  g_assert_cmpfloat (picture_difference (one, other), >, 255 * 4);
}

static void
test_falloff_calms_the_far_side (void)
{
  g_assert_cmpfloat (largest_shift ("falloff=1", 0, 8), <, 0.1);
  g_assert_cmpfloat (largest_shift ("falloff=1", SIDE - 60, SIDE), >, 4);
}

static void
test_opaque_layer_stays_opaque (void)
{
  g_autoptr (Picture) layer = picture_new_filled (70, 50, "#3080c0");
  g_autoptr (Picture) result = picture_filter (layer, "lacquer:haze strength=200");

  g_assert_cmpfloat (picture_difference (layer, result), <, 0.01);
  for (int i = 0; i < 70 * 50; i++)
    g_assert_cmpfloat (result->pixels[i][3], ==, 1);
}

static void
test_grown_border_wavers (void)
{
  g_autoptr (Picture) layer = picture_new_filled (70, 400, "#3080c0");
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *node = chain_append (picture_source (graph, layer, NULL), "lacquer:haze strength=7.5 grow=true");
  GeglRectangle box = gegl_node_get_bounding_box (node);
  g_autoptr (Picture) result = picture_from_node (node, 78, 400);
  float inside = 1, outside = 0;

  g_assert_true (gegl_rectangle_equal_coords (&box, -8, -8, 86, 416));
  for (int y = 10; y < 390; y++)
    {
      inside = MIN (inside, picture_at (result, 68, y)[3]);
      outside = MAX (outside, picture_at (result, 71, y)[3]);
    }
  g_assert_cmpfloat (inside, ==, 0);
  g_assert_cmpfloat (outside, ==, 1);
}

static void
test_shape_wavers_without_a_fringe (void)
{
  g_autoptr (Picture) layer = picture_new_filled (120, 120, "#00ff0000");

  picture_paint (layer, "#ff0000", shape_disc, 60, 60, 40);

  g_autoptr (Picture) result = picture_filter (layer, "lacquer:haze");

  g_assert_cmpfloat (picture_difference (layer, result), >, 250);
  for (int i = 0; i < 120 * 120; i++)
    if (result->pixels[i][3] > 0.001)
      g_assert_cmpfloat (result->pixels[i][0] - result->pixels[i][1], >, 0.999);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/haze/strength-is-the-furthest-move", test_strength_is_the_furthest_move);
  g_test_add_func ("/haze/scale-sets-the-ripples", test_scale_sets_the_ripples);
  g_test_add_func ("/haze/flows-in-its-direction", test_flows_in_its_direction);
  g_test_add_func ("/haze/seed", test_seed);
  g_test_add_func ("/haze/falloff-calms-the-far-side", test_falloff_calms_the_far_side);
  g_test_add_func ("/haze/opaque-layer-stays-opaque", test_opaque_layer_stays_opaque);
  g_test_add_func ("/haze/grown-border-wavers", test_grown_border_wavers);
  g_test_add_func ("/haze/shape-wavers-without-a-fringe", test_shape_wavers_without_a_fringe);
  return g_test_run ();
}

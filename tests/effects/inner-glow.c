#include "support/draw.h"

#define WHITE_GLOW "lacquer:inner-glow color=#ffffff opacity=1 "

static void
test_opaque_layer (void)
{
  g_autoptr (Picture) layer = picture_new_filled (60, 60, "#204080");
  g_autoptr (GeglNode) graph = gegl_node_new ();
  g_autoptr (Picture) result = picture_from_node (
      chain_append (picture_source (graph, layer, "R'G'B' u8"), "lacquer:inner-glow"), 60, 60);

  g_assert_cmpfloat (picture_at (result, 0, 30)[0], >, 0.6);
  g_assert_cmpfloat (picture_at (result, 30, 59)[0], >, 0.6);
  g_assert_cmpfloat (pixel_difference (picture_at (result, 30, 30), picture_at (layer, 30, 30)), <, 0.01);
}

/* A precise glow falls in a straight line from the end of the choke to its size. */
static void
test_precise (void)
{
  const double disc[] = { 60.2, 59.7, 50 };
  g_autoptr (Picture) layer = picture_new (120, 120);

  picture_paint_shape (layer, shape_disc, disc, "#000000");

  g_autoptr (Picture) edge = picture_filter (layer, WHITE_GLOW "technique=precise size=20 choke=0.25");
  g_autoptr (Picture) center =
      picture_filter (layer, WHITE_GLOW "technique=precise size=20 choke=0.25 source=center");

  for (int y = 0; y < 120; y++)
    for (int x = 0; x < 120; x++)
      {
        double depth = shape_disc (x, y, disc), expected = CLAMP ((20.5 - depth) / 16, 0, 1);

        g_assert_cmpfloat_with_epsilon (picture_at (edge, x, y)[3], picture_at (layer, x, y)[3], 1e-6);
        if (depth <= 0)
          continue;
        g_assert_cmpfloat_with_epsilon (picture_at (edge, x, y)[0], expected, 0.005);
        g_assert_cmpfloat_with_epsilon (picture_at (center, x, y)[0], 1 - expected, 0.005);
      }
}

static void
test_add_and_screen (void)
{
  g_autoptr (Picture) layer = picture_new_filled (40, 40, "#666666");
  g_autoptr (Picture) added =
      picture_filter (layer, "lacquer:inner-glow color=#333333 opacity=1 choke=1 blend-mode=add");
  g_autoptr (Picture) screened =
      picture_filter (layer, "lacquer:inner-glow color=#333333 opacity=1 choke=1 blend-mode=screen");

  g_assert_cmpfloat_with_epsilon (picture_at (added, 3, 20)[0], 0.4 + 0.2, 1e-4);
  g_assert_cmpfloat_with_epsilon (picture_at (screened, 3, 20)[0], 1 - 0.6 * 0.8, 1e-4);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/inner-glow/opaque-layer", test_opaque_layer);
  g_test_add_func ("/inner-glow/precise", test_precise);
  g_test_add_func ("/inner-glow/add-and-screen", test_add_and_screen);
  return g_test_run ();
}

#include <math.h>

#include "support/draw.h"

/* Each pixel's alpha tells how far the outline's rim lies from it, so this checks the width all round. */
static void
test_width (void)
{
  const double sizes[] = { 1.5, 3, 3.4, 12.75, 120.3 };
  const double disc[] = { 170.3, 169.6, 40.2 };
  g_autoptr (Picture) layer = picture_new (340, 340);

  picture_paint_shape (layer, shape_disc, disc, "#ff0000");
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (Picture) result = picture_filter (layer, "lacquer:outline size=%g", sizes[i]);

      for (int y = 0; y < 340; y++)
        for (int x = 0; x < 340; x++)
          g_assert_cmpfloat_with_epsilon (picture_at (result, x, y)[3],
                                          CLAMP (shape_disc (x, y, disc) + sizes[i] + 0.5, 0, 1), 0.1);
    }
}

static void
test_positions (void)
{
  const struct
  {
    const char *position;
    int first, end; /* of the black pixels on the left */
  } cases[] = { { "outside", 16, 20 }, { "center", 18, 22 }, { "inside", 20, 24 } };
  g_autoptr (Picture) layer = picture_new (80, 80);

  picture_paint (layer, "#ff0000", shape_box, 19.5, 19.5, 59.5, 59.5);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Picture) result =
          picture_filter (layer, "lacquer:outline size=4 position=%s", cases[i].position);

      for (int x = 0; x < 40; x++)
        g_assert_cmpfloat (pixel_difference (picture_at (result, x, 40),
                                             (float[]) { x >= cases[i].end, 0, 0, x >= cases[i].first }),
                           <, 1);
    }
}

static void
test_miter (void)
{
  g_autoptr (Picture) layer = picture_new (100, 100);
  g_autoptr (Picture) expected = picture_new (100, 100);

  picture_paint (layer, "#ff0000", shape_box, 29.5, 29.5, 69.5, 69.5);
  picture_paint (expected, "#000000", shape_box, 19.5, 19.5, 79.5, 79.5);
  picture_paint (expected, "#ff0000", shape_box, 29.5, 29.5, 69.5, 69.5);

  g_autoptr (Picture) result = picture_filter (layer, "lacquer:outline size=10 corners=miter");

  g_assert_cmpfloat (picture_difference (result, expected), <, 0.5);
}

static void
test_pixel_art (void)
{
  g_autoptr (Picture) sprite = picture_new (16, 16);

  for (int i = 4; i < 12; i++)
    picture_at (sprite, i, i)[3] = picture_at (sprite, i, 4)[3] = 1;
  for (int diagonals = 0; diagonals < 2; diagonals++)
    {
      g_autoptr (Picture) result = picture_filter (
          sprite, "lacquer:outline size=1 antialias=false diagonals=%s", diagonals ? "true" : "false");

      for (int y = 1; y < 15; y++)
        for (int x = 1; x < 15; x++)
          {
            float expected = 0;

            for (int v = -1; v <= 1; v++)
              for (int u = -1; u <= 1; u++)
                expected =
                    diagonals || !u || !v ? fmaxf (expected, picture_at (sprite, x + u, y + v)[3]) : expected;
            g_assert_cmpfloat (picture_at (result, x, y)[3], ==, expected);
          }
    }
}

static void
test_whiskers (void)
{
  const double widths[] = { 1, 0.6, 0.3 };

  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      const double bar[] = { 80, 60.3, 17, widths[i] };
      g_autoptr (Picture) layer = picture_new (160, 120);

      picture_paint_shape (layer, shape_bar, bar, "#ff0000");

      g_autoptr (Picture) result = picture_filter (layer, "lacquer:outline size=20");

      for (int y = 0; y < 120; y++)
        for (int x = 25; x < 135; x++)
          if (shape_bar (x, y, bar) > -19)
            g_assert_cmpfloat (picture_at (result, x, y)[3], >, 0.999);
    }
}

static void
test_translucent_art (void)
{
  const char *const colors[] = { "#ff000080", "#ff000050" };

  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    {
      g_autoptr (Picture) layer = picture_new (60, 60);

      picture_paint (layer, colors[i], shape_box, 14.5, 14.5, 44.5, 44.5);
      picture_paint (layer, "#ff0000", shape_disc, 30, 42, 6); /* stronger paint nearby must not matter */

      g_autoptr (Picture) result = picture_filter (layer, "lacquer:outline size=5");

      for (int x = 16; x < 44; x++)
        g_assert_cmpfloat (pixel_difference (picture_at (result, x, 30), picture_at (layer, x, 30)), <, 0.01);
      g_assert_cmpfloat (picture_at (result, 11, 30)[3], ==, 1);
    }
}

static void
test_dust (void)
{
  g_autoptr (Picture) layer = picture_new (80, 40);

  picture_paint (layer, "#ff0000", shape_disc, 20, 20, 10);
  picture_at (layer, 60, 20)[3] = 5.0f / 255;

  g_autoptr (Picture) tolerant = picture_filter (layer, "lacquer:outline tolerance=0.1");
  g_autoptr (Picture) strict = picture_filter (layer, "lacquer:outline tolerance=0");

  g_assert_cmpfloat (picture_at (tolerant, 62, 20)[3], ==, 0);
  g_assert_cmpfloat (picture_at (tolerant, 32, 20)[3], ==, 1);
  g_assert_cmpfloat (picture_at (strict, 62, 20)[3], ==, 1);
}

static void
test_feather (void)
{
  g_autoptr (Picture) layer = picture_new (100, 60);

  picture_paint (layer, "#ff0000", shape_box, 59.5, -9, 200, 99);

  g_autoptr (Picture) result = picture_filter (layer, "lacquer:outline size=20.5 feather=10");

  g_assert_cmpfloat (picture_at (result, 33, 30)[3], ==, 0);
  g_assert_cmpfloat_with_epsilon (picture_at (result, 39, 30)[3], 0.5, 0.01);
  g_assert_cmpfloat (picture_at (result, 45, 30)[3], ==, 1);
  for (int x = 34; x < 45; x++)
    g_assert_cmpfloat (picture_at (result, x, 30)[3], >, picture_at (result, x - 1, 30)[3]);
}

static void
test_grows_the_box (void)
{
  g_autoptr (Picture) layer = picture_new_filled (32, 32, "#ff0000");
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *outline = chain_append (picture_source (graph, layer, "R'G'B' u8"), "lacquer:outline size=3");
  GeglRectangle box = gegl_node_get_bounding_box (outline);
  guint8 pixel[4];

  g_assert_true (gegl_rectangle_equal (&box, GEGL_RECTANGLE (-3, -3, 38, 38)));
  gegl_node_blit (outline, 1, GEGL_RECTANGLE (-3, 16, 1, 1), babl_format ("R'G'B'A u8"), pixel, 0,
                  GEGL_BLIT_DEFAULT);
  g_assert_cmpmem (pixel, 4, "\0\0\0\xff", 4);
}

static void
test_color_on_grey (void)
{
  g_autoptr (Picture) layer = picture_new (40, 40);
  g_autoptr (GeglNode) graph = gegl_node_new ();

  picture_paint (layer, "#808080", shape_disc, 20, 20, 10);

  g_autoptr (Picture) result = picture_from_node (
      chain_append (picture_source (graph, layer, "Y'A u8"), "lacquer:outline color=#ff0000"), 40, 40);

  g_assert_cmpfloat (pixel_difference (picture_at (result, 32, 20), (float[]) { 1, 0, 0, 1 }), <, 0.5);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/outline/width", test_width);
  g_test_add_func ("/outline/positions", test_positions);
  g_test_add_func ("/outline/miter", test_miter);
  g_test_add_func ("/outline/pixel-art", test_pixel_art);
  g_test_add_func ("/outline/whiskers", test_whiskers);
  g_test_add_func ("/outline/translucent-art", test_translucent_art);
  g_test_add_func ("/outline/dust", test_dust);
  g_test_add_func ("/outline/feather", test_feather);
  g_test_add_func ("/outline/grows-the-box", test_grows_the_box);
  g_test_add_func ("/outline/color-on-grey", test_color_on_grey);
  return g_test_run ();
}

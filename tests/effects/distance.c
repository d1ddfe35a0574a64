#include <math.h>

#include "support/draw.h"

#define SIZE 160

static const double disc[] = { 80.3, 78.6, 45 };

static Picture *
disc_on (const char *ground)
{
  Picture *picture = picture_new_filled (SIZE, SIZE, ground);

  picture_paint_shape (picture, shape_disc, disc, "#ffffff");
  return picture;
}

static void
test_texture (void)
{
  g_autoptr (Picture) cut_out = disc_on ("#00000000"), mask = disc_on ("#000000");
  g_autoptr (Picture) texture = picture_filter (cut_out, "lacquer:distance range=12.5");
  g_autoptr (Picture) inverted =
      picture_filter (mask, "lacquer:distance range=12.5 source=brightness invert=true");

  for (int y = 0; y < SIZE; y++)
    for (int x = 0; x < SIZE; x++)
      {
        double expected = CLAMP (0.5 + shape_disc (x, y, disc) / 25, 0, 1);

        g_assert_cmpfloat_with_epsilon (picture_at (texture, x, y)[0], expected, 0.1 / 25);
        g_assert_cmpfloat_with_epsilon (picture_at (inverted, x, y)[1], 1 - expected, 0.1 / 25);
        g_assert_cmpfloat (picture_at (texture, x, y)[3], ==, 1);
      }
}

/* From 8 bits too, they come as floats that GEGL's linear arithmetic takes as they are. */
static void
test_pixels (void)
{
  g_autoptr (Picture) art = disc_on ("#00000000");
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *node = chain_append (picture_source (graph, art, "R'G'B'A u8"),
                                 "lacquer:distance units=pixels range=300 expand=true");
  GeglRectangle box = gegl_node_get_bounding_box (node);
  g_autofree float *distances = g_new (float, (gsize) box.width *box.height);

  g_assert_true (gegl_rectangle_equal (&box, GEGL_RECTANGLE (-300, -300, SIZE + 600, SIZE + 600)));
  gegl_node_blit (node, 1, &box, babl_format ("Y float"), distances, GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
  for (int y = 0; y < box.height; y++)
    for (int x = 0; x < box.width; x++)
      {
        double expected = MAX (shape_disc (x + box.x, y + box.y, disc), -300);

        /* Deep inside, the nearest point of the edge is known only every 4 pixels. At the disc's center that
         * may be 45 degrees off and 2 sqrt 2 away, which costs 2 sqrt 2 (1 - cos 45) pixels. */
        g_assert_cmpfloat_with_epsilon (distances[y * box.width + x], expected,
                                        expected < 31 ? 0.1 : 2 * G_SQRT2 - 2);
      }
}

static void
test_opaque_layer_is_its_box (void)
{
  g_autoptr (Picture) opaque = picture_new_filled (60, 40, "#204060"),
                      texture = picture_filter (opaque, "lacquer:distance range=16");

  for (int y = 0; y < 16; y++)
    g_assert_cmpfloat_with_epsilon (picture_at (texture, 30, y)[0], 0.5 + (y + 0.5) / 32, 0.01 / 32);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/distance/texture", test_texture);
  g_test_add_func ("/distance/pixels", test_pixels);
  g_test_add_func ("/distance/opaque-layer-is-its-box", test_opaque_layer_is_its_box);
  return g_test_run ();
}

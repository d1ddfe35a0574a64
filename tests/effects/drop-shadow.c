#include <math.h>

#include "support/draw.h"

static Picture *
new_disc (void)
{
  Picture *layer = picture_new (140, 140);

  picture_paint (layer, "#ff0000", shape_disc, 70, 70, 15);
  return layer;
}

static Picture *
shadow_alone (const Picture *layer, const char *options)
{
  g_autofree char *json = g_strdup_printf (
      "{'fill-opacity':0,'effects':[{'effect':'drop-shadow','opacity':1,'knock-out':false,%s}]}", options);

  return picture_draw (layer, NULL, json);
}

/* A blur keeps the shape's area and its center, which moves away from the light by fractions too. */
static void
test_offset (void)
{
  g_autoptr (Picture) layer = new_disc ();
  g_autoptr (Picture) shadow = shadow_alone (layer, "'angle':30,'distance':20.5,'size':12");
  double area = 0, x_sum = 0, y_sum = 0;

  for (int y = 0; y < 140; y++)
    for (int x = 0; x < 140; x++)
      {
        double alpha = picture_at (shadow, x, y)[3];

        area += alpha, x_sum += alpha * x, y_sum += alpha * y;
      }
  g_assert_cmpfloat_with_epsilon (area, G_PI * 15 * 15, 0.5);
  g_assert_cmpfloat_with_epsilon (x_sum / area, 70 - 20.5 * cos (G_PI / 6), 0.02);
  g_assert_cmpfloat_with_epsilon (y_sum / area, 70 + 20.5 * sin (G_PI / 6), 0.02);
}

static void
test_spread (void)
{
  g_autoptr (Picture) layer = new_disc ();
  g_autoptr (Picture) shadow = shadow_alone (layer, "'distance':0,'size':12.5,'spread':1");

  for (int y = 0; y < 140; y++)
    for (int x = 0; x < 140; x++)
      g_assert_cmpfloat_with_epsilon (picture_at (shadow, x, y)[3], CLAMP (28 - hypot (x - 70, y - 70), 0, 1),
                                      0.06);
}

/* Nothing may be cut off: the output's box holds all of the shadow. */
static void
test_box_holds_the_shadow (void)
{
  g_autoptr (Picture) layer = picture_new_filled (20, 20, "#ff0000");
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *shadow = chain_append (picture_source (graph, layer, NULL),
                                   "lacquer:drop-shadow angle=0 distance=100 size=9 opacity=1");
  GeglRectangle box = gegl_node_get_bounding_box (shadow);
  g_autofree float *alpha = g_new (float, (gsize) box.width *box.height);
  double area = 0;

  gegl_node_blit (shadow, 1, &box, babl_format ("A float"), alpha, GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
  for (int i = 0; i < box.width * box.height; i++)
    area += alpha[i];
  g_assert_true (gegl_rectangle_equal (&box, GEGL_RECTANGLE (-109, -9, 129, 38)));
  g_assert_cmpfloat_with_epsilon (area, 2 * 20 * 20, 0.01);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/drop-shadow/offset", test_offset);
  g_test_add_func ("/drop-shadow/spread", test_spread);
  g_test_add_func ("/drop-shadow/box-holds-the-shadow", test_box_holds_the_shadow);
  return g_test_run ();
}

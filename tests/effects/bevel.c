#include <math.h>

#include "support/draw.h"

#define GREY (128 / 255.0)
#define RING_SAMPLES 720

static double
sample_red (const Picture *picture, double x, double y)
{
  int left = (int) x, top = (int) y;
  double s = x - left, t = y - top;

  return 255
         * ((1 - t)
                * ((1 - s) * picture_at (picture, left, top)[0] + s * picture_at (picture, left + 1, top)[0])
            + t
                  * ((1 - s) * picture_at (picture, left, top + 1)[0]
                     + s * picture_at (picture, left + 1, top + 1)[0]));
}

/* The default bevel's red on grey, for a surface that rises by `slope` towards the direction (x, y). */
static double
expected_red (double slope, double x, double y)
{
  double light =
      (slope * cos (G_PI / 6) * (-x * cos (2 * G_PI / 3) + y * sin (2 * G_PI / 3)) + 0.5) / hypot (1, slope);
  double shade = 2 * fmax (light, 0) - 1;

  return 255 * (shade > 0 ? GREY + 0.7 * shade * (1 - GREY) : GREY * (1 + 0.55 * shade));
}

static void
test_rings_are_smooth (void)
{
  g_autoptr (Picture) layer = picture_new (240, 240);

  picture_paint (layer, "#808080", shape_disc, 120.3, 119.6, 100);

  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *bevel = chain_append (picture_source (graph, layer, "R'G'B'A u8"),
                                  "lacquer:bevel technique=chisel-hard size=20");
  g_autoptr (Picture) result = picture_from_node (bevel, 240, 240);

  for (int radius = 83; radius <= 98; radius++)
    {
      double squares = 0, worst = 0;

      for (int i = 0; i < RING_SAMPLES; i++)
        {
          double x = cos (2 * G_PI * i / RING_SAMPLES), y = sin (2 * G_PI * i / RING_SAMPLES);
          double error =
              sample_red (result, 120.3 + radius * x, 119.6 + radius * y) - expected_red (0.5, -x, -y);

          squares += error * error;
          worst = fmax (worst, fabs (error));
        }
      g_test_message ("radius %d: %.2f levels rms, %.2f at worst", radius, sqrt (squares / RING_SAMPLES),
                      worst);
      g_assert_cmpfloat (sqrt (squares / RING_SAMPLES), <=, 0.5);
      g_assert_cmpfloat (worst, <=, 2);
    }
}

/* Each pixel on the crest has the two facets' shades, in the shares that they cover. */
static void
test_crest_is_antialiased (void)
{
  const double upper_half[] = { 100 - 50 * sin (G_PI / 9), 60.2 - 50 * cos (G_PI / 9), 20, 100 };
  g_autoptr (Picture) layer = picture_new (200, 120);
  g_autoptr (Picture) upper = picture_new (200, 120);
  double above = expected_red (0.5, sin (G_PI / 9), cos (G_PI / 9)),
         below = expected_red (0.5, -sin (G_PI / 9), -cos (G_PI / 9));

  picture_paint (layer, "#808080", shape_bar, 100, 60.2, 20, 30);
  picture_paint_shape (upper, shape_bar, upper_half, "#000000");

  g_autoptr (Picture) result = picture_filter (layer, "lacquer:bevel technique=chisel-hard size=20");

  for (int x = 50; x < 150; x++)
    for (int y = 0; y < 120; y++)
      if (shape_bar (x, y, (const double[]) { 100, 60.2, 20, 8 }) > 0)
        g_assert_cmpfloat_with_epsilon (255 * picture_at (result, x, y)[0],
                                        below + (above - below) * picture_at (upper, x, y)[3],
                                        0.06 * (above - below));
}

static void
test_keeps_alpha_and_face (void)
{
  const char *const options[] = { "technique=smooth", "technique=chisel-hard", "technique=chisel-soft",
                                  "technique=round", "point-light=true specular=1" };
  g_autoptr (Picture) layer = picture_new (90, 70);

  picture_paint (layer, "#808080", shape_box, 10.2, 10.2, 60.7, 50.7);
  picture_paint (layer, "#808080", shape_bar, 45, 62, 5, 1.5);
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autoptr (Picture) result = picture_filter (layer, "lacquer:bevel size=5 %s", options[i]);

      for (int at = 0; at < 90 * 70; at++)
        g_assert_cmpfloat_with_epsilon (result->pixels[at][3], layer->pixels[at][3], 1e-6);
      for (int x = 19; x <= 52; x++)
        g_assert_cmpfloat (pixel_difference (picture_at (result, x, 30), picture_at (layer, x, 30)), <, 0.01);
      g_assert_cmpfloat (picture_at (result, 35, 49)[0], <, GREY - 0.05);
    }
}

static void
test_is_local (void)
{
  g_autoptr (Picture) layer = picture_new (400, 200);

  picture_paint (layer, "#808080", shape_box, 20, 20, 34, 150);

  g_autoptr (Picture) alone = picture_filter (layer, "lacquer:bevel");

  picture_paint (layer, "#808080", shape_disc, 280, 100, 95);

  g_autoptr (Picture) together = picture_filter (layer, "lacquer:bevel");

  for (int y = 0; y < 200; y++)
    g_assert_cmpmem (picture_at (alone, 0, y), sizeof (float[100][4]), picture_at (together, 0, y),
                     sizeof (float[100][4]));
}

/* On the lit side of a disc: whether the bevel brightens, leaves or darkens the ground, and then the face. */
static void
test_kinds (void)
{
  const struct
  {
    const char *options;
    int outside, inside;
  } kinds[] = { { "'kind':'inner'", 0, 1 },
                { "'kind':'outer'", 1, 0 },
                { "'kind':'emboss'", 1, 1 },
                { "'kind':'pillow'", -1, 1 },
                { "'direction':'down'", 0, -1 } };
  g_autoptr (Picture) layer = picture_new (100, 100);
  g_autoptr (Picture) ground = picture_new_filled (100, 100, "#808080");

  picture_paint (layer, "#808080", shape_disc, 50, 50, 30);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *json =
          g_strdup_printf ("{'effects':[{'effect':'bevel','size':10,'angle':90,%s}]}", kinds[i].options);
      g_autoptr (Picture) result = picture_draw (layer, ground, json);
      double outside = picture_at (result, 50, 18)[0] - GREY, inside = picture_at (result, 50, 22)[0] - GREY;

      g_assert_cmpint ((outside > 0.02) - (outside < -0.02), ==, kinds[i].outside);
      g_assert_cmpint ((inside > 0.02) - (inside < -0.02), ==, kinds[i].inside);
    }
}

static void
test_point_light (void)
{
  g_autoptr (Picture) layer = picture_new (200, 60);

  picture_paint (layer, "#808080", shape_disc, 40, 30, 20);
  picture_paint (layer, "#808080", shape_disc, 159, 30, 20);

  g_autoptr (Picture) result =
      picture_filter (layer, "lacquer:bevel point-light=true light-x=0.5 light-y=0.5 light-height=0.2");

  g_assert_cmpfloat (picture_at (result, 58, 30)[0], >, GREY + 0.1);
  g_assert_cmpfloat (picture_at (result, 141, 30)[0], >, GREY + 0.1);
  g_assert_cmpfloat (picture_at (result, 22, 30)[0], <, GREY - 0.1);
  g_assert_cmpfloat (picture_at (result, 177, 30)[0], <, GREY - 0.1);
}

static int
count_white (const Picture *picture)
{
  int count = 0;

  for (int i = 0; i < picture->width * picture->height; i++)
    count += picture->pixels[i][0] > 0.93f;
  return count;
}

static void
test_specular (void)
{
  g_autoptr (Picture) layer = picture_new (100, 100);

  picture_paint (layer, "#808080", shape_disc, 50, 50, 45);

  g_autoptr (Picture) matte = picture_filter (layer, "lacquer:bevel technique=round size=45");
  g_autoptr (Picture) broad =
      picture_filter (layer, "lacquer:bevel technique=round size=45 specular=1 shininess=20");
  g_autoptr (Picture) tight =
      picture_filter (layer, "lacquer:bevel technique=round size=45 specular=1 shininess=200");

  g_assert_cmpint (count_white (matte), ==, 0);
  g_assert_cmpint (count_white (tight), >, 0);
  g_assert_cmpint (count_white (broad), >, 4 * (gint64) count_white (tight));
}

static void
test_wrap (void)
{
  g_autoptr (Picture) opaque = picture_new_filled (40, 30, "#808080");
  g_autoptr (Picture) flat = picture_filter (opaque, "lacquer:bevel wrap=true size=50");
  g_autoptr (Picture) tile = picture_new (64, 64);
  g_autoptr (Picture) whole = picture_new (64, 64);

  g_assert_cmpfloat (picture_difference (flat, opaque), <, 0.01);

  /* A disc that is cut into the four corners must look as it does in the middle. */
  picture_paint (whole, "#808080", shape_disc, 32, 32, 20);
  for (int corner = 0; corner < 4; corner++)
    picture_paint (tile, "#808080", shape_disc, corner % 2 ? 64 : 0, corner / 2 ? 64 : 0, 20);

  g_autoptr (Picture) wrapped = picture_filter (tile, "lacquer:bevel wrap=true");
  g_autoptr (Picture) expected = picture_filter (whole, "lacquer:bevel");

  for (int y = 0; y < 64; y++)
    for (int x = 0; x < 64; x++)
      g_assert_cmpfloat (
          pixel_difference (picture_at (wrapped, x, y), picture_at (expected, (x + 32) % 64, (y + 32) % 64)),
          <, 0.01);
}

/* A bevel that is wider than its tile sees many copies, as it would in the middle of a sheet of them. */
static void
test_wrap_wider_than_the_tile (void)
{
  g_autoptr (Picture) tile = picture_new (20, 14);
  g_autoptr (Picture) sheet = picture_new (20 * 11, 14 * 15);

  picture_paint (tile, "#808080", shape_disc, 8, 6, 5);
  for (int y = 0; y < sheet->height; y++)
    for (int x = 0; x < sheet->width; x++)
      for (int c = 0; c < 4; c++)
        picture_at (sheet, x, y)[c] = picture_at (tile, x % 20, y % 14)[c];

  g_autoptr (Picture) wrapped = picture_filter (tile, "lacquer:bevel kind=outer size=30 depth=5 wrap=true");
  g_autoptr (Picture) expected = picture_filter (sheet, "lacquer:bevel kind=outer size=30 depth=5");

  g_assert_cmpfloat (picture_difference (wrapped, tile), >, 1);
  for (int y = 0; y < 14; y++)
    for (int x = 0; x < 20; x++)
      g_assert_cmpfloat (
          pixel_difference (picture_at (wrapped, x, y), picture_at (expected, 100 + x, 98 + y)), <, 0.01);
}

static void
test_wrap_stays_in_the_box (void)
{
  g_autoptr (Picture) tile = picture_new (30, 30);
  g_autoptr (Picture) ground = picture_new_filled (60, 30, "#808080");
  GeglNode *styler = NULL;

  picture_paint (tile, "#808080", shape_disc, 15, 15, 8);

  g_autoptr (GeglNode) graph = picture_graph (tile, ground, &styler);

  gegl_node_set (styler, "style", "{\"effects\":[{\"effect\":\"bevel\",\"kind\":\"outer\",\"wrap\":true}]}",
                 NULL);

  g_autoptr (Picture) result = picture_from_node (styler, 60, 30);

  g_assert_cmpfloat (picture_at (result, 15, 24)[0], <, GREY - 0.05);
  g_assert_cmpfloat_with_epsilon (picture_at (result, 45, 24)[0], GREY, 1e-6);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/bevel/rings-are-smooth", test_rings_are_smooth);
  g_test_add_func ("/bevel/crest-is-antialiased", test_crest_is_antialiased);
  g_test_add_func ("/bevel/keeps-alpha-and-face", test_keeps_alpha_and_face);
  g_test_add_func ("/bevel/is-local", test_is_local);
  g_test_add_func ("/bevel/kinds", test_kinds);
  g_test_add_func ("/bevel/point-light", test_point_light);
  g_test_add_func ("/bevel/specular", test_specular);
  g_test_add_func ("/bevel/wrap", test_wrap);
  g_test_add_func ("/bevel/wrap-stays-in-the-box", test_wrap_stays_in_the_box);
  g_test_add_func ("/bevel/wrap-wider-than-the-tile", test_wrap_wider_than_the_tile);
  return g_test_run ();
}

#include <math.h>

#include "support/draw.h"

#define GREY "#a0a0a0"
#define GREY_LEVEL 160

static double
level (const Picture *picture, int x, int y, int channel)
{
  return 255 * picture_at (picture, x, y)[channel];
}

/* Pixels 30 to 89 of 120, each way. */
static Picture *
square (const char *color)
{
  Picture *layer = picture_new (120, 120);

  picture_paint (layer, color, shape_box, 29.5, 29.5, 89.5, 89.5);
  return layer;
}

/* That square with columns 57 to 62 cut out. */
static Picture *
grooved_square (void)
{
  Picture *layer = picture_new (120, 120);

  picture_paint (layer, GREY, shape_box, 29.5, 29.5, 56.5, 89.5);
  picture_paint (layer, GREY, shape_box, 62.5, 29.5, 89.5, 89.5);
  return layer;
}

static void
test_flat_face (void)
{
  static const char *const settings[] = { "",
                                          "altitude=15",
                                          "altitude=70 specular=0",
                                          "ambient=0",
                                          "ambient=1",
                                          "direction=down",
                                          "light-size=0",
                                          "light-size=1 specular=0",
                                          "source=brightness",
                                          "sky-color=#0040ff",
                                          "back-light=1" };
  g_autoptr (Picture) layer = picture_new_filled (240, 240, "#c06030");

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autoptr (Picture) lit = picture_filter (layer, "lacquer:relief %s", settings[i]);

      g_test_message ("%s", settings[i]);
      g_assert_cmpfloat (pixel_difference (picture_at (lit, 120, 120), picture_at (layer, 120, 120)), <, 0.1);
    }
}

static void
test_alpha (void)
{
  g_autoptr (Picture) layer = picture_new (80, 80);

  picture_paint (layer, "#3080c080", shape_disc, 40, 40, 25.3);

  g_autoptr (Picture) lit = picture_filter (layer, "lacquer:relief ground-shadow=0");

  for (int i = 0; i < 80 * 80; i++)
    g_assert_cmpfloat_with_epsilon (lit->pixels[i][3], layer->pixels[i][3], 1e-5);
}

/* The wall's crest is the center of its last pixel. */
static void
test_shadow_length (void)
{
  static const struct
  {
    double height, altitude, light_size;
  } cases[] = { { 10, 45, 0 }, { 20, 20, 0 }, { 20, 30, 0.05 }, { 7, 5, 0 }, { 100, 25, 0 }, { 30, 70, 0 } };
  g_autoptr (Picture) layer = picture_new (300, 40);

  picture_paint (layer, GREY, shape_box, -0.5, -0.5, 19.5, 39.5);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Picture) lit =
          picture_filter (layer,
                          "lacquer:relief source=shape size=0 ambient=0 "
                          "ground-shadow=1 angle=180 height=%g altitude=%g light-size=%g",
                          cases[i].height, cases[i].altitude, cases[i].light_size);
      double length = 0.5, expected = cases[i].height / tan (cases[i].altitude * G_PI / 180);

      for (int x = 20; x < layer->width; x++)
        length += picture_at (lit, x, 20)[3];
      g_test_message ("%.2f pixels for %.2f", length, expected);
      g_assert_cmpfloat_with_epsilon (length, expected, 1);
    }
}

/* The number of pixels in a column, above row 60, that are neither lit nor dark. */
static int
count_penumbra (const Picture *lit, int x)
{
  int count = 0;

  for (int y = 0; y < 60; y++)
    count += picture_at (lit, x, y)[3] > 0.05 && picture_at (lit, x, y)[3] < 0.95;
  return count;
}

static void
test_contact (void)
{
  g_autoptr (Picture) layer = picture_new (120, 120);

  picture_paint (layer, GREY, shape_box, 87.5, 29.5, 89.5, 89.5);

  const char *wall = "lacquer:relief source=shape size=0 height=60 ambient=0 "
                     "ground-shadow=1 angle=180 altitude=20";
  g_autoptr (Picture) soft = picture_filter (layer, "%s light-size=0.5", wall);
  g_autoptr (Picture) hard = picture_filter (layer, "%s light-size=0", wall);

  /* 29 pixels from the corner, a light 30 degrees wide is partly hidden over 2 * 29 * tan (16) = 17 pixels,
   * and by more than a twentieth over four fifths of that. */
  g_assert_cmpint (count_penumbra (soft, 91), <=, 2);
  g_assert_cmpfloat_with_epsilon (count_penumbra (soft, 118), 13.4, 2);
  g_assert_cmpint (count_penumbra (hard, 118), <=, 1);
}

/* The slanted edge of a point's shadow moves by the same fraction of a pixel from each column to the next. */
static void
test_hard_shadow_is_smooth (void)
{
  g_autoptr (Picture) layer = picture_new (100, 100);

  picture_paint (layer, GREY, shape_box, -0.5, 9.5, 9.5, 99.5);

  g_autoptr (Picture) lit = picture_filter (layer, "lacquer:relief source=shape size=0 height=60 ambient=0 "
                                                   "ground-shadow=1 angle=170 altitude=20 light-size=0");
  double before = 0;

  for (int x = 15; x < 45; x++)
    {
      double edge = 0;

      for (int y = 0; y < 40; y++)
        edge += 1 - picture_at (lit, x, y)[3];
      if (x > 15)
        g_assert_cmpfloat_with_epsilon (edge - before, tan (10 * G_PI / 180), 0.15);
      before = edge;
    }
}

static void
test_groove_occlusion (void)
{
  g_autoptr (Picture) layer = grooved_square ();
  g_autoptr (Picture) open = picture_filter (layer, "lacquer:relief occlusion=0");
  g_autoptr (Picture) occluded = picture_filter (layer, "lacquer:relief occlusion=1");

  for (int depth = 0; depth < 2; depth++)
    {
      double left = level (open, 56 - depth, 60, 1) - level (occluded, 56 - depth, 60, 1);
      double right = level (open, 63 + depth, 60, 1) - level (occluded, 63 + depth, 60, 1);

      g_test_message ("the sides are %.0f and %.0f levels darker", left, right);
      g_assert_cmpfloat (MIN (left, right), >, 15);
    }
  g_assert_cmpfloat_with_epsilon (level (occluded, 43, 60, 1), GREY_LEVEL, 0.5);
}

static void
test_groove_shadow (void)
{
  g_autoptr (Picture) layer = grooved_square ();
  g_autoptr (Picture) hard = picture_filter (layer, "lacquer:relief angle=180 altitude=15 light-size=0");
  g_autoptr (Picture) soft = picture_filter (layer, "lacquer:relief angle=180 altitude=15 light-size=1");
  double change = 0;

  for (int x = 63; x < 70; x++)
    change = MAX (change, level (soft, x, 60, 1) - level (hard, x, 60, 1));
  g_test_message ("the large light adds %.0f levels", change);
  g_assert_cmpfloat (change, >, 30);
}

static void
test_ground_bounds (void)
{
  g_autoptr (Picture) layer = picture_new_filled (40, 40, GREY);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *source = picture_source (graph, layer, NULL);
  GeglRectangle wide = gegl_node_get_bounding_box (chain_append (
      source, "lacquer:relief source=shape height=20 angle=180 altitude=10 light-size=0 occlusion=0"));
  GeglRectangle tight = gegl_node_get_bounding_box (chain_append (source, "lacquer:relief ground-shadow=0"));
  GeglRectangle own = { 0, 0, 40, 40 };

  g_assert_cmpint (wide.x + wide.width, >=, 40 + 113);
  g_assert_cmpint (wide.x, >=, -3);
  g_assert_cmpmem (&tight, sizeof tight, &own, sizeof own);
}

static void
test_sunken (void)
{
  g_autoptr (Picture) layer = square (GREY);
  g_autoptr (Picture) lit = picture_filter (layer, "lacquer:relief source=shape direction=down size=0 "
                                                   "height=10 angle=180 altitude=45 "
                                                   "light-size=0 ambient=0 occlusion=0");

  /* The rim is at pixel 29, and 10 above the floor. */
  g_assert_cmpfloat (level (lit, 38, 60, 1), <, 3);
  g_assert_cmpfloat_with_epsilon (level (lit, 41, 60, 1), GREY_LEVEL, 0.5);
  g_assert_cmpfloat (level (lit, 92, 60, 3), ==, 0);
}

static void
test_border_has_no_slope (void)
{
  g_autoptr (Picture) layer = picture_new_filled (50, 40, GREY);
  g_autoptr (Picture) lit = picture_filter (layer, "lacquer:relief source=brightness detail=30");

  g_assert_cmpfloat (picture_difference (lit, layer), <, 0.1);
}

static void
test_four_lights (void)
{
  g_autoptr (Picture) layer = square ("#ffffff");
  g_autoptr (Picture) lit = picture_filter (
      layer, "lacquer:relief source=shape technique=chisel-hard size=10 height=10 ambient=0 occlusion=0 "
             "specular=0 shadows=false intensity=0 "
             "light-2=true light-2-angle=180 light-2-altitude=45 light-2-color=#ff0000 light-2-intensity=0.5 "
             "light-3=true light-3-angle=0 light-3-altitude=45 light-3-color=#00ff00 light-3-intensity=0.5 "
             "light-4=true light-4-angle=90 light-4-altitude=45 light-4-color=#0000ff light-4-intensity=0.5");

  /* Each side slopes at 45 degrees. One faces its own light (0.5, or level 187.5) and has the next at 60
   * degrees (0.25, or level 137). */
  g_assert_cmpfloat_with_epsilon (level (lit, 34, 60, 0), 187.5, 1.5);
  g_assert_cmpfloat_with_epsilon (level (lit, 85, 60, 1), 187.5, 1.5);
  g_assert_cmpfloat_with_epsilon (level (lit, 60, 34, 2), 187.5, 1.5);
  g_assert_cmpfloat_with_epsilon (level (lit, 34, 60, 2), 137, 1.5);
}

static void
test_probe (void)
{
  g_autoptr (Picture) layer = square ("#ffffff");
  g_autoptr (Picture) lit = picture_filter (
      layer, "lacquer:relief source=shape technique=chisel-hard size=10 height=10 occlusion=0 intensity=0 "
             "ambient=1 sky-color=#0000ff ground-color=#ff0000");

  /* A side that tilts by 45 degrees sees (1 + sin 45) / 2 of its half (level 238) and the rest of the other
   * (107). */
  g_assert_cmpfloat_with_epsilon (level (lit, 60, 34, 2), 238, 1);
  g_assert_cmpfloat_with_epsilon (level (lit, 60, 34, 0), 107, 1);
  g_assert_cmpfloat_with_epsilon (level (lit, 60, 85, 0), 238, 1);
}

static void
test_metal (void)
{
  g_autoptr (Picture) layer = square ("#ffffff");
  g_autoptr (Picture) lit = picture_draw (
      layer, NULL,
      "{'lacquer': 1, 'effects': [{'effect': 'relief', 'angle': 90, 'metallic': 1, 'specular': 0, "
      "'roughness': 0,"
      " 'environment': '#ff0000, #ff0000 30%, #00ff00 40%, #00ff00 60%, #0000ff 70%, #0000ff'}]}");
  static const int rows[] = { 88, 60, 31 };

  for (int mirrored = 0; mirrored < 3; mirrored++)
    {
      double own = level (lit, 60, rows[mirrored], mirrored);

      g_assert_cmpfloat (own, >, 100);
      g_assert_cmpfloat (level (lit, 60, rows[mirrored], (mirrored + 1) % 3), <, own / 2);
    }
}

/* The gloss of a level black surface, which mirrors a light overhead, against a sum of the lobe over that
 * light. A lobe of width a has the density a^2 (1 + r^2)^2 / (4 pi (a^2 + r^2)^2), where r is the tangent of
 * half the angle. */
static void
test_gloss (void)
{
  g_autoptr (Picture) layer = square ("#000000");

  for (int size = 1; size <= 5; size += 2)
    {
      g_autoptr (Picture) lit = picture_filter (
          layer, "lacquer:relief altitude=90 specular=1 roughness=0.4 light-size=%g", size / 5.0);
      double a = 0.02 + 0.98 * 0.16, radius = size * 6 * G_PI / 180, sum = 0;

      for (int k = 0; k < 1000; k++)
        {
          double angle = radius * (k + 0.5) / 1000, r = tan (angle / 2);

          sum += pow (a * (1 + r * r) / (a * a + r * r), 2) / 2 * sin (angle) * radius / 1000;
        }

      /* The reflectance is 0.16, and a sheen of 1 is left out. */
      double linear = MIN (0.16 * (sum / pow (sin (radius), 2) - 1), 1);

      g_assert_cmpfloat_with_epsilon (level (lit, 60, 60, 1), 255 * (1.055 * pow (linear, 1 / 2.4) - 0.055),
                                      1);
    }
}

static void
test_back_light_and_emission (void)
{
  g_autoptr (Picture) layer = square ("#000000");
  g_autoptr (Picture) lit =
      picture_filter (layer, "lacquer:relief angle=180 specular=0 back-light=0.5 back-light-color=#0000ff "
                             "emission-color=#400000");

  g_assert_cmpfloat_with_epsilon (level (lit, 60, 60, 0), 0x40, 0.5);
  g_assert_cmpfloat (level (lit, 60, 60, 2), <, 0.5);
  g_assert_cmpfloat (level (lit, 88, 60, 2), >, level (lit, 31, 60, 2) + 80);
}

static void
test_blocks (void)
{
  g_autoptr (Picture) layer = picture_new (120, 60);

  picture_paint (layer, "#606060", shape_box, 21.5, 7.5, 60.5, 50.5);
  picture_paint (layer, "#e0e0e0", shape_box, 60.5, 7.5, 97.5, 50.5);

  g_autoptr (Picture) lit =
      picture_filter (layer, "lacquer:relief source=brightness detail=12 soften=0 blocks=true block-size=10 "
                             "block-bevel=0.6 angle=180 shadows=false occlusion=0 ground-shadow=0");

  for (int y = 0; y < 60; y++)
    for (int x = 0; x < 120; x++)
      g_assert_cmpfloat (picture_at (lit, x, y)[3], ==, x >= 20 && x < 100 && y >= 10 && y < 50);

  /* Equal neighbors have no seam; the higher side of a step has the bevel. */
  for (int x = 25; x < 59; x++)
    g_assert_cmpfloat_with_epsilon (level (lit, x, 30, 1), 0x60, 0.5);
  for (int x = 65; x < 95; x++)
    g_assert_cmpfloat_with_epsilon (level (lit, x, 30, 1), 0xe0, 0.5);
  g_assert_cmpfloat (level (lit, 61, 30, 1), >, 0xe0 + 15);
  g_assert_cmpfloat (level (lit, 98, 30, 1), <, 0xe0 - 40);
}

/* A texture is the same height as that pattern painted on the layer. */
static void
test_texture (void)
{
  g_autoptr (Picture) layer = picture_new_filled (80, 80, GREY);
  g_autoptr (Picture) textured = picture_filter (
      layer,
      "lacquer:relief source=brightness detail=0 tint=1 use-texture=true pattern=dots texture-height=6");
  g_autoptr (Picture) painted =
      picture_filter (layer, "lacquer:pattern-overlay pattern=dots blend-mode=normal opacity=1 "
                             "lacquer:relief source=brightness detail=6 soften=0 tint=1");
  g_autoptr (Picture) plain = picture_new_filled (80, 80, "#e0d8cc");

  g_assert_cmpfloat (picture_difference (textured, painted), <, 1);
  g_assert_cmpfloat (picture_difference (textured, plain), >, 40);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/relief/flat-face", test_flat_face);
  g_test_add_func ("/relief/alpha", test_alpha);
  g_test_add_func ("/relief/shadow-length", test_shadow_length);
  g_test_add_func ("/relief/contact", test_contact);
  g_test_add_func ("/relief/hard-shadow-is-smooth", test_hard_shadow_is_smooth);
  g_test_add_func ("/relief/groove-occlusion", test_groove_occlusion);
  g_test_add_func ("/relief/groove-shadow", test_groove_shadow);
  g_test_add_func ("/relief/ground-bounds", test_ground_bounds);
  g_test_add_func ("/relief/sunken", test_sunken);
  g_test_add_func ("/relief/border-has-no-slope", test_border_has_no_slope);
  g_test_add_func ("/relief/four-lights", test_four_lights);
  g_test_add_func ("/relief/probe", test_probe);
  g_test_add_func ("/relief/metal", test_metal);
  g_test_add_func ("/relief/gloss", test_gloss);
  g_test_add_func ("/relief/back-light-and-emission", test_back_light_and_emission);
  g_test_add_func ("/relief/blocks", test_blocks);
  g_test_add_func ("/relief/texture", test_texture);
  return g_test_run ();
}

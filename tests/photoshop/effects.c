/* Photoshop's effects against what analysis predicts, and against artists' complaints about other tools. */
#include <math.h>

#include "support/draw.h"

#define SIDE 240
#define MIDDLE 120
#define FIRST 20 /* the square's first row and column */
#define EXACT_LEVELS 0.01

static const char *const edge_rules[] = { "exact", "photoshop" };

/* 200 pixels wide. */
static Picture *
make_square (const char *color)
{
  Picture *layer = picture_new (SIDE, SIDE);

  picture_paint (layer, color, shape_box, FIRST - 0.5, FIRST - 0.5, SIDE - FIRST - 0.5, SIDE - FIRST - 0.5);
  return layer;
}

static Picture *
make_disc (const char *color)
{
  Picture *layer = picture_new (SIDE, SIDE);

  picture_paint (layer, color, shape_disc, MIDDLE + 0.3, MIDDLE - 0.2, 80);
  return layer;
}

/* `members` are those of the style's JSON object. `backdrop` is a color, or NULL for lacquer:style. */
static Picture *
draw (const Picture *layer, const char *backdrop, const char *edges, const char *members)
{
  g_autoptr (Picture) below = backdrop ? picture_new_filled (SIDE, SIDE, backdrop) : NULL;
  g_autofree char *json = g_strdup_printf ("{ 'edges': '%s', %s }", edges, members);

  return picture_draw (layer, below, json);
}

#define expect_pixel(picture, x, y, ...)                                                                     \
  g_assert_cmpfloat (pixel_difference (picture_at (picture, x, y), (float[]) { __VA_ARGS__ }), <,            \
                     EXACT_LEVELS)

/* The triangle blur of a straight edge, at the pixel that is `inwards` from the first one inside. */
static float
blurred_edge (int inwards, int size)
{
  double sum = 0;

  for (int k = -size; k <= MIN (inwards, size); k++)
    sum += size - abs (k);
  return (float) (sum / (size * size));
}

static void
test_inner_shadow (gconstpointer edges)
{
  g_autoptr (Picture) layer = make_square ("#fff");
  g_autoptr (Picture) drawn = draw (
      layer, NULL, edges,
      "'effects': [ { 'effect': 'inner-shadow', 'opacity': 1, 'angle': 180, 'distance': 5, 'size': 8 } ]");

  for (int x = 0; x < 20; x++)
    {
      float lit = blurred_edge (x - 5, 8);

      expect_pixel (drawn, FIRST + x, MIDDLE, lit, lit, lit, 1);
    }
  expect_pixel (drawn, FIRST - 1, MIDDLE, 0, 0, 0, 0);
}

static void
test_satin (gconstpointer edges)
{
  g_autoptr (Picture) layer = make_square ("#fff");
  g_autoptr (Picture) drawn = draw (
      layer, NULL, edges,
      "'effects': [ { 'effect': 'satin', 'color': '#000', 'blend-mode': 'normal', 'opacity': 1, 'angle': 0, "
      "'distance': 6, 'size': 10, 'invert': false, 'contour': 'linear' } ]");

  for (int x = 0; x < 30; x++)
    {
      float lit = 1 - (blurred_edge (x + 6, 10) - blurred_edge (x - 6, 10));

      expect_pixel (drawn, FIRST + x, MIDDLE, lit, lit, lit, 1);
    }
}

/* It spans the painted pixels, not the layer's box. Photoshop samples a pixel's corner, and we its center. */
static void
test_gradient_overlay (gconstpointer edges)
{
  g_autoptr (Picture) layer = make_square ("#f00");
  g_autoptr (Picture) drawn = draw (layer, NULL, edges,
                                    "'effects': [ { 'effect': 'gradient-overlay', 'gradient': '#000, #fff', "
                                    "'smoothness': 0, 'angle': 0 } ]");

  for (int x = 0; x < 200; x++)
    {
      float grey = ((float) x + (g_str_equal (edges, "exact") ? 0.5f : 0)) / 200;

      expect_pixel (drawn, FIRST + x, MIDDLE, grey, grey, grey, 1);
    }
}

/* Half way in Oklab is an eighth of the light, or a grey of 0.389. Our own styles mix opacities as they are.
 */
static void
test_gradient_opacity (gconstpointer edges)
{
  g_autoptr (Picture) layer = make_square ("#000");
  g_autoptr (Picture) drawn = draw (layer, NULL, edges,
                                    "'effects': [ { 'effect': 'gradient-overlay', 'gradient': '#fff, #fff / "
                                    "1, 0', 'interpolation': 'perceptual' } ]");

  g_assert_cmpfloat_with_epsilon (picture_at (drawn, MIDDLE, MIDDLE)[0],
                                  g_str_equal (edges, "exact") ? 0.5 : 0.389, 0.01);
}

static void
test_contour_reaches_the_center (gconstpointer edges)
{
  g_autoptr (Picture) layer = make_square ("#000");
  g_autoptr (Picture) drawn = draw (layer, NULL, edges,
                                    "'effects': [ { 'effect': 'inner-glow', 'technique': 'precise', 'size': "
                                    "100, 'choke': 0.5, 'color': '#fff', "
                                    "'opacity': 1, 'contour': '0,1 1,0' } ]");

  g_assert_cmpfloat (picture_at (drawn, MIDDLE, MIDDLE)[0], >, 0.97);
  expect_pixel (drawn, FIRST + 10, MIDDLE, 0, 0, 0, 1);
}

/* The contour triples the slope, so a mask in 8 bits would leave 85 values and flat runs between them. */
static void
test_no_banding (void)
{
  g_autoptr (Picture) layer = picture_new (700, 500);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  g_autoptr (GHashTable) values = g_hash_table_new (NULL, NULL);

  picture_paint (layer, "#000", shape_disc, 250, 250, 240);

  GeglNode *glow = chain_append (picture_source (graph, layer, "R'G'B'A u16"),
                                 "lacquer:outer-glow size=200 opacity=1 range=1 contour=\"0,0 0.33,1c 1,1\"");
  g_autoptr (Picture) drawn = picture_from_node (glow, layer->width, layer->height);

  for (int i = 0; i < drawn->width * drawn->height; i++)
    g_hash_table_add (values, GINT_TO_POINTER (lroundf (65535 * drawn->pixels[i][3])));
  g_assert_cmpint (g_hash_table_size (values), >, 256);
  for (int x = 530; x < 670; x++)
    g_assert_cmpint (lroundf (65535 * picture_at (drawn, x, 250)[3]), >,
                     lroundf (65535 * picture_at (drawn, x + 1, 250)[3]));
}

#define HALF_BLUE_OUTLINE                                                                                    \
  "{ 'effect': 'outline', 'position': 'inside', 'size': 6, 'color': '#00f', 'opacity': 0.5"

static void
test_overprint (gconstpointer edges)
{
  g_autoptr (Picture) layer = make_square ("#f00");
  g_autoptr (Picture) on =
      draw (layer, "#0f0", edges, "'effects': [ " HALF_BLUE_OUTLINE ", 'overprint': true } ]");
  g_autoptr (Picture) off = draw (layer, "#0f0", edges, "'effects': [ " HALF_BLUE_OUTLINE " } ]");
  g_autoptr (Picture) alone = draw (layer, NULL, edges, "'effects': [ " HALF_BLUE_OUTLINE " } ]");

  expect_pixel (on, FIRST + 2, MIDDLE, 0.5f, 0, 0.5f, 1);
  expect_pixel (off, FIRST + 2, MIDDLE, 0, 0.5f, 0.5f, 1);
  expect_pixel (alone, FIRST + 2, MIDDLE, 0, 0, 1, 0.5f);
}

static void
test_outline_keeps_a_shadow_not_knocked_out (gconstpointer edges)
{
  g_autoptr (Picture) layer = make_square ("#f00");
  g_autoptr (Picture) drawn =
      draw (layer, "#0f0", edges,
            "'effects': [ " HALF_BLUE_OUTLINE
            " }, { 'effect': 'drop-shadow', 'size': 0, 'distance': 0, 'opacity': 0.5, "
            "'knock-out': false } ]");

  expect_pixel (drawn, FIRST + 2, MIDDLE, 0, 0.25f, 0.5f, 1);
}

static void
test_fill_opacity (gconstpointer edges)
{
  g_autoptr (Picture) layer = make_square ("#0f0");
  g_autoptr (Picture) drawn = draw (layer, NULL, edges,
                                    "'fill-opacity': 0, 'effects': [ { 'effect': 'color-overlay', 'color': "
                                    "'#f00' }, { 'effect': 'outline', 'color': '#00f' } ]");
  g_autoptr (Picture) grouped = draw (layer, NULL, edges,
                                      "'fill-opacity': 0.25, 'interior-group': true, 'effects': [ { "
                                      "'effect': 'color-overlay', 'color': '#f00' } ]");

  expect_pixel (drawn, MIDDLE, MIDDLE, 1, 0, 0, 1);
  expect_pixel (drawn, FIRST - 2, MIDDLE, 0, 0, 1, 1);
  expect_pixel (grouped, MIDDLE, MIDDLE, 1, 0, 0, 0.25f);
}

/* Where blue meets blue, none of the red layer or the green backdrop may show. */
static void
test_no_seam (gconstpointer edges)
{
  g_autoptr (Picture) layer = make_disc ("#f00");
  g_autoptr (Picture) drawn =
      draw (layer, "#0f0", edges,
            "'effects': [ { 'effect': 'color-overlay', 'color': '#00f' }, { 'effect': 'outline', 'color': "
            "'#00f', 'size': 3 }, "
            "{ 'effect': 'outer-glow', 'color': '#00f', 'size': 12, 'spread': 1, 'opacity': 1 } ]");

  for (int i = 0; i < SIDE * SIDE; i++)
    if (hypot (i % SIDE - MIDDLE, floor ((double) i / SIDE) - MIDDLE) < 90)
      expect_pixel (drawn, i % SIDE, i / SIDE, 0, 0, 1, 1);
}

static void
test_hard_glow_is_an_outline (void)
{
  g_autoptr (Picture) layer = make_disc ("#f00");
  g_autoptr (Picture) outline = picture_filter (layer, "lacquer:outline color=#00f size=13.4");

  for (int is_precise = 0; is_precise < 2; is_precise++)
    {
      g_autoptr (Picture) glow =
          picture_filter (layer, "lacquer:outer-glow color=#00f size=13.4 spread=1 opacity=1 technique=%s",
                          is_precise ? "precise" : "soft");

      g_assert_cmpfloat (picture_difference (glow, outline), <, 0.5);
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
    { "inner-shadow", test_inner_shadow },
    { "satin", test_satin },
    { "gradient-overlay", test_gradient_overlay },
    { "gradient-opacity", test_gradient_opacity },
    { "contour-reaches-the-center", test_contour_reaches_the_center },
    { "overprint", test_overprint },
    { "outline-keeps-a-shadow-not-knocked-out", test_outline_keeps_a_shadow_not_knocked_out },
    { "fill-opacity", test_fill_opacity },
    { "no-seam", test_no_seam },
  };

  tests_init (&argc, &argv);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (tests); i++)
    {
      g_autofree char *path = g_strdup_printf ("/effects/%s/%s", tests[i / 2].name, edge_rules[i % 2]);

      g_test_add_data_func (path, edge_rules[i % 2], tests[i / 2].run);
    }
  g_test_add_func ("/effects/no-banding", test_no_banding);
  g_test_add_func ("/effects/hard-glow-is-an-outline", test_hard_glow_is_an_outline);
  return g_test_run ();
}

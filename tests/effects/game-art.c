/* Sprite sheets, tiles and pixel art. */
#include <math.h>
#include <string.h>

#include "style/style.h"
#include "support/draw.h"

#define CELL 32
#define OUTLINE "{ 'effect': 'outline', 'size': 3 }"
#define SHADOW "{ 'effect': 'drop-shadow', 'size': 6, 'distance': 9 }"

static Picture *
draw (const Picture *layer, const Picture *backdrop, const char *keys, const char *effects)
{
  g_autofree char *json = g_strdup_printf ("{ 'lacquer': 1, %s 'effects': [ %s ] }", keys, effects);

  return picture_draw (layer, backdrop, json);
}

/* It may reach past the picture, which then repeats. */
static Picture *
cut_out (const Picture *picture, int left, int top, int width, int height)
{
  Picture *part = picture_new (width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      memcpy (picture_at (part, x, y),
              picture_at (picture, (left + x) % picture->width, (top + y) % picture->height),
              sizeof part->pixels[0]);
  return part;
}

/* Its last column and row of cells are cut short. */
static void
expect_cells_alone (const char *effects, const Picture *backdrop)
{
  g_autoptr (Picture) sheet = picture_new_artwork (3 * CELL + 10, 2 * CELL + 7);
  g_autoptr (Picture) styled = draw (sheet, backdrop, "'cell-width': 32, 'cell-height': 32,", effects);

  g_test_message ("%s", effects);
  for (int top = 0; top < sheet->height; top += CELL)
    for (int left = 0; left < sheet->width; left += CELL)
      {
        int width = MIN (CELL, sheet->width - left), height = MIN (CELL, sheet->height - top);
        g_autoptr (Picture) frame = cut_out (sheet, left, top, width, height),
                            cell = cut_out (styled, left, top, width, height);
        g_autoptr (Picture) ground = backdrop ? cut_out (backdrop, left, top, width, height) : NULL;
        g_autoptr (Picture) alone = draw (frame, ground, "", effects);

        g_assert_cmpfloat (picture_difference (cell, alone), <, 0.01);
      }
}

static void
test_cells (void)
{
  g_autoptr (Picture) backdrop = picture_new_filled (4 * CELL, 3 * CELL, "#80c0ff");

  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    if ((*schema)->tier != LQ_TIER_NODE)
      {
        g_autofree char *effect = g_strdup_printf ("{ 'effect': '%s' }", (*schema)->name);

        expect_cells_alone (effect, NULL);
      }
  picture_paint (backdrop, "#ff0000", shape_disc, 70, 40, 30);
  expect_cells_alone (
      "{ 'effect': 'outline', 'blend-mode': 'difference', 'color': '#fff', 'fill-holes': true }", backdrop);
}

static void
test_normals_by_cell (void)
{
  g_autoptr (Picture) sheet = picture_new_artwork (3 * CELL, 2 * CELL),
                      frame = cut_out (sheet, CELL, 0, CELL, CELL);
  g_autoptr (Picture) map = picture_filter (sheet, "lacquer:normals cell-width=32 cell-height=32");
  g_autoptr (Picture) cell = cut_out (map, CELL, 0, CELL, CELL),
                      alone = picture_filter (frame, "lacquer:normals");

  g_assert_cmpfloat (picture_difference (cell, alone), <, 0.01);
}

static void
test_sheet_keeps_its_size (void)
{
  g_autoptr (Picture) sheet = picture_new_artwork (3 * CELL, 2 * CELL);
  GeglNode *styler = NULL;
  g_autoptr (GeglNode) graph = picture_graph (sheet, NULL, &styler);

  gegl_node_set (styler, "style",
                 "{ \"lacquer\": 1, \"cell-width\": 32, \"effects\": [ { \"effect\": \"outline\" } ] }",
                 "scale", 2.0, NULL);

  GeglRectangle box = gegl_node_get_bounding_box (styler);

  g_assert_true (gegl_rectangle_equal (&box, GEGL_RECTANGLE (0, 0, 3 * CELL, 2 * CELL)));
}

static void
test_wrap (void)
{
  static const char *const effects[] = { OUTLINE,
                                         SHADOW,
                                         "{ 'effect': 'inner-shadow' }",
                                         "{ 'effect': 'bevel' }",
                                         "{ 'effect': 'bevel', 'wrap': true }",
                                         "{ 'effect': 'outer-glow' }",
                                         "{ 'effect': 'satin' }" };
  g_autoptr (Picture) tile = picture_new_artwork (50, 44), tiling = cut_out (tile, 0, 0, 150, 132),
                      pair = cut_out (tile, 0, 0, 100, 44);

  for (gsize i = 0; i < G_N_ELEMENTS (effects); i++)
    {
      g_autoptr (Picture) wrapped = draw (tile, NULL, "'wrap': true,", effects[i]),
                          all = draw (tiling, NULL, "", effects[i]);
      g_autoptr (Picture) middle = cut_out (all, 50, 44, 50, 44);
      g_autoptr (Picture) tile_set = draw (pair, NULL, "'wrap': true, 'cell-width': 50,", effects[i]),
                          second = cut_out (tile_set, 50, 0, 50, 44);

      g_test_message ("%s", effects[i]);
      g_assert_cmpfloat (picture_difference (wrapped, middle), <, 0.01);
      g_assert_cmpfloat (picture_difference (second, middle), <, 0.01);
    }
}

static Picture *
new_pixel_sprite (void)
{
  Picture *sprite = picture_new (32, 32);

  for (int y = 0; y < 32; y++)
    for (int x = 0; x < 32; x++)
      picture_at (sprite, x, y)[0] = picture_at (sprite, x, y)[3] = hypot (x - 15, y - 16) < 7.3 ? 1 : 0;
  return sprite;
}

static void
test_pixel_art_is_hard (void)
{
  static const char *const effects[] = {
    "{ 'effect': 'drop-shadow', 'size': 0, 'angle': 135, 'distance': 2, 'opacity': 1 }",
    "{ 'effect': 'drop-shadow', 'size': 2.5, 'spread': 1, 'distance': 3.3, 'opacity': 1 }",
    "{ 'effect': 'outline', 'size': 1.6, 'gap': 0.7 }",
    "{ 'effect': 'toon', 'ink-width': 2.5, 'ink-silhouette': 'outside' }",
    "{ 'effect': 'extrude', 'depth': 4.5 }",
  };
  g_autoptr (Picture) sprite = new_pixel_sprite ();

  for (gsize i = 0; i < G_N_ELEMENTS (effects); i++)
    {
      g_autoptr (Picture) result = draw (sprite, NULL, "'pixel-art': true,", effects[i]);
      int n_soft = 0, n_added = 0;

      for (int k = 0; k < 32 * 32; k++)
        {
          n_soft += result->pixels[k][3] > 0 && result->pixels[k][3] < 1;
          n_added += result->pixels[k][3] > sprite->pixels[k][3];
        }
      g_test_message ("%s", effects[i]);
      g_assert_cmpint (n_soft, ==, 0);
      g_assert_cmpint (n_added, >, 14);
    }
}

/* A pattern at four times its size is the same pattern in blocks of 4 by 4. */
static void
test_pixel_art_patterns (void)
{
  g_autoptr (Picture) layer = picture_new_filled (128, 128, "#ffffff");
  g_autoptr (Picture) plain = draw (layer, NULL, "", "{ 'effect': 'pattern-overlay', 'pattern': 'stone' }");
  g_autoptr (Picture) large =
      draw (layer, NULL, "'pixel-art': true,",
            "{ 'effect': 'pattern-overlay', 'pattern': 'stone', 'pattern-scale': 4 }");

  for (int y = 0; y < 128; y++)
    for (int x = 0; x < 128; x++)
      g_assert_cmpfloat (pixel_difference (picture_at (large, x, y), picture_at (plain, x / 4, y / 4)), <,
                         0.01);
}

/* The shadow is the outlined disc, moved 6 pixels to the right. */
static void
test_cast_by_the_outline (void)
{
  const double outlined[] = { 40, 40, 23 }, shadow[] = { 46, 40, 23 };
  g_autoptr (Picture) layer = picture_new (80, 80);

  picture_paint (layer, "#ff0000", shape_disc, 40, 40, 15);

  g_autoptr (Picture) result =
      draw (layer, NULL, "",
            "{ 'effect': 'outline', 'size': 8 }, { 'effect': 'drop-shadow', 'outlined': true, 'size': 0, "
            "'angle': 180, 'distance': 6, 'opacity': 1 }");

  for (int y = 0; y < 80; y++)
    for (int x = 0; x < 80; x++)
      {
        double depth = MAX (shape_disc (x, y, outlined), shape_disc (x, y, shadow));

        if (fabs (depth) > 0.6)
          g_assert_cmpfloat_with_epsilon (picture_at (result, x, y)[3], depth > 0, 0.01);
      }
}

static void
test_gap (void)
{
  const double disc[] = { 40.3, 39.6, 20.2 };
  g_autoptr (Picture) layer = picture_new (80, 80);

  picture_paint_shape (layer, shape_disc, disc, "#ff0000");

  g_autoptr (Picture) result = picture_filter (layer, "lacquer:outline size=4 gap=5.5");

  for (int y = 0; y < 80; y++)
    for (int x = 0; x < 80; x++)
      g_assert_cmpfloat_with_epsilon (
          picture_at (result, x, y)[3],
          picture_at (layer, x, y)[3] + CLAMP (2.5 - fabs (shape_disc (x, y, disc) + 7.5), 0, 1), 0.05);
}

/* Center x and y, and the pitch of the turns. It is 4 pixels thick, and ends after five turns. */
static double
shape_spiral (double x, double y, const double *numbers)
{
  double radius = hypot (x - numbers[0], y - numbers[1]), angle = atan2 (y - numbers[1], x - numbers[0]);

  return MIN (2 - fabs (remainder (radius - numbers[2] * angle / (2 * G_PI), numbers[2])),
              5 * numbers[2] - radius);
}

/* Two bars enclose a hole together with their outlines only. The way into a spiral is long, but it is open.
 */
static void
test_fill_holes (void)
{
  g_autoptr (Picture) layer = picture_new (260, 180);

  picture_paint (layer, "#ff0000", shape_spiral, 90, 90, 16);
  picture_paint (layer, "#ff0000", shape_box, 189.5, 29.5, 249.5, 39.5);
  picture_paint (layer, "#ff0000", shape_box, 189.5, 139.5, 249.5, 149.5);
  picture_paint (layer, "#ff0000", shape_box, 189.5, 43.5, 199.5, 135.5);
  picture_paint (layer, "#ff0000", shape_box, 239.5, 43.5, 249.5, 135.5);

  g_autoptr (Picture) plain = picture_filter (layer, "lacquer:outline size=3.3");
  g_autoptr (Picture) filled = picture_filter (layer, "lacquer:outline size=3.3 fill-holes=true");

  g_assert_cmpfloat (picture_at (plain, 220, 90)[3], ==, 0);
  for (int y = 0; y < 180; y++)
    for (int x = 0; x < 260; x++)
      if (x >= 200 && x < 240 && y >= 40 && y < 140)
        g_assert_cmpfloat (pixel_difference (picture_at (filled, x, y), (float[]) { 0, 0, 0, 1 }), <, 0.01);
      else if (hypot (x - 90, y - 90) > 8)
        g_assert_cmpfloat (pixel_difference (picture_at (filled, x, y), picture_at (plain, x, y)), <, 0.01);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/game-art/cells", test_cells);
  g_test_add_func ("/game-art/normals-by-cell", test_normals_by_cell);
  g_test_add_func ("/game-art/sheet-keeps-its-size", test_sheet_keeps_its_size);
  g_test_add_func ("/game-art/wrap", test_wrap);
  g_test_add_func ("/game-art/pixel-art-is-hard", test_pixel_art_is_hard);
  g_test_add_func ("/game-art/pixel-art-patterns", test_pixel_art_patterns);
  g_test_add_func ("/game-art/cast-by-the-outline", test_cast_by_the_outline);
  g_test_add_func ("/game-art/gap", test_gap);
  g_test_add_func ("/game-art/fill-holes", test_fill_holes);
  return g_test_run ();
}

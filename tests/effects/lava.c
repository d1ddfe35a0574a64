#include "effects/drift.h"
#include "support/draw.h"

#define SIDE 200
/* With this gradient a pixel's red is its heat. */
#define RED "lacquer:lava gradient=#000,#f00 smoothness=0"

static const char *const kinds[] = { "lava", "fire", "plasma" };

static double
mean_red (const Picture *picture, int top, int bottom)
{
  double sum = 0;

  for (int i = top * SIDE; i < bottom * SIDE; i++)
    sum += picture->pixels[i][0];
  return sum / ((bottom - top) * SIDE);
}

static double
mean_heat (const char *color, const char *kind, const char *settings)
{
  g_autoptr (Picture) layer = picture_new_filled (SIDE, SIDE, color);
  g_autoptr (Picture) result = picture_filter (layer, RED " scale=20 kind=%s %s", kind, settings);

  return mean_red (result, 0, SIDE);
}

static void
test_fills_the_shape_from_its_gradient (gconstpointer kind)
{
  g_autoptr (Picture) layer = picture_new (SIDE, SIDE);

  picture_paint (layer, "#808080", shape_disc, 100, 100, 90);

  g_autoptr (Picture) result = picture_filter (layer, RED " kind=%s", (const char *) kind);
  float coldest = 1, hottest = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    {
      const float *pixel = result->pixels[i];

      g_assert_cmpfloat_with_epsilon (pixel[3], layer->pixels[i][3], 1e-6);
      if (pixel[3] > 0)
        {
          g_assert_cmpfloat (pixel[1] + pixel[2], <, 1e-3);
          coldest = MIN (coldest, pixel[0]);
          hottest = MAX (hottest, pixel[0]);
        }
    }
  g_assert_cmpfloat (coldest, <, 0.25);
  g_assert_cmpfloat (hottest, >, 0.9);
}

static void
test_heat_and_brightness (gconstpointer kind)
{
  double usual = mean_heat ("#808080", kind, "");

  g_assert_cmpfloat (mean_heat ("#808080", kind, "heat=0"), <, usual - 0.1);
  g_assert_cmpfloat (mean_heat ("#808080", kind, "heat=1"), >, usual + 0.1);
  g_assert_cmpfloat (mean_heat ("#ffffff", kind, "follow-brightness=1"), >,
                     mean_heat ("#000000", kind, "follow-brightness=1") + 0.4);
  g_assert_cmpfloat (mean_heat ("#ffffff", kind, ""), ==, mean_heat ("#000000", kind, ""));
}

/* A thousandth of a second changes little, however late it is; another seed changes much. */
static void
test_time_and_seed (gconstpointer data)
{
  const char *kind = data;
  g_autoptr (Picture) layer = picture_new_filled (SIDE, SIDE, "#808080");
  g_autoptr (Picture) now = picture_filter (layer, RED " kind=%s time=900000", kind);
  g_autoptr (Picture) soon = picture_filter (layer, RED " kind=%s time=900000.001", kind);
  g_autoptr (Picture) later = picture_filter (layer, RED " kind=%s time=900002", kind);
  g_autoptr (Picture) other = picture_filter (layer, RED " kind=%s time=900000 seed=1", kind);

  g_assert_cmpfloat (picture_difference (now, soon), >, 0);
  g_assert_cmpfloat (picture_difference (now, soon), <, 12);
  g_assert_cmpfloat (picture_difference (now, later), >, 100);
  g_assert_cmpfloat (picture_difference (now, other), >, 100);
}

/* Lava travels 0.15 of its scale each second. */
static void
test_flows_in_its_direction (void)
{
  g_autoptr (Picture) layer = picture_new_filled (SIDE, SIDE, "#808080");
  g_autoptr (Picture) before = picture_filter (layer, RED " scale=40 turbulence=0 direction=180");
  g_autoptr (Picture) after =
      picture_filter (layer, RED " scale=40 turbulence=0 direction=180 time=0.5 speed=2");

  assert_drift (before, after, -6, 0);
}

static void
test_fire_burns_from_the_foot_of_the_paint (void)
{
  g_autoptr (Picture) layer = picture_new (SIDE, 3 * SIDE);

  picture_paint (layer, "#808080", shape_box, -0.5, -0.5, SIDE - 0.5, 99.5);

  g_autoptr (Picture) rising = picture_filter (layer, RED " kind=fire scale=12");
  g_autoptr (Picture) falling = picture_filter (layer, RED " kind=fire scale=12 direction=-90");

  g_assert_cmpfloat (mean_red (rising, 90, 100), >, mean_red (rising, 0, 10) + 0.5);
  g_assert_cmpfloat (mean_red (falling, 0, 10), >, mean_red (falling, 90, 100) + 0.5);
}

static void
test_blends_with_the_layer (void)
{
  g_autoptr (Picture) layer = picture_new_filled (SIDE, SIDE, "#6699cc");
  g_autoptr (Picture) fill = picture_filter (layer, "lacquer:lava");
  g_autoptr (Picture) result = picture_filter (layer, "lacquer:lava blend-mode=multiply opacity=0.25");

  for (int i = 0; i < SIDE * SIDE; i++)
    for (int c = 0; c < 3; c++)
      g_assert_cmpfloat_with_epsilon (result->pixels[i][c],
                                      layer->pixels[i][c] * (0.75 + 0.25 * fill->pixels[i][c]), 1e-4);
}

/* They rise from the shape along the flow, leave it as it is, and end within the result's box. */
static void
test_flames (void)
{
  g_autoptr (Picture) layer = picture_new (SIDE, SIDE);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  double above = 0, below = 0;

  picture_paint (layer, "#808080", shape_box, 19.5, 99.5, 179.5, 139.5);

  g_autoptr (Picture) plain = picture_filter (layer, RED " kind=fire scale=20");
  g_autoptr (Picture) burning = picture_filter (layer, RED " kind=fire scale=20 flames=60");

  for (int x = 20; x < 180; x++)
    {
      above += picture_at (burning, x, 85)[3] / 160, below += picture_at (burning, x, 154)[3] / 160;
      g_assert_cmpfloat (pixel_difference (picture_at (burning, x, 120), picture_at (plain, x, 120)), <,
                         0.01);
      g_assert_cmpfloat (picture_at (burning, x, 12)[3], ==, 0);
    }
  g_assert_cmpfloat (above, >, 0.6);
  g_assert_cmpfloat (below, <, 0.05);
  g_assert_cmpint (gegl_node_get_bounding_box (
                       chain_append (picture_source (graph, layer, NULL), "lacquer:lava flames=60"))
                       .y,
                   <=, -75);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *fills = g_strdup_printf ("/lava/%s/fills-the-shape-from-its-gradient", kinds[i]);
      g_autofree char *heat = g_strdup_printf ("/lava/%s/heat-and-brightness", kinds[i]);
      g_autofree char *moves = g_strdup_printf ("/lava/%s/time-and-seed", kinds[i]);

      g_test_add_data_func (fills, kinds[i], test_fills_the_shape_from_its_gradient);
      g_test_add_data_func (heat, kinds[i], test_heat_and_brightness);
      g_test_add_data_func (moves, kinds[i], test_time_and_seed);
    }
  g_test_add_func ("/lava/flows-in-its-direction", test_flows_in_its_direction);
  g_test_add_func ("/lava/fire-burns-from-the-foot-of-the-paint", test_fire_burns_from_the_foot_of_the_paint);
  g_test_add_func ("/lava/blends-with-the-layer", test_blends_with_the_layer);
  g_test_add_func ("/lava/flames", test_flames);
  return g_test_run ();
}

#include <math.h>

#include "support/draw.h"

#define PLAIN "lacquer:light-shafts color=#ffffff exposure=1 streaks=0 veil=1"

typedef struct
{
  const char *name;
  int width, height;
  gboolean is_silhouette;
  double light_x, light_y, radius, density, decay, weight;
} Scene;

/* The last is large enough to be traced at a coarser level. */
static const Scene scenes[] = {
  { "bright", 240, 160, FALSE, 0.5, 0.3, 0.4, 0.9, 0.2, 1 },
  { "short", 240, 160, FALSE, 0.1, 0.9, 10, 0.15, 0, 0.5 },
  { "full-length", 240, 160, FALSE, 0.8, 0.5, 1, 1, 1, 2 },
  { "light-outside", 240, 160, FALSE, -0.5, 1.4, 10, 0.6, 0.1, 3 },
  { "silhouette", 240, 160, TRUE, 0.45, 0.55, 0.3, 0.8, 0.2, 1 },
  { "silhouette-outside", 240, 160, TRUE, 1.3, -0.2, 1, 0.5, 0.5, 0.5 },
  { "large", 800, 400, FALSE, 0.05, 0.5, 1, 0.7, 0.1, 2 },
};

/* Discs with soft edges, from 0 outside to 1 inside; x and y are shares of the box. */
static double
discs (const Scene *scene, double x, double y)
{
  static const double centers[][2] = { { 0.3, 0.35 }, { 0.55, 0.7 }, { 0.7, 0.3 } };
  double cover = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (centers); i++)
    cover +=
        CLAMP (3 - 20 * hypot ((x - centers[i][0]) * scene->width / scene->height, y - centers[i][1]), 0, 1);
  return cover;
}

/* Bilinear; x and y are shares of the box. */
static double
alpha_at (const Picture *layer, double x, double y)
{
  double u = x * layer->width - 0.5, v = y * layer->height - 0.5, sum = 0;

  for (int row = MAX ((int) floor (v), 0); row < MIN (v + 1, layer->height); row++)
    for (int column = MAX ((int) floor (u), 0); column < MIN (u + 1, layer->width); column++)
      sum += picture_at (layer, column, row)[3] * (1 - fabs (u - column)) * (1 - fabs (v - row));
  return sum;
}

/* The light in the air at a pixel, by marching towards the lamp in small steps. */
static double
march (const Scene *scene, const Picture *layer, int column, int row)
{
  double x = (column + 0.5) / scene->width - scene->light_x, y = (row + 0.5) / scene->height - scene->light_y;
  double away = hypot (x, y * scene->height / scene->width), sum = 0, total = 0;

  for (int step = 0; step < 1000; step++)
    {
      double share = 1 - scene->density * (step + 0.5) / 1000, weight = pow (share, 6 * scene->decay);
      double cover = alpha_at (layer, scene->light_x + share * x, scene->light_y + share * y);

      sum +=
          weight * (scene->is_silhouette ? 1 - cover : cover) * exp2 (-pow (share * away / scene->radius, 2));
      total += weight;
    }
  return 1 - exp2 (-3 * scene->weight * sum / total);
}

static Picture *
paint_discs (const Scene *scene)
{
  Picture *layer = picture_new_filled (scene->width, scene->height, "#ffffff");

  for (int y = 0; y < scene->height; y++)
    for (int x = 0; x < scene->width; x++)
      picture_at (layer, x, y)[3] =
          (float) discs (scene, (x + 0.5) / scene->width, (y + 0.5) / scene->height);
  return layer;
}

/* The margin keeps the border, where rays die out, away from the box. */
static char *
scene_chain (const Scene *scene)
{
  return g_strdup_printf (
      PLAIN " source=%s light-x=%g light-y=%g radius=%g density=%g decay=%g weight=%g margin=%d",
      scene->is_silhouette ? "silhouette" : "bright", scene->light_x, scene->light_y, scene->radius,
      scene->density, scene->decay, scene->weight, scene->width * 6 / 5);
}

/* Between the discs, the alpha is the rays' brightness. */
static void
test_matches_ray_marching (gconstpointer data)
{
  const Scene *scene = data;
  g_autoptr (Picture) layer = paint_discs (scene);
  g_autofree char *chain = scene_chain (scene);
  g_autoptr (Picture) result = picture_filter (layer, "%s", chain);
  double squares = 0, worst = 0, brightest = 0;
  int count = 0;

  for (int y = 0; y < scene->height; y += scene->height / 30)
    for (int x = 0; x < scene->width; x += scene->width / 40)
      if (picture_at (layer, x, y)[3] == 0)
        {
          double expected = 255 * march (scene, layer, x, y),
                 error = 255 * picture_at (result, x, y)[3] - expected;

          squares += error * error;
          worst = MAX (worst, fabs (error));
          brightest = MAX (brightest, expected);
          count++;
        }
  g_test_message ("%.2f levels rms, %.2f at worst", sqrt (squares / count), worst);
  g_assert_cmpfloat (brightest, >, 50);
  g_assert_cmpfloat (sqrt (squares / count), <, 0.2);
  g_assert_cmpfloat (worst, <, 2);
}

static void
test_pieces_equal_the_whole (gconstpointer data)
{
  const Scene *scene = data;
  g_autoptr (Picture) layer = paint_discs (scene);
  g_autofree char *chain = scene_chain (scene);
  g_autoptr (Picture) whole = picture_filter (layer, "%s streaks=1", chain);
  g_autofree char *streaked = g_strconcat (chain, " streaks=1", NULL);
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglNode *node = chain_append (picture_source (graph, layer, NULL), streaked);

  for (int i = 0; i < 40; i++)
    {
      int x = i * 977 % scene->width, y = i * 331 % scene->height;
      float pixel[4];

      gegl_node_blit (node, 1, GEGL_RECTANGLE (x, y, 1, 1), babl_format (PICTURE_FORMAT), pixel,
                      GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
      g_assert_cmpfloat (pixel_difference (pixel, picture_at (whole, x, y)), ==, 0);
    }
}

/* A sampled blur would repeat a thin line at intervals. Here its light only ever falls, and never jumps. */
static void
test_no_stepping_at_any_length (void)
{
  static const int widths[] = { 300, 1200, 6000 };

  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      int width = widths[i], line = width / 10;
      g_autoptr (Picture) layer = picture_new_filled (width, 65, "#000000");

      picture_paint (layer, "#ffffff", shape_box, line - 0.5, -1, line + width / 150.0 - 0.5, 66);

      g_autoptr (Picture) result = picture_filter (
          layer, PLAIN " light-x=0 light-y=0.5 radius=10 density=1 decay=0 threshold=0 weight=5");

      for (int x = 2 * line; x < width - 2; x++)
        {
          float here = picture_at (result, x, 32)[0], fall = here - picture_at (result, x + 1, 32)[0];

          /* It falls as 1 / x. */
          g_assert_cmpfloat (fall, >, 0);
          g_assert_cmpfloat (fall, <, 1.5 * here / x);
        }
    }
}

static float
light_behind (const char *dim, const char *bright, const char *settings)
{
  g_autoptr (Picture) layer = picture_new_filled (200, 200, "#000000");

  picture_paint (layer, bright, shape_disc, 150, 100, 20);
  picture_paint (layer, dim, shape_disc, 60, 100, 20);

  g_autoptr (Picture) result = picture_filter (layer, PLAIN " light-y=0.5 %s", settings);

  g_assert_cmpfloat (picture_at (result, 180, 100)[0], >, 0.2);
  return picture_at (result, 30, 100)[0];
}

static void
test_threshold_follows_the_brightest_area (void)
{
  g_assert_cmpfloat (light_behind ("#606060", "#ffffff", ""), <, 0.002);
  g_assert_cmpfloat (light_behind ("#606060", "#ffffff", "threshold=0"), >, 0.1);
  g_assert_cmpfloat (light_behind ("#606060", "#606060", ""), >, 0.2);
}

static void
test_rays_take_both_colors (void)
{
  g_autoptr (Picture) layer = picture_new_filled (100, 100, "#000000");

  picture_paint (layer, "#ffff00", shape_disc, 50, 30, 15);

  g_autoptr (Picture) result = picture_filter (layer, "lacquer:light-shafts color=#00ffff streaks=0");
  const float *pixel = picture_at (result, 50, 55);

  g_assert_cmpfloat (pixel[0], <, 0.002);
  g_assert_cmpfloat (pixel[1], >, 0.3);
  g_assert_cmpfloat (pixel[2], <, 0.1 * pixel[1]);
}

/* The polar grid is cut open towards the nearest edge, so these two lights have their seams on opposite
 * sides. */
static void
test_streaks_have_no_seam (void)
{
  const char *chain = PLAIN " source=silhouette streaks=1 weight=0.3 margin=240";
  g_autoptr (Picture) layer = picture_new (200, 200);
  g_autoptr (Picture) high = picture_filter (layer, "%s light-y=0.45", chain);
  g_autoptr (Picture) low = picture_filter (layer, "%s light-y=0.55", chain);
  float least = 1, most = 0;

  for (int step = 0; step < 1000; step++)
    {
      double angle = 2 * G_PI * step / 1000;
      int x = (int) (100 + 80 * cos (angle)), y = (int) (90 + 80 * sin (angle));

      g_assert_cmpfloat (pixel_difference (picture_at (high, x, y), picture_at (low, x, y + 20)), <, 0.5);
      least = MIN (least, picture_at (high, x, y)[3]);
      most = MAX (most, picture_at (high, x, y)[3]);
    }
  g_assert_cmpfloat (most, >, 3 * least);
}

static void
test_margin_grows_the_box_and_rays_fade_at_its_edge (void)
{
  for (int margin = 0; margin <= 50; margin += 50)
    {
      g_autoptr (Picture) layer = picture_new (100, 80);
      g_autoptr (GeglNode) graph = gegl_node_new ();
      g_autofree char *chain = g_strdup_printf (PLAIN " source=silhouette radius=10 margin=%d", margin);
      GeglNode *node = chain_append (picture_source (graph, layer, NULL), chain);
      GeglRectangle box = gegl_node_get_bounding_box (node);
      g_autoptr (Picture) result = picture_from_node (node, 100 + margin, 80 + margin);

      g_assert_true (gegl_rectangle_equal_coords (&box, -margin, -margin, 100 + 2 * margin, 80 + 2 * margin));
      g_assert_cmpfloat (picture_at (result, 55, 40)[3], >, 0.8);
      g_assert_cmpfloat (picture_at (result, 99 + margin, 40)[3], <, 1 / 255.0);
    }
}

static void
test_other_effects_follow_the_layer_not_the_rays (void)
{
  g_autoptr (Picture) layer = picture_new (160, 160);

  picture_paint (layer, "#404040", shape_disc, 80, 80, 20);

  g_autoptr (Picture) result =
      picture_draw (layer, NULL,
                    "{ 'effects': [ { 'effect': 'light-shafts', 'source': 'silhouette', 'veil': 0 }, { "
                    "'effect': 'outline', 'size': 6, 'color': '#0000ff' } ] }");

  g_assert_cmpfloat (pixel_difference (picture_at (result, 80, 80), picture_at (layer, 80, 80)), <, 0.01);
  g_assert_cmpfloat (pixel_difference (picture_at (result, 103, 80), (float[]) { 0, 0, 1, 1 }), <, 0.01);
  g_assert_cmpfloat (picture_at (result, 80, 45)[0] * picture_at (result, 80, 45)[3], >, 0.4);
}

/* On an even grey, rays raise the mean. Balanced ones leave it, and still show. */
static void
test_balance_keeps_the_tones (void)
{
  g_autoptr (Picture) layer = picture_new_filled (200, 200, "#999999");

  for (int balance = 0; balance < 2; balance++)
    {
      g_autoptr (Picture) lit = picture_filter (layer, "lacquer:light-shafts balance=%d", balance);
      double rise = 0;

      for (int i = 0; i < 200 * 200; i++)
        rise += (lit->pixels[i][1] - 0.6) / (200 * 200);
      g_assert_true (balance ? fabs (rise) < 0.01 : rise > 0.1);
      g_assert_cmpfloat (picture_difference (lit, layer), >, 15);
    }
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autofree char *marching = g_strdup_printf ("/light-shafts/%s/matches-ray-marching", scenes[i].name);
      g_autofree char *pieces = g_strdup_printf ("/light-shafts/%s/pieces-equal-the-whole", scenes[i].name);

      g_test_add_data_func (marching, &scenes[i], test_matches_ray_marching);
      g_test_add_data_func (pieces, &scenes[i], test_pieces_equal_the_whole);
    }
  g_test_add_func ("/light-shafts/no-stepping-at-any-length", test_no_stepping_at_any_length);
  g_test_add_func ("/light-shafts/threshold-follows-the-brightest-area",
                   test_threshold_follows_the_brightest_area);
  g_test_add_func ("/light-shafts/rays-take-both-colors", test_rays_take_both_colors);
  g_test_add_func ("/light-shafts/streaks-have-no-seam", test_streaks_have_no_seam);
  g_test_add_func ("/light-shafts/margin-grows-the-box", test_margin_grows_the_box_and_rays_fade_at_its_edge);
  g_test_add_func ("/light-shafts/other-effects-follow-the-layer",
                   test_other_effects_follow_the_layer_not_the_rays);
  g_test_add_func ("/light-shafts/balance-keeps-the-tones", test_balance_keeps_the_tones);
  return g_test_run ();
}

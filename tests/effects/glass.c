#include <math.h>

#include "support/draw.h"

#define SIDE 300
#define PLAIN "'tint':0,'highlight':0,'shading':0"

static Picture *
draw_glass (const Picture *layer, const Picture *backdrop, const char *options)
{
  g_autofree char *json = g_strdup_printf ("{'effects':[{'effect':'glass',%s}]}", options);

  return picture_draw (layer, backdrop, json);
}

static Picture *
new_pane (void)
{
  Picture *layer = picture_new (SIDE, SIDE);

  picture_paint (layer, "#ff0000", shape_box, 49.5, 49.5, 249.5, 249.5);
  return layer;
}

/* Summing a Gaussian over pixels, instead of integrating it, takes 1/12 from its variance. */
static double
blurred_step (double position, double sigma)
{
  return sigma > 0 ? 0.5 * erfc (-position / sqrt (2 * (sigma * sigma - 1.0 / 12))) : position > 0;
}

/* A Gaussian blur of a white quarter plane is the product of two error functions. Four box filters differ
 * from it by nearly two levels along each axis. */
static void
test_frost_is_a_blur (void)
{
  static const int sigmas[] = { 0, 2, 3, 5, 12, 20 };
  g_autoptr (Picture) layer = new_pane (), backdrop = picture_new_filled (SIDE, SIDE, "#000000");

  picture_paint (backdrop, "#ffffff", shape_box, 140.5, 156.5, 999, 999);
  for (gsize i = 0; i < G_N_ELEMENTS (sigmas); i++)
    {
      g_autofree char *options = g_strdup_printf (PLAIN ",'refraction':0,'blur':%d", sigmas[i]);
      g_autoptr (Picture) seen = draw_glass (layer, backdrop, options);
      double worst = 0;

      for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
          if (picture_at (layer, x, y)[3] > 0)
            worst = MAX (worst,
                         fabs (picture_at (seen, x, y)[1]
                               - blurred_step (x - 140.5, sigmas[i]) * blurred_step (y - 156.5, sigmas[i])));
      g_test_message ("sigma %d: within %.2f levels", sigmas[i], 255 * worst);
      g_assert_cmpfloat (255 * worst, <, 4);
    }
}

static void
test_nothing_changes_outside (void)
{
  g_autoptr (Picture) layer = new_pane (), backdrop = picture_new_artwork (SIDE, SIDE);
  g_autoptr (Picture) seen = draw_glass (layer, backdrop, "'gloss':1");

  for (int i = 0; i < SIDE * SIDE; i++)
    if (layer->pixels[i][3] == 0)
      g_assert_cmpfloat (pixel_difference (seen->pixels[i], backdrop->pixels[i]), <, 0.001);
}

/* Over a ramp, a pixel's value tells where it looks. */
static void
test_rim_follows_snell (void)
{
  g_autoptr (Picture) layer = new_pane (), backdrop = picture_new_filled (SIDE, SIDE, "#000000");

  for (int i = 0; i < SIDE * SIDE; i++)
    backdrop->pixels[i][0] = backdrop->pixels[i][1] = backdrop->pixels[i][2] = (float) (i % SIDE) / SIDE;

  g_autoptr (Picture) seen =
      draw_glass (layer, backdrop, PLAIN ",'blur':0,'refraction':1,'thickness':40,'dispersion':0.5");

  for (int x = 50; x < 150; x++)
    {
      double sine = 0.97 * MAX (1 - (x - 49.5) / 40, 0), shift = 40 * tan (asin (sine) - asin (sine / 1.5));

      /* Further in, the rim eases into the flat top. */
      for (int c = 0; c < 3 && (x < 70 || x >= 90); c++)
        g_assert_cmpfloat_with_epsilon (SIDE * picture_at (seen, x, 150)[c] - x, shift * (0.8 + 0.2 * c),
                                        0.05);
    }
}

static void
test_edge_of_the_canvas_stays_frosted (void)
{
  g_autoptr (Picture) layer = picture_new_filled (SIDE, SIDE, "#ff0000"),
                      backdrop = picture_new_filled (SIDE, SIDE, "#000000");

  for (int i = 0; i < SIDE * SIDE; i += 2)
    backdrop->pixels[i][1] = 1;

  g_autoptr (Picture) seen = draw_glass (layer, backdrop, PLAIN ",'blur':10");

  for (int i = 0; i < SIDE * SIDE; i++)
    g_assert_cmpfloat (pixel_difference (seen->pixels[i], (const float[]) { 0, 0.5f, 0, 1 }), <, 1);
}

static void
test_without_a_backdrop (void)
{
  g_autoptr (Picture) layer = new_pane ();
  g_autoptr (Picture) seen = picture_filter (layer, "lacquer:glass color=#0000ff tint=0.25 angle=90");

  g_assert_cmpfloat (pixel_difference (picture_at (seen, 150, 150), (const float[]) { 0, 0, 1, 0.25f }), <,
                     0.01);
  g_assert_cmpfloat (picture_at (seen, 150, 50)[3], >, 0.8);
  g_assert_cmpfloat (picture_at (seen, 150, 50)[0], >, picture_at (seen, 50, 150)[0] + 0.2);
}

/* An empty layer wets or stirs the layers below, as if the effect were theirs. */
static void
test_empty_layers_act_below (void)
{
  static const char *const styles[] = { "{'effects':[{'effect':'rain'}]}", "{'effects':[{'effect':'haze'}]}",
                                        "{'effects':[{'effect':'haze'},{'effect':'rain'}]}" };
  g_autoptr (Picture) empty = picture_new (SIDE, SIDE), backdrop = picture_new_filled (SIDE, SIDE, "#204060");

  picture_paint (backdrop, "#ffe080", shape_bar, 150, 150, 30, 70);
  for (gsize i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autoptr (Picture) seen = picture_draw (empty, backdrop, styles[i]),
                          own = picture_draw (backdrop, NULL, styles[i]);

      g_assert_cmpfloat (picture_difference (seen, own), <, 0.01);
      g_assert_cmpfloat (picture_difference (seen, backdrop), >, 50);
    }
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/glass/frost-is-a-blur", test_frost_is_a_blur);
  g_test_add_func ("/glass/nothing-changes-outside", test_nothing_changes_outside);
  g_test_add_func ("/glass/rim-follows-snell", test_rim_follows_snell);
  g_test_add_func ("/glass/edge-of-the-canvas-stays-frosted", test_edge_of_the_canvas_stays_frosted);
  g_test_add_func ("/glass/without-a-backdrop", test_without_a_backdrop);
  g_test_add_func ("/glass/empty-layers-act-below", test_empty_layers_act_below);
  return g_test_run ();
}

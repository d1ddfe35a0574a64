#include <math.h>

#include "support/draw.h"

#define WIDTH 300
#define HEIGHT 180

static double
to_light (double encoded)
{
  return encoded <= 0.04045 ? encoded / 12.92 : pow ((encoded + 0.055) / 1.055, 2.4);
}

static double
to_encoded (double light)
{
  return light <= 0.0031308 ? light * 12.92 : 1.055 * pow (light, 1 / 2.4) - 0.055;
}

/* 1 on the ellipse that touches the picture's sides. */
static double
distance_of (int x, int y)
{
  return hypot ((x + 0.5) / (WIDTH / 2.0) - 1, (y + 0.5) / (HEIGHT / 2.0) - 1);
}

typedef double Exposure (double distance, double amount);

/* At a radius of 0.9 and a softness of 0.5. */
static double
smooth_exposure (double distance, double amount)
{
  double t = CLAMP ((distance - 0.45) / 0.9, 0, 1);

  return pow (1 - amount * t * t * (3 - 2 * t), 2.4);
}

static double
natural_exposure (double distance, double amount)
{
  return pow (cos (atan (amount * distance / 0.9)), amount > 0 ? 4 : -4);
}

/* The color has a channel in sRGB's toe, one that darkens into it, and a bright one. */
static void
check_formula (const char *falloff, Exposure *exposure)
{
  static const double amounts[] = { 0.3, 1, -0.6 };
  g_autoptr (Picture) layer = picture_new_filled (WIDTH, HEIGHT, "#0628c8");

  for (guint k = 0; k < G_N_ELEMENTS (amounts); k++)
    {
      g_autoptr (Picture) result =
          picture_filter (layer, "lacquer:vignette falloff=%s amount=%g radius=0.9 softness=0.5 dither=false",
                          falloff, amounts[k]);

      for (int i = 0; i < WIDTH * HEIGHT; i++)
        for (int c = 0; c < 3; c++)
          {
            double light =
                to_light (layer->pixels[i][c]) * exposure (distance_of (i % WIDTH, i / WIDTH), amounts[k]);

            g_assert_cmpfloat_with_epsilon (result->pixels[i][c], to_encoded (light), 0.05 / 255);
          }
    }
}

static void
test_smooth_formula (void)
{
  check_formula ("smooth", smooth_exposure);
}

static void
test_natural_formula (void)
{
  check_formula ("natural", natural_exposure);
}

/* The largest error, in levels, of the mean of a thin ring of an 8-bit gray field under a faint vignette. */
static double
worst_ring (const char *dither)
{
  enum
  {
    N_RINGS = 40
  };
  g_autoptr (Picture) layer = picture_new_filled (WIDTH, HEIGHT, "#808080");
  g_autoptr (GeglNode) graph = gegl_node_new ();
  g_autofree char *chain =
      g_strconcat ("lacquer:vignette amount=0.03 radius=0.9 softness=0.5 ", dither, NULL);
  g_autoptr (Picture) result =
      picture_from_node (chain_append (picture_source (graph, layer, "R'G'B'A u8"), chain), WIDTH, HEIGHT);
  double errors[N_RINGS] = { 0 }, counts[N_RINGS] = { 0 }, worst = 0;

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    {
      double distance = distance_of (i % WIDTH, i / WIDTH);
      int ring = (int) floor ((distance - 0.45) / 0.8 * N_RINGS);

      if (ring < 0 || ring >= N_RINGS)
        continue;
      errors[ring] += round (255.0 * result->pixels[i][1])
                      - 255 * to_encoded (to_light (128 / 255.0) * smooth_exposure (distance, 0.03));
      counts[ring]++;
    }
  for (int ring = 0; ring < N_RINGS; ring++)
    worst = MAX (worst, fabs (errors[ring] / counts[ring]));
  return worst;
}

static void
test_no_rings (void)
{
  g_assert_cmpfloat (worst_ring ("dither=false"), >, 0.3);
  g_assert_cmpfloat (worst_ring (""), <, 0.06);
}

static void
test_center_and_alpha_stay (void)
{
  g_autoptr (Picture) layer = picture_new (WIDTH, HEIGHT);

  picture_paint (layer, "#e0903080", shape_bar, 150, 90, 30, 60);
  picture_paint (layer, "#3060c0", shape_disc, 150, 90, 50);

  g_autoptr (Picture) result =
      picture_filter (layer, "lacquer:vignette amount=1 color=#ff0000 desaturation=1");

  g_assert_cmpfloat (picture_difference (layer, result), >, 30);
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    {
      g_assert_cmpfloat (result->pixels[i][3], ==, layer->pixels[i][3]);
      if (distance_of (i % WIDTH, i / WIDTH) < 0.4)
        g_assert_cmpfloat (pixel_difference (result->pixels[i], layer->pixels[i]), <, 0.001);
    }
}

/* Whether a hard black vignette with these properties leaves a pixel of a white picture lit. */
static gboolean
is_lit (const char *properties, int x, int y)
{
  g_autoptr (Picture) layer = picture_new_filled (WIDTH, HEIGHT, "#ffffff");
  g_autoptr (Picture) result = picture_filter (layer, "lacquer:vignette amount=1 softness=0 %s", properties);

  return picture_at (result, x, y)[0] > 0.5;
}

static void
test_shape (void)
{
  g_assert_false (is_lit ("radius=1", 20, 12));
  g_assert_true (is_lit ("radius=1 roundness=-1", 20, 12));

  /* The circle's radius is half of hypot (150, 90) / sqrt 2, or 61.8. */
  g_assert_true (is_lit ("radius=0.5 roundness=1", 210, 90));
  g_assert_false (is_lit ("radius=0.5 roundness=1", 213, 90));
  g_assert_true (is_lit ("radius=0.5 roundness=1", 150, 150));
  g_assert_false (is_lit ("radius=0.5 roundness=1", 150, 153));

  /* Anticlockwise: the long axis points up to the right. */
  g_assert_true (is_lit ("radius=0.5 rotation=45", 198, 42));
  g_assert_false (is_lit ("radius=0.5 rotation=45", 198, 138));

  g_assert_true (is_lit ("radius=0.1 center-x=0.1 center-y=0.9", 30, 162));
  g_assert_false (is_lit ("radius=0.1 center-x=0.1 center-y=0.9", 150, 90));
}

static void
test_color_and_desaturation (void)
{
  g_autoptr (Picture) layer = picture_new_filled (WIDTH, HEIGHT, "#c04020");
  g_autoptr (Picture) blue = picture_new_filled (1, 1, "#2050f0");
  g_autoptr (Picture) tinted =
      picture_filter (layer, "lacquer:vignette amount=1 radius=0.5 color=#2050f0 dither=false");
  g_autoptr (Picture) gray = picture_filter (layer, "lacquer:vignette amount=0 radius=0.5 desaturation=1");

  g_assert_cmpfloat (pixel_difference (tinted->pixels[0], blue->pixels[0]), <, 0.05);
  g_assert_cmpfloat_with_epsilon (gray->pixels[0][0], gray->pixels[0][2], 1e-5);
  g_assert_cmpfloat_with_epsilon (to_light (gray->pixels[0][1]),
                                  0.2126 * to_light (0xc0 / 255.0) + 0.7152 * to_light (0x40 / 255.0), 0.02);
}

/* The top row runs from black to white, and lies wholly in the vignette. */
static void
test_highlights (void)
{
  g_autoptr (Picture) layer = picture_new_filled (WIDTH, HEIGHT, "#000000");

  for (int x = 0; x < WIDTH; x++)
    for (int c = 0; c < 3; c++)
      layer->pixels[x][c] = (float) x / (WIDTH - 1);
  for (int sign = -1; sign <= 1; sign += 2)
    {
      g_autoptr (Picture) result = picture_filter (
          layer, "lacquer:vignette amount=%g radius=0.3 highlights=1 dither=false", 0.7 * sign);

      g_assert_cmpfloat_with_epsilon (result->pixels[WIDTH - 1][0], 1, 1e-4);
      g_assert_cmpfloat (sign * (layer->pixels[WIDTH / 3][0] - result->pixels[WIDTH / 3][0]), >, 0.1);
      for (int x = 1; x < WIDTH; x++)
        g_assert_cmpfloat (result->pixels[x][0], >, result->pixels[x - 1][0]);
    }
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/vignette/smooth-formula", test_smooth_formula);
  g_test_add_func ("/vignette/natural-formula", test_natural_formula);
  g_test_add_func ("/vignette/no-rings", test_no_rings);
  g_test_add_func ("/vignette/center-and-alpha-stay", test_center_and_alpha_stay);
  g_test_add_func ("/vignette/shape", test_shape);
  g_test_add_func ("/vignette/color-and-desaturation", test_color_and_desaturation);
  g_test_add_func ("/vignette/highlights", test_highlights);
  return g_test_run ();
}

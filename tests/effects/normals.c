#include <math.h>

#include "support/draw.h"

/* The angle in degrees between a normal map's pixel and the direction (x, y, z), with y up. */
static double
angle_to (const float *pixel, double x, double y, double z)
{
  double dot = (2 * pixel[0] - 1) * x + (2 * pixel[1] - 1) * y + (2 * pixel[2] - 1) * z;

  return acos (MIN (dot / hypot (hypot (x, y), z), 1)) * 180 / G_PI;
}

/* The worst such angle against a hemisphere, away from its very edge. */
static double
error_from_sphere (const Picture *map, double center_x, double center_y, double radius)
{
  double worst = 0;

  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      {
        double away = hypot (x - center_x, y - center_y);

        if (away < 0.9 * radius)
          worst = fmax (worst, angle_to (picture_at (map, x, y), x - center_x, center_y - y,
                                         sqrt (radius * radius - away * away)));
      }
  return worst;
}

/* Each is inflated by itself, however near the others are and whatever its opacity. */
static void
test_discs_become_spheres (void)
{
  g_autoptr (Picture) art = picture_new (460, 210);

  picture_paint (art, "#ff0000", shape_disc, 102.3, 104.6, 100);
  picture_paint (art, "#00ff00", shape_disc, 266, 110, 60);
  picture_paint (art, "#0000ff66", shape_disc, 400, 110, 56);

  g_autoptr (Picture) map = picture_filter (art, "lacquer:normals");

  g_assert_cmpfloat (error_from_sphere (map, 102.3, 104.6, 100), <, 2);
  g_assert_cmpfloat (error_from_sphere (map, 266, 110, 60), <, 2);
  g_assert_cmpfloat (error_from_sphere (map, 400, 110, 56), <, 2);
  for (int i = 0; i < 460 * 210; i++)
    g_assert_cmpfloat (map->pixels[i][3], ==, art->pixels[i][3]);
  g_assert_cmpfloat (angle_to (picture_at (map, 0, 0), 0, 0, 1), <, 0.1);
}

/* Across a bar of half-width w the height is sqrt (2 (w^2 - t^2)), which has no crease at t = 0. */
static void
test_no_crease (void)
{
  g_autoptr (Picture) art = picture_new (400, 300);
  double across_x = -sin (G_PI / 9), across_y = cos (G_PI / 9);

  picture_paint (art, "#ffffff", shape_bar, 200, 150, 20, 60);

  g_autoptr (Picture) map = picture_filter (art, "lacquer:normals depth=0.5");

  for (int y = 125; y <= 175; y++)
    {
      double t = (150 - y) * across_y;

      g_assert_cmpfloat (
          angle_to (picture_at (map, 200, y), t * across_x, t * across_y, sqrt (2 * (30 * 30 - t * t))), <,
          2);
    }
}

#define PERIOD 64

/* A height of sin (x) + sin (y), one period across. */
static Picture *
waves (void)
{
  Picture *picture = picture_new_filled (PERIOD, PERIOD, "#000000");

  for (int y = 0; y < PERIOD; y++)
    for (int x = 0; x < PERIOD; x++)
      for (int c = 0; c < 3; c++)
        picture_at (picture, x, y)[c] =
            (float) (0.5 + 0.25 * (sin (2 * G_PI * x / PERIOD) + sin (2 * G_PI * y / PERIOD)));
  return picture;
}

static void
test_brightness_wraps (void)
{
  g_autoptr (Picture) art = waves ();
  g_autoptr (Picture) opengl = picture_filter (art, "lacquer:normals surface=brightness height=30 wrap=true");
  g_autoptr (Picture) directx =
      picture_filter (art, "lacquer:normals surface=brightness height=30 wrap=true convention=directx");
  double steepest = 30 * 0.25 * 2 * G_PI / PERIOD;

  for (int y = 0; y < PERIOD; y++)
    for (int x = 0; x < PERIOD; x++)
      {
        double right = steepest * cos (2 * G_PI * x / PERIOD), down = steepest * cos (2 * G_PI * y / PERIOD);

        g_assert_cmpfloat (angle_to (picture_at (opengl, x, y), -right, down, 1), <, 0.3);
        g_assert_cmpfloat (angle_to (picture_at (directx, x, y), -right, -down, 1), <, 0.3);
      }
}

/* A disc that the tile's corner cuts in four has the normals of a whole one. */
static void
test_shape_wraps (void)
{
  g_autoptr (Picture) whole = picture_new (100, 100), cut = picture_new (100, 100),
                      opaque = picture_new_filled (100, 70, "#ffffff");

  picture_paint (whole, "#ffffff", shape_disc, 50, 50, 30);
  for (int corner = 0; corner < 4; corner++)
    picture_paint (cut, "#ffffff", shape_disc, corner & 1 ? 100 : 0, corner & 2 ? 100 : 0, 30);

  g_autoptr (Picture) expected = picture_filter (whole, "lacquer:normals wrap=true"),
                      map = picture_filter (cut, "lacquer:normals wrap=true");
  g_autoptr (Picture) flat = picture_filter (opaque, "lacquer:normals wrap=true");

  g_assert_cmpfloat (angle_to (picture_at (map, 20, 0), 0, 0, 1), >, 25);
  for (int y = 0; y < 100; y++)
    for (int x = 0; x < 100; x++)
      g_assert_cmpfloat (
          pixel_difference (picture_at (map, x, y), picture_at (expected, (x + 50) % 100, (y + 50) % 100)), <,
          2);
  for (int i = 0; i < 100 * 70; i++)
    g_assert_cmpfloat (angle_to (flat->pixels[i], 0, 0, 1), <, 0.3);
}

static void
test_mix_adds_slopes (void)
{
  g_autoptr (Picture) art = waves ();
  g_autoptr (Picture) shape = picture_filter (art, "lacquer:normals"),
                      detail = picture_filter (art, "lacquer:normals surface=brightness");
  g_autoptr (Picture) both = picture_filter (art, "lacquer:normals surface=mix");

  for (int i = 0; i < PERIOD * PERIOD; i++)
    {
      const float *a = shape->pixels[i], *b = detail->pixels[i];

      g_assert_cmpfloat (angle_to (both->pixels[i], (a[0] - 0.5) / (a[2] - 0.5) + (b[0] - 0.5) / (b[2] - 0.5),
                                   (a[1] - 0.5) / (a[2] - 0.5) + (b[1] - 0.5) / (b[2] - 0.5), 1),
                         <, 0.1);
    }
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/normals/discs-become-spheres", test_discs_become_spheres);
  g_test_add_func ("/normals/no-crease", test_no_crease);
  g_test_add_func ("/normals/brightness-wraps", test_brightness_wraps);
  g_test_add_func ("/normals/shape-wraps", test_shape_wraps);
  g_test_add_func ("/normals/mix-adds-slopes", test_mix_adds_slopes);
  return g_test_run ();
}

/* Runs each example graph through the `gegl` command, as the manual says to. */
#include <glib/gstdio.h>
#include <math.h>

#include "support/draw.h"

#define SIZE 160
#define CENTER 79.5
#define RADIUS 70

/* The graph finds `extra`, if there is one, under `extra_name` beside its input. */
static Picture *
run_graph (const char *name, const Picture *input, const char *extra_name, const Picture *extra)
{
  g_autofree char *folder = g_dir_make_tmp ("lacquer-graph-XXXXXX", NULL);
  g_autofree char *graph = g_build_filename (g_getenv ("LACQUER_PROJECT"), "data", "graphs", name, NULL);
  const char *names[] = { "in.png", "out.png", extra_name };
  const char *command[] = { "sh", "-c", "gegl in.png -o out.png -- $(cat \"$0\")", graph, NULL };
  g_autofree char *complaints = NULL;
  char *paths[3];

  for (int i = 0; i < 3; i++)
    paths[i] = g_build_filename (folder, names[i] ? names[i] : "unused", NULL);
  picture_save (input, paths[0]);
  if (extra)
    picture_save (extra, paths[2]);
  g_assert_true (g_spawn_sync (folder, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               &complaints, NULL, NULL));
  g_assert_null (strstr (complaints, "Error"));

  Picture *result = picture_load (paths[1]);

  g_assert_cmpint (result->width, ==, input->width);
  g_assert_cmpint (result->height, ==, input->height);
  for (int i = 0; i < 3; i++)
    {
      g_remove (paths[i]);
      g_free (paths[i]);
    }
  g_rmdir (folder);
  return result;
}

/* Stripes, whose left half is near and right half far. */
static void
test_depth_of_field (void)
{
  g_autoptr (Picture) stripes = picture_new_filled (SIZE, SIZE, "#000000"),
                      depth = picture_new_filled (SIZE, SIZE, "#000000");

  for (int y = 0; y < SIZE; y += 4)
    picture_paint (stripes, "#ffffff", shape_box, -1, y - 0.5, SIZE, y + 1.5);
  picture_paint (depth, "#ffffff", shape_box, -1, -1, CENTER, SIZE);

  g_autoptr (Picture) result = run_graph ("depth-of-field.chain", stripes, "depth.png", depth);

  g_assert_cmpfloat (picture_at (result, 55, 80)[1] - picture_at (result, 55, 82)[1], >, 0.9);
  /* Half the light is 0.735 in sRGB. */
  for (int y = 80; y < 84; y++)
    g_assert_cmpfloat_with_epsilon (picture_at (result, 104, y)[1], 0.735, 0.04);
  g_assert_cmpfloat (picture_at (result, 2, 0)[1], <, 0.9);
}

static void
test_pixel_toon (void)
{
  g_autoptr (Picture) disc = picture_new (SIZE, SIZE);

  picture_paint (disc, "#ffffff", shape_disc, CENTER, CENTER, RADIUS);

  g_autoptr (Picture) result = run_graph ("pixel-toon.chain", disc, NULL, NULL);

  for (int y = 0; y < SIZE; y++)
    for (int x = 0; x < SIZE; x++)
      {
        const float *pixel = picture_at (result, x, y);

        g_assert_cmpfloat (pixel_difference (pixel, picture_at (result, x & ~3, y & ~3)), <, 0.01);
        for (int c = 0; c < 3 && pixel[3] == 1; c++)
          g_assert_cmpfloat_with_epsilon (6 * pixel[c], roundf (6 * pixel[c]), 0.03);
      }
  g_assert_cmpfloat (picture_at (result, 60, 60)[1], >, 0.99);
  g_assert_cmpfloat_with_epsilon (picture_at (result, 120, 120)[1], 0.5, 0.2);
}

static double
linear (double value)
{
  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

/* A flat normal map, so the light is the sine of the lamp's altitude. */
static void
test_lit_sprite (void)
{
  g_autoptr (Picture) sprite = picture_new (SIZE, SIZE), normals = picture_new_filled (SIZE, SIZE, "#8080ff");

  picture_paint (sprite, "#cc8844", shape_disc, CENTER, CENTER, RADIUS);

  g_autoptr (Picture) result = run_graph ("lit-sprite.chain", sprite, "normals.png", normals);

  for (int y = 0; y < SIZE; y++)
    for (int x = 0; x < SIZE; x++)
      {
        const float *pixel = picture_at (result, x, y);
        double light = 0.6 * SIZE / hypot (0.6 * SIZE, hypot (x + 0.5 - 0.1 * SIZE, y + 0.5 - 0.1 * SIZE));

        g_assert_cmpfloat_with_epsilon (pixel[3], picture_at (sprite, x, y)[3], 0.002);
        if (pixel[3] == 1)
          g_assert_cmpfloat_with_epsilon (
              linear (pixel[0]), linear (0.8) * linear ((0x30 + light * (0xff - 0x30)) / 255), 0.008);
      }
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/graphs/depth-of-field", test_depth_of_field);
  g_test_add_func ("/graphs/pixel-toon", test_pixel_toon);
  g_test_add_func ("/graphs/lit-sprite", test_lit_sprite);
  return g_test_run ();
}

#include <math.h>
#include <stdlib.h>

#include "support/draw.h"

#define SIZE 220
#define RADIUS 100
#define CENTER 109.5

/* The light comes from the right, so N.L is 0.6 x + 0.8 z. */
#define FROM_RIGHT "angle=0 altitude=53.130102"
#define GREY_RAMP "ramp=#000,#fff"

static Picture *
disc (const char *color)
{
  Picture *picture = picture_new (SIZE, SIZE);

  picture_paint (picture, color, shape_disc, CENTER, CENTER, RADIUS);
  return picture;
}

/* The normal of the sphere behind that disc, with y up. Returns FALSE outside it. */
static gboolean
sphere_normal (int x, int y, double *normal)
{
  normal[0] = (x - CENTER) / RADIUS;
  normal[1] = (CENTER - y) / RADIUS;
  normal[2] = sqrt (MAX (1 - normal[0] * normal[0] - normal[1] * normal[1], 0));
  return normal[2] > 0;
}

#define EACH_ON_SPHERE(x, y, normal)                                                                         \
  for (int (y) = 0; (y) < SIZE; (y)++)                                                                       \
    for (int (x) = 0; (x) < SIZE; (x)++)                                                                     \
      if (sphere_normal (x, y, normal))

static Picture *
sphere_normal_map (void)
{
  Picture *map = picture_new (SIZE, SIZE);
  double normal[3];

  EACH_ON_SPHERE (x, y, normal)
  for (int c = 0; c < 4; c++)
    picture_at (map, x, y)[c] = c < 3 ? (float) (0.5 + 0.5 * normal[c]) : 1;
  return map;
}

static int
descending (const void *a, const void *b)
{
  return *(const int *) b - *(const int *) a;
}

/* The shares of the opaque pixels that the commonest 8-bit color has, and the `count` commonest together. */
static void
count_tones (const Picture *picture, int count, double *commonest, double *together)
{
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  g_autofree int *counts = g_new0 (int, (gsize) picture->width * picture->height + count);
  int total = 0;

  for (int i = 0; i < picture->width * picture->height; i++)
    {
      const float *pixel = picture->pixels[i];
      gpointer tone = GINT_TO_POINTER (lroundf (255 * pixel[0]) << 16 | lroundf (255 * pixel[1]) << 8
                                       | lroundf (255 * pixel[2]));

      if (pixel[3] < 1)
        continue;
      if (!g_hash_table_contains (places, tone))
        g_hash_table_insert (places, tone, &counts[g_hash_table_size (places)]);
      ++*(int *) g_hash_table_lookup (places, tone);
      total++;
    }
  qsort (counts, g_hash_table_size (places), sizeof *counts, descending);
  *commonest = (double) counts[0] / total;
  *together = 0;
  for (int i = 0; i < count; i++)
    *together += (double) counts[i] / total;
}

static void
test_flat_tones (void)
{
  g_autoptr (Picture) red = disc ("#ff0000"), opaque = picture_new_filled (SIZE, SIZE / 2, "#ff0000");
  const Picture *layers[] = { red, opaque };

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      g_autoptr (Picture) shaded = picture_filter (layers[i], "lacquer:toon bands=3");
      double commonest, five;

      count_tones (shaded, 5, &commonest, &five);
      g_test_message ("commonest tone %.3f, five tones %.3f", commonest, five);
      g_assert_cmpfloat (five, >=, 0.85);
      g_assert_cmpfloat (commonest, <=, 0.8);
      for (int k = 0; k < shaded->width * shaded->height; k++)
        g_assert_cmpfloat (shaded->pixels[k][3], ==, layers[i]->pixels[k][3]);
    }
}

/* On a sphere lit from the viewer, N.L is 1/2 on a circle. Each pixel near it must have that circle's
 * coverage. */
static void
test_smooth_band_edges (void)
{
  static const char *const shadings[] = { "bands=2 shadow-level=0", "ramp=#000@0@50%,#fff@50%@100%" };
  g_autoptr (Picture) white = disc ("#ffffff");
  double normal[3];

  for (gsize i = 0; i < G_N_ELEMENTS (shadings); i++)
    {
      g_autoptr (Picture) shaded =
          picture_filter (white, "lacquer:toon ink=false depth=1 altitude=90 %s", shadings[i]);
      double area = 0;

      EACH_ON_SPHERE (x, y, normal)
      area += normal[2] > 0.3 ? picture_at (shaded, x, y)[0] : 0;

      double radius = sqrt (area / G_PI);

      g_assert_cmpfloat_with_epsilon (radius, RADIUS * sqrt (0.75), 1);
      EACH_ON_SPHERE (x, y, normal)
      if (normal[2] > 0.3)
        g_assert_cmpfloat_with_epsilon (picture_at (shaded, x, y)[0],
                                        CLAMP (radius + 0.5 - hypot (x - CENTER, y - CENTER), 0, 1), 0.3);
    }
}

static void
test_softness (void)
{
  g_autoptr (Picture) map = sphere_normal_map ();
  g_autoptr (Picture) shaded = picture_filter (
      map, "lacquer:toon surface=normal-map ink=false altitude=90 bands=2 shadow-level=0 softness=0.5");
  double normal[3];

  EACH_ON_SPHERE (x, y, normal)
  if (normal[2] > 0.3)
    g_assert_cmpfloat_with_epsilon (picture_at (shaded, x, y)[1], CLAMP (0.5 + (normal[2] - 0.5) * 4, 0, 1),
                                    1 / 255.0);
}

static void
test_shadows_are_tinted (void)
{
  g_autoptr (Picture) white = disc ("#ffffff"), red = disc ("#ff0000");
  g_autoptr (Picture) cool = picture_filter (white, "lacquer:toon " FROM_RIGHT),
                      crimson = picture_filter (red, "lacquer:toon " FROM_RIGHT);
  g_autoptr (Picture) grey =
      picture_filter (white, "lacquer:toon bands=2 shadow-color=#808080 shadow-level=0.4 " FROM_RIGHT);
  const float *shadow = picture_at (cool, 18, 110);

  g_assert_cmpfloat (shadow[2], >, shadow[1] + 0.1);
  g_assert_cmpfloat (picture_at (crimson, 18, 110)[2], >, 0.05);
  g_assert_cmpfloat (pixel_difference (picture_at (grey, 18, 110), (float[]) { 0.4f, 0.4f, 0.4f, 1 }), <,
                     0.5);
  g_assert_cmpfloat (pixel_difference (picture_at (crimson, 170, 110), picture_at (red, 170, 110)), <, 0.01);
}

static void
test_no_craters (void)
{
  g_autoptr (Picture) plain = disc ("#ffc933"),
                      expected = picture_filter (plain, "lacquer:toon ink=false " GREY_RAMP);

  for (int is_painted = 0; is_painted < 2; is_painted++)
    for (int radius = 2; radius <= 14; radius += 6)
      {
        g_autoptr (Picture) face = disc ("#ffc933"), holes = picture_new (SIZE, SIZE);

        picture_paint (is_painted ? face : holes, "#000000", shape_disc, 75, 85, radius);
        picture_paint (is_painted ? face : holes, "#000000", shape_disc, 145, 85, radius);
        for (int k = 0; k < SIZE * SIZE; k++)
          face->pixels[k][3] -= holes->pixels[k][3];

        g_autoptr (Picture) shaded = picture_filter (face, "lacquer:toon ink=false " GREY_RAMP);

        for (int k = 0; k < SIZE * SIZE; k++)
          if (face->pixels[k][3] == 1)
            g_assert_cmpfloat (pixel_difference (shaded->pixels[k], expected->pixels[k]), <, 1);
      }
}

static void
test_ramp_is_n_dot_l (void)
{
  g_autoptr (Picture) map = sphere_normal_map ();
  g_autoptr (Picture) lit = picture_filter (
      map, "lacquer:toon surface=normal-map ink=false angle=90 altitude=53.130102 " GREY_RAMP);
  g_autoptr (Picture) flipped =
      picture_filter (map, "lacquer:toon surface=normal-map ink=false convention=directx bias=0.1 angle=90 "
                           "altitude=53.130102 " GREY_RAMP);
  g_autoptr (Picture) lamp =
      picture_filter (map, "lacquer:toon surface=normal-map ink=false point-light=true light-x=0.25 "
                           "light-y=0.1 light-height=0.5 " GREY_RAMP);
  double n[3], worst = 0;

  EACH_ON_SPHERE (x, y, n)
  {
    double to[] = { 0.25 * SIZE - 0.5 - x, y - (0.1 * SIZE - 0.5), 0.5 * SIZE };
    double facing = (n[0] * to[0] + n[1] * to[1] + n[2] * to[2]) / hypot (hypot (to[0], to[1]), to[2]);

    worst = MAX (worst, fabs (picture_at (lit, x, y)[0] - MAX (0.6 * n[1] + 0.8 * n[2], 0)));
    worst = MAX (worst, fabs (picture_at (flipped, x, y)[0] - CLAMP (0.1 - 0.6 * n[1] + 0.8 * n[2], 0, 1)));
    worst = MAX (worst, fabs (picture_at (lamp, x, y)[0] - MAX (facing, 0)));
  }
  g_test_message ("%.3f levels from N.L", 255 * worst);
  g_assert_cmpfloat (255 * worst, <, 1);
}

static void
test_ramp_ends (void)
{
  g_autoptr (Picture) flat = picture_new_filled (8, 8, "#8080ff"),
                      first = picture_new_filled (8, 8, "#123456"),
                      last = picture_new_filled (8, 8, "#fedcba");
  const char *chain =
      "lacquer:toon surface=normal-map ink=false softness=1 ramp=#123456,#f00@1%,#0f0@99%,#fedcba";
  g_autoptr (Picture) dark = picture_filter (flat, "%s altitude=0", chain),
                      bright = picture_filter (flat, "%s altitude=90", chain);

  g_assert_cmpfloat (picture_difference (dark, first), <, 0.01);
  g_assert_cmpfloat (picture_difference (bright, last), <, 0.01);
}

static void
test_ramp_blends (void)
{
  g_autoptr (Picture) art = disc ("#cc6633"), halved = disc ("#663319");
  g_autoptr (Picture) multiplied =
      picture_filter (art, "lacquer:toon ink=false ramp=#808080 ramp-mode=multiply");
  g_autoptr (Picture) veiled = picture_filter (art, "lacquer:toon ink=false ramp=#00000080");

  g_assert_cmpfloat (picture_difference (multiplied, halved), <, 1);
  g_assert_cmpfloat (picture_difference (veiled, halved), <, 1);
}

/* Brightness rises by 1 in 100 pixels, so a height of 75 is a slope of 3 in 4 that faces left. */
static void
test_brightness_surface (void)
{
  g_autoptr (Picture) slope = picture_new_filled (101, 40, "#000000");

  for (int i = 0; i < 101 * 40; i++)
    for (int c = 0; c < 3; c++)
      slope->pixels[i][c] = (float) (i % 101) / 100;

  g_autoptr (Picture) lit =
      picture_filter (slope, "lacquer:toon content=flat-art surface=brightness height=75 ink=false " GREY_RAMP
                             " " FROM_RIGHT);

  g_assert_cmpfloat_with_epsilon (picture_at (lit, 50, 20)[0], 0.6 * -0.6 + 0.8 * 0.8, 1 / 255.0);
}

static void
test_highlights (void)
{
  g_autoptr (Picture) map = sphere_normal_map ();
  g_autoptr (Picture) lit =
      picture_filter (map, "lacquer:toon surface=normal-map ink=false ramp=#000 specular=1 specular-size=0.2 "
                           "specular-color=#ff0000 rim=0.5 rim-color=#00ff00 " FROM_RIGHT);
  double n[3];

  /* The half vector is (1, 0, 3) / sqrt 10, and the spot reaches 9 degrees from it. */
  EACH_ON_SPHERE (x, y, n)
  {
    double degrees = acos ((n[0] + 3 * n[2]) / sqrt (10)) * 180 / G_PI;

    if (fabs (degrees - 9) > 0.5 && n[2] > 0.3)
      g_assert_cmpfloat_with_epsilon (picture_at (lit, x, y)[0], degrees < 9, 1e-4);
    if (n[0] > -0.3 && n[2] > 0.3)
      g_assert_cmpfloat (picture_at (lit, x, y)[1], <, 1e-4);
  }
  g_assert_cmpfloat_with_epsilon (picture_at (lit, 13, 110)[1], 0.5, 1e-4);
}

/* The area, in pixels, of ink that is the only blue. */
static double
ink_area (const Picture *picture)
{
  double area = 0;

  for (int i = 0; i < picture->width * picture->height; i++)
    area += picture->pixels[i][2] * picture->pixels[i][3];
  return area;
}

#define ONLY_INK "lacquer:toon bias=1 altitude=90 ink-color=#0000ff "

static void
test_ink (void)
{
  g_autoptr (Picture) art = disc ("#ffe000");

  picture_paint (art, "#c01000", shape_disc, CENTER, CENTER, 40);

  g_autoptr (Picture) inside = picture_filter (art, ONLY_INK "ink-width=2.5 ink-method=sobel");
  g_autoptr (Picture) within =
      picture_filter (art, ONLY_INK "ink-width=2.5 ink-method=sobel ink-silhouette=none ink-opacity=0.5");
  g_autoptr (Picture) outside =
      picture_filter (art, ONLY_INK "ink-width=4 ink-threshold=1 ink-silhouette=outside");
  g_autoptr (Picture) smooth = picture_filter (art, ONLY_INK "ink-source=normals ink-silhouette=none");
  double line = 2 * G_PI * 40 * 2.5;

  g_assert_cmpfloat_with_epsilon (ink_area (within), line / 2, 0.05 * line / 2);
  g_assert_cmpfloat_with_epsilon (ink_area (inside) - 2 * ink_area (within), G_PI * (100 * 100 - 97.5 * 97.5),
                                  20);
  g_assert_cmpfloat_with_epsilon (ink_area (outside), G_PI * (104 * 104 - 100 * 100), 20);
  g_assert_cmpfloat (ink_area (smooth), ==, 0);
}

static void
test_ink_on_creases (void)
{
  g_autoptr (Picture) roof = picture_new_filled (60, 40, "#3380e6");

  picture_paint (roof, "#cc80e6", shape_box, 29.5, -1, 61, 41);

  g_autoptr (Picture) inked = picture_filter (
      roof, ONLY_INK "surface=normal-map color=#ff0000 ink-method=sobel ink-width=2 ink-silhouette=none");

  g_assert_cmpfloat_with_epsilon (ink_area (inked), 2 * 40, 6);
  g_assert_cmpfloat (picture_at (inked, 29, 20)[2], >, 0.9);
}

/* A noisy grey slope with a dark disc on it. */
static Picture *
photograph (void)
{
  Picture *picture = picture_new_filled (840, 560, "#000000");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 840 * 560; i++)
    picture->pixels[i][0] = picture->pixels[i][1] = picture->pixels[i][2] =
        (float) (0.3 + 0.65 * (i % 840) / 840 + g_rand_double_range (random, -0.04, 0.04));
  picture_paint (picture, "#404040", shape_disc, 600, 280, RADIUS);
  return picture;
}

static void
test_photograph (void)
{
  g_autoptr (Picture) photo = photograph (), drawn = picture_filter (photo, "lacquer:toon ink-color=#ff0000");
  double commonest, eight;

  count_tones (drawn, 8, &commonest, &eight);
  g_assert_cmpfloat (eight, >, 0.95);
  g_assert_cmpfloat (commonest, <, 0.4);
  /* Its own light wins over that on its box, which comes from the left. */
  g_assert_cmpfloat (picture_at (drawn, 790, 280)[1], >, picture_at (drawn, 50, 280)[1] + 0.4);

  int inked = 0;

  for (int y = 0; y < drawn->height; y++)
    for (int x = 0; x < drawn->width; x++)
      {
        const float *pixel = picture_at (drawn, x, y);

        g_assert_cmpfloat (pixel[3], ==, 1);
        if (pixel[0] > pixel[1] + 0.5)
          {
            g_assert_cmpfloat_with_epsilon (hypot (x - 600, y - 280), RADIUS - 1.5, 2.5);
            inked++;
          }
      }
  g_assert_cmpfloat (inked, >, 2 * G_PI * RADIUS);
}

static void
test_saturation_of_a_photograph (void)
{
  g_autoptr (Picture) layer = picture_new_filled (60, 60, "#608060");
  g_autoptr (Picture) plain = picture_filter (layer, "lacquer:toon shadow-color=white");
  g_autoptr (Picture) vivid = picture_filter (layer, "lacquer:toon shadow-color=white saturation=2");
  const float *a = picture_at (plain, 30, 30), *b = picture_at (vivid, 30, 30);

  g_assert_cmpfloat_with_epsilon ((b[1] - b[0]) / (a[1] - a[0]), 2, 0.1);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/toon/flat-tones", test_flat_tones);
  g_test_add_func ("/toon/smooth-band-edges", test_smooth_band_edges);
  g_test_add_func ("/toon/softness", test_softness);
  g_test_add_func ("/toon/shadows-are-tinted", test_shadows_are_tinted);
  g_test_add_func ("/toon/no-craters", test_no_craters);
  g_test_add_func ("/toon/ramp-is-n-dot-l", test_ramp_is_n_dot_l);
  g_test_add_func ("/toon/ramp-ends", test_ramp_ends);
  g_test_add_func ("/toon/ramp-blends", test_ramp_blends);
  g_test_add_func ("/toon/brightness-surface", test_brightness_surface);
  g_test_add_func ("/toon/highlights", test_highlights);
  g_test_add_func ("/toon/ink", test_ink);
  g_test_add_func ("/toon/ink-on-creases", test_ink_on_creases);
  g_test_add_func ("/toon/photograph", test_photograph);
  g_test_add_func ("/toon/saturation-of-a-photograph", test_saturation_of_a_photograph);
  return g_test_run ();
}

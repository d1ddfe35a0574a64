/* The shape that effects follow, on paint as artists make it: uneven, dusty, and flattened to polygons. */
#include <math.h>

#include "support/draw.h"

#define SIDE 120
#define OUTLINE "lacquer:outline size=3"
#define CHISEL "lacquer:bevel technique=chisel-hard size=%d"

static const double disc[] = { 59.7, 60.2, 45.3 }, panel[] = { 9.8, 19.6, 110.2, 99.9 },
                    bar[] = { 52.7, 19.6, 67.3, 99.9 };

typedef double Opacity (int x, int y);

static double
ripples (int x, int y)
{
  return 0.6 + 0.1 * sin (x / 3.0) * sin (y / 4.0);
}

static double
deep_ripples (int x, int y)
{
  return 0.5 + 0.25 * sin (x / 4.0) * sin (y / 5.0);
}

static double
fade (int x, int y)
{
  return 1 - 0.8 * CLAMP ((x - 10) / 100.0, 0, 1);
}

static double
step (int x, int y)
{
  return y < 60 ? 0.3 : 1;
}

static double
window (int x, int y)
{
  return 1 - 0.75 * exp (-(pow (x - 60, 2) + pow (y - 60, 2)) / 300);
}

/* Glass in a frame, which thins to 5%. */
static double
pane (int x, int y)
{
  return ABS (x - 60) > 6 || ABS (y - 60) > 6 ? 1 : 0.05 + 0.06 * hypot (x - 60, y - 60);
}

/* An upright tube of glass, 14 pixels wide, with a highlight beside its thinnest part. */
static double
tube (int x, int y)
{
  double across = x - 60, down = (y - 20) / 80.0;

  return fabs (across) > 5.5 || ABS (y - 60) > 35
             ? 0.55
             : 0.33 + (0.5 - 0.3 * down) * exp (-pow (across + 1, 2) / 3)
                   - (0.28 - 0.2 * down) * exp (-pow (across - 2, 2) / 3);
}

static double
spot_on_wash (int x, int y)
{
  return 0.1 + 0.9 * CLAMP (15 - hypot (x - 60, y - 60), 0, 1);
}

static double
faint_ripples (int x, int y)
{
  return ripples (x, y) / 5;
}

static double
faint (int x, int y)
{
  return 0.09;
}

typedef struct
{
  const char *name;
  Opacity *opacity;
  Shape *shape;
  const double *numbers;
  double more_dent; /* in levels, where the opacity changes by much within the edge's own pixels */
} Case;

static const Case cases[] = { { "ripples", ripples, shape_disc, disc },
                              { "deep-ripples", deep_ripples, shape_disc, disc, 5 },
                              { "fade", fade, shape_box, panel },
                              { "step", step, shape_disc, disc },
                              { "window", window, shape_disc, disc },
                              { "pane", pane, shape_disc, disc },
                              { "tube", tube, shape_box, bar },
                              { "spot-on-wash", spot_on_wash, shape_box, panel },
                              { "faint-ripples", faint_ripples, shape_disc, disc },
                              { "faint", faint, shape_disc, disc } };

static Picture *
draw_case (const Case *self, gboolean is_opaque)
{
  Picture *layer = picture_new (SIDE, SIDE);

  picture_paint_shape (layer, self->shape, self->numbers, "#c0c0c0");
  for (int y = 0; y < SIDE && !is_opaque; y++)
    for (int x = 0; x < SIDE; x++)
      picture_at (layer, x, y)[3] =
          (float) round (255 * picture_at (layer, x, y)[3] * self->opacity (x, y)) / 255;
  return layer;
}

/* The outline lies where it does on opaque paint, and leaves the inside alone. A chisel shades alike. */
static void
test_opacity_leaves_no_marks (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (Picture) layer = draw_case (self, FALSE), opaque = draw_case (self, TRUE);
  g_autoptr (Picture) outlined = picture_filter (layer, OUTLINE),
                      outlined_opaque = picture_filter (opaque, OUTLINE);
  g_autoptr (Picture) bevelled = picture_filter (layer, CHISEL, 8),
                      bevelled_opaque = picture_filter (opaque, CHISEL, 8);
  double stain = 0, notch = 0, dent = 0;

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      {
        double depth = self->shape (x, y, self->numbers);

        if (depth < -1)
          notch = fmax (notch,
                        pixel_difference (picture_at (outlined, x, y), picture_at (outlined_opaque, x, y)));
        if (depth < 2.5)
          continue;
        stain = fmax (stain, pixel_difference (picture_at (outlined, x, y), picture_at (layer, x, y)));
        dent =
            fmax (dent, 255 * fabsf (picture_at (bevelled, x, y)[0] - picture_at (bevelled_opaque, x, y)[0]));
      }
  g_test_message ("stain %.1f, notch %.1f, dent %.1f", stain, notch, dent);
  g_assert_cmpfloat (stain, <, 1);
  g_assert_cmpfloat (notch, <, 255 * 0.2); /* a fifth of a pixel */
  g_assert_cmpfloat (dent, <, 15 + self->more_dent);
}

/* The chain leaves alpha as it is wherever the disc `body` is more than `margin` pixels away. */
static void
assert_bare_beyond (const Picture *layer, const char *chain, const double *body, double margin)
{
  g_autoptr (Picture) result = picture_filter (layer, "%s", chain);

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if (shape_disc (x, y, body) < -margin)
        g_assert_cmpfloat_with_epsilon (picture_at (result, x, y)[3], picture_at (layer, x, y)[3], 0.002);
}

/* Specks up to 4 pixels across and 20% opaque, and a patch of thin smoke, beside a solid body. */
static void
test_dust (gconstpointer chain)
{
  const double body[] = { 40, 60, 20 };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  g_autoptr (Picture) layer = picture_new (SIDE, SIDE);

  picture_paint_shape (layer, shape_disc, body, "#ff8000");
  for (int top = 4; top < SIDE - 8; top += 11)
    for (int left = 4; left < 90; left += 11)
      {
        int side = g_rand_int_range (random, 1, 5);
        float alpha = (float) g_rand_int_range (random, 11, 52) / 255;

        for (int i = 0; i < side * side && shape_disc (left + 2, top + 2, body) < -5; i++)
          picture_at (layer, left + i % side, top + i / side)[3] = alpha;
      }
  for (int i = 0; i < 8 * 6; i++)
    picture_at (layer, 105 + i % 6, 50 + i / 6)[3] = (float) g_rand_int_range (random, 5, 30) / 255;

  assert_bare_beyond (layer, chain, body, 8);
}

/* Soft strokes about 20 pixels long and up to 30% opaque, in every direction round a solid body. */
static void
test_scratches (void)
{
  const double body[] = { 60, 60, 20 };
  g_autoptr (Picture) layer = picture_new (SIDE, SIDE);

  picture_paint_shape (layer, shape_disc, body, "#ff8000");
  for (int k = 0; k < 9; k++)
    for (int i = 0; i < SIDE * SIDE; i++)
      {
        int x = i % SIDE, y = i / SIDE;
        double dx = cos (k * G_PI / 4.5), dy = sin (k * G_PI / 4.5);
        double across = (x - 60) * dx + (y - 60) * dy - 34 - k, along = (y - 60) * dx - (x - 60) * dy;

        picture_at (layer, x, y)[3] +=
            (float) round ((60 + 2 * k) * exp (-across * across / 2.5 - along * along / 40)) / 255;
      }

  assert_bare_beyond (layer, OUTLINE, body, 5);
}

/* A ball stands on its own soft shadow, as icons do, or floats above it. */
static void
test_ground_shadow (void)
{
  const double ball[] = { 60, 50, 14 };

  for (int drop = 0; drop <= 6; drop += 3)
    for (int most = 30; most <= 70; most += 20)
      {
        g_autoptr (Picture) layer = picture_new (SIDE, SIDE);

        for (int y = 0; y < SIDE; y++)
          for (int x = 0; x < SIDE; x++)
            picture_at (layer, x, y)[3] =
                (float) round (most * fmax (1 - hypot ((x - 60) / 15.0, (y - 62.5 - drop) / 4.5), 0)) / 255;
        picture_paint_shape (layer, shape_disc, ball, "#ff8000");
        assert_bare_beyond (layer, OUTLINE, ball, 4);
      }
}

/* Two strokes part at 8 degrees, in any direction. The outline backs the gap wherever that is a quarter of a
 * pixel wide, and up to 4. */
static void
test_crack (void)
{
  const double spread = tan (4 * G_PI / 180);

  for (int degrees = 0; degrees < 360; degrees += 25)
    {
      g_autoptr (Picture) layer = picture_new_filled (SIDE, SIDE, "#ff8000");
      double dx = cos (degrees * G_PI / 180), dy = sin (degrees * G_PI / 180);

      for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
          {
            double half = fmax ((x - 60) * dx + (y - 60) * dy, 0) * spread,
                   across = (y - 60) * dx - (x - 60) * dy;

            picture_at (layer, x, y)[3] =
                (float) (1 - fmax (fmin (across + 0.5, half) - fmax (across - 0.5, -half), 0));
          }

      g_autoptr (Picture) result = picture_filter (layer, OUTLINE);

      for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
          if (hypot (x - 60, y - 60) < 2 / spread)
            g_assert_cmpfloat (picture_at (result, x, y)[3], >, 0.75);
    }
}

/* An outline of 3 covers the bare pixels next to every stroke, however faint the layer is. */
static void
test_faint_lettering (void)
{
  for (int percent = 20; percent < 50; percent += 12)
    {
      g_autoptr (GeglNode) graph = gegl_node_new ();
      GeglNode *text =
          gegl_node_new_child (graph, "operation", "gegl:text", "string", "\n  Sphinx of black quartz",
                               "font", "DejaVu Sans", "size", 14.0, NULL);
      g_autoptr (Picture) layer = picture_from_node (text, 200, 50);
      int n_beside = 0;

      for (int i = 0; i < 200 * 50; i++)
        picture_at (layer, i % 200, i / 200)[3] *= (float) percent / 100;

      g_autoptr (Picture) result = picture_filter (layer, OUTLINE);

      for (int y = 0; y < 50; y++)
        for (int x = 1; x < 200; x++)
          if (picture_at (layer, x, y)[3] == 0 && picture_at (layer, x - 1, y)[3] > 0.007f * (float) percent)
            {
              n_beside++;
              g_assert_cmpfloat (picture_at (result, x, y)[3], >, 0.9);
            }
      g_assert_cmpint (n_beside, >, 20);
    }
}

/* The layer's border cuts the glow off at 5% to 8%. The outline is still a ring, and a solid one. */
static void
test_cropped_glow (void)
{
  g_autoptr (Picture) layer = picture_new_filled (100, 100, "#ffffff");

  for (int y = 0; y < 100; y++)
    for (int x = 0; x < 100; x++)
      picture_at (layer, x, y)[3] = (float) round (127.5 * erfc ((hypot (x - 49, y - 50) - 31) / 17)) / 255;

  g_autoptr (Picture) result = picture_filter (layer, OUTLINE);
  float most = 0;

  for (int x = 84; x < 96; x++)
    most = MAX (most, picture_at (result, x, 50)[3]);
  g_assert_cmpfloat (most, >, 0.99);
  for (int y = 0; y < 100; y++)
    for (int x = 0; x < 100; x++)
      if (hypot (x - 49, y - 50) > 46.5)
        g_assert_cmpfloat_with_epsilon (picture_at (result, x, y)[3], picture_at (layer, x, y)[3], 0.002);
}

static void
test_whisker_on_a_body (gconstpointer width)
{
  const double whisker[] = { 30, 60.3, 17, g_ascii_strtod (width, NULL) };
  g_autoptr (Picture) layer = picture_new (SIDE, SIDE);

  picture_paint_shape (layer, shape_bar, whisker, "#ff8000");
  picture_paint (layer, "#ff8000", shape_disc, 30, 60, 20);

  g_autoptr (Picture) result = picture_filter (layer, OUTLINE);

  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if (shape_bar (x, y, whisker) > -2)
        g_assert_cmpfloat (picture_at (result, x, y)[3], >, 0.99);
}

static void
test_high_tolerance (void)
{
  g_autoptr (Picture) layer = picture_new (SIDE, SIDE);

  picture_paint_shape (layer, shape_disc, disc, "#ff8000a0");

  g_autoptr (Picture) result = picture_filter (layer, OUTLINE " tolerance=0.7");

  for (int x = 0; x < SIDE; x++)
    g_assert_cmpfloat_with_epsilon (picture_at (result, x, 60)[3], picture_at (layer, x, 60)[3], 0.002);
}

/* Otherwise its shadow would show through translucent paint as a gray stain. */
static void
test_sticker_is_backed (void)
{
  g_autoptr (Picture) layer = picture_new (SIDE, SIDE);

  picture_paint_shape (layer, shape_disc, disc, "#ffffff40");

  g_autoptr (Picture) result = picture_filter (layer, "lacquer:style preset=Sticker");

  for (int c = 0; c < 4; c++)
    g_assert_cmpfloat (picture_at (result, 60, 60)[c], >, 0.99);
}

static float
red_at (const Picture *picture, double x, double y)
{
  int left = (int) x, top = (int) y;
  const float *upper = picture_at (picture, left, top), *lower = picture_at (picture, left, top + 1);
  double across = x - left, down = y - top;

  return (float) (255
                  * ((1 - down) * (upper[0] + across * (upper[4] - upper[0]))
                     + down * (lower[0] + across * (lower[4] - lower[0]))));
}

/* Along a ring 12 pixels inside the letter's outer edge, shading differs little from a local parabola. */
static void
test_type_has_no_spokes (void)
{
  enum
  {
    N = 900,
    NEAR = 8
  };
  g_autoptr (GeglNode) graph = gegl_node_new ();
  GeglColor *gray = gegl_color_new ("#808080");
  g_autoptr (Picture) letter =
      picture_from_node (gegl_node_new_child (graph, "operation", "gegl:text", "string", "O", "font",
                                              "DejaVu Sans Bold", "size", 400.0, "color", gray, NULL),
                         360, 420);
  g_autoptr (Picture) result = picture_filter (letter, CHISEL " gloss-contour=ring", 32);
  double shades[N], sum = 0;

  for (int i = 0; i < N; i++)
    {
      double dx = cos (2 * G_PI * i / N), dy = sin (2 * G_PI * i / N), radius = 110 - 12;

      /* The paint from radius 110 outwards adds up to the edge's distance, to a fraction of a pixel. */
      for (int k = 110; k < 165; k++)
        radius += picture_at (letter, (int) lround (170 + k * dx), (int) lround (227 + k * dy))[3];
      shades[i] = red_at (result, 170 + radius * dx, 227 + radius * dy);
    }
  for (int i = 0; i < N; i++)
    {
      double smooth = 0;

      for (int k = -NEAR; k <= NEAR; k++) /* Savitzky and Golay */
        smooth += shades[(i + k + N) % N] * 3 * (3 * NEAR * NEAR + 3 * NEAR - 1 - 5 * k * k)
                  / ((2 * NEAR + 3) * (4.0 * NEAR * NEAR - 1));
      sum += pow (shades[i] - smooth, 2);
    }
  g_test_message ("spokes %.2f", sqrt (sum / N));
  g_assert_cmpfloat (sqrt (sum / N), <, 0.4);
  g_object_unref (gray);
}

/* Center x, center y, the distance to the sides, and their number. */
static double
shape_polygon (double x, double y, const double *numbers)
{
  double turn = 2 * G_PI / numbers[3];

  return numbers[2]
         - hypot (x - numbers[0], y - numbers[1])
               * cos (remainder (atan2 (y - numbers[1], x - numbers[0]) - 0.1, turn));
}

/* Each face of the chisel has one shade, up to 2 pixels from its neighbours. */
static void
test_polygons_stay (void)
{
  for (int n_sides = 6; n_sides <= 24; n_sides *= 2)
    {
      const double polygon[] = { 130.2, 129.6, 105, n_sides };
      double turn = 2 * G_PI / n_sides, half = 90 * tan (turn / 2) - 2.5, worst = 0;
      g_autoptr (Picture) layer = picture_new (260, 260);

      picture_paint_shape (layer, shape_polygon, polygon, "#808080");

      g_autoptr (Picture) result = picture_filter (layer, CHISEL, 24);

      for (int side = 0; side < n_sides; side++)
        {
          double dx = cos (0.1 + side * turn), dy = sin (0.1 + side * turn), x = polygon[0] + 90 * dx,
                 y = polygon[1] + 90 * dy;

          for (int along = (int) -half; along <= half; along++)
            worst =
                fmax (worst, fabsf (red_at (result, x - along * dy, y + along * dx) - red_at (result, x, y)));
        }
      g_test_message ("%d sides: %.2f", n_sides, worst);
      g_assert_cmpfloat (worst, <, 2);
    }
}

/* Game engines blend a sprite's edge with the color under its transparent pixels. */
static void
test_padding_is_kept (void)
{
  static const char *const formats[] = { "R'G'B'A u8", "R'G'B'A u16", "RGBA float" };
  g_autoptr (Picture) layer = picture_new_filled (40, 40, "#3080c0");

  for (int y = 0; y < 40; y++)
    for (int x = 0; x < 40; x++)
      picture_at (layer, x, y)[3] = MIN (x, y) >= 15 && MAX (x, y) < 25 ? 1 : 0;
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GeglNode) graph = gegl_node_new ();
      g_autoptr (Picture) result =
          picture_from_node (chain_append (picture_source (graph, layer, formats[i]), OUTLINE), 40, 40);

      for (int c = 0; c < 4; c++)
        {
          g_assert_cmpfloat_with_epsilon (picture_at (result, 11, 20)[c], picture_at (layer, 11, 20)[c],
                                          0.001);
          g_assert_cmpfloat_with_epsilon (picture_at (result, 13, 20)[c], c == 3, 0.001);
        }
    }
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/edges/opacity/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_opacity_leaves_no_marks);
    }
  g_test_add_data_func ("/edges/dust/outline", "lacquer:outline", test_dust);
  g_test_add_data_func ("/edges/dust/cel-shading", "lacquer:style preset=\"Cel Shading\"", test_dust);
  g_test_add_data_func ("/edges/dust/manga", "lacquer:style preset=Manga", test_dust);
  g_test_add_func ("/edges/type-on-a-faint-layer", test_faint_lettering);
  g_test_add_func ("/edges/dust/scratches", test_scratches);
  g_test_add_func ("/edges/dust/high-tolerance", test_high_tolerance);
  g_test_add_func ("/edges/dust/ground-shadow", test_ground_shadow);
  g_test_add_func ("/edges/crack", test_crack);
  g_test_add_func ("/edges/cropped-glow", test_cropped_glow);
  g_test_add_data_func ("/edges/whisker-on-a-body", "0.5", test_whisker_on_a_body);
  g_test_add_data_func ("/edges/fine-whisker-on-a-body", "0.2", test_whisker_on_a_body);
  g_test_add_func ("/edges/sticker-is-backed", test_sticker_is_backed);
  g_test_add_func ("/edges/type-has-no-spokes", test_type_has_no_spokes);
  g_test_add_func ("/edges/polygons-stay", test_polygons_stay);
  g_test_add_func ("/edges/padding-is-kept", test_padding_is_kept);
  return g_test_run ();
}

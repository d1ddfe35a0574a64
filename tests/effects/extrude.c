#include <math.h>

#include "support/draw.h"

#define RADIUS 60.0
#define MARGIN 70.3

/* A disc swept by `depth` pixels away from `angle`, in a picture that holds all of it. */
typedef struct
{
  double depth, angle;
  double x, y;             /* the disc's center */
  double along_x, along_y; /* the unit vector of the sweep */
  Picture *layer;
} Capsule;

static Capsule
new_capsule (double depth, double angle)
{
  double along_x = -cos (angle * G_PI / 180), along_y = sin (angle * G_PI / 180);
  Capsule capsule = { depth,
                      angle,
                      MARGIN - MIN (along_x, 0) * depth,
                      MARGIN - MIN (along_y, 0) * depth,
                      along_x,
                      along_y,
                      picture_new ((int) (2 * MARGIN + fabs (along_x) * depth),
                                   (int) (2 * MARGIN + fabs (along_y) * depth)) };

  picture_paint (capsule.layer, "#ff0000", shape_disc, capsule.x, capsule.y, RADIUS);
  return capsule;
}

/* The outline is placed by the coverage of each pixel that it crosses. A wall's normal is the disc's where
 * its ray leaves that, and the manual gives the light from it. */
static void
check_capsule (double depth, double angle)
{
  Capsule c = new_capsule (depth, angle);
  g_autoptr (Picture) layer = c.layer;
  g_autoptr (Picture) solid = picture_filter (
      layer, "lacquer:extrude depth=%g angle=%g color=white shadow-color=black shading=1 light-angle=20",
      depth, angle);
  double worst = 0, squares = 0, count = 0;

  for (int y = 0; y < solid->height; y++)
    for (int x = 0; x < solid->width; x++)
      {
        double along = (x - c.x) * c.along_x + (y - c.y) * c.along_y,
               aside = (y - c.y) * c.along_x - (x - c.x) * c.along_y;
        double inside = RADIUS - hypot (along - CLAMP (along, 0, depth), aside);

        worst = MAX (worst, fabs (picture_at (solid, x, y)[3] - CLAMP (inside + 0.5, 0, 1)));
        if (inside < 1 || along < 0 || hypot (along, aside) < RADIUS + 1)
          continue;

        double sine = aside / RADIUS, cosine = sqrt (1 - sine * sine);
        double facing = (cosine * c.along_x - sine * c.along_y) * cos (G_PI / 9)
                        - (cosine * c.along_y + sine * c.along_x) * sin (G_PI / 9);

        squares += pow (255 * (picture_at (solid, x, y)[1] - 0.4 * (1 + facing)), 2), count++;
      }
  g_test_message ("depth %g at %g: outline within %.3f px, light %.2f levels rms", depth, angle, worst,
                  sqrt (squares / count));
  g_assert_cmpfloat (worst, <, 0.2);
  g_assert_cmpfloat (sqrt (squares / count), <, 1);
}

static void
test_capsule (void)
{
  static const double angles[] = { 0, 90, 120, 135, -17, -110, 163 };

  for (gsize i = 0; i < G_N_ELEMENTS (angles); i++)
    {
      check_capsule (10, angles[i]);
      check_capsule (1000, angles[i]);
    }
}

/* The solid is the union of the discs on the way to the vanishing point, wherever that lies. */
static void
test_perspective (void)
{
  static const int points[][2] = { { 100, 600 }, { -300, 40 }, { 190, 190 }, { 150, 60 } };
  g_autoptr (Picture) layer = picture_new (200, 200);

  picture_paint (layer, "#ff0000", shape_disc, 60, 60, 40);
  for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
    {
      double to_x = points[i][0], to_y = points[i][1];
      g_autoptr (Picture) solid = picture_filter (
          layer, "lacquer:extrude projection=perspective depth=%g vanishing-x=%g vanishing-y=%g",
          0.5 * hypot (MAX (to_x, 199 - to_x), MAX (to_y, 199 - to_y)), (to_x + 0.5) / 200,
          (to_y + 0.5) / 200);

      for (int y = 0; y < 200; y++)
        for (int x = 0; x < 200; x++)
          {
            double inside = -1;

            for (int step = 0; step <= 200; step++)
              {
                double share = step / 400.0;

                inside =
                    MAX (inside, 40 * (1 - share)
                                     - hypot (x - 60 - share * (to_x - 60), y - 60 - share * (to_y - 60)));
              }
            g_assert_cmpfloat_with_epsilon (picture_at (solid, x, y)[3], CLAMP (inside + 0.5, 0, 1), 0.2);
          }
    }
}

static Picture *
draw_box (const char *effects)
{
  g_autoptr (Picture) layer = picture_new (200, 200);
  g_autofree char *json = g_strdup_printf ("{'effects':[%s]}", effects);

  picture_paint (layer, "#ff0000", shape_box, 39.5, 19.5, 79.5, 49.5);
  picture_paint (layer, "#0000ff", shape_box, 79.5, 19.5, 119.5, 49.5);
  return picture_draw (layer, NULL, json);
}

#define FLAT_WALL "{'effect':'extrude','angle':90,'depth':100,'shading':0,"

static void
assert_pixel (const Picture *picture, int x, int y, float r, float g, float b, float a)
{
  g_assert_cmpfloat (pixel_difference (picture_at (picture, x, y), (const float[]) { r, g, b, a }), <, 1);
}

/* Row 74 lies 24.5% of the way down the wall. */
static void
test_fills (void)
{
  g_autoptr (Picture) fading = draw_box (FLAT_WALL "'color':'#000','fade':1}");
  g_autoptr (Picture) ramp = draw_box (FLAT_WALL "'fill':'gradient','gradient':'#000, #fff','smoothness':0}");
  g_autoptr (Picture) edge = draw_box (FLAT_WALL "'fill':'edge'}");
  g_autoptr (Picture) overlaid =
      draw_box (FLAT_WALL "'fill':'edge'},{'effect':'color-overlay','color':'#0f0'}");

  assert_pixel (fading, 60, 74, 0, 0, 0, 0.755f);
  assert_pixel (ramp, 60, 74, 0.245f, 0.245f, 0.245f, 1);
  assert_pixel (edge, 60, 140, 1, 0, 0, 1);
  assert_pixel (edge, 100, 140, 0, 0, 1, 1);
  assert_pixel (overlaid, 100, 140, 0, 1, 0, 1);
}

static void
test_outlines_and_shadows (void)
{
  g_autoptr (Picture) solid =
      draw_box (FLAT_WALL "'fill':'edge','outlined':true},{'effect':'outline','size':10,'color':'#0f0'},"
                          "{'effect':'drop-shadow','angle':180,'distance':40,'size':0,'opacity':1}");

  assert_pixel (solid, 33, 120, 0, 1, 0, 1);
  assert_pixel (solid, 80, 158, 0, 1, 0, 1);
  assert_pixel (solid, 167, 120, 0, 0, 0, 1);
  assert_pixel (solid, 172, 120, 0, 0, 0, 0);
}

static void
test_hairline_makes_a_solid_wall (void)
{
  for (int angle = 60; angle <= 150; angle += 15)
    {
      g_autoptr (Picture) layer = picture_new (200, 120);

      picture_paint (layer, "#ff0000", shape_bar, 100, 30.2, 7, 1.2);

      g_autoptr (Picture) solid = picture_filter (layer, "lacquer:extrude depth=120 angle=%d", angle);

      for (int x = 90; x < 130; x++)
        g_assert_cmpfloat (picture_at (solid, x, 55)[3], >, 0.97);
    }
}

/* Where a near wall's outline crosses a far wall, the pixels mix the two by their coverage. */
static void
test_creases_are_smooth (void)
{
  g_autoptr (Picture) layer = picture_new (220, 200);

  picture_paint (layer, "#000000", shape_box, 0, 5, 200, 15);
  picture_paint (layer, "#ffffff", shape_disc, 80, 50, 20);

  g_autoptr (Picture) solid =
      picture_filter (layer, "lacquer:extrude depth=300 angle=100 fill=edge shading=0");

  for (int y = 80; y < 190; y++)
    {
      double sum = 0, moment = 0;

      for (int x = 50; x < 150; x++)
        sum += picture_at (solid, x, y)[0], moment += (double) x * picture_at (solid, x, y)[0];
      g_assert_cmpfloat_with_epsilon (sum, 40 / cos (G_PI / 18), 0.4);
      g_assert_cmpfloat_with_epsilon (moment / sum, 80 + (y - 50) * tan (G_PI / 18), 0.2);
    }
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/extrude/capsule", test_capsule);
  g_test_add_func ("/extrude/perspective", test_perspective);
  g_test_add_func ("/extrude/fills", test_fills);
  g_test_add_func ("/extrude/outlines-and-shadows", test_outlines_and_shadows);
  g_test_add_func ("/extrude/hairline-makes-a-solid-wall", test_hairline_makes_a_solid_wall);
  g_test_add_func ("/extrude/creases-are-smooth", test_creases_are_smooth);
  return g_test_run ();
}

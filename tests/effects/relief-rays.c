/* The relief's light against a ray tracer that shares nothing with it: it sends rays all over the sky or the
 * light, and walks each in small steps over the bilinear surface. */
#include <math.h>

#include "support/draw.h"

#define WIDTH 120
#define HEIGHT 72
#define TOP 10.0 /* the height of white, in pixels */
#define N_RAYS 400
#define DEGREES (G_PI / 180)

/* A white matt surface whose height is the picture's brightness. */
#define PLASTER "lacquer:relief source=brightness detail=10 soften=0 tint=1 tint-color=#ffffff specular=0 "

typedef struct
{
  double x, y, z;
} Vector;

/* In degrees. */
typedef struct
{
  double angle, altitude, radius;
} Light;

/* From 0 to 1. */
typedef double Terrain (double x, double y);

static double
step (double x, double y)
{
  return x < 40 ? 1 : 0;
}

static double
groove (double x, double y)
{
  double inside = MIN (shape_bar (x, y, (const double[]) { 60, 36, 70, 6 }), 30 - fabs (y - 36));

  return CLAMP (0.5 - inside, 0, 1);
}

/* "OH", with rounded strokes. */
static double
lettering (double x, double y)
{
  double inside = 6 - fabs (shape_disc (x, y, (const double[]) { 32, 32, 15 }));

  inside = MAX (inside, shape_box (x, y, (const double[]) { 60, 11, 71, 53 }));
  inside = MAX (inside, shape_box (x, y, (const double[]) { 85, 11, 96, 53 }));
  inside = MAX (inside, shape_box (x, y, (const double[]) { 62, 27, 94, 36 }));
  return sin (G_PI_2 * CLAMP (inside / 5, 0, 1));
}

/* It has every normal up to 60 degrees from the viewer, and nothing on it shades anything else. */
static double
dome (double x, double y)
{
  return sqrt (MAX (400 - pow (x - 60, 2) - pow (y - 36, 2), 100)) / TOP - 1;
}

static Picture *
draw_terrain (Terrain *terrain)
{
  Picture *picture = picture_new_filled (WIDTH, HEIGHT, "#000000");

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      for (int c = 0; c < 3; c++)
        picture_at (picture, x, y)[c] = (float) terrain (x, y);
  return picture;
}

/* The surface goes on for one pixel past the picture. */
static double
pixel_height (const Picture *terrain, int x, int y)
{
  if (x < -1 || x > WIDTH || y < -1 || y > HEIGHT)
    return 0;
  return TOP * picture_at (terrain, CLAMP (x, 0, WIDTH - 1), CLAMP (y, 0, HEIGHT - 1))[0];
}

static double
height_at (const Picture *terrain, double x, double y)
{
  int left = (int) (x + 1000) - 1000, top = (int) (y + 1000) - 1000;
  double right = x - left, down = y - top;

  return (pixel_height (terrain, left, top) * (1 - right) + pixel_height (terrain, left + 1, top) * right)
             * (1 - down)
         + (pixel_height (terrain, left, top + 1) * (1 - right)
            + pixel_height (terrain, left + 1, top + 1) * right)
               * down;
}

static Vector
normal_at (const Picture *terrain, int x, int y)
{
  Vector normal = { 0, 0, 1 };

  for (int k = -1; k <= 1; k++)
    {
      normal.x += (pixel_height (terrain, x - 1, y + k) - pixel_height (terrain, x + 1, y + k)) / 6;
      normal.y += (pixel_height (terrain, x + k, y - 1) - pixel_height (terrain, x + k, y + 1)) / 6;
    }

  double length = sqrt (normal.x * normal.x + normal.y * normal.y + 1);

  return (Vector) { normal.x / length, normal.y / length, 1 / length };
}

/* Ray `index` of N_RAYS on a Fibonacci spiral over the light. */
static Vector
ray_towards (Light light, int index)
{
  double forward = 1 - (1 - cos (light.radius * DEGREES)) * (index + 0.5) / N_RAYS;
  double out = sqrt (1 - forward * forward), turn = index * 2.39996323;
  double aside = out * cos (turn), above = out * sin (turn);
  double altitude = light.altitude * DEGREES, angle = light.angle * DEGREES;
  double level = forward * cos (altitude) - above * sin (altitude);

  return (Vector) { level * cos (angle) + aside * sin (angle), -level * sin (angle) + aside * cos (angle),
                    forward * sin (altitude) + above * cos (altitude) };
}

static gboolean
escapes (const Picture *terrain, double x, double y, Vector ray)
{
  double z = height_at (terrain, x, y);

  if (ray.z <= 0)
    return FALSE;
  /* A shading normal is smoother than the surface, so the first steps would hit the facet that they start on.
   */
  double unit = 0.25 / MAX (hypot (ray.x, ray.y), 1e-3);

  for (int k = 3; k < 4 * WIDTH && z + k * unit * ray.z < TOP; k++)
    if (height_at (terrain, x + k * unit * ray.x, y + k * unit * ray.y) > z + k * unit * ray.z)
      return FALSE;
  return TRUE;
}

/* The light on a pixel, where 1 is that on a surface that faces all of it. */
static double
trace (const Picture *terrain, int x, int y, Light light, const Vector *rays)
{
  Vector normal = normal_at (terrain, x, y);
  double sum = 0;

  for (int i = 0; i < N_RAYS; i++)
    {
      double cosine = normal.x * rays[i].x + normal.y * rays[i].y + normal.z * rays[i].z;

      if (cosine > 0 && escapes (terrain, x, y, rays[i]))
        sum += cosine;
    }
  return sum / N_RAYS * 2 / (1 + cos (light.radius * DEGREES));
}

static double
to_levels (double linear)
{
  return 255 * (linear > 0.0031308 ? 1.055 * pow (linear, 1 / 2.4) - 0.055 : 12.92 * linear);
}

static double
to_linear (double encoded)
{
  return encoded > 0.04045 ? pow ((encoded + 0.055) / 1.055, 2.4) : encoded / 12.92;
}

static Vector *
rays_over (Light light)
{
  Vector *rays = g_new (Vector, N_RAYS);

  for (int i = 0; i < N_RAYS; i++)
    rays[i] = ray_towards (light, i);
  return rays;
}

/* The light on open ground. */
static double
on_flat (Light light, const Vector *rays)
{
  g_autoptr (Picture) plain = picture_new (WIDTH, HEIGHT);

  return trace (plain, 0, 0, light, rays);
}

/* Compares a seventh of the pixels, leaving out those that both sides light as they do open ground. */
static void
assert_matches (const Picture *terrain, const Picture *lit, Light light)
{
  g_autofree Vector *rays = rays_over (light);
  double open = to_levels (on_flat (light, rays)), squares = 0;
  int count = 0;

  for (int y = 2; y < HEIGHT - 2; y++)
    for (int x = 2 + 3 * y % 7; x < WIDTH - 2; x += 7)
      {
        double expected = to_levels (trace (terrain, x, y, light, rays)),
               found = 255 * picture_at (lit, x, y)[1];

        if (fabs (expected - open) > 1 || fabs (found - open) > 1)
          {
            squares += pow (found - expected, 2);
            count++;
          }
      }
  g_test_message ("light of %g degrees at %g: %.2f levels rms over %d pixels", light.radius, light.altitude,
                  sqrt (squares / count), count);
  g_assert_cmpint (count, >, 50);
  g_assert_cmpfloat (sqrt (squares / count), <, 3);
}

/* With this intensity the picture's value is the light itself. */
static Picture *
light_terrain (const Picture *terrain, Light light)
{
  g_autofree Vector *rays = rays_over (light);

  return picture_filter (terrain,
                         PLASTER "ambient=0 occlusion=0 angle=%g altitude=%g light-size=%g intensity=%g",
                         light.angle, light.altitude, light.radius / 30, on_flat (light, rays));
}

static void
test_occlusion (gconstpointer data)
{
  g_autoptr (Picture) terrain = draw_terrain (*(Terrain *const *) data);
  g_autoptr (Picture) lit = picture_filter (
      terrain, PLASTER "ambient=1 sky-color=#ffffff ground-color=#ffffff occlusion=1 occlusion-radius=100");

  assert_matches (terrain, lit, (Light) { 0, 90, 90 });
}

static void
test_shadows (gconstpointer data)
{
  static const Light lights[] = { { 150, 35, 12 }, { 200, 25, 6 }, { 130, 40, 30 }, { 160, 75, 24 } };
  g_autoptr (Picture) terrain = draw_terrain (*(Terrain *const *) data);

  for (gsize i = 0; i < G_N_ELEMENTS (lights); i++)
    {
      g_autoptr (Picture) lit = light_terrain (terrain, lights[i]);

      assert_matches (terrain, lit, lights[i]);
    }
}

/* Within 2% of the value itself, down to where the light is a twentieth of its full strength. */
static void
test_diffuse (void)
{
  static const Light lights[] = { { 120, 35, 3 },  { 120, 35, 12 }, { 30, 45, 30 },
                                  { 250, 20, 30 }, { 0, 70, 27 },   { 0, 90, 30 } };
  g_autoptr (Picture) terrain = draw_terrain (dome);

  for (gsize i = 0; i < G_N_ELEMENTS (lights); i++)
    {
      g_autoptr (Picture) lit = light_terrain (terrain, lights[i]);
      g_autofree Vector *rays = rays_over (lights[i]);
      double worst = 0;

      for (int y = 24; y <= 48; y += 2)
        for (int x = 48; x <= 72; x += 2)
          if (hypot (x - 60, y - 36) < 15.5)
            {
              double expected = trace (terrain, x, y, lights[i], rays);

              worst =
                  MAX (worst, fabs (to_linear (picture_at (lit, x, y)[1]) - expected) / MAX (expected, 0.05));
            }
      g_test_message ("light of %g degrees at %g: %.2f%% at worst", lights[i].radius, lights[i].altitude,
                      100 * worst);
      g_assert_cmpfloat (worst, <, 0.02);
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    Terrain *terrain;
  } scenes[] = { { "step", step }, { "groove", groove }, { "lettering", lettering } };

  tests_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autofree char *occlusion = g_strconcat ("/relief/occlusion/", scenes[i].name, NULL);
      g_autofree char *shadows = g_strconcat ("/relief/shadows/", scenes[i].name, NULL);

      g_test_add_data_func (occlusion, &scenes[i].terrain, test_occlusion);
      g_test_add_data_func (shadows, &scenes[i].terrain, test_shadows);
    }
  g_test_add_func ("/relief/diffuse", test_diffuse);
  return g_test_run ();
}

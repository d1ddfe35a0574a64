/* The shared fields against brute force. */
#include <math.h>

#include "in-memory.h"
#include "render/edges.h"
#include "render/pyramid.h"
#include "render/rules.h"

static double
alpha_at (const Picture *layer, int x, int y)
{
  return x >= 0 && y >= 0 && x < layer->width && y < layer->height ? picture_at (layer, x, y)[3] : 0;
}

typedef double Reference (const Picture *layer, int x, int y, double size);

static void
compare (const Picture *layer, FieldMaker *make, Reference *reference, double size, double tolerance)
{
  g_autofree float *field = compute_field (layer, make, size);

  for (int i = 0; i < layer->width * layer->height; i += 97)
    g_assert_cmpfloat_with_epsilon (field[i], reference (layer, i % layer->width, i / layer->width, size),
                                    tolerance);
}

static LqField *
make_blur (LqPlan *plan, double radius)
{
  return lq_blur (plan, plan->alpha, radius, 1);
}

static double
blur_directly (const Picture *layer, int x, int y, double radius)
{
  double sum = 0, total = 0;

  for (int v = -(int) radius; v <= (int) radius; v++)
    for (int u = -(int) radius; u <= (int) radius; u++)
      {
        double weight = (radius - abs (u)) * (radius - abs (v));

        sum += weight * alpha_at (layer, x + u, y + v);
        total += weight;
      }
  return sum / total;
}

static void
test_blur (void)
{
  const double radii[] = { 1.25, 2, 7.5, 24, 70 };
  g_autoptr (Picture) layer = picture_new_artwork (300, 150);

  for (guint i = 0; i < G_N_ELEMENTS (radii); i++)
    compare (layer, make_blur, blur_directly, radii[i], 2e-6);
}

static LqField *
make_chamfer (LqPlan *plan, double reach)
{
  return lq_photoshop_rules.depth (plan, plan->alpha, FALSE, reach - 0.5).field;
}

/* The shortest path in steps of 1, sqrt 2 and sqrt 5. */
static double
chamfer_length (int u, int v)
{
  int longer = MAX (abs (u), abs (v)), shorter = MIN (abs (u), abs (v)),
      knights = MIN (shorter, longer - shorter);

  return knights * sqrt (5) + (shorter - knights) * G_SQRT2 + (longer - shorter - knights);
}

static double
chamfer_directly (const Picture *layer, int x, int y, double reach)
{
  double best = reach;

  for (int v = -(int) reach; v <= (int) reach; v++)
    for (int u = -(int) reach; u <= (int) reach; u++)
      if (alpha_at (layer, x + u, y + v) > 0)
        best = fmin (best, chamfer_length (u, v) + 1 - alpha_at (layer, x + u, y + v));
  return best;
}

static void
test_chamfer (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (300, 150);

  compare (layer, make_chamfer, chamfer_directly, 2, 1e-5);
  compare (layer, make_chamfer, chamfer_directly, 30, 1e-5);
}

static LqField *
make_pyramid (LqPlan *plan, double level)
{
  return lq_refine (plan, lq_reduce (plan, plan->alpha, (int) level, plan->scene.box), 0);
}

/* Averaging and interpolating both keep a slope as it is, further than one coarse pixel from its end. */
static void
test_pyramid (void)
{
  g_autoptr (Picture) layer = picture_new (320, 192);

  for (int y = 0; y < layer->height; y++)
    for (int x = 0; x < layer->width; x++)
      picture_at (layer, x, y)[3] = 0.1f + 0.002f * (float) x + 0.001f * (float) y;

  g_autofree float *field = compute_field (layer, make_pyramid, 3);

  for (int y = 8; y < layer->height - 8; y++)
    for (int x = 8; x < layer->width - 8; x++)
      g_assert_cmpfloat_with_epsilon (field[y * layer->width + x], picture_at (layer, x, y)[3], 1e-6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fields/blur", test_blur);
  g_test_add_func ("/fields/chamfer", test_chamfer);
  g_test_add_func ("/fields/pyramid", test_pyramid);
  return g_test_run ();
}

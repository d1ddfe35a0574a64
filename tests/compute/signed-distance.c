/* The distance field against analytic shapes and brute force. Errors count within 32 px of the edge, away
 * from the medial axis. */
#include <math.h>

#include "in-memory.h"
#include "render/edges.h"
#include "style/controls.h"

#define SIDE 320
#define BAND 32

typedef struct
{
  const char *name;
  Shape *shape;
  double numbers[4];
  double sigma;
  double mean, max;                 /* distance error, in pixels */
  double mean_degrees, p99_degrees; /* error of the gradient's direction */
} Case;

static const Case cases[] = {
  { "disc", shape_disc, { 160.3, 159.6, 100.2 }, 0, 0.005, 0.08, 0.15, 0.6 },
  { "slanted-edge", shape_bar, { 160, 360.2, 3, 400 }, 0, 0.003, 0.02, 0.08, 0.25 },
  { "blurred-disc", shape_disc, { 160.3, 159.6, 100.2 }, 3, 0.01, 0.05, 0.3, 1 },
  { "line", shape_bar, { 160, 160.3, 20, 1 }, 0, 0.04, 0.35, 1.5, 6 },
};

static LqField *
make_distance (LqPlan *plan, double reach)
{
  return lq_distance (plan, lq_shape (plan, plan->alpha, LQ_DEFAULT_TOLERANCE), reach, reach);
}

static Picture *
draw_case (const Case *self)
{
  Picture *layer = picture_new (SIDE, SIDE);

  picture_paint_shape (layer, self->shape, self->numbers, "#000000");
  for (int y = 0; self->sigma > 0 && y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      picture_at (layer, x, y)[3] =
          (float) (round (127.5 * erfc (-self->shape (x, y, self->numbers) / (self->sigma * G_SQRT2))) / 255);
  return layer;
}

static int
ascending (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
test_shape (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (Picture) layer = draw_case (self);
  g_autofree float *field = compute_field (layer, make_distance, BAND + 4);
  g_autoptr (GArray) angles = g_array_new (FALSE, FALSE, sizeof (double));
  double sum = 0, max = 0, angle_sum = 0;
  /* The layer's border is an edge too, where a shape meets it. */
  int margin = self->shape == shape_disc ? 1 : 2 * BAND;

  for (int y = margin; y < SIDE - margin; y++)
    for (int x = margin; x < SIDE - margin; x++)
      {
        const float *at = &field[y * SIDE + x];
        double truth = self->shape (x, y, self->numbers);
        double right = self->shape (x + 1, y, self->numbers) - self->shape (x - 1, y, self->numbers);
        double down = self->shape (x, y + 1, self->numbers) - self->shape (x, y - 1, self->numbers);
        double angle =
            fabs (remainder (atan2f (at[SIDE] - at[-SIDE], at[1] - at[-1]) - atan2 (down, right), 2 * G_PI))
            * 180 / G_PI;

        if (fabs (truth) > BAND || hypot (right, down) < 1.99)
          continue;
        sum += fabs (*at - truth);
        max = fmax (max, fabs (*at - truth));
        angle_sum += angle;
        g_array_append_val (angles, angle);
      }
  g_array_sort (angles, ascending);

  double p99 = g_array_index (angles, double, angles->len * 99 / 100);

  g_test_message ("distance %.4f / %.4f px, direction %.3f / %.3f degrees", sum / angles->len, max,
                  angle_sum / angles->len, p99);
  g_assert_cmpfloat (sum / angles->len, <=, self->mean);
  g_assert_cmpfloat (max, <=, self->max);
  g_assert_cmpfloat (angle_sum / angles->len, <=, self->mean_degrees);
  g_assert_cmpfloat (p99, <=, self->p99_degrees);
}

/* Scattered discs that do not touch, each of which is tried for every pixel. */
static void
test_brute_force (gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (Picture) layer = picture_new (1300, 900);
  int reach = GPOINTER_TO_INT (data);
  double discs[12][3];

  for (guint i = 0; i < G_N_ELEMENTS (discs); i++)
    {
      guint column = i % 4, row = i / 4;

      discs[i][0] = 90 + 170 * column + g_rand_double_range (random, -40, 40);
      discs[i][1] = 85 + 165 * row + g_rand_double_range (random, -40, 40);
      discs[i][2] = g_rand_double_range (random, 8, 38);
      picture_paint_shape (layer, shape_disc, discs[i], "#000000");
    }

  g_autofree float *field = compute_field (layer, make_distance, reach);

  for (int y = 0; y < layer->height; y++)
    for (int x = 0; x < layer->width; x++)
      {
        double nearest = -reach;

        for (guint i = 0; i < G_N_ELEMENTS (discs); i++)
          nearest = fmax (nearest, shape_disc (x, y, discs[i]));
        g_assert_cmpfloat_with_epsilon (field[y * layer->width + x], nearest, 0.08);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/signed-distance/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_shape);
    }
  g_test_add_data_func ("/signed-distance/brute-force/near", GINT_TO_POINTER (100), test_brute_force);
  g_test_add_data_func ("/signed-distance/brute-force/far", GINT_TO_POINTER (300), test_brute_force);
  g_test_add_data_func ("/signed-distance/brute-force/furthest", GINT_TO_POINTER (1000), test_brute_force);
  return g_test_run ();
}

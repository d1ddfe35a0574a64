#include "rain-bodies.h"

static Picture *
red_above_blue (int width, int height)
{
  Picture *picture = picture_new_filled (width, height, "#000000");

  for (int i = 0; i < width * height; i++)
    picture->pixels[i][i / width < height / 2 ? 0 : 2] = 1;
  return picture;
}

/* In levels. */
static double
mean_difference (const Picture *a, const Picture *b)
{
  double sum = 0;

  for (int i = 0; i < a->width * a->height; i++)
    sum += pixel_difference (a->pixels[i], b->pixels[i]);
  return sum / (a->width * a->height);
}

static double
change_between (const char *before, const char *after)
{
  g_autoptr (Picture) layer = red_above_blue (200, 140);
  g_autoptr (Picture) first = picture_filter (layer, "lacquer:rain zoom=2 %s", before);
  g_autoptr (Picture) second = picture_filter (layer, "lacquer:rain zoom=2 %s", after);

  return mean_difference (first, second);
}

static void
test_repeats (void)
{
  g_assert_cmpfloat (change_between ("seed=7 time=3.25", "seed=7 time=3.25"), ==, 0);
  g_assert_cmpfloat (change_between ("seed=7 time=3.25", "seed=8 time=3.25"), >, 5);
  g_assert_cmpfloat (change_between ("seed=7 time=3.25", "seed=7 time=60"), >, 5);
}

static void
test_moves_smoothly (void)
{
  g_assert_cmpfloat (change_between ("time=2", "time=2.001"), <, 0.1);
  g_assert_cmpfloat (change_between ("time=86000", "time=86000.001"), <, 0.1);
  g_assert_cmpfloat (change_between ("time=86000", "time=86000.001"), >, 0);
}

static void
test_loops (void)
{
  g_assert_cmpfloat (change_between ("loop=3 lightning=1 time=0", "loop=3 lightning=1 time=3"), ==, 0);
  g_assert_cmpfloat (change_between ("loop=3 lightning=1 time=0", "loop=3 lightning=1 time=2.9999"), <, 0.05);
  g_assert_cmpfloat (change_between ("loop=70 time=0", "loop=70 time=69.9999"), <, 0.05);
  g_assert_cmpfloat (change_between ("loop=3 time=0", "loop=3 time=1.5"), >, 0.5);
}

static void
test_drops_are_lenses (void)
{
  const char *properties = "zoom=2.5 amount=0.7 running=0 seed=1";
  g_autoptr (Picture) layer = red_above_blue (1600, 400);
  g_autoptr (Picture) result = picture_filter (layer, "lacquer:rain fog=0 %s", properties);
  g_auto (Water) water = find_water (1600, 400, properties, 0);
  int on_border = 0;

  for (guint i = 1; i < water.bodies->len; i++)
    {
      const Body *body = &g_array_index (water.bodies, Body, i);
      int x = (body->left + body->right) / 2, y = (body->top + body->bottom) / 2,
          quarter = (body->bottom - body->top) / 4;

      if (!is_large_drop (body) || body->top >= 200 || body->bottom < 200)
        continue;

      const float *upper = picture_at (result, x, y - quarter),
                  *lower = picture_at (result, x, y + quarter + 1);

      g_assert_cmpfloat (upper[2], >, upper[0] + 0.3);
      g_assert_cmpfloat (lower[0], >, lower[2] + 0.3);
      on_border++;
    }
  g_assert_cmpint (on_border, >=, 3);
}

static void
test_rim_and_glint (void)
{
  g_auto (Water) water = find_water (400, 300, "zoom=6 running=0", 0);
  int count = 0;

  for (guint i = 1; i < water.bodies->len; i++)
    {
      const Body *body = &g_array_index (water.bodies, Body, i);
      int middle_x = (body->left + body->right) / 2, middle_y = (body->top + body->bottom) / 2;
      float rim = 1, glint = 0;

      if (!is_large_drop (body) || body->left == 0 || body->top == 0)
        continue;
      for (int y = body->top; y < middle_y; y++)
        for (int x = body->left; x <= middle_x; x++)
          {
            glint = MAX (glint, picture_at (water.picture, x, y)[1]);
            rim = MIN (rim, y < body->top + 3 ? picture_at (water.picture, x, y)[1] : 1);
          }
      g_assert_cmpfloat (rim, <, 0.25);
      g_assert_cmpfloat (glint, >, 0.7);
      count++;
    }
  g_assert_cmpint (count, >=, 5);
}

typedef struct
{
  int across, down, slowest, fastest;
} Run;

/* Follows the bottom of every large body through three seconds, and returns the longest way down.
 * `halts` counts those that both stood still and ran far. */
static Run
longest_run (const char *properties, int *halts)
{
  enum
  {
    N_FRAMES = 30,
    WIDTH = 240,
    HEIGHT = 240
  };
  Water frames[N_FRAMES];
  Run longest = { 0 };

  for (int k = 0; k < N_FRAMES; k++)
    frames[k] = find_water (WIDTH, HEIGHT, properties, k / 10.0);
  for (guint i = 1; i < frames[0].bodies->len; i++)
    {
      const Body *first = &g_array_index (frames[0].bodies, Body, i), *body = first;
      Run run = { .slowest = HEIGHT };

      for (int k = 1; k < N_FRAMES && body->area > 40 && body->bottom < HEIGHT - 20; k++)
        {
          const Body *next = body_above (&frames[k], body->tip_x, body->bottom);
          int step = next->bottom - body->bottom;

          if (next->area == 0 || abs (step) > 30) /* it has met another trail */
            break;
          run = (Run) { next->tip_x - first->tip_x, next->bottom - first->bottom,
                        MIN (run.slowest, abs (step)), MAX (run.fastest, step) };
          body = next;
        }
      *halts += run.down > 30 && run.slowest == 0 && run.fastest >= 4;
      if (run.down > longest.down)
        longest = run;
    }
  for (int k = 0; k < N_FRAMES; k++)
    water_clear (&frames[k]);
  return longest;
}

static void
test_drops_run_down (void)
{
  int halts = 0;
  Run calm = longest_run ("zoom=1.5 amount=0.2 running=1", &halts);
  Run windy = longest_run ("zoom=1.5 amount=0.2 running=1 wind=-1", &halts);

  g_test_message ("calm %d %d, %d to %d; windy %d %d", calm.across, calm.down, calm.slowest, calm.fastest,
                  windy.across, windy.down);
  g_assert_cmpint (calm.down, >, 60);
  g_assert_cmpint (abs (calm.across), <, calm.down / 3);
  g_assert_cmpint (halts, >, 0);
  g_assert_cmpint (windy.down, >, 30);
  g_assert_cmpint (-windy.across, >, windy.down / 2);
}

/* The share of the glass through which stripes 2 pixels wide keep most of their contrast. */
static double
clear_share (const char *properties)
{
  g_autoptr (Picture) layer = picture_new_filled (400, 300, "#202020");
  int clear = 0;

  for (int i = 0; i < 400 * 300; i++)
    if (i / 400 % 4 < 2)
      layer->pixels[i][0] = layer->pixels[i][1] = layer->pixels[i][2] = 0.7f;

  g_autoptr (Picture) result = picture_filter (layer, "lacquer:rain zoom=1.5 wipe=1 %s", properties);

  for (int y = 0; y < 296; y += 4)
    for (int x = 0; x < 400; x++)
      {
        double worst = 0;

        for (int k = 0; k < 8; k++)
          worst = MAX (worst, pixel_difference (picture_at (result, x, y + k), picture_at (layer, x, y + k)));
        clear += worst < 20;
      }
  return clear / (74.0 * 400);
}

static void
test_trails_wipe_the_fog (void)
{
  g_assert_cmpfloat (clear_share ("fog=0 amount=0"), ==, 1);
  g_assert_cmpfloat (clear_share ("fog=1 running=0"), <, 0.001);
  g_assert_cmpfloat (clear_share ("fog=1 running=1"), >, 0.02);
}

/* A grid or a repeat would show as a peak in the correlation of the water with itself. */
static void
test_no_grid (void)
{
  enum
  {
    SIDE = 500,
    REACH = 150
  };
  g_auto (Water) water = find_water (SIDE, SIDE, "amount=1 running=0", 0);
  double wet = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    wet += (water.labels[i] != 0) / (double) (SIDE * SIDE);
  for (int shift = 12; shift < REACH; shift++)
    for (int stride = 1; stride <= SIDE; stride *= SIDE)
      {
        int count = SIDE * (SIDE - REACH), both = 0;

        for (int i = 0; i < count; i++)
          both += water.labels[i] && water.labels[i + shift * stride];
        g_assert_cmpfloat (fabs ((double) both / count - wet * wet) / (wet * (1 - wet)), <, 0.06);
      }
}

static void
test_same_at_any_size (void)
{
  enum
  {
    WIDTH = 240,
    HEIGHT = 160,
    FACTOR = 8
  };
  g_autoptr (Picture) small = red_above_blue (WIDTH, HEIGHT);
  g_autoptr (Picture) large = red_above_blue (FACTOR * WIDTH, FACTOR * HEIGHT);
  g_autoptr (Picture) thumbnail = picture_filter (small, "lacquer:rain");
  g_autoptr (Picture) other = picture_filter (small, "lacquer:rain seed=1");
  g_autoptr (Picture) full = picture_filter (large, "lacquer:rain");
  g_autoptr (Picture) reduced = picture_new (WIDTH, HEIGHT);

  for (int i = 0; i < full->width * full->height; i++)
    for (int c = 0; c < 4; c++)
      picture_at (reduced, i % full->width / FACTOR, i / full->width / FACTOR)[c] +=
          full->pixels[i][c] * full->pixels[i][c] / (FACTOR * FACTOR);
  for (int i = 0; i < 4 * WIDTH * HEIGHT; i++)
    reduced->pixels[i / 4][i % 4] = sqrtf (reduced->pixels[i / 4][i % 4]);
  g_test_message ("%.2f levels from the large picture, %.2f from another seed",
                  mean_difference (thumbnail, reduced), mean_difference (thumbnail, other));
  g_assert_cmpfloat (mean_difference (thumbnail, reduced), <, mean_difference (thumbnail, other) / 4);
}

/* Nothing dark or transparent leaks in from beyond the box, or from round a sprite. */
static void
test_borders (void)
{
  g_autoptr (Picture) opaque = picture_new_filled (333, 211, "#40a0e0");
  g_autoptr (Picture) sprite = picture_new (333, 211);
  const Picture *layers[] = { opaque, sprite };

  picture_paint (sprite, "#40a0e0", shape_disc, 150, 100, 80);
  for (guint k = 0; k < G_N_ELEMENTS (layers); k++)
    {
      g_autoptr (Picture) dry = picture_filter (layers[k], "lacquer:rain amount=0 fog=1 mist=0");
      g_autoptr (Picture) wet = picture_filter (layers[k], "lacquer:rain amount=1 fog=1 refraction=2");

      g_assert_cmpfloat (picture_difference (dry, layers[k]), <, 0.01);
      for (int i = 0; i < wet->width * wet->height; i++)
        g_assert_cmpfloat (wet->pixels[i][3], ==, layers[k]->pixels[i][3]);
    }
}

static double
mood (const char *properties, int channel)
{
  g_autoptr (Picture) layer = picture_new_filled (8, 8, GRAY);
  g_autoptr (Picture) result = picture_filter (layer, "lacquer:rain amount=0 %s", properties);

  return result->pixels[0][channel] * 255.0;
}

static void
test_mood (void)
{
  g_assert_cmpfloat_with_epsilon (mood ("", 0), 128, 0.01);
  g_assert_cmpfloat (mood ("cold=1", 2), >, mood ("cold=1", 0) + 20);
  g_assert_cmpfloat (mood ("lightning=1", 1), >, 200);
  g_assert_cmpfloat_with_epsilon (mood ("lightning=1 time=3", 1), 128, 0.01);
  g_assert_cmpfloat (mood ("fade-in=2", 1), ==, 0);
  g_assert_cmpfloat_with_epsilon (mood ("fade-in=2 time=1", 1), 64, 0.01);
  g_assert_cmpfloat_with_epsilon (mood ("fade-in=2 time=2", 1), 128, 0.01);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_func ("/rain/repeats", test_repeats);
  g_test_add_func ("/rain/moves-smoothly", test_moves_smoothly);
  g_test_add_func ("/rain/loops", test_loops);
  g_test_add_func ("/rain/drops-are-lenses", test_drops_are_lenses);
  g_test_add_func ("/rain/rim-and-glint", test_rim_and_glint);
  g_test_add_func ("/rain/drops-run-down", test_drops_run_down);
  g_test_add_func ("/rain/trails-wipe-the-fog", test_trails_wipe_the_fog);
  g_test_add_func ("/rain/no-grid", test_no_grid);
  g_test_add_func ("/rain/same-at-any-size", test_same_at_any_size);
  g_test_add_func ("/rain/borders", test_borders);
  g_test_add_func ("/rain/mood", test_mood);
  return g_test_run ();
}

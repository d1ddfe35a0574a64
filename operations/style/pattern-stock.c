/* The stock patterns: grey tiles, meant for the Overlay and Multiply modes and as bevel textures. */
#include <math.h>

#include "style/pattern.h"

#define LATTICE 256

const LqChoice lq_stock_patterns[] = {
  { "stripes", N_ ("Stripes") },
  { "checker", N_ ("Checkerboard") },
  { "dots", N_ ("Dots") },
  { "weave", N_ ("Weave") },
  { "grain", N_ ("Grain") },
  { "stone", N_ ("Stone") },
  { "brushed", N_ ("Brushed metal") },
  { "wood", N_ ("Wood") },
  { "hammered", N_ ("Hammered metal") },
  { 0 },
};

/* A fixed random value from 0 to 1 at each lattice point. */
static double
lattice (int x, int y, int salt)
{
  guint32 bits = (guint32) ((salt * LATTICE + y) * LATTICE + x + 1);

  for (int round = 0; round < 3; round++)
    bits = (bits ^ (bits >> 15)) * 0x9e3779b1U;
  return bits / 4294967296.0;
}

static double
ease (double t)
{
  t = CLAMP (t, 0, 1);
  return t * t * (3 - 2 * t);
}

/* Value noise from -1/2 to 1/2 with `columns` by `rows` cells to the tile; u and v are 0 to 1. */
static double
noise (double u, double v, int columns, int rows)
{
  int x = (int) (u * columns), y = (int) (v * rows);
  double s = ease (u * columns - x), t = ease (v * rows - y), sum = 0;

  for (int dy = 0; dy < 2; dy++)
    for (int dx = 0; dx < 2; dx++)
      sum +=
          (dx ? s : 1 - s) * (dy ? t : 1 - t) * lattice ((x + dx) % columns, (y + dy) % rows, columns + rows);
  return sum - 0.5;
}

static double
stripes (double u, double v)
{
  return 0.25 + 0.5 * ease (0.5 + 12 * (fabs (fmod (u + v, 1) - 0.5) - 0.25));
}

static double
checker (double u, double v)
{
  return (u < 0.5) == (v < 0.5) ? 0.75 : 0.25;
}

static double
dots (double u, double v)
{
  double x = fabs (u - 0.5), y = fabs (v - 0.5);

  return 0.2 + 0.6 * ease (0.5 + 10 * (MIN (hypot (x, y), hypot (0.5 - x, 0.5 - y)) - 0.21));
}

static double
weave (double u, double v)
{
  gboolean runs_across = (u < 0.5) == (v < 0.5);
  double along = fabs (sin (2 * G_PI * (runs_across ? u : v))),
         across = fabs (sin (2 * G_PI * (runs_across ? v : u)));

  return 0.15 + 0.65 * sqrt (across) * (0.5 + 0.5 * along);
}

static double
grain (double u, double v)
{
  return 0.5 + 0.5 * noise (u, v, 256, 256) + 0.3 * noise (u, v, 100, 100);
}

static double
stone (double u, double v)
{
  static const int octaves[] = { 3, 7, 13, 29, 59, 127 };
  double value = 0.5, weight = 0.42;

  for (gsize i = 0; i < G_N_ELEMENTS (octaves); i++)
    {
      value += weight * noise (u, v, octaves[i], octaves[i]);
      weight *= 0.72;
    }
  return value;
}

static double
brushed (double u, double v)
{
  return 0.5 + 0.4 * noise (u, v, 3, 256) + 0.25 * noise (u, v, 11, 171) + 0.1 * noise (u, v, 64, 256);
}

static double
wood (double u, double v)
{
  double rings = 9 * v + 1.6 * noise (u, v, 2, 4) + 0.3 * noise (u, v, 5, 17);

  return 0.55 + 0.16 * sin (2 * G_PI * rings) + 0.07 * sin (4 * G_PI * rings) + 0.25 * noise (u, v, 7, 200);
}

/* Overlapping round dents, one somewhere in each of 10 by 10 cells. */
static double
hammered (double u, double v)
{
  const int cells = 10;
  double lowest = 1;

  for (int y = (int) (v * cells) - 1; y <= (int) (v * cells) + 1; y++)
    for (int x = (int) (u * cells) - 1; x <= (int) (u * cells) + 1; x++)
      {
        int column = (x + cells) % cells, row = (y + cells) % cells;
        double away = hypot (x + 0.1 + 0.8 * lattice (column, row, 1) - u * cells,
                             y + 0.1 + 0.8 * lattice (column, row, 2) - v * cells);

        lowest = MIN (lowest, 0.2 * lattice (column, row, 3) + 1.1 * away * away);
      }
  return lowest;
}

static guint8 *
draw_greys (int side, double (*grey) (double u, double v))
{
  guint8 *greys = g_malloc ((gsize) side * side);

  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      greys[y * side + x] =
          (guint8) lround (255 * fmin (fmax (grey ((x + 0.5) / side, (y + 0.5) / side), 0), 1));
  return greys;
}

LqPattern *
lq_pattern_new_stock (int index, GError **error)
{
  static const struct
  {
    int side;
    double (*grey) (double u, double v);
  } tiles[] = { { 24, stripes }, { 24, checker },  { 16, dots },  { 12, weave },    { 256, grain },
                { 256, stone },  { 256, brushed }, { 256, wood }, { 256, hammered } };
  static guint8 *drawn[G_N_ELEMENTS (tiles)]; /* each is drawn once, as that takes milliseconds */
  int side = tiles[index].side;
  LqPattern *pattern = lq_pattern_new (side, side, error);

  if (g_once_init_enter (&drawn[index]))
    g_once_init_leave (&drawn[index], draw_greys (side, tiles[index].grey));
  for (int i = 0; pattern && i < 4 * side * side; i++)
    pattern->pixels[i] = i % 4 == 3 ? 255 : drawn[index][i / 4];
  return pattern;
}

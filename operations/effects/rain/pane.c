#include "effects/rain/pane.h"

#include <math.h>

/* Water's capillary length: gravity deforms drops as they near it. */
#define CAPILLARY_LENGTH 2.7f

double
lq_pane_period (const LqPane *pane, double period)
{
  return pane->loop > 0 ? pane->loop / MAX (round (pane->loop / period), 1) : period;
}

LqEvent
lq_pane_event (const LqPane *pane, LqDice series, double period, float phase, int back)
{
  double position = pane->time / period + phase;
  int index = (int) position - back, in_loop = (int) (pane->loop / period + 0.5);
  float age = (float) ((position - index) * period);

  if (in_loop > 0)
    index -= lq_floor_divide (index, in_loop) * in_loop;
  return (LqEvent) { age, lq_dice_branch (series, index) };
}

LqRainDrop
lq_drop_new (LqDice dice, float x, float y, float radius)
{
  static const float lobe_sizes[LQ_RAIN_LOBES] = { 0.24f, 0.1f };
  float weight = MIN (radius / CAPILLARY_LENGTH, 1),
        roughness = (0.25f + 0.8f * weight) * lq_roll (&dice, 0.3f, 1.1f);
  LqRainDrop drop = { x, y, radius, .sag = 0.3f * weight };

  drop.stretch = 1 + lq_roll (&dice, -0.1f, 0.22f) * (0.25f + weight);
  drop.lean = lq_roll (&dice, -0.35f, 0.35f) * roughness;
  drop.steepness = lq_roll (&dice, 0.76f, 0.9f);
  for (int i = 0; i < 2 * LQ_RAIN_LOBES; i++)
    drop.lobes[i / 2][i % 2] = lq_roll (&dice, -1, 1) * lobe_sizes[i / 2] * roughness;
  drop.lobes[0][1] -= 0.18f * weight; /* a pear, narrow at the top */
  return drop;
}

/* Evaporation takes area at a steady rate. */
float
lq_drop_drying (float spent)
{
  return sqrtf (lq_ease (2.5f * (1 - spent)));
}

LqBins *
lq_bins_new (LqRect cells)
{
  LqBins bins = { cells, g_new0 (int, lq_rect_area (cells)), .n_links = 1 };

  return g_memdup2 (&bins, sizeof bins);
}

void
lq_bins_free (LqBins *bins)
{
  g_free (bins->heads);
  g_free (bins->links);
  g_free (bins);
}

static int *
head_of (const LqBins *bins, int column, int row)
{
  return &bins->heads[(row - bins->cells.top) * lq_rect_width (bins->cells) + column - bins->cells.left];
}

gboolean
lq_bins_add (LqBins *bins, LqRect cells, int item)
{
  cells = lq_rect_intersect (cells, bins->cells);

  int needed = bins->n_links + (int) lq_rect_area (cells);

  if (needed > bins->capacity)
    {
      bins->capacity = 2 * needed;
      bins->links = g_renew (LqLink, bins->links, bins->capacity);
    }
  for (int row = cells.top; row < cells.bottom; row++)
    for (int column = cells.left; column < cells.right; column++)
      {
        int *head = head_of (bins, column, row);

        bins->links[bins->n_links] = (LqLink) { item, *head };
        *head = bins->n_links++;
      }
  return !lq_rect_is_empty (cells);
}

int
lq_bins_first (const LqBins *bins, int column, int row)
{
  return lq_rect_is_empty (lq_rect_intersect (bins->cells, lq_cell_rect (column, row, 1, 1)))
             ? 0
             : *head_of (bins, column, row);
}

/* Sorts the pane's water into the cells that the rain kernel looks in, and turns millimeters into pixels. */
#include <math.h>

#include "effects/rain/pane.h"

#define WORDS(type) ((int) (sizeof (type) / sizeof (int)))

typedef struct
{
  const LqRainParams *params;
  float scale, sample_size;
  GArray *records; /* of words */
  int start;       /* the offset that the records will have */
  LqBins *bins;
} Table;

static int
next_offset (const Table *table)
{
  return table->start + (int) table->records->len;
}

static LqRect
cells_of (const Table *table, LqArea area)
{
  LqRect pixels = lq_area_cells (area, 1);

  return (LqRect) { pixels.left >> table->params->cell_shift_x, pixels.top >> table->params->cell_shift_y,
                    (pixels.right >> table->params->cell_shift_x) + 1,
                    (pixels.bottom >> table->params->cell_shift_y) + 1 };
}

/* How far water of this radius has influence, if its outline's harmonics add up to `bend` there. */
static float
reach_of (const Table *table, float radius, float bend)
{
  float drawn = lq_rain_drawn_radius (radius, table->sample_size);

  return drawn * sqrtf (1 + 2 * lq_rain_margin (radius, table->sample_size) / drawn + bend);
}

static void
add_drop (Table *table, LqRainDrop drop)
{
  /* The most that each damped harmonic rises to within two radii. */
  static const float peaks[LQ_RAIN_LOBES] = { 0.96f, 1.78f };
  float bend = 0;

  drop.radius *= table->scale;
  if (drop.radius < 0.15f * table->sample_size)
    return;
  for (int i = 0; i < LQ_RAIN_LOBES; i++)
    bend += peaks[i] * lq_length (drop.lobes[i][0], drop.lobes[i][1]);

  float reach = reach_of (table, drop.radius, bend);

  drop.x = drop.x * table->scale + (float) table->params->width / 2;
  drop.y = drop.y * table->scale + table->params->row_origin;
  drop.reach_x = reach * lq_length (1 / drop.stretch, drop.lean * drop.stretch);
  drop.reach_y = reach * drop.stretch;

  LqArea area = { drop.x - drop.reach_x, drop.y - drop.reach_y, drop.x + drop.reach_x,
                  drop.y + drop.reach_y };

  if (lq_bins_add (table->bins, cells_of (table, area), next_offset (table)))
    g_array_append_vals (table->records, &drop, WORDS (LqRainDrop));
}

/* The part of a trail that crosses one row of cells. `knots` are in pixels, and lie at `offset` in the table.
 */
static void
add_stretch (Table *table, const LqTrail *trail, const LqRainKnot *knots, int offset, int cell_row)
{
  const LqRainParams *params = table->params;
  float top =
      ((float) (cell_row << params->cell_shift_y) - params->row_origin) * params->rows_per_pixel + 0.5f;
  float bottom = top + (float) (1 << params->cell_shift_y) * params->rows_per_pixel;
  int first = MAX (lq_floor_int (top) - trail->first_row, 1),
      end = MIN (lq_floor_int (bottom) + 1 - trail->first_row, trail->n_knots - 1);
  LqArea area = { G_MAXFLOAT, 0, -G_MAXFLOAT, 0 };
  float reach = 0;

  for (int i = first - 1; first < end && i <= end; i++)
    {
      area.left = MIN (area.left, knots[i].x);
      area.right = MAX (area.right, knots[i].x);
      reach = MAX (reach, knots[i].wipe > 0
                              ? MAX (knots[i].swath, reach_of (table, sqrtf (MAX (knots[i].water, 0)), 1))
                              : 0);
    }
  if (reach <= 0)
    return;

  LqRect cells = cells_of (table, lq_area_grow (area, reach));
  LqRainStretch stretch = { trail->first_row + first, trail->first_row + end,
                            offset + (first - 1) * WORDS (LqRainKnot) };

  if (lq_bins_add (table->bins, (LqRect) { cells.left, cell_row, cells.right, cell_row + 1 },
                   -next_offset (table)))
    g_array_append_vals (table->records, &stretch, WORDS (LqRainStretch));
}

static void
add_trail (Table *table, const LqPane *pane, const LqTrail *trail)
{
  g_autofree LqRainKnot *knots = g_new0 (LqRainKnot, trail->n_knots);
  float top = (float) trail->first_row * table->scale + table->params->row_origin;
  LqRect cells = cells_of (table, (LqArea) { 0, top, 0, top + (float) trail->n_knots * table->scale });
  int offset = next_offset (table);

  for (int i = 0; i < trail->n_knots; i++)
    {
      LqRainKnot knot = g_array_index (pane->knots, LqRainKnot, trail->first_knot + i);

      knots[i] =
          (LqRainKnot) { knot.x * table->scale + (float) table->params->width / 2,
                         knot.water * table->scale * table->scale, knot.swath * table->scale, knot.wipe };
    }
  g_array_append_vals (table->records, knots, trail->n_knots * WORDS (LqRainKnot));
  for (int row = MAX (cells.top, 0); row < MIN (cells.bottom, table->bins->cells.bottom); row++)
    add_stretch (table, trail, knots, offset, row);
}

/* The cells' offsets, then the records, then the cells' lists. */
static GBytes *
flatten (const Table *table)
{
  const LqBins *bins = table->bins;
  int end = next_offset (table), n_cells = table->start - 1;
  int *words = g_new (int, end + bins->n_links);

  for (guint i = 0; i < table->records->len; i++)
    words[table->start + i] = g_array_index (table->records, int, i);
  for (int cell = 0; cell < n_cells; cell++)
    {
      words[cell] = end;
      for (int link = bins->heads[cell]; link; link = bins->links[link].next)
        words[end++] = bins->links[link].item;
    }
  words[n_cells] = end;
  return g_bytes_new_take (words, end * sizeof *words);
}

GBytes *
lq_pane_table (const LqPane *pane, float pixels_per_mm, LqRainParams *params)
{
  /* A cell is about as large as a middling drop, and at least a span wide. */
  params->cell_shift_y = CLAMP ((int) g_bit_storage ((gulong) pixels_per_mm), 1, 8);
  params->cell_shift_x = MAX (params->cell_shift_y + 1, (int) g_bit_storage (LQ_LANES - 1));
  params->row_origin = (float) params->height / 2;
  params->rows_per_pixel = 1 / pixels_per_mm;

  LqRect cells = lq_rect_cells ((LqRect) { 0, 0, params->width, params->height }, 1 << params->cell_shift_x,
                                1 << params->cell_shift_y);
  g_autoptr (LqBins) bins = lq_bins_new (cells);
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (int));
  Table table = { params, pixels_per_mm, 1 / (float) params->samples, records, (int) lq_rect_area (cells) + 1,
                  bins };

  params->columns = cells.right;
  for (guint i = 0; i < pane->drops->len; i++)
    add_drop (&table, g_array_index (pane->drops, LqRainDrop, i));
  for (guint i = 0; i < pane->trails->len; i++)
    add_trail (&table, pane, &g_array_index (pane->trails, LqTrail, i));
  return flatten (&table);
}

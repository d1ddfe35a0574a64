/* The nearest site to each pixel (after Lindblad and Sladoje, "Exact linear time Euclidean distance
 * transforms of grid line sampled shapes", ISMM 2015). Sites on rows have whole y and those on columns whole
 * x, so each kind separates exactly into a scan along its lines and a search across them. The search is by
 * brute force and stops at the distance found: unlike a lower envelope, it vectorises and suits a GPU as it
 * is. */
#pragma once

#include "kernels/contour.h"

#define LQ_NEAREST_MAX_REACH 1020

typedef struct
{
  int reach; /* pixels read to each side */
} LqScanParams;

/* For each pixel, a key to the nearest site on its row (or column): the distance in steps, times 8, plus
 * flags. */
LQ_DECLARE_KERNEL (nearest_in_row, LqScanParams, 1, sites);
LQ_DECLARE_KERNEL (nearest_in_column, LqScanParams, 1, sites);

#define LQ_KEY_BEHIND 1 /* the site lies before the pixel along its line */
#define LQ_KEY_AFTER 2  /* its line lies after the pixel's */
#define LQ_KEY_COLUMN 4
#define LQ_KEY_BITS 22

/* The inputs of a kernel that searches. `shape` is whatever tells inside from outside. For a reach over
 * LQ_NEAR_SEARCH, `rows` and `columns` come from far-search.h, and `sites` is not read. */
#define LQ_NEAR_SEARCH 288
#define LQ_SEARCH_INPUTS sites, rows, columns, shape

/* On entry `best` is the square of how far each lane looks, at most `reach` - 1 pixels; it is overwritten.
 * Sets `found` to the nearest site's key with the number of lines crossed above it, or to 0. */
LQ_INLINE void
lq_search (LqCall call, int row_scan, int column_scan, int x, int y, int reach, float *best, LqWord *found)
{
  LQ_GLOBAL const int *rows = (LQ_GLOBAL const int *) LQ_IN (row_scan, 0, x, y);
  LQ_GLOBAL const int *columns = (LQ_GLOBAL const int *) LQ_IN (column_scan, 0, x, y);
  int stride = LQ_STRIDE (row_scan);

  LQ_EACH_LANE (i)
    found[i] = 0, best[i] *= LQ_STEPS * LQ_STEPS;
  for (int k = 0; k < reach; k++)
    {
      float crossed = (float) (k * k) * (LQ_STEPS * LQ_STEPS);

      if (k % 4 == 2)
        {
          LQ_ANY_LANE (may_improve, i, best[i] > crossed);
          if (!may_improve)
            break;
        }
      LQ_EACH_LANE (i)
        {
          int key = lq_min_int (lq_min_int (rows[i - k * stride], columns[i - k]),
                                lq_min_int (rows[i + k * stride], columns[i + k]) | LQ_KEY_AFTER);
          float along = (float) (key >> 3), squared = along * along + crossed;

          found[i] = squared < best[i] ? (LqWord) key | (LqWord) k << LQ_KEY_BITS : found[i];
          best[i] = lq_min (squared, best[i]);
        }
    }
}

/* Where a found site lies from the pixel, in its own line's terms: in steps along it, and in lines across. */
LQ_INLINE int
lq_found_along (LqWord found)
{
  int steps = (int) (found & ((1U << LQ_KEY_BITS) - 1)) >> 3;

  return found & LQ_KEY_BEHIND ? -steps : steps;
}

LQ_INLINE int
lq_found_across (LqWord found)
{
  int lines = (int) (found >> LQ_KEY_BITS);

  return found & LQ_KEY_AFTER ? lines : -lines;
}

/* The same in whole pixels along, rounded down. Positions stop short of a line's ends, so rounding cannot tip
 * this. */
LQ_INLINE int
lq_found_cell (LqWord found)
{
  int whole = (int) ((float) (int) ((found & ((1U << LQ_KEY_BITS) - 1)) >> 3) * (1.0f / LQ_STEPS));

  return whole ^ -(int) (found & LQ_KEY_BEHIND);
}

LQ_INLINE int
lq_found_x (LqWord found)
{
  return found & LQ_KEY_COLUMN ? lq_found_across (found) : lq_found_cell (found);
}
LQ_INLINE int
lq_found_y (LqWord found)
{
  return found & LQ_KEY_COLUMN ? lq_found_cell (found) : lq_found_across (found);
}

/* What a kernel needs of the site that it finds. Cargo from channel 0 is the site's own word. */
LQ_INLINE int
lq_cargo_channel (int first, int is_column)
{
  return first == 0 && is_column ? 1 : first;
}

/* The inputs of a kernel that searches, by number. */
enum
{
  LQ_SITES,
  LQ_ROW_SCAN,
  LQ_COLUMN_SCAN,
  LQ_SHAPE
};

/* Whether a site on a column, or on the span's own row, may lie within `reach` - 1 pixels of the span. `most`
 * is the search's own reach. */
LQ_INLINE int
lq_may_be_near (LqCall call, int x, int y, int reach, int most)
{
  LQ_GLOBAL const int *rows = (LQ_GLOBAL const int *) LQ_IN (LQ_ROW_SCAN, 0, x, y);
  LQ_GLOBAL const int *columns = (LQ_GLOBAL const int *) LQ_IN (LQ_COLUMN_SCAN, 0, x, y);
  int least[LQ_LANES];

  /* For a single lane, asking would take half as long as searching. */
  if (LQ_LANES == 1 || most > LQ_NEAR_SEARCH)
    return 1;
  LQ_EACH_LANE (i)
    least[i] = lq_min_int (rows[i], lq_min_int (columns[i - most], columns[i + most]));
  for (int k = LQ_LANES - most; k < most; k += LQ_LANES)
    LQ_EACH_LANE (i)
      least[i] = lq_min_int (least[i], columns[i + k]);
  LQ_ANY_LANE (is_near, i, least[i] < 8 * LQ_STEPS * reach);
  return is_near;
}

/* lq_search for a reach over LQ_NEAR_SEARCH. */
LQ_INLINE void
lq_choose_far_site (LqCall call, int x, int y, float *best, LqWord *found)
{
  LQ_EACH_LANE (i)
    found[i] = 0;
  for (int kind = LQ_ROW_SCAN; kind <= LQ_COLUMN_SCAN; kind++)
    {
      LQ_GLOBAL const LqWord *given = LQ_IN_WORDS (kind, 0, x, y);

      LQ_EACH_LANE (i)
        {
          float along = (float) lq_found_along (given[i]) * (1.0f / LQ_STEPS),
                across = (float) lq_found_across (given[i]);
          float squared = along * along + across * across;
          int wins = (given[i] != 0) & (squared < best[i]);

          found[i] = wins ? given[i] : found[i];
          best[i] = wins ? squared : best[i];
        }
    }
}

/* lq_search for any reach and a batch, on a kernel's LQ_SEARCH_INPUTS. The square of how far a lane looks is
 * `inside` where its shape is at least `level`, or else `outside`. It returns a bit for each span where a
 * lane finds a site. */
LQ_INLINE LqWord
lq_find_sites (LqCall call, const LqSpans *spans, int reach, float level, float inside, float outside,
               LqWord found[][LQ_LANES])
{
  LqWord near = 0;

  for (int k = 0; k < spans->count; k++)
    {
      int x = spans->x[k], y = spans->y[k];
      LQ_GLOBAL const float *shape = LQ_IN (LQ_SHAPE, 0, x, y);
      float best[LQ_LANES];
      LqWord nearest[LQ_LANES];

      LQ_EACH_LANE (i)
        best[i] = shape[i] >= level ? inside : outside;
      if (reach <= LQ_NEAR_SEARCH)
        lq_search (call, LQ_ROW_SCAN, LQ_COLUMN_SCAN, x, y, reach, best, nearest);
      else
        lq_choose_far_site (call, x, y, best, nearest);
      LQ_EACH_LANE (i)
        found[k][i] = nearest[i];
      LQ_ANY_LANE (is_near, i, nearest[i] != 0);
      near |= (LqWord) is_near << k;
    }
  return near;
}

/* Fills `cargo` from the channel `first` + `index` of the sites that lq_find_sites has found, in the spans
 * that it gave as `near`. */
LQ_INLINE void
lq_fetch_cargo (LqCall call, const LqSpans *spans, LqWord near, int reach, int first, int index,
                LqWord found[][LQ_LANES], LqWord cargo[][LQ_LANES])
{
  int stride = LQ_STRIDE (LQ_SITES),
      to_columns = (lq_cargo_channel (first, 1) - first) * LQ_CHANNEL_STRIDE (LQ_SITES);

  LQ_EACH_CHOSEN (k, reach > LQ_NEAR_SEARCH ? near : 0)
    {
      LQ_GLOBAL const LqWord *on_row = LQ_IN_WORDS (LQ_ROW_SCAN, 1 + index, spans->x[k], spans->y[k]),
                             *on_column = LQ_IN_WORDS (LQ_COLUMN_SCAN, 1 + index, spans->x[k], spans->y[k]);

      LQ_EACH_LANE (i)
        {
          LqWord of_row = on_row[i], of_column = on_column[i];

          cargo[k][i] = found[k][i] & LQ_KEY_COLUMN ? of_column : of_row;
        }
    }
  if (reach > LQ_NEAR_SEARCH)
    return;
  LQ_EACH_CHOSEN (k, near)
    LQ_EACH_LANE (i)
      cargo[k][i] = (LqWord) (i + lq_found_x (found[k][i]) + lq_found_y (found[k][i]) * stride
                              + (found[k][i] & LQ_KEY_COLUMN ? to_columns : 0));
  LQ_EACH_CHOSEN (k, near)
    {
      LQ_GLOBAL const LqWord *sites = LQ_IN_WORDS (LQ_SITES, first + index, spans->x[k], spans->y[k]);

      LQ_EACH_ALONE (i, LQ_LANES)
        cargo[k][i] = sites[(int) cargo[k][i]];
    }
}

typedef struct
{
  float inside, outside; /* how far to measure on each side; the result is clamped there */
  int reach;             /* the larger of them plus 2, rounded up */
} LqDistanceParams;

/* The signed distance to the contour, positive inside. */
LQ_DECLARE_KERNEL (signed_distance, LqDistanceParams, 1, LQ_SEARCH_INPUTS);

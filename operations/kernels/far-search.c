#include "kernels/far-search.h"

#define UNITS 256 /* of cost, to a square pixel */

LQ_INLINE int
square (int pixels)
{
  return UNITS * pixels * pixels;
}

LQ_INLINE int
cost_along (int key)
{
  float along = (float) (key >> 3) * (1.0f / LQ_STEPS);

  return (int) (along * along * (float) UNITS);
}

/* A pixel with no site within this has none within `reach` anywhere in its block. */
LQ_INLINE int
horizon (const LqFarParams *p)
{
  return p->reach + LQ_FAR_BLOCK;
}

LQ_SPAN_KERNEL (load_cargo)
{
  LQ_GLOBAL const int *keys = (LQ_GLOBAL const int *) LQ_IN (inputs.scan, 0, x, y);
  LQ_GLOBAL int *out = (LQ_GLOBAL int *) LQ_OUT (0, x, y);
  int none = 8 * LQ_STEPS * horizon (p), offset[LQ_LANES];
  int is_column = keys[0] & LQ_KEY_COLUMN, step = is_column ? LQ_STRIDE (inputs.sites) : 1;

  LQ_EACH_LANE (i)
    {
      int steps = keys[i] < none ? keys[i] >> 3 : 0;

      out[i] = lq_min_int (keys[i], none);
      offset[i] =
          i + step * lq_floor_int ((float) (keys[i] & LQ_KEY_BEHIND ? -steps : steps) * (1.0f / LQ_STEPS));
    }
  for (int c = 0; c < p->n_cargo; c++)
    {
      LQ_GLOBAL const LqWord *cargo =
          LQ_IN_WORDS (inputs.sites, lq_cargo_channel (p->first_cargo, is_column) + c, x, y);
      LQ_GLOBAL LqWord *carried = LQ_OUT_WORDS (1 + c, x, y);

      LQ_EACH_LANE (i)
        carried[i] = cargo[offset[i]] & (out[i] < none ? ~0U : 0U);
    }
}

/* Writes `count` pixels from (x, y) on. Each one's site is `lines` lines on, and lines are `step` values
 * apart. */
LQ_INLINE void
write_found (LqCall call, const LqFarParams *p, int x, int y, int count, const int *best, const int *lines,
             int step)
{
  int limit = square (p->reach - 1), offset[LQ_FAR_BLOCK];

  LQ_EACH (i, count)
    offset[i] = i + (best[i] < limit ? lines[i] * step : 0);
  for (int c = 0; c <= p->n_cargo; c++)
    {
      LQ_GLOBAL const LqWord *in = LQ_IN_WORDS (0, c, x, y);
      LQ_GLOBAL LqWord *out = LQ_OUT_WORDS (c, x, y);

      LQ_EACH (i, count)
        {
          LqWord place =
              (LqWord) lq_max_int (lines[i], -lines[i]) << LQ_KEY_BITS | (lines[i] > 0 ? LQ_KEY_AFTER : 0U);

          out[i] = (in[offset[i]] | (c == 0 ? place : 0U)) & (best[i] < limit ? ~0U : 0U);
        }
    }
}

/* Looks at the rows that are `from` to `to` lines on from `keys`. The first of equals wins. */
LQ_INLINE void
search_span (const LqFarParams *p, LQ_GLOBAL const int *keys, int stride, int from, int to, int *best,
             int *lines)
{
  LQ_EACH_LANE (i)
    best[i] = square (horizon (p) - 1), lines[i] = 0;
  for (int k = from; k <= to; k++)
    {
      if (k > 0 && k % 16 == 0)
        {
          LQ_ANY_LANE (may_improve, i, best[i] > square (k));
          if (!may_improve)
            break;
        }
      LQ_EACH_LANE (i)
        {
          int cost = cost_along (keys[i + k * stride]) + square (k);

          lines[i] = cost < best[i] ? k : lines[i];
          best[i] = lq_min_int (cost, best[i]);
        }
    }
}

LQ_COLUMN_KERNEL (search_rows)
{
  int stride = LQ_STRIDE (inputs.loaded), far = horizon (p), none = square (far - 1);
  int best[LQ_LANES], lines[LQ_LANES], last_best[LQ_LANES], last_lines[LQ_LANES];

  search_span (p, (LQ_GLOBAL const int *) LQ_IN (inputs.loaded, 0, x, first), stride, -far, far, last_best,
               last_lines);
  write_found (call, p, x, first, LQ_LANES, last_best, last_lines, stride);
  for (int top = first; top < end - 1; top += LQ_FAR_BLOCK)
    {
      int bottom = lq_min_int (top + LQ_FAR_BLOCK, end - 1), least = far, from = far, to = -far;

      for (int i = 0; i < LQ_LANES; i++)
        {
          least = lq_min_int (least, last_best[i] < none ? last_lines[i] : -far);
          from = lq_min_int (from, last_best[i] < none ? last_lines[i] : far);
        }
      search_span (p, (LQ_GLOBAL const int *) LQ_IN (inputs.loaded, 0, x, bottom), stride,
                   lq_max_int (least + top - bottom, -far), far, last_best, last_lines);
      write_found (call, p, x, bottom, LQ_LANES, last_best, last_lines, stride);
      for (int i = 0; i < LQ_LANES; i++)
        to = lq_max_int (to, last_best[i] < none ? last_lines[i] : -far);
      for (int y = top + 1; y < bottom; y++)
        {
          search_span (p, (LQ_GLOBAL const int *) LQ_IN (inputs.loaded, 0, x, y), stride, from + top - y,
                       from < far && to > -far ? to + bottom - y : -2 * far, best, lines);
          write_found (call, p, x, y, LQ_LANES, best, lines, stride);
        }
    }
}

/* How many lines on from `keys` the nearest site of that one pixel is, looking from `from` on; or else
 * `horizon`. */
LQ_INLINE int
search_pixel (const LqFarParams *p, LQ_GLOBAL const int *keys, int from)
{
  int far = horizon (p), best[LQ_LANES], lines[LQ_LANES], least = square (far - 1), found = far;

  LQ_EACH_LANE (i)
    best[i] = least, lines[i] = far;
  for (int k = from; k < far; k += LQ_LANES)
    {
      LQ_ANY_LANE (is_beaten, i, best[i] <= square (k));
      if (k > 0 && is_beaten)
        break;
      LQ_EACH_LANE (i)
        {
          int cost = cost_along (keys[k + i]) + square (k + i);

          lines[i] = cost < best[i] ? k + i : lines[i];
          best[i] = lq_min_int (cost, best[i]);
        }
    }
  for (int i = 0; i < LQ_LANES; i++)
    least = lq_min_int (least, best[i]);
  for (int i = 0; i < LQ_LANES; i++)
    found = lq_min_int (found, best[i] == least ? lines[i] : far);
  return found;
}

LQ_ROW_KERNEL (search_columns)
{
  int far = horizon (p),
      from = search_pixel (p, (LQ_GLOBAL const int *) LQ_IN (inputs.loaded, 0, first, y), -far);

  for (int x = first; x < end; x += LQ_FAR_BLOCK)
    {
      LQ_GLOBAL const int *keys = (LQ_GLOBAL const int *) LQ_IN (inputs.loaded, 0, x, y);
      int count = lq_min_int (LQ_FAR_BLOCK, end - x), best[LQ_FAR_BLOCK], lines[LQ_FAR_BLOCK];
      int to = search_pixel (p, keys + count, from < far ? lq_max_int (from - count, -far) : -far);

      LQ_EACH (i, LQ_FAR_BLOCK)
        best[i] = square (far), lines[i] = 0;
      for (int k = from; from < far && to < far && k <= to + count; k++)
        {
          int along = cost_along (keys[k]);

          LQ_EACH (i, LQ_FAR_BLOCK)
            {
              int cost = along + square (k - i);

              lines[i] = cost < best[i] ? k - i : lines[i];
              best[i] = lq_min_int (cost, best[i]);
            }
        }
      if (count == LQ_FAR_BLOCK)
        write_found (call, p, x, y, LQ_FAR_BLOCK, best, lines, 1);
      else
        write_found (call, p, x, y, count, best, lines, 1);
      from = to;
    }
}

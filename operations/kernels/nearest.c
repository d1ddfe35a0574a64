#include "kernels/nearest.h"

/* In steps: further than any reach, yet its key still fits an int. */
#define FAR (1 << 26)

LQ_INLINE int
key_behind (int steps)
{
  return 8 * steps + LQ_KEY_BEHIND;
}
LQ_INLINE int
key_ahead (int steps)
{
  return 8 * steps;
}

/* Sets the keys from `done` up to `until`, between sites at `behind` and `ahead`. It works in whole spans as
 * far as the row has room, since the next call overwrites the excess. */
LQ_INLINE void
fill_between (LQ_GLOBAL int *out, int done, int until, int count, int behind, int ahead)
{
  for (; done < until; done += LQ_LANES)
    {
      int from_behind = key_behind (done * LQ_STEPS - behind), to_ahead = key_ahead (ahead - done * LQ_STEPS);
      LQ_GLOBAL int *span = out + done;

      if (done + LQ_LANES <= count)
        LQ_EACH_LANE (i)
          span[i] = lq_min_int (from_behind + key_ahead (i * LQ_STEPS), to_ahead - key_ahead (i * LQ_STEPS));
      else
        LQ_EACH (i, until - done)
          span[i] = lq_min_int (from_behind + key_ahead (i * LQ_STEPS), to_ahead - key_ahead (i * LQ_STEPS));
    }
}

LQ_ROW_KERNEL (nearest_in_row)
{
  LQ_GLOBAL const LqWord *sites = LQ_IN_WORDS (inputs.sites, 0, first, y);
  LQ_GLOBAL int *out = (LQ_GLOBAL int *) LQ_OUT (0, first, y);
  int count = end - first, limit = count + p->reach, behind = -FAR, done = 0;

  for (int from = -p->reach; from < limit && done < count; from += LQ_LANES)
    {
      /* The last span overlaps the one before. */
      int start = lq_min_int (from, limit - LQ_LANES);

      LQ_LANE_BITS (lanes, i, sites[start + i] != 0);
      LQ_EACH_CHOSEN (lane, lanes >> (from - start))
        {
          int at = from + lane, ahead = at * LQ_STEPS + lq_site_position (sites[at]);
          int until = lq_clamp_int (at + 1, done, count);

          fill_between (out, done, until, count, behind, ahead);
          done = until;
          behind = ahead;
        }
    }
  fill_between (out, done, count, count, behind, FAR);
}

LQ_COLUMN_KERNEL (nearest_in_column)
{
  int steps[LQ_LANES];

  LQ_EACH_LANE (i)
    steps[i] = FAR;
  for (int y = first - p->reach; y < end; y++)
    {
      LQ_GLOBAL const LqWord *sites = LQ_IN_WORDS (inputs.sites, 1, x, y);
      LQ_GLOBAL int *out = (LQ_GLOBAL int *) LQ_OUT (0, x, y);

      if (y >= first)
        LQ_EACH_LANE (i)
          out[i] = key_behind (steps[i]);
      LQ_EACH_LANE (i)
        steps[i] = LQ_STEPS + (sites[i] ? -lq_site_position (sites[i]) : steps[i]);
    }

  LQ_EACH_LANE (i)
    steps[i] = FAR;
  for (int y = end + p->reach - 1; y >= first; y--)
    {
      LQ_GLOBAL const LqWord *sites = LQ_IN_WORDS (inputs.sites, 1, x, y);
      LQ_GLOBAL int *out = (LQ_GLOBAL int *) LQ_OUT (0, x, y);

      LQ_EACH_LANE (i)
        steps[i] = sites[i] ? lq_site_position (sites[i]) : steps[i] + LQ_STEPS;
      if (y < end)
        LQ_EACH_LANE (i)
          out[i] = lq_min_int (out[i], key_ahead (steps[i])) | LQ_KEY_COLUMN;
    }
}

/* The squared distance in steps from the pixel to the segment that leaves the site, at (u, v), on `side`. */
LQ_INLINE float
to_segment (float u, float v, LqWord site, int side)
{
  int link = lq_site_link (site, side);
  float du = (float) (lq_link_along (link) - lq_site_position (site)),
        dv = (float) (side * lq_link_across (link));
  float t = lq_saturate (-(u * du + v * dv) / lq_max (du * du + dv * dv, 1.0f));

  return (u + t * du) * (u + t * du) + (v + t * dv) * (v + t * dv);
}

LQ_SIEVE (signed_distance)
{
  LQ_GLOBAL const float *shape = LQ_IN (inputs.shape, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  LQ_EACH_LANE (i)
    out[i] = shape[i] >= 0.5f ? p->inside : -p->outside;
  /* A contour that comes near crosses a column, or else runs between two and so crosses the span's row. If
   * the lanes are not all on one side, it is within a pixel. */
  return lq_may_be_near (call, x, y, (int) (shape[0] >= 0.5f ? p->inside : p->outside) + 2, p->reach);
}

LQ_BATCH_KERNEL (signed_distance)
{
  /* A segment can be up to half its length nearer than its ends. */
  float inside = p->inside + 0.75f, outside = p->outside + 0.75f;
  LqWord found[LQ_BATCH][LQ_LANES], nearest[LQ_BATCH][LQ_LANES];

  LqWord near = lq_find_sites (call, spans, p->reach, 0.5f, inside * inside, outside * outside, found);
  lq_fetch_cargo (call, spans, near, p->reach, 0, 0, found, nearest);
  LQ_EACH_CHOSEN (k, near)
    {
      LQ_GLOBAL const float *shape = LQ_IN (inputs.shape, 0, spans->x[k], spans->y[k]);
      LQ_GLOBAL float *out = LQ_OUT (0, spans->x[k], spans->y[k]);

      LQ_EACH_LANE (i)
        {
          float u = (float) lq_found_along (found[k][i]),
                v = (float) (lq_found_across (found[k][i]) * LQ_STEPS);
          float steps =
              lq_sqrt (lq_min (to_segment (u, v, nearest[k][i], -1), to_segment (u, v, nearest[k][i], 1)));
          float distance = found[k][i] ? steps * (1.0f / LQ_STEPS) : (float) FAR;

          out[i] = shape[i] >= 0.5f ? lq_min (distance, p->inside) : -lq_min (distance, p->outside);
        }
    }
}

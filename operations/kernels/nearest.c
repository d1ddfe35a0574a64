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

LQ_INLINE int
next_site (LQ_GLOBAL const LqWord *sites, int at, int end)
{
  for (; at + LQ_LANES <= end; at += LQ_LANES)
    {
      LQ_LANE_BITS (lanes, i, sites[at + i] != 0);
      if (lanes)
        return at + lq_lowest_lane (lanes);
    }
  while (at < end && !sites[at])
    at++;
  return at;
}

LQ_ROW_KERNEL (nearest_in_row)
{
  LQ_GLOBAL const LqWord *sites = LQ_IN_WORDS (inputs.sites, 0, first, y);
  LQ_GLOBAL int *out = (LQ_GLOBAL int *) LQ_OUT (0, first, y);
  int count = end - first, limit = count + p->reach, behind = -FAR;

  for (int at = -p->reach, done = 0; done < count; at++)
    {
      at = next_site (sites, at, limit);

      int ahead = at < limit ? at * LQ_STEPS + lq_site_position (sites[at]) : FAR;
      int until = lq_clamp_int (at + 1, done, count);

      LQ_EACH (i, until - done)
        out[done + i] = lq_min_int (key_behind ((done + i) * LQ_STEPS - behind),
                                    key_ahead (ahead - (done + i) * LQ_STEPS));
      done = until;
      behind = ahead;
    }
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

/* Whether the contour may come within `reach` - 1 pixels of the span. If it does, it crosses a column nearby,
 * or else runs between two columns and so crosses the span's row. */
LQ_INLINE int
may_be_near (LQ_GLOBAL const int *rows, LQ_GLOBAL const int *columns, int reach)
{
  int least[LQ_LANES];

  LQ_EACH_LANE (i)
    least[i] = lq_min_int (rows[i], columns[i + reach]);
  for (int k = -reach; k < reach; k += LQ_LANES)
    LQ_EACH_LANE (i)
      least[i] = lq_min_int (least[i], columns[i + k]);
  LQ_ANY_LANE (is_near, i, least[i] < key_ahead (reach * LQ_STEPS));
  return is_near;
}

LQ_SPAN_KERNEL (signed_distance)
{
  LQ_GLOBAL const float *shape = LQ_IN (inputs.shape, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  float best[LQ_LANES];
  LqWord found[LQ_LANES], nearest[1][LQ_LANES];

  LQ_EACH_LANE (i)
    {
      /* A segment can be up to half its length nearer than its ends. */
      float limit = (shape[i] >= 0.5f ? p->inside : p->outside) + 0.75f;

      best[i] = limit * limit;
    }
  LQ_ANY_LANE (has_inside, i, shape[i] >= 0.5f);

  /* For a single lane, asking would take half as long as searching. */
  int is_clear = LQ_LANES > 1 && p->reach <= LQ_NEAR_SEARCH
                 && !may_be_near ((LQ_GLOBAL const int *) LQ_IN (inputs.rows, 0, x, y),
                                  (LQ_GLOBAL const int *) LQ_IN (inputs.columns, 0, x, y),
                                  has_inside ? p->reach : (int) p->outside + 2);

  if (is_clear || !lq_find_sites (call, x, y, p->reach, 0, 1, best, found, nearest))
    {
      LQ_EACH_LANE (i)
        out[i] = shape[i] >= 0.5f ? p->inside : -p->outside;
      return;
    }
  LQ_EACH_LANE (i)
    {
      float u = (float) lq_found_along (found[i]), v = (float) (lq_found_across (found[i]) * LQ_STEPS);
      float steps =
          lq_sqrt (lq_min (to_segment (u, v, nearest[0][i], -1), to_segment (u, v, nearest[0][i], 1)));
      float distance = found[i] ? steps * (1.0f / LQ_STEPS) : (float) FAR;

      out[i] = shape[i] >= 0.5f ? lq_min (distance, p->inside) : -lq_min (distance, p->outside);
    }
}

/* The scan down the rays. */
#include "effects/extrude/kernels-sample.h"
#include "kernels/gather.h"

LQ_INLINE void
load_distances (LqCall call, int rays, int x, int y, float *distances)
{
  LQ_GLOBAL const int *samples = SAMPLES (rays, x, y);

  LQ_EACH_LANE (i)
    distances[i] = distance_of (samples[i]);
}

/* Goes back from `row` as far as `least`, but stops once every lane has been deep inside the shape: nothing
 * before that can show. Returns the last row that it read. */
LQ_INLINE int
look_back (LqCall call, int rays, int x, int row, int least, float *highest)
{
  for (; row >= least; row--)
    {
      LQ_GLOBAL const int *samples = SAMPLES (rays, x, row);
      LQ_ANY_LANE (is_open, i, highest[i] < LQ_EXTRUDE_BAND);

      if (!is_open)
        break;
      LQ_EACH_LANE (i)
        highest[i] = lq_max (highest[i], distance_of (samples[i]));
    }
  return row + 1;
}

/* Fills rows `first` to `end` - 1 with the greatest distance on each one's stretch, in a constant time for
 * each (van Herk, 1992). Every stretch must start at or before `first`. */
LQ_INLINE void
sweep_distance (LqCall call, LqRayGrid grid, int rays, int x, int first, int end)
{
  float highest[LQ_LANES];
  int row = first;

  LQ_EACH_LANE (i)
    highest[i] = -LQ_EXTRUDE_BAND;
  for (int y = end - 1; y >= first; y--)
    {
      float start = lq_wall_start (grid, y), share = lq_fraction (start);
      LQ_GLOBAL const int *before = SAMPLES (rays, x, lq_floor_int (start));
      LQ_GLOBAL const int *after = SAMPLES (rays, x, lq_min_int (lq_floor_int (start) + 1, y));
      LQ_GLOBAL float *out = LQ_OUT (LQ_WALL_DISTANCE, x, y);

      row = look_back (call, rays, x, row, -lq_floor_int (-start), highest) - 1;
      LQ_EACH_LANE (i)
        out[i] = lq_max (highest[i], distance_of (before[i])
                                         + (distance_of (after[i]) - distance_of (before[i])) * share);
    }
  LQ_EACH_LANE (i)
    highest[i] = -LQ_EXTRUDE_BAND;
  for (int y = first; y < end; y++)
    {
      LQ_GLOBAL const int *samples = SAMPLES (rays, x, y);
      LQ_GLOBAL float *out = LQ_OUT (LQ_WALL_DISTANCE, x, y);

      LQ_EACH_LANE (i)
        highest[i] = lq_max (highest[i], distance_of (samples[i])), out[i] = lq_max (out[i], highest[i]);
    }
}

/* Each ray follows four contours: the shape grown or shrunk by a fraction of a pixel. The last three share
 * the pixel, which anti-aliases creases. The first has next to no weight, and colors the fringes that those
 * miss: a ray counts as leaving it all the while that it heads out. */
#define N_CONTOURS 4
#define FRINGE 0

LQ_INLINE float
level_of (int contour)
{
  return contour == FRINGE ? -0.75f : (float) (contour - 2) / 3.0f;
}

/* A ray is outside a contour where the distance is at most this. */
LQ_INLINE float
ceiling_of (int contour)
{
  return contour == FRINGE ? 1.0f : level_of (contour);
}

/* Where each lane's ray last left one contour, and how the wall from there looks. */
typedef struct
{
  float row[LQ_LANES], per_row[LQ_LANES]; /* the second is 1 over the wall's length */
  float light[LQ_LANES], color[3][LQ_LANES];
  float weight[LQ_LANES]; /* in the present row */
} Exits;

LQ_INLINE void
note_exits (LqCall call, const LqExtrudeScanParams *p, lq_extrude_scan_indices inputs, int x, int y,
            float level, float ceiling, Exits *exits)
{
  LQ_GLOBAL const int *samples = SAMPLES (inputs.rays, x, y), *earlier = SAMPLES (inputs.rays, x, y - 1);
  int leaves[LQ_LANES];

  LQ_EACH_LANE (i)
    {
      float here = distance_of (samples[i]), before = distance_of (earlier[i]);
      float share = lq_min ((before - level) / lq_max (before - here, 1e-6f), 1.0f),
            row = (float) (y - 1) + share;

      leaves[i] = (before > lq_max (level, here)) & (here <= ceiling);
      exits->row[i] = leaves[i] ? row : exits->row[i];
      exits->per_row[i] =
          leaves[i] ? 1.0f / lq_max (p->grid.length - p->grid.shrink * row, 1e-3f) : exits->per_row[i];
      exits->light[i] =
          leaves[i] ? lq_mix (light_of (earlier[i]), light_of (samples[i]), share) : exits->light[i];
    }
  for (int c = 0; p->has_edge_colors && c < 3; c++)
    {
      LQ_GLOBAL const float *color = LQ_IN (inputs.colors, c, x, y - 1),
                            *alpha = LQ_IN (inputs.colors, 3, x, y - 1);

      LQ_EACH_LANE (i)
        exits->color[c][i] = leaves[i] ? color[i] / lq_max (alpha[i], 1e-6f) : exits->color[c][i];
    }
}

/* Adds one contour's wall to the channels up to LQ_WALL_WEIGHT. */
LQ_INLINE void
add_wall (LqCall call, const LqExtrudeScanParams *p, const Exits *exits, int y, float sums[][LQ_LANES])
{
  float depth[LQ_LANES], opacity[LQ_LANES], dark[LQ_LANES], base[LQ_LANES];
  int entry[LQ_LANES];

  LQ_EACH_LANE (i)
    {
      depth[i] = lq_saturate (((float) y - exits->row[i]) * exits->per_row[i]);
      entry[i] = (int) (depth[i] * (float) (LQ_TABLE_SIZE - 1) + 0.5f);
      opacity[i] = exits->weight[i] * (1.0f - p->fade * depth[i]);
      dark[i] = lq_mix (lq_max (-exits->light[i], 0.0f), 1.0f, p->dimming * depth[i]);
    }
  if (p->has_gradient)
    LQ_EACH_LANE (i)
      opacity[i] *= call.table[3 * LQ_TABLE_SIZE + entry[i]];
  for (int c = 0; c < 3; c++)
    {
      float loss = 1.0f - p->shadow_color[c];

      if (p->has_gradient)
        LQ_EACH_LANE (i)
          base[i] = call.table[c * LQ_TABLE_SIZE + entry[i]];
      else
        LQ_EACH_LANE (i)
          base[i] = exits->color[c][i];
      LQ_EACH_LANE (i)
        sums[c][i] += opacity[i] * (base[i] + (1.0f - base[i]) * lq_max (exits->light[i], 0.0f))
                      * (1.0f - loss * dark[i]);
    }
  LQ_EACH_LANE (i)
    sums[LQ_WALL_OPACITY][i] += opacity[i], sums[LQ_WALL_WEIGHT][i] += exits->weight[i];
}

LQ_INLINE void
sum_walls (LqCall call, const LqExtrudeScanParams *p, const Exits *exits, int y, float sums[][LQ_LANES])
{
  for (int c = 0; c < LQ_WALL_DISTANCE; c++)
    LQ_EACH_LANE (i)
      sums[c][i] = 0.0f;
  for (int k = 0; k < N_CONTOURS; k++)
    {
      LQ_ANY_LANE (shows, i, exits[k].weight[i] > 0.0f);
      if (shows)
        add_wall (call, p, &exits[k], y, sums);
    }
}

/* A contour's wall counts outside that contour, until it ends. Returns whether any weight has changed. */
LQ_INLINE int
reweigh (Exits *exits, const float *distance, float oldest)
{
  int changes[LQ_LANES] = { 0 };

  for (int k = 0; k < N_CONTOURS; k++)
    LQ_EACH_LANE (i)
      {
        float weight = ((exits[k].row[i] >= oldest) & (distance[i] <= ceiling_of (k)))
                           ? (k == FRINGE ? 0.005f : 1.0f)
                           : 0.0f;

        changes[i] |= weight != exits[k].weight[i] ? -1 : 0;
        exits[k].weight[i] = weight;
      }
  return lq_any_lane (changes);
}

/* A converging wall shrinks, and so do the distances round it. */
LQ_INLINE void
shrink_distance (LqCall call, LqRayGrid grid, const Exits *exits, const float *face, int x, int y)
{
  LQ_GLOBAL float *out = LQ_OUT (LQ_WALL_DISTANCE, x, y);

  LQ_EACH_LANE (i)
    {
      float scale = 1.0f - grid.shrink * lq_saturate (((float) y - exits->row[i]) * exits->per_row[i]);

      out[i] = ((exits->weight[i] > 0.0f) & (out[i] > face[i]))
                   ? lq_max (out[i] * lq_max (scale, 0.3f), face[i])
                   : out[i];
    }
}

LQ_COLUMN_KERNEL (extrude_scan)
{
  int varies_with_depth = p->has_gradient || p->fade > 0.0f || p->dimming > 0.0f;
  float sums[LQ_WALL_DISTANCE][LQ_LANES] = { { 0 } }, highest[LQ_LANES];
  Exits exits[N_CONTOURS];

  for (int y = first, next = first; y < end; y = next)
    {
      for (next = y + 1; next < end && lq_wall_start (p->grid, next) <= (float) y;)
        next++;
      sweep_distance (call, p->grid, inputs.rays, x, y, next);
    }
  for (int k = 0; k < N_CONTOURS; k++)
    LQ_EACH_LANE (i)
      {
        exits[k].row[i] = -1e9f, exits[k].per_row[i] = exits[k].light[i] = exits[k].weight[i] = 0.0f;
        exits[k].color[0][i] = p->color[0], exits[k].color[1][i] = p->color[1],
        exits[k].color[2][i] = p->color[2];
      }
  LQ_EACH_LANE (i)
    highest[i] = -LQ_EXTRUDE_BAND;

  int least = lq_floor_int (lq_wall_start (p->grid, first)) - LQ_EXTRUDE_LOOKBACK;

  for (int y = look_back (call, inputs.rays, x, first - 1, least, highest) + 1; y < end; y++)
    {
      float here[LQ_LANES], before[LQ_LANES];

      load_distances (call, inputs.rays, x, y, here);
      load_distances (call, inputs.rays, x, y - 1, before);
      LQ_ANY_LANE (may_leave, i,
                   (before[i] > lq_max (level_of (FRINGE), here[i])) & (here[i] <= ceiling_of (FRINGE)));

      for (int k = 0; may_leave && k < N_CONTOURS; k++)
        note_exits (call, p, inputs, x, y, level_of (k), ceiling_of (k), &exits[k]);
      if (y < first)
        continue;

      /* Older exits end before this row, and a scan that started elsewhere might not know them. */
      float oldest = lq_wall_start (p->grid, y) - 2.0f;
      int is_reweighed = reweigh (exits, here, oldest);

      if (y == first || is_reweighed || may_leave || varies_with_depth)
        sum_walls (call, p, exits, y, sums);
      for (int c = 0; c < LQ_WALL_DISTANCE; c++)
        lq_store_span (LQ_OUT (c, x, y), sums[c]);
      if (p->grid.span > 0.0f)
        shrink_distance (call, p->grid, &exits[FRINGE], here, x, y);
    }
}

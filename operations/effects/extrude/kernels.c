/* The light on the contour, and the way onto the grid of rays and back. */
#include "effects/extrude/kernels-sample.h"
#include "kernels/gather.h"
#include "kernels/light.h"

/* The slope of a distance under a Gaussian of sigma 1.6, which evens out the noise of 8-bit edges. */
LQ_INLINE void
smooth_slopes (LQ_GLOBAL const float *distance, int stride, float *slope_x, float *slope_y)
{
  const float weights[LQ_EXTRUDE_NORMAL_REACH + 1] = { 1.0f, 0.8226f, 0.4578f, 0.1724f };
  const float scale = 1.0f / 32.8528f; /* the sum of the weights times dx squared */

  LQ_EACH_LANE (i)
    slope_x[i] = slope_y[i] = 0.0f;
  for (int dy = -LQ_EXTRUDE_NORMAL_REACH; dy <= LQ_EXTRUDE_NORMAL_REACH; dy++)
    {
      LQ_GLOBAL const float *row = distance + dy * stride;
      float weight = scale * weights[dy < 0 ? -dy : dy];

      LQ_EACH_LANE (i)
        {
          slope_x[i] +=
              weight
              * (weights[1] * (row[i + 1] - row[i - 1]) + 2.0f * weights[2] * (row[i + 2] - row[i - 2])
                 + 3.0f * weights[3] * (row[i + 3] - row[i - 3]));
          slope_y[i] += weight * (float) dy
                        * (row[i] + weights[1] * (row[i + 1] + row[i - 1])
                           + weights[2] * (row[i + 2] + row[i - 2]) + weights[3] * (row[i + 3] + row[i - 3]));
        }
    }
}

LQ_INLINE LqPair
unit (float x, float y)
{
  float scale = 1.0f / lq_max (lq_length (x, y), 1e-6f);
  LqPair pair = { x * scale, y * scale };

  return pair;
}

/* Even a wall that faces the light is darker than the face. The viewer sees the walls from where the rays go,
 * so the highlight lies half way from there to the light. */
LQ_INLINE float
wall_light (const LqExtrudeLightParams *p, LqPair normal, LqPair heading)
{
  /* Only the ridge of a hairline has a normal that points back along the ray. */
  float side = normal.x * heading.x + normal.y * heading.y < -0.5f ? -1.0f : 1.0f;
  LqPair halfway = unit (p->light.x + 1.05f * heading.x, p->light.y + 1.05f * heading.y);
  float dark = p->shading * (0.6f - 0.4f * side * (normal.x * p->light.x + normal.y * p->light.y));
  float shine = lq_max (side * (normal.x * halfway.x + normal.y * halfway.y), 0.0f);

  shine *= shine, shine *= shine, shine *= shine, shine *= shine, shine *= shine;
  return lq_mix (-dark, 1.0f, p->gloss * shine);
}

LQ_SPAN_KERNEL (extrude_light)
{
  LQ_GLOBAL const float *distance = LQ_IN (inputs.distance, 0, x, y);
  LQ_GLOBAL float *band = LQ_OUT (0, x, y), *light = LQ_OUT (1, x, y);
  int stride = LQ_STRIDE (inputs.distance);
  float slope_x[LQ_LANES], slope_y[LQ_LANES];
  float converges = (float) p->converges;

  LQ_ANY_LANE (is_near, i, lq_abs (distance[i]) < LQ_EXTRUDE_BAND + 0.7f);
  LQ_EACH_LANE (i)
    band[i] = lq_clamp (distance[i], -LQ_EXTRUDE_BAND, LQ_EXTRUDE_BAND), light[i] = 0.0f;
  if (!is_near)
    return;
  smooth_slopes (distance, stride, slope_x, slope_y);
  LQ_EACH_LANE (i)
    {
      /* A distance's smoothed slope falls short of 1 at a corner, which a narrow filter keeps sharp. */
      float sharpness = lq_saturate (12.0f * (0.98f - lq_length (slope_x[i], slope_y[i])));
      LqPair normal = unit (-lq_mix (slope_x[i], lq_rise (distance, i, 1, stride) / 6.0f, sharpness),
                            -lq_mix (slope_y[i], lq_rise (distance, i, stride, 1) / 6.0f, sharpness));
      LqPair heading =
          unit (p->heading.x - converges * (float) (x + i), p->heading.y - converges * (float) y);

      light[i] = lq_abs (distance[i]) < LQ_EXTRUDE_BAND + 0.7f ? wall_light (p, normal, heading) : 0.0f;
    }
}

/* Where each lane reads a plane: between the value at its offset and the one `step` further. */
typedef struct
{
  int offsets[LQ_LANES], step;
  float shares[LQ_LANES];
  int is_scattered; /* the offsets are not 0, 1, 2 and so on */
} Taps;

LQ_INLINE void
finish_taps (Taps *taps, int step)
{
  LQ_ANY_LANE (is_scattered, i, taps->offsets[i] != i);

  taps->step = step;
  taps->is_scattered = is_scattered;
}

LQ_INLINE void
read_taps (LQ_GLOBAL const float *plane, const Taps *taps, float *values)
{
  int step = taps->step;

  if (taps->is_scattered)
    LQ_EACH_LANE (i)
      values[i] = plane[taps->offsets[i]]
                  + (plane[taps->offsets[i] + step] - plane[taps->offsets[i]]) * taps->shares[i];
  else
    LQ_EACH_LANE (i)
      values[i] = plane[i] + (plane[i + step] - plane[i]) * taps->shares[i];
}

LQ_SPAN_KERNEL (extrude_unroll)
{
  int line = p->origin + p->sign * y, first = lq_floor_int (lq_ray_crossing (*p, x, y));
  int step = p->is_transposed ? LQ_STRIDE (inputs.values) : 1;
  float values[LQ_LANES];
  Taps taps;

  LQ_EACH_LANE (i)
    {
      float place = lq_ray_crossing (*p, x + i, y);

      taps.offsets[i] = (lq_floor_int (place) - first) * step;
      taps.shares[i] = lq_fraction (place);
    }
  finish_taps (&taps, step);
  for (int c = 0; c < p->channels; c++)
    {
      read_taps (p->is_transposed ? LQ_IN (inputs.values, c, line, first)
                                  : LQ_IN (inputs.values, c, first, line),
                 &taps, values);
      lq_store_span (LQ_OUT (c, x, y), values);
    }
}

LQ_INLINE float
highest_of_three (LQ_GLOBAL const float *values, int at, int stride)
{
  return lq_max (values[at], lq_max (values[at - stride], values[at + stride]));
}

/* A sharp peak along the ray is a thin stroke or a grazed corner. Beside a corner, the next ray's peak is
 * lower by the distance between the rays, and nothing changes. */
LQ_SPAN_KERNEL (extrude_thicken)
{
  LQ_GLOBAL const float *distance = LQ_IN (inputs.rays, 0, x, y), *light = LQ_IN (inputs.rays, 1, x, y);
  LQ_GLOBAL int *out = (LQ_GLOBAL int *) LQ_OUT (0, x, y);
  float spacing = lq_max (lq_ray_spacing (*p, y), 1e-3f);
  int stride = LQ_STRIDE (inputs.rays),
      aside = lq_clamp_int ((int) (1.0f / spacing + 0.5f), 1, LQ_EXTRUDE_MAX_STRIDE);

  LQ_EACH_LANE (i)
    {
      float here = distance[i], before = distance[i - stride], after = distance[i + stride];
      float beside = lq_min (highest_of_three (distance, i - aside, stride),
                             highest_of_three (distance, i + aside, stride));
      int is_peak =
          (here > -0.35f) & (here >= before) & (here >= after) & (2.0f * here - before - after > 0.3f);
      float raised = is_peak ? lq_max (here, lq_min (beside + 0.75f * spacing * (float) aside, 0.75f)) : here;

      out[i] = pack_sample (raised, light[i]);
    }
}

/* The share of a pixel's free part that the solid covers, from the distances to it and to the face. Just
 * inside the face the wall goes on, so that no seam opens where the layer's alpha differs a little from this.
 */
LQ_INLINE float
free_coverage (float solid, float face)
{
  float covered = lq_saturate (face + 0.5f);
  float partial = (lq_saturate (solid + 0.5f) - covered) / lq_max (1.0f - covered, 1e-3f);

  return face < 0.49f ? lq_saturate (partial) : face < 1.0f ? lq_saturate (4.0f * (solid - face)) : 0.0f;
}

LQ_SPAN_KERNEL (extrude_walls)
{
  LqRayGrid grid = p->grid;
  int is_within[LQ_LANES], rows[LQ_LANES], rays[LQ_LANES];
  Taps taps;
  float face[LQ_LANES], alpha[LQ_LANES], read[LQ_WALL_CHANNELS][LQ_LANES];

  LQ_EACH_LANE (i)
    {
      int line = grid.is_transposed ? x + i : y, place = grid.is_transposed ? y : x + i;
      float ray = lq_ray_at (grid, place, lq_ray_row (grid, line));

      is_within[i] = (grid.span <= 0.0f)
                     | (lq_abs ((float) place - grid.center) <= (float) (grid.sign * (grid.origin - line)));
      rows[i] = lq_ray_row (grid, line), rays[i] = lq_floor_int (ray), taps.shares[i] = lq_fraction (ray);
    }
  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      lq_clear_span (out);
      if (p->has_rest)
        {
          LQ_GLOBAL const float *rest = LQ_IN (inputs.rest, c, x, y);

          LQ_EACH_LANE (i)
            out[i] = rest[i];
        }
    }
  LQ_ANY_LANE (meets, i, is_within[i]);
  if (!meets)
    return;

  LQ_EACH_LANE (i)
    taps.offsets[i] = (rows[i] - rows[0]) * LQ_STRIDE (inputs.face) + rays[i] - rays[0];
  finish_taps (&taps, 1);
  read_taps (LQ_IN (inputs.face, 0, rays[0], rows[0]), &taps, face);
  LQ_EACH_LANE (i)
    taps.offsets[i] = (rows[i] - rows[0]) * LQ_STRIDE (inputs.scan) + rays[i] - rays[0];
  finish_taps (&taps, 1);
  read_taps (LQ_IN (inputs.scan, LQ_WALL_DISTANCE, rays[0], rows[0]), &taps, read[LQ_WALL_DISTANCE]);
  LQ_EACH_LANE (i)
    alpha[i] = is_within[i] ? free_coverage (read[LQ_WALL_DISTANCE][i], face[i]) : 0.0f;
  LQ_ANY_LANE (shows, i, alpha[i] > 0.0f);
  if (!shows)
    return;

  for (int c = 0; c < LQ_WALL_DISTANCE; c++)
    read_taps (LQ_IN (inputs.scan, c, rays[0], rows[0]), &taps, read[c]);
  for (int c = 0; c < 4; c++)
    {
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);
      const float *divisor = read[c < 3 ? LQ_WALL_OPACITY : LQ_WALL_WEIGHT];

      LQ_EACH_LANE (i)
        out[i] =
            alpha[i] > 0.0f ? (c < 3 ? 1.0f : alpha[i]) * read[c][i] / lq_max (divisor[i], 1e-12f) : out[i];
    }
}

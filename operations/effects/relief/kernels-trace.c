/* The kernels that find what a height field hides from a light.
 *
 * Every pixel follows the same rays, so neighbors read neighboring heights and there is no noise to filter.
 * Along each ray it finds the horizon, and integrates the light above that in closed form. A pyramid of peaks
 * lets it pass over every leg that cannot raise the horizon. */
#include "effects/relief/kernels.h"

LQ_SPAN_KERNEL (relief_peaks)
{
  LQ_GLOBAL const float *in = LQ_IN (inputs.height, 0, 4 * x, 4 * y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int stride = LQ_STRIDE (inputs.height);
  float columns[4 * LQ_LANES];

  LQ_EACH (i, 4 * LQ_LANES)
    columns[i] = lq_max (lq_max (in[i], in[i + stride]), lq_max (in[i + 2 * stride], in[i + 3 * stride]));
  LQ_EACH_LANE (i)
    out[i] =
        lq_max (lq_max (columns[4 * i], columns[4 * i + 1]), lq_max (columns[4 * i + 2], columns[4 * i + 3]));
}

LQ_SPAN_KERNEL (relief_window)
{
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int width = LQ_RELIEF_WINDOW (p->floor, LQ_LANES), height = LQ_RELIEF_WINDOW (p->floor, 1);
  float peak[LQ_LANES];

  LQ_EACH_LANE (i)
    peak[i] = -1e9f;
  for (int row = 0; row < height; row++)
    for (int column = 0; column < width; column++)
      {
        LQ_GLOBAL const float *in = LQ_IN (inputs.peaks, 0, x + column - p->reach_x, y + row - p->reach_y);

        LQ_EACH_LANE (i)
          peak[i] = lq_max (peak[i], in[i]);
      }
  LQ_EACH_LANE (i)
    out[i] = peak[i];
}

/* The height at which a ray leaves the surface. */
LQ_INLINE void
find_start (LQ_GLOBAL const float *height, int stride, LQ_GLOBAL const LqReliefRay *ray, float *start)
{
  int beside = ray->start_x < 0.0f ? -1 : 1, beneath = ray->start_y < 0.0f ? -stride : stride;
  float share_x = lq_abs (ray->start_x), share_y = lq_abs (ray->start_y);

  LQ_EACH_LANE (i)
    {
      float near = height[i] + (height[i + beside] - height[i]) * share_x;
      float far = height[i + beneath] + (height[i + beneath + beside] - height[i + beneath]) * share_x;

      start[i] = near + (far - near) * share_y;
    }
}

/* The windows of one floor, as a span sees them. */
typedef struct
{
  LQ_GLOBAL const float *cells; /* at the one that holds the span's first pixel */
  int stride, x, y;             /* and that pixel's place in it */
} Floor;

LQ_INLINE Floor
floor_at (LqCall call, const LqReliefTraceParams *p, int floor, int x, int y)
{
  int input = LQ_INPUTS_OF (relief_trace).floors[0] + floor, within = LQ_RELIEF_CELL (floor) - 1;

  return (Floor) { LQ_IN (input, 0, (x >> (2 * floor)) - p->shift_x[floor],
                          (y >> (2 * floor)) - p->shift_y[floor]),
                   LQ_STRIDE (input), x & within, y & within };
}

LQ_INLINE float
peak_from (Floor at, int floor, int left, int top)
{
  return at.cells[((at.y + top) >> (2 * floor)) * at.stride + ((at.x + left) >> (2 * floor))];
}

/* The highest point that any ray of the span meets. */
LQ_INLINE float
peak_of_fan (const LqReliefTraceParams *p, Floor coarse)
{
  int step = 2 * LQ_RELIEF_CELL (2);
  float peak = -1e9f;

  for (int top = p->fan.top; top < p->fan.bottom; top += step)
    for (int left = p->fan.left; left < p->fan.right; left += step)
      peak = lq_max (peak, peak_from (coarse, 2, left, top));
  return peak;
}

/* Raises `horizon`, a tangent that is not negative, to that of the highest point along the ray. */
LQ_INLINE void
follow_ray (LqCall call, const LqReliefTraceParams *p, LQ_GLOBAL const LqReliefRay *ray,
            LQ_GLOBAL const float *height, Floor fine, Floor coarse, float *horizon)
{
  LQ_GLOBAL const LqReliefLeg *legs =
      (LQ_GLOBAL const LqReliefLeg *) ((LQ_GLOBAL const LqReliefRay *) call.table + p->n_rays);
  LQ_GLOBAL const LqReliefTap *taps = (LQ_GLOBAL const LqReliefTap *) (legs + p->n_legs);

  int stride = LQ_STRIDE (LQ_INPUTS_OF (relief_trace).floors[0]),
      across = ray->across_y * stride + ray->across_x;
  float start[LQ_LANES];

  find_start (height, stride, ray, start);
  for (int index = ray->first_leg; index < ray->end_leg;)
    {
      LqReliefLeg leg = legs[index];
      float peak =
          leg.floor == 1 ? peak_from (fine, 1, leg.left, leg.top) : peak_from (coarse, 2, leg.left, leg.top);

      LQ_ANY_LANE (may_rise, i, (peak - start[i]) * leg.gain > horizon[i]);
      if (!may_rise)
        {
          index = leg.next;
          continue;
        }
      for (int k = leg.first_tap; k < leg.end_tap; k++)
        {
          LqReliefTap tap = taps[k];
          LQ_GLOBAL const float *one = height + (tap.y * stride + tap.x), *other = one + across;

          LQ_EACH_LANE (i)
            horizon[i] =
                lq_max (horizon[i], (one[i] + (other[i] - one[i]) * tap.share - start[i]) * tap.gain);
        }
      index++;
    }
}

/* Takes away the light below the horizon. On level ground that needs no arc tangent. */
LQ_INLINE void
hide_slice (const LqReliefRay *ray, const float *horizon, const float *slope, int is_sloped, float *light,
            float *level)
{
  LQ_EACH_LANE (i)
    {
      LqReliefSlice hidden = lq_relief_slice (lq_min (horizon[i], ray->high));
      float weight = horizon[i] > ray->low ? ray->weight : 0.0f, loss = weight * (hidden.up - ray->below.up);

      light[i] -= is_sloped ? loss - weight * slope[i] * (hidden.side - ray->below.side) : loss;
      level[i] -= loss;
    }
}

LQ_SPAN_KERNEL (relief_trace)
{
  LQ_GLOBAL const LqReliefRay *rays = (LQ_GLOBAL const LqReliefRay *) call.table;
  LQ_GLOBAL const float *height = LQ_IN (inputs.floors[0], 0, x - p->shift_x[0], y - p->shift_y[0]);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int stride = LQ_STRIDE (inputs.floors[0]);
  /* The light is summed for the normal (-slope_x, -slope_y, 1), and divided by that length at the end. */
  float slope_x[LQ_LANES], slope_y[LQ_LANES], light[LQ_LANES], level[LQ_LANES];

  LQ_EACH_LANE (i)
    {
      slope_x[i] = lq_rise (height, i, 1, stride) * (1.0f / 6.0f);
      slope_y[i] = lq_rise (height, i, stride, 1) * (1.0f / 6.0f);
      light[i] = p->open.z - slope_x[i] * p->open.x - slope_y[i] * p->open.y;
      level[i] = p->open.z;
    }

  Floor fine = { height }, coarse = { height };

  if (p->n_legs > 0)
    fine = floor_at (call, p, 1, x, y), coarse = floor_at (call, p, 2, x, y);

  float peak = p->n_legs > 0 ? peak_of_fan (p, coarse) : 0.0f;

  LQ_ANY_LANE (is_sloped, i, (slope_x[i] != 0.0f) | (slope_y[i] != 0.0f));
  LQ_ANY_LANE (is_overlooked, i, lq_least_around (height, i, stride) < peak);
  for (int index = 0; (is_sloped || is_overlooked) && index < p->n_rays; index++)
    {
      LqReliefRay ray = rays[index];
      float slope[LQ_LANES], horizon[LQ_LANES];

      LQ_EACH_LANE (i)
        {
          slope[i] = slope_x[i] * ray.along_x + slope_y[i] * ray.along_y;
          horizon[i] = lq_max (slope[i], ray.low);
        }
      follow_ray (call, p, &rays[index], height, fine, coarse, horizon);
      LQ_ANY_LANE (hides, i, horizon[i] > ray.low);
      if (!hides)
        continue;
      if (is_sloped)
        hide_slice (&ray, horizon, slope, 1, light, level);
      else
        hide_slice (&ray, horizon, slope, 0, light, level);
    }
  LQ_EACH_LANE (i)
    out[i] = lq_max (light[i], 0.0f) / lq_sqrt (1.0f + slope_x[i] * slope_x[i] + slope_y[i] * slope_y[i]);
  out = LQ_OUT (1, x, y);
  LQ_EACH_LANE (i)
    out[i] = level[i];
}

/* From 1, where the pixel at the offset lies in the plane through height[0] and faces the same way, down to
 * 0. */
LQ_INLINE float
likeness (LQ_GLOBAL const float *height, int stride, int offset_x, int offset_y)
{
  int at = offset_y * stride + offset_x;
  float slope_x = 0.5f * (height[1] - height[-1]), slope_y = 0.5f * (height[stride] - height[-stride]);
  float turn_x = 0.5f * (height[at + 1] - height[at - 1]) - slope_x;
  float turn_y = 0.5f * (height[at + stride] - height[at - stride]) - slope_y;
  float gap = height[at] - height[0] - slope_x * (float) offset_x - slope_y * (float) offset_y;

  return lq_max (1.0f - 4.0f * (gap * gap + turn_x * turn_x + turn_y * turn_y), 0.0f);
}

/* Opposite taps share the lesser weight, so light that changes evenly is kept even beside a wall. */
LQ_SPAN_KERNEL (relief_smooth)
{
  LQ_GLOBAL const float *height = LQ_IN (inputs.height, 0, x, y);
  int stride = LQ_STRIDE (inputs.height);
  float change[2][LQ_LANES] = { { 0 } };

  for (int pair = 0; pair < 4; pair++)
    {
      int offset_x = pair < 3 ? (pair - 1) * p->spacing : p->spacing, offset_y = pair < 3 ? p->spacing : 0;
      int at = offset_y * LQ_STRIDE (inputs.trace) + offset_x;
      float binomial = pair % 2 ? 2.0f / 16.0f : 1.0f / 16.0f, weight[LQ_LANES], bends[2][LQ_LANES];

      for (int c = 0; c < 2; c++)
        {
          LQ_GLOBAL const float *in = LQ_IN (inputs.trace, c, x, y);

          LQ_EACH_LANE (i)
            bends[c][i] = in[i - at] + in[i + at] - 2.0f * in[i];
        }
      LQ_ANY_LANE (is_uneven, i, (bends[0][i] != 0.0f) | (bends[1][i] != 0.0f));
      if (!is_uneven)
        continue;
      LQ_EACH_LANE (i)
        weight[i] = binomial
                    * lq_min (likeness (height + i, stride, offset_x, offset_y),
                              likeness (height + i, stride, -offset_x, -offset_y));
      for (int c = 0; c < 2; c++)
        LQ_EACH_LANE (i)
          change[c][i] += weight[i] * bends[c][i];
    }
  for (int c = 0; c < 2; c++)
    {
      LQ_GLOBAL const float *in = LQ_IN (inputs.trace, c, x, y);
      LQ_GLOBAL float *out = LQ_OUT (c, x, y);

      LQ_EACH_LANE (i)
        out[i] = in[i] + change[c][i];
    }
}

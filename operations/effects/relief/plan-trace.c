/* Lays out the rays that relief_trace follows from every pixel. */
#include <math.h>

#include "effects/relief/plan.h"

#define MAX_REACH 1000.0 /* pixels */
#define STEEPEST 1e4     /* the tangent that stands for straight up */

/* What lies further along a ray than this share of its length counts for ever less, so no shadow ends in a
 * line. */
#define SKY_FADE 0.5
#define DISC_FADE 0.8

/* The gap between taps, as a share of their distance: for the sky, and for each radian of a disc's radius. */
#define SKY_STRIDE 0.18
#define DISC_STRIDE 0.25

/* From this radius, in radians, a light's penumbra hides the pixel grid. */
#define SMOOTH_RADIUS 0.1

/* Testing a leg costs as much as a few taps, so one with no more than this is not divided. */
#define FEW_TAPS 8

typedef struct
{
  GArray *rays, *legs, *taps;
  LqVector open;
  LqRect box;
} Fan;

/* A slice of sky, with angles in radians. */
typedef struct
{
  double azimuth, width;
  double low, high; /* elevations */
  double start_x, start_y;
  double reach, fade, stride;
} Slice;

static Fan
fan_new (void)
{
  return (Fan) { g_array_new (FALSE, FALSE, sizeof (LqReliefRay)),
                 g_array_new (FALSE, FALSE, sizeof (LqReliefLeg)),
                 g_array_new (FALSE, FALSE, sizeof (LqReliefTap)), .box = { -1, -1, 2, 2 } };
}

/* Numbers from 0 to 1 that are evenly spread in any run of indices. */
static double
golden_share (guint index)
{
  return fmod (0.5 + index * 0.6180339887, 1);
}

static LqRect
tap_pixels (const Fan *fan, const LqReliefRay *ray, int index)
{
  const LqReliefTap *tap = &g_array_index (fan->taps, LqReliefTap, index);

  return (LqRect) { tap->x, tap->y, tap->x + ray->across_x + 1, tap->y + ray->across_y + 1 };
}

/* Steps grow geometrically. Each ray has its own `stagger` in the series, so that their gaps do not line up
 * as rings. */
static int
next_step (int step, double stride, double stagger)
{
  double term = floor (log (step + 0.5) / log1p (stride) - stagger) + 1;

  return MAX (step + 1, (int) lround (pow (1 + stride, term + stagger)));
}

/* Taps lie on whole columns, or on whole rows for a steep ray, so that each reads two pixels and misses no
 * crest. */
static void
add_taps (Fan *fan, const LqReliefRay *ray, const Slice *slice)
{
  gboolean is_steep = ray->across_x;
  double major = is_steep ? ray->along_y : ray->along_x, minor = is_steep ? ray->along_x : ray->along_y;
  double start_major = is_steep ? ray->start_y : ray->start_x,
         start_minor = is_steep ? ray->start_x : ray->start_y;
  double stagger = golden_share (fan->rays->len);

  for (int step = 1;; step = next_step (step, slice->stride, stagger))
    {
      int line = major < 0 ? -step : step;
      double distance = (line - start_major) / major, across = start_minor + distance * minor;

      if (distance >= slice->reach)
        return;

      /* Shares stay clear of 1, so that rounding cannot lift a tap above both of its pixels. */
      int fine = (int) lround (across * 256), pixel = lq_floor_divide (fine, 256);
      float fade = lq_ease ((float) ((1 - distance / slice->reach) / (1 - slice->fade)));
      LqReliefTap tap = { is_steep ? pixel : line, is_steep ? line : pixel,
                          (float) (fine - 256 * pixel) / 256, fade / (float) distance };

      g_array_append_val (fan->taps, tap);
      fan->box = lq_rect_union (fan->box, tap_pixels (fan, ray, (int) fan->taps->len - 1));
    }
}

/* Appends the longest leg of a floor that starts at tap `first` and stops by `end`, and returns its index. */
static guint
add_leg (Fan *fan, const LqReliefRay *ray, int floor, int first, int end)
{
  LqRect box = tap_pixels (fan, ray, first);
  int last = first;

  for (; last + 1 < end; last++)
    {
      LqRect grown = lq_rect_union (box, tap_pixels (fan, ray, last + 1));

      if (MAX (lq_rect_width (grown), lq_rect_height (grown)) > 2 * LQ_RELIEF_CELL (floor) + 1)
        break;
      box = grown;
    }

  LqReliefLeg leg = { floor,
                      box.left,
                      box.top,
                      g_array_index (fan->taps, LqReliefTap, first).gain,
                      first,
                      last + 1,
                      (int) fan->legs->len + 1 };

  g_array_append_val (fan->legs, leg);
  return fan->legs->len - 1;
}

#define LEG(fan, index) g_array_index ((fan)->legs, LqReliefLeg, index)

static void
add_legs (Fan *fan, const LqReliefRay *ray, int first)
{
  while (first < (int) fan->taps->len)
    {
      guint whole = add_leg (fan, ray, 2, first, (int) fan->taps->len);
      int end = LEG (fan, whole).end_tap;

      if (end - first > FEW_TAPS)
        {
          LEG (fan, whole).end_tap = first;
          while (first < end)
            {
              guint part = add_leg (fan, ray, 1, first, end);

              first = LEG (fan, part).end_tap;
            }
          LEG (fan, whole).next = (int) fan->legs->len;
        }
      first = end;
    }
}

/* `brightness` is the light from each steradian. */
static void
add_ray (Fan *fan, const Slice *slice, double brightness)
{
  double along_x = cos (slice->azimuth), along_y = sin (slice->azimuth);
  gboolean is_steep = fabs (along_y) > fabs (along_x);
  int first_tap = (int) fan->taps->len;
  LqReliefRay ray = {
    .start_x = (float) slice->start_x,
    .start_y = (float) slice->start_y,
    .along_x = (float) along_x,
    .along_y = (float) along_y,
    .across_x = is_steep,
    .across_y = !is_steep,
    .low = (float) MIN (tan (slice->low), STEEPEST),
    .high = (float) MIN (tan (slice->high), STEEPEST),
    .weight = (float) (slice->width * brightness),
    .first_leg = (int) fan->legs->len,
  };
  LqReliefSlice whole = lq_relief_slice (ray.high);

  ray.below = lq_relief_slice (ray.low);
  fan->open.x += ray.weight * (whole.side - ray.below.side) * ray.along_x;
  fan->open.y += ray.weight * (whole.side - ray.below.side) * ray.along_y;
  fan->open.z += ray.weight * (whole.up - ray.below.up);

  add_taps (fan, &ray, slice);
  add_legs (fan, &ray, first_tap);
  ray.end_leg = (int) fan->legs->len;
  g_array_append_val (fan->rays, ray);
}

/* An input that reads the offsets in `box`. */
static LqInput
input_over (LqField *field, LqRect box)
{
  int reach_x = lq_rect_width (box) / 2, reach_y = lq_rect_height (box) / 2;

  return (LqInput) { field, reach_x, reach_y, box.left + reach_x, box.top + reach_y };
}

static LqField *
window_of (LqPlan *plan, LqField *peaks, int floor)
{
  LqInput input =
      input_over (peaks, (LqRect) { 0, 0, LQ_RELIEF_WINDOW (floor, LQ_LANES), LQ_RELIEF_WINDOW (floor, 1) });
  LqReliefWindowParams params = { floor, input.reach_x, input.reach_y };

  return lq_field (plan->graph, LQ_RUN (relief_window, params, .peaks = input), .level = 2 * floor);
}

static void
move_into (GByteArray *table, GArray *records)
{
  g_byte_array_append (table, (const guint8 *) records->data,
                       records->len * g_array_get_element_size (records));
  g_array_unref (records);
}

/* Frees the fan. */
static LqTrace
trace (LqPlan *plan, LqSurface surface, Fan *fan)
{
  LqReliefTraceParams params = { (int) fan->rays->len,
                                 (int) fan->legs->len,
                                 fan->open,
                                 { fan->box.left, fan->box.top, fan->box.right, fan->box.bottom } };
  lq_relief_trace_inputs inputs = { .floors[0] = input_over (surface.height, fan->box) };
  int n_inputs = params.n_legs ? LQ_RELIEF_FLOORS + 1 : 1;
  LqField *peaks = surface.height;
  GByteArray *table = g_byte_array_new ();

  for (int floor = 1; floor < n_inputs; floor++)
    {
      LqRect cells = lq_rect_at_level (fan->box, 0, 2 * floor);

      /* A pixel may lie anywhere in its own cell. */
      cells.right++;
      cells.bottom++;
      peaks = lq_field (plan->graph, LQ_RUN (relief_peaks, lq_no_params, .height = { peaks }),
                        .level = 2 * floor);
      /* A kept tile of a higher floor would span thousands of pixels, however small the layer. */
      if (floor == 1)
        lq_keep (peaks);
      inputs.floors[floor] = input_over (window_of (plan, peaks, floor), cells);
    }
  for (int i = 0; i < n_inputs; i++)
    {
      params.shift_x[i] = inputs.floors[i].shift_x;
      params.shift_y[i] = inputs.floors[i].shift_y;
    }
  move_into (table, fan->rays);
  move_into (table, fan->legs);
  move_into (table, fan->taps);

  LqField *light = lq_field (plan->graph, LQ_RUN_ON (relief_trace, params, inputs),
                             .table = g_byte_array_free_to_bytes (table));

  return (LqTrace) { light, fan->open.z, fan->box };
}

LqTrace
lq_relief_trace_sky (LqPlan *plan, LqSurface surface, double radius)
{
  int n_rays = 4 * (int) CLAMP (ceil (0.8 * sqrt (radius)), 3, 8);
  Fan fan = fan_new ();

  for (int i = 0; i < n_rays; i++)
    {
      Slice slice = { .azimuth = 2 * G_PI * (i + 0.5) / n_rays,
                      .width = 2 * G_PI / n_rays,
                      .high = G_PI_2,
                      .reach = radius,
                      .fade = SKY_FADE,
                      .stride = SKY_STRIDE };

      add_ray (&fan, &slice, 1 / G_PI);
    }

  LqTrace sky = trace (plan, surface, &fan);

  /* So few directions would show as faint copies of a steep wall. */
  for (LqReliefSmoothParams pass = { 1 }; pass.spacing <= 2; pass.spacing *= 2)
    sky.light =
        lq_field (plan->graph, LQ_RUN (relief_smooth, pass, .trace = { sky.light, LQ_AROUND (pass.spacing) },
                                       .height = { surface.height, LQ_AROUND (pass.spacing + 1) }));
  lq_keep (sky.light);
  return sky;
}

/* How far a ray at `elevation` must go to clear the surface. The lowest rim of a low disc lights the ground
 * so little that its long shadows are left to fade. */
static double
shadow_reach (LqSurface surface, LqDisc disc, double elevation)
{
  return MIN ((surface.range / tan (MAX (MAX (elevation, 0.4 * disc.altitude), 0.02)) + 1) / DISC_FADE,
              MAX_REACH);
}

LqTrace
lq_relief_trace_disc (LqPlan *plan, LqSurface surface, LqDisc disc, gboolean casts_shadows)
{
  gboolean is_overhead = disc.altitude + disc.radius >= G_PI_2;
  double spread = is_overhead ? G_PI : asin (sin (disc.radius) / cos (disc.altitude));
  /* Enough that the rays are about two pixels apart at a shadow's tip. */
  double tip = MIN (surface.range / tan (MAX (disc.altitude - disc.radius / 2, 0.02)), MAX_REACH);
  int n_rays = (int) CLAMP (ceil (spread * tip), is_overhead ? 16 : 12, 32);
  /* A small light's rays start all over the pixel, to anti-alias a shadow that has no penumbra. */
  double scatter = MAX (1 - disc.radius / SMOOTH_RADIUS, 0);
  Fan fan = fan_new ();

  for (int i = 0; i < n_rays; i++)
    {
      double place = (i + 0.5) / n_rays - 0.5, turn = 2 * spread * place;
      double across = scatter * place, along = scatter * (golden_share (i) - 0.5);
      /* The slice's great circle passes closest to the disc's center at the elevation `middle`. */
      double forward = cos (disc.altitude) * cos (turn), middle = atan2 (sin (disc.altitude), forward);
      double half = acos (MIN (cos (disc.radius) / hypot (forward, sin (disc.altitude)), 1));

      Slice slice = {
        .azimuth = disc.azimuth + turn,
        .width = 2 * spread / n_rays,
        .low = CLAMP (middle - half, 0, G_PI_2),
        .high = CLAMP (middle + half, 0, G_PI_2),
        .start_x = CLAMP (along * cos (disc.azimuth) - across * sin (disc.azimuth), -0.5, 0.5),
        .start_y = CLAMP (along * sin (disc.azimuth) + across * cos (disc.azimuth), -0.5, 0.5),
        .fade = DISC_FADE,
        .stride = DISC_STRIDE * disc.radius,
      };

      slice.reach = casts_shadows ? shadow_reach (surface, disc, slice.low) : 0;
      add_ray (&fan, &slice, 1 / (G_PI * sin (disc.radius) * sin (disc.radius)));
    }
  return trace (plan, surface, &fan);
}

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

typedef struct
{
  GArray *rays, *taps;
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
                 g_array_new (FALSE, FALSE, sizeof (LqReliefTap)), .box = { -1, -1, 2, 2 } };
}

/* Numbers from 0 to 1 that are evenly spread in any run of indices. */
static double
golden_share (guint index)
{
  return fmod (0.5 + index * 0.6180339887, 1);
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
      fan->box = lq_rect_union (
          fan->box, (LqRect) { tap.x, tap.y, tap.x + ray->across_x + 1, tap.y + ray->across_y + 1 });
    }
}

/* `brightness` is the light from each steradian. */
static void
add_ray (Fan *fan, const Slice *slice, double brightness)
{
  double along_x = cos (slice->azimuth), along_y = sin (slice->azimuth);
  gboolean is_steep = fabs (along_y) > fabs (along_x);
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
    .first_tap = (int) fan->taps->len,
  };
  LqReliefSlice whole = lq_relief_slice (ray.high);

  ray.below = lq_relief_slice (ray.low);
  fan->open.x += ray.weight * (whole.side - ray.below.side) * ray.along_x;
  fan->open.y += ray.weight * (whole.side - ray.below.side) * ray.along_y;
  fan->open.z += ray.weight * (whole.up - ray.below.up);

  add_taps (fan, &ray, slice);
  ray.end_tap = (int) fan->taps->len;
  ray.leg_taps = (ray.end_tap - ray.first_tap + 31) / 32;
  g_array_append_val (fan->rays, ray);
}

/* An input that reads the offsets in `box`. */
static LqInput
input_over (LqField *field, LqRect box)
{
  int reach_x = lq_rect_width (box) / 2, reach_y = lq_rect_height (box) / 2;

  return (LqInput) { field, reach_x, reach_y, box.left + reach_x, box.top + reach_y };
}

static void
move_into (GByteArray *table, GArray *records)
{
  g_byte_array_append (table, (const guint8 *) records->data,
                       records->len * g_array_get_element_size (records));
  g_array_unref (records);
}

static GBytes *
probes_of (const Fan *fan)
{
  GArray *probes = g_array_new (FALSE, FALSE, sizeof (LqReliefProbe));
  GByteArray *table = g_byte_array_new ();

  for (guint i = 0; i < fan->rays->len; i++)
    {
      const LqReliefRay *ray = &g_array_index (fan->rays, LqReliefRay, i);
      LqReliefProbe probe = { 0 };

      for (int k = ray->first_tap; k < ray->end_tap; k++)
        {
          const LqReliefTap *tap = &g_array_index (fan->taps, LqReliefTap, k);
          int x = lq_floor_divide (tap->x, LQ_RELIEF_CELL), y = lq_floor_divide (tap->y, LQ_RELIEF_CELL);

          if (!probe.legs || x != probe.x || y != probe.y)
            {
              g_array_append_vals (probes, &probe, probe.legs != 0);
              probe = (LqReliefProbe) { x, y, tap->gain, ray->low };
            }
          probe.legs |= 1U << ((k - ray->first_tap) / ray->leg_taps);
        }
      g_array_append_vals (probes, &probe, probe.legs != 0);
      g_array_append_vals (probes, &(LqReliefProbe) { 0 }, 1);
    }
  move_into (table, probes);
  return g_byte_array_free_to_bytes (table);
}

static LqField *
legs_to_follow (LqPlan *plan, LqSurface surface, const Fan *fan)
{
  LqField *extremes = lq_field (
      plan->graph,
      LQ_RUN (relief_extremes, lq_no_params, .height = { surface.height, LQ_AROUND (LQ_RELIEF_CELL) }),
      .level = LQ_RELIEF_CELL_LEVEL);
  LqInput cells = input_over (extremes, lq_rect_at_level (fan->box, 0, LQ_RELIEF_CELL_LEVEL));
  LqReliefLegParams params = { (int) fan->rays->len, cells.shift_x, cells.shift_y };

  return lq_field (plan->graph, LQ_RUN (relief_legs, params, .extremes = cells), .table = probes_of (fan),
                   .channels = params.n_rays, .level = LQ_RELIEF_CELL_LEVEL);
}

/* Frees the fan. */
static LqTrace
trace (LqPlan *plan, LqSurface surface, Fan *fan)
{
  lq_relief_trace_inputs inputs = { input_over (surface.height, fan->box),
                                    { legs_to_follow (plan, surface, fan) } };
  LqReliefTraceParams params = { (int) fan->rays->len, fan->open, inputs.height.shift_x,
                                 inputs.height.shift_y };
  GByteArray *table = g_byte_array_new ();

  move_into (table, fan->rays);
  move_into (table, fan->taps);

  LqField *light = lq_field (plan->graph, LQ_RUN_ON (relief_trace, params, inputs),
                             .table = g_byte_array_free_to_bytes (table));

  return (LqTrace) { light, fan->open.z, fan->box };
}

LqTrace
lq_relief_trace_sky (LqPlan *plan, LqSurface surface, double radius)
{
  int n_rays = 4 * (int) CLAMP (ceil (0.8 * sqrt (radius)), 3, LQ_RELIEF_MAX_RAYS / 4.0);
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
  LqField *slopes = lq_field (
      plan->graph, LQ_RUN (relief_slopes, lq_no_params, .height = { surface.height, LQ_AROUND (1) }));

  /* So few directions would show as faint copies of a steep wall. */
  for (LqReliefSmoothParams pass = { 1 }; pass.spacing <= 2; pass.spacing *= 2)
    sky.light =
        lq_field (plan->graph, LQ_RUN (relief_smooth, pass, .trace = { sky.light, LQ_AROUND (pass.spacing) },
                                       .height = { surface.height, LQ_AROUND (pass.spacing) },
                                       .slopes = { slopes, LQ_AROUND (pass.spacing) }));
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
  int n_rays = (int) CLAMP (ceil (spread * tip), is_overhead ? 16 : 12, LQ_RELIEF_MAX_RAYS);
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

#include "effects/light-shafts/kernels.h"
#include "effects/light-shafts/params.h"

#include <math.h>

#include "kernels/weighted.h"
#include "render/fills.h"
#include "render/noise.h"
#include "render/pyramid.h"

/* Rays are soft, so they are traced at the finest level where the longest has at most this many pixels. */
#define LONGEST_RAY 1100
/* The brightest area is sought at the level where the layer is at most this many pixels across. */
#define PEAK_CELLS 32
/* At a decay of 1, light fades as this power of the distance from the lamp. */
#define STEEPEST_DECAY 6
/* At a weight of 1, a ray that is lit all the way falls short of the exposure by 2 to the minus this. */
#define UNIT_WEIGHT 3
/* Streaks fade in over this share of the longest ray, where they would be thinner than a pixel. */
#define STREAK_ONSET 0.08
/* The share of the lit area, on each side, in which rays over transparent pixels die out. */
#define BORDER 0.35
/* Balance evens the light out within this share of the lit area's longer side. */
#define BALANCE_RADIUS 0.2

typedef struct
{
  LqPolarGrid grid;
  int level, n_rows;
} Geometry;

static double
furthest_corner (LqRect rect, double x, double y)
{
  return hypot (MAX (x - rect.left, rect.right - 1 - x), MAX (y - rect.top, rect.bottom - 1 - y));
}

static Geometry
find_geometry (const LqPlan *plan, const LqLightShaftsSettings *effect, LqRect lit)
{
  double width = lq_rect_width (plan->scene.box), height = lq_rect_height (plan->scene.box);
  double x = effect->light_x * width, y = effect->light_y * height;
  double longest = furthest_corner (lit, x - 0.5, y - 0.5);
  int level = (int) ceil (log2 (MAX (longest / LONGEST_RAY, 1)));
  /* Enlarging reads a pixel beyond the box, and each of those reads the next row. */
  int n_rows = (int) ldexp (longest, -level) + 6;

  /* Blocks on the seam read every ray, so it takes the shortest way out of the box. */
  double seam =
      MIN (x, width - x) < MIN (y, height - y) ? (2 * x < width ? 0.5 : 0) : (2 * y < height ? 0.75 : 0.25);

  return (Geometry) { { (float) (ldexp (x, -level) - 0.5), (float) (ldexp (y, -level) - 0.5), (float) seam,
                        4 * (int) ceil (G_PI / 2 * n_rows), effect->source == LQ_SHAFTS_BRIGHT ? 3 : 1 },
                      level,
                      n_rows };
}

static LqRect
include_point (LqRect rect, double x, double y)
{
  return lq_rect_union (
      rect, (LqRect) { (int) floor (x) - 1, (int) floor (y) - 1, (int) floor (x) + 3, (int) floor (y) + 3 });
}

/* The picture's pixels under a part of the polar grid: its corners, and where it crosses an axis. */
static LqRect
sector_footprint (const void *params, LqRect rect)
{
  const LqPolarGrid *grid = params;
  int quarter = grid->n_rays / 4, last = MIN (rect.right - 1, rect.left + grid->n_rays);
  LqRect read = { 0 };

  for (int column = rect.left;; column = MIN ((lq_floor_divide (column, quarter) + 1) * quarter, last))
    {
      LqPair direction = lq_ray_direction (*grid, column);

      for (int side = 0; side < 2; side++)
        {
          double radius = (side ? rect.bottom - 1 : rect.top) - 0.5;

          read = include_point (read, grid->light_x + radius * direction.x,
                                grid->light_y + radius * direction.y);
        }
      if (column >= last)
        return read;
    }
}

static LqRect
from_the_light_footprint (const void *params, LqRect rect)
{
  return (LqRect) { rect.left, 0, rect.right, MAX (rect.bottom, 1) };
}

/* The part of the polar grid over a rectangle of the picture. */
static LqRect
polar_footprint (const void *params, LqRect rect)
{
  const LqPolarGrid *grid = params;
  double x = grid->light_x, y = grid->light_y;
  double nearest = hypot (x - CLAMP (x, rect.left, rect.right - 1), y - CLAMP (y, rect.top, rect.bottom - 1));
  double furthest = furthest_corner (rect, x, y);
  LqRect read = { 0 };

  for (int corner = 0; corner < 4; corner++)
    read = include_point (read,
                          lq_ray_through (*grid, (float) (corner & 1 ? rect.right - 1 : rect.left),
                                          (float) (corner & 2 ? rect.bottom - 1 : rect.top)),
                          corner ? furthest : nearest);
  if (nearest < 1 || lq_rect_width (read) >= grid->n_rays / 2)
    read.left = 0, read.right = grid->n_rays + 2;
  return read;
}

static LqField *
light_through_bright_parts (LqPlan *plan, const LqLightShaftsSettings *effect, int level, LqRect around)
{
  LqWeighParams premultiply = { .divides = FALSE };
  LqField *picture = lq_field (plan->graph, LQ_RUN (weigh, premultiply, .picture = { plan->picture }));
  int side = MAX (lq_rect_width (plan->extent), lq_rect_height (plan->extent));
  int peak_level = MAX ((int) g_bit_storage ((gulong) (side - 1) / PEAK_CELLS), level + 1);
  LqRect cells = lq_rect_at_level (plan->extent, 0, peak_level);
  LqShaftsArea area = { cells.left, cells.top, cells.right, cells.bottom };
  LqShaftsBrightParams params = { (float) effect->threshold };
  LqField *reduced = lq_reduce (plan, picture, level, around);
  LqField *peak =
      lq_field (plan->graph,
                LQ_RUN (shafts_peak, area,
                        .picture = { lq_reduce (plan, reduced, peak_level, around), LQ_ALL_OF (cells) }),
                .level = peak_level);

  return lq_field (plan->graph,
                   LQ_RUN (shafts_bright, params, .picture = { reduced },
                           .peak = { lq_keep (peak), LQ_ALL_OF (((LqRect) { 0, 0, 1, 1 })) }),
                   .level = level);
}

static LqField *
light_around_silhouette (LqPlan *plan, int level, LqRect around)
{
  return lq_reduce (plan, lq_mask_field (plan, lq_mask_invert (lq_mask (plan->alpha))), level, around);
}

static double
lamp (int row, double radius)
{
  return exp2 (-pow ((row - 0.5) / radius, 2));
}

/* Row n stands for the distances from n - 1 to n. A distance d has the weight d to the `power` - 1. */
static GBytes *
tabulate_rows (const Geometry *geometry, double radius, double density, double power, double streaks)
{
  LqShaftsRow *rows = g_new (LqShaftsRow, geometry->n_rows);

  for (int n = 0; n < geometry->n_rows; n++)
    {
      double kept = n > 0 ? pow ((n - 1.0) / n, power) : 0, start = n * (1 - density), whole = floor (start);
      double tail_kept = start > 0 ? pow (whole / start, power) : 0;
      int tail = MIN ((int) whole, n - 1);

      rows[n] = (LqShaftsRow) { (float) kept,
                                (float) ((1 - kept) * lamp (n, radius)),
                                tail,
                                (float) tail_kept,
                                (float) ((1 - tail_kept) * lamp (tail + 1, radius)),
                                (float) streaks * lq_ease ((float) (n / (STREAK_ONSET * geometry->n_rows))) };
    }
  return g_bytes_new_take (rows, geometry->n_rows * sizeof *rows);
}

static LqField *
integrate (LqPlan *plan, const LqLightShaftsSettings *effect, const Geometry *geometry, LqField *light)
{
  LqPolarGrid grid = geometry->grid;
  double side = MAX (lq_rect_width (plan->scene.box), lq_rect_height (plan->scene.box));
  double radius = ldexp (effect->radius * side, -geometry->level);
  double density = effect->density, power = 1 + STEEPEST_DECAY * effect->decay;
  double cut = pow (1 - density, power);
  LqShaftsIntegralParams params = { grid, geometry->n_rows, (float) (1 / (1 - cut)), (float) cut };
  LqFlow beams = { .size = 0.16, .stretch = 1, .heading = { 1, 0 }, .seed = (int) effect->seed };
  LqField *unrolled =
      lq_field (plan->graph, LQ_RUN (shafts_unroll, grid, .light = { light, .footprint = sector_footprint }),
                .channels = grid.channels, .level = geometry->level);

  for (int n = 0; n < LQ_SHAFTS_OCTAVES; n++)
    params.streaks[n] = lq_flow_octave (&beams, n, pow (2.7, n));
  return lq_keep (lq_field (plan->graph,
                            LQ_RUN (shafts_integrate, params,
                                    .polar = { lq_keep (unrolled), .footprint = from_the_light_footprint }),
                            .table = tabulate_rows (geometry, radius, density, power, effect->streaks),
                            .channels = grid.channels, .level = geometry->level));
}

/* The rays' red, green and blue, right within `lit`, at the level where they are traced. */
static LqField *
trace_rays (LqPlan *plan, const LqLightShaftsSettings *effect, LqRect lit)
{
  Geometry geometry = find_geometry (plan, effect, lit);
  int pixel = 1 << geometry.level;
  /* A reduced field repeats its border, so that must be clear. */
  LqRect around = lq_rect_grow (plan->extent, 2 * pixel, 2 * pixel);
  LqField *light = effect->source == LQ_SHAFTS_BRIGHT
                       ? light_through_bright_parts (plan, effect, geometry.level, around)
                       : light_around_silhouette (plan, geometry.level, around);
  LqColor color = lq_plan_color (plan, effect->color);
  float exposure = (float) effect->exposure * color.a;
  LqShaftsRaysParams params = { geometry.grid,
                                UNIT_WEIGHT * (float) effect->weight,
                                { exposure * color.r, exposure * color.g, exposure * color.b } };
  LqField *rays = lq_field (
      plan->graph,
      LQ_RUN (shafts_rays, params,
              .polar = { integrate (plan, effect, &geometry, light), .footprint = polar_footprint }),
      .level = geometry.level);

  return lq_extend (plan, lq_keep (rays), lq_rect_grow (lit, pixel, pixel));
}

/* The light averaged over several beams. */
static LqField *
mean_light (LqPlan *plan, LqField *rays, LqRect lit)
{
  double radius = BALANCE_RADIUS * MAX (lq_rect_width (lit), lq_rect_height (lit));
  int level = MAX ((int) log2 (MAX (radius / 16, 1)), rays->recipe.level);

  return lq_keep (lq_blur (plan, lq_reduce (plan, rays, level, lit), ldexp (radius, -level), 1));
}

static float
fade_rate (int side, LqRect lit)
{
  return (float) (1 / (BORDER * MIN (side, sqrt ((double) lq_rect_area (lit)))));
}

LQ_PLAN_EFFECT (light_shafts)
{
  int margin = (int) ceil (effect->margin);
  LqRect lit = lq_rect_grow (plan->extent, margin, margin);
  LqField *traced = trace_rays (plan, effect, lit), *rays = lq_refine (plan, traced, 0);
  LqField *mean = effect->balance > 0 ? lq_refine (plan, mean_light (plan, traced, lit), 0) : rays;
  /* A cut-out has rays of the same brightness around it, and would be lost among them. */
  LqShaftsVeilParams veil = { powf ((float) effect->veil, lq_plan_survey (plan)->fills_box ? 1 : 5),
                              (float) effect->balance };
  LqShaftsBeyondParams beyond = { { lit.left, lit.top, lit.right, lit.bottom },
                                  fade_rate (lq_rect_width (lit), lit),
                                  fade_rate (lq_rect_height (lit), lit) };

  /* Round the layer the rays are a paint, not part of it: an outline must not follow them. */
  lq_plan_paint (plan, &(LqPaint) { .targets = LQ_OUTSIDE,
                                    .opacity = 1,
                                    .mode = LQ_BLEND_SCREEN,
                                    .picture = lq_field (plan->graph,
                                                         LQ_RUN (shafts_beyond, beyond, .rays = { rays })) });
  lq_plan_cover (plan, margin, 0, 0);
  lq_plan_repaint (plan, lq_field (plan->graph, LQ_RUN (shafts_veil, veil, .picture = { plan->picture },
                                                        .rays = { rays }, .mean = { mean })));
}

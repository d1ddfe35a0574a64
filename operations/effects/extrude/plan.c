#include "effects/extrude/kernels.h"
#include "effects/extrude/params.h"

#include <math.h>

#include "compute/footprint.h"
#include "kernels/remap.h"
#include "render/edges.h"
#include "render/fills.h"
#include "render/glow.h"
#include "render/lines.h"
#include "render/stack.h"

/* The far end of a converging solid keeps this share of its size, which bounds how far back a scan looks. */
#define LEAST_SCALE 0.05

/* Rays are a pixel apart at least this many rows from the vanishing point. Otherwise one tile of the grid
 * would fan out over thousands of pixels. */
#define LEAST_SPAN LQ_TILE_HEIGHT

static LqRect
transpose_if (gboolean is_transposed, LqRect rect)
{
  return is_transposed ? (LqRect) { rect.top, rect.left, rect.bottom, rect.right } : rect;
}

/* The rectangle round the pixel at (x, y) and the next, with one to spare for rounding. */
static LqRect
around_pair (float x, int y)
{
  return lq_rect_move ((LqRect) { -1, 0, 3, 1 }, lq_floor_int (x), y);
}

/* The picture's pixels under a part of the grid. */
static LqRect
picture_footprint (const void *params, LqRect rect)
{
  const LqRayGrid *grid = params;
  LqRect read = { 0 };

  for (int corner = 0; corner < 4; corner++)
    {
      int ray = corner & 1 ? rect.right - 1 : rect.left, row = corner & 2 ? rect.bottom - 1 : rect.top;

      read = lq_rect_union (read,
                            around_pair (lq_ray_crossing (*grid, ray, row), grid->origin + grid->sign * row));
    }
  return transpose_if (grid->is_transposed, read);
}

static LqRect
upstream_footprint (const void *params, LqRect rect)
{
  rect.top = lq_floor_int (lq_wall_start (*(const LqRayGrid *) params, rect.top)) - LQ_EXTRUDE_LOOKBACK;
  return rect;
}

/* Whether any of a rectangle, with the grid's rows as its rows, lies in the grid's part of the plane. */
static gboolean
meets (const LqRayGrid *grid, LqRect rect)
{
  int center = (int) grid->center, aside = ABS (center - CLAMP (center, rect.left, rect.right - 1));

  return grid->span <= 0
         || aside <= (grid->sign > 0 ? grid->origin - rect.top : rect.bottom - 1 - grid->origin);
}

/* The part of the grid over a rectangle of the picture. */
static LqRect
grid_footprint (const void *params, LqRect rect)
{
  const LqRayGrid *grid = params;
  LqRect read = { 0 };

  rect = transpose_if (grid->is_transposed, rect);
  if (!meets (grid, rect))
    return (LqRect) { 0, -1, 1, 0 };
  for (int corner = 0; corner < 4; corner++)
    {
      int row = lq_ray_row (*grid, corner & 2 ? rect.bottom - 1 : rect.top);

      read = lq_rect_union (
          read, around_pair (lq_ray_at (*grid, corner & 1 ? rect.right - 1 : rect.left, row), row));
    }
  return read;
}

static int
first_row (LqRayGrid grid, LqRect extent)
{
  LqRect lines = transpose_if (grid.is_transposed, lq_rect_grow (extent, 3, 3));

  return grid.sign > 0 ? lines.top - grid.origin : grid.origin - lines.bottom;
}

typedef struct
{
  LqRayGrid grids[4];
  int n_grids;
  LqPair heading; /* as in LqExtrudeLightParams */
  LqRect far_end; /* where the extent is swept to */
} Sweep;

static Sweep
parallel_sweep (const LqExtrudeSettings *effect, LqRect extent)
{
  double x = 0, y = 0;

  lq_shadow_offset (effect->angle, effect->depth, &x, &y);

  gboolean is_transposed = fabs (x) > 1.01 * fabs (y);
  double along = is_transposed ? x : y, across = is_transposed ? y : x;

  LqRayGrid grid = { is_transposed, .sign = along > 0 ? 1 : -1, .slope = (float) (across / fabs (along)),
                     .length = (float) fabs (along) };

  grid.first_row = first_row (grid, extent);
  return (Sweep) { { grid },
                   1,
                   { (float) x, (float) y },
                   lq_rect_grow (lq_rect_move (extent, (int) lround (x), (int) lround (y)), 1, 1) };
}

static Sweep
converging_sweep (const LqExtrudeSettings *effect, LqRect box, LqRect extent)
{
  int x = (int) floor (effect->vanishing_x * box.right), y = (int) floor (effect->vanishing_y * box.bottom);
  double furthest = hypot (MAX (x, box.right - 1 - x), MAX (y, box.bottom - 1 - y));
  double shrink = MIN (effect->depth / MAX (furthest, 1), 1 - LEAST_SCALE);
  Sweep sweep = { .heading = { (float) x, (float) y },
                  .far_end = { (int) floor (extent.left + shrink * (x - extent.left)) - 1,
                               (int) floor (extent.top + shrink * (y - extent.top)) - 1,
                               (int) ceil (extent.right + shrink * (x - extent.right)) + 1,
                               (int) ceil (extent.bottom + shrink * (y - extent.bottom)) + 1 } };

  for (int quarter = 0; quarter < 4; quarter++)
    {
      LqRayGrid grid = { quarter / 2, quarter / 2 ? x : y, quarter % 2 ? 1 : -1,
                         (float) (quarter / 2 ? y : x), .shrink = (float) shrink };

      grid.first_row = first_row (grid, extent);
      grid.span = (float) MAX (-grid.first_row, LEAST_SPAN);
      if (meets (&grid, transpose_if (grid.is_transposed, lq_rect_grow (extent, 2, 2))))
        sweep.grids[sweep.n_grids++] = grid;
    }
  return sweep;
}

static LqField *
lit_contour (LqPlan *plan, const LqExtrudeSettings *effect, LqField *alpha, LqPair heading)
{
  double turn = lq_radians (effect->light_angle);
  LqExtrudeLightParams params = { { (float) cos (turn), (float) -sin (turn) },
                                  heading,
                                  effect->projection == LQ_PROJECTION_PERSPECTIVE,
                                  (float) effect->shading,
                                  (float) effect->gloss };
  LqField *distance = lq_distance (plan, lq_shape (plan, alpha, LQ_DEFAULT_TOLERANCE),
                                   LQ_EXTRUDE_DISTANCE_REACH, LQ_EXTRUDE_DISTANCE_REACH);

  return lq_field (plan->graph, LQ_RUN (extrude_light, params,
                                        .distance = { distance, LQ_AROUND (LQ_EXTRUDE_NORMAL_REACH) }));
}

/* The styled face's colors, spread a little beyond the edge of `alpha`, and premultiplied. */
static LqField *
edge_colors (LqPlan *plan, LqField *alpha)
{
  return lq_weighted_blur (plan, lq_stack_so_far (plan), lq_mask (alpha));
}

static LqField *
unroll (LqPlan *plan, LqRayGrid grid, LqField *field)
{
  grid.channels = field->recipe.channels;
  grid.length = grid.shrink = 0; /* so that the kept field outlasts a change of depth */
  return lq_field (plan->graph,
                   LQ_RUN (extrude_unroll, grid, .values = { field, .footprint = picture_footprint }),
                   .channels = grid.channels);
}

static LqField *
add_walls (LqPlan *plan, const LqExtrudeSettings *effect, LqRayGrid grid, LqField *contour, LqField *colors,
           LqField *rest)
{
  LqColor color = lq_plan_color (plan, effect->color), shadow = lq_plan_color (plan, effect->shadow_color);
  LqRayGrid spacing = { .span = grid.span };
  LqField *unrolled = unroll (plan, grid, contour);
  LqField *face =
      lq_keep (lq_sum (plan, (LqMask[]) { lq_mask (unrolled) }, 1, -LQ_EXTRUDE_BAND, LQ_EXTRUDE_BAND));
  LqField *rays = lq_keep (lq_field (
      plan->graph, LQ_RUN (extrude_thicken, spacing, .rays = { unrolled, LQ_EXTRUDE_MAX_STRIDE, 1 })));
  LqExtrudeScanParams scan = { grid,
                               effect->fill == LQ_WALL_GRADIENT,
                               colors != NULL,
                               { color.r, color.g, color.b },
                               { shadow.r, shadow.g, shadow.b },
                               (float) effect->fade,
                               (float) effect->dimming };
  LqField *scanned =
      lq_field (plan->graph,
                LQ_RUN (extrude_scan, scan, .rays = { rays, .footprint = upstream_footprint },
                        .colors = { colors ? lq_keep (unroll (plan, grid, colors)) : NULL,
                                    .footprint = upstream_footprint }),
                .table = scan.has_gradient ? lq_gradient_table (plan, LQ_RAMP_OF (effect)) : NULL);
  LqExtrudeWallsParams walls = { grid, rest != NULL };

  return lq_field (plan->graph,
                   LQ_RUN (extrude_walls, walls, .scan = { scanned, .footprint = grid_footprint },
                           .face = { face, .footprint = grid_footprint }, .rest = { rest }));
}

LQ_PLAN_EFFECT (extrude)
{
  if (effect->depth < 0.01)
    return;

  LqBody face = effect->outlined ? plan->outlined : plan->layer;
  Sweep sweep = effect->projection == LQ_PROJECTION_PARALLEL
                    ? parallel_sweep (effect, face.extent)
                    : converging_sweep (effect, plan->scene.box, face.extent);
  LqField *contour = lit_contour (plan, effect, face.alpha, sweep.heading), *walls = NULL;
  LqField *colors = effect->fill == LQ_WALL_EDGE ? edge_colors (plan, face.alpha) : NULL;
  LqPaint paint = { LQ_OUTSIDE, LQ_BLENDING_OF (effect) };

  for (LqRayGrid *grid = sweep.grids; grid < sweep.grids + sweep.n_grids; grid++)
    walls = add_walls (plan, effect, *grid, contour, colors, walls);
  if (plan->style->options->pixel_art && effect->fade <= 0)
    walls = lq_field (
        plan->graph,
        LQ_RUN (reshape, lq_no_params, .picture = { walls },
                .alpha = { lq_mask_field (plan, (LqMask) { walls, 3, LQ_HARD, -0.5f * LQ_HARD }) }));
  paint.picture = walls;
  paint.opacity *= effect->fill == LQ_WALL_COLOR ? effect->color.a : 1;
  lq_plan_paint (plan, &paint);

  LqBody solid = { lq_mask_field (plan, (LqMask) { walls, 3, paint.opacity }), sweep.far_end };

  plan->walls = lq_plan_unite (plan, plan->walls, lq_plan_unite (plan, face, solid));
  plan->bounds = lq_rect_union (plan->bounds, plan->walls.extent);
}

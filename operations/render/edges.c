#include "render/edges.h"

#include <math.h>

#include "kernels/chamfer.h"
#include "kernels/far-search.h"
#include "kernels/miter.h"
#include "kernels/shape.h"
#include "render/rules.h"

#define CHAMFER_PASSES 4

/* Which distance is measured from a field: this, plus 1 for that to its complement. */
enum
{
  EXACT = 0,
  CHAMFER = 2,
  ROUND_PIXELS = 4,
  SQUARE_PIXELS = 6,
};

/* The fields of a search for the nearest site, each for rows and for columns. */
typedef struct
{
  LqField *scans[2], *loaded[2], *found[2];
} Search;

/* A distance field that later requests may lengthen. */
typedef struct
{
  LqField *from; /* a shape, or an alpha */
  int kind;
  Search search;
  LqField *columns, *seeds, *runs[CHAMFER_PASSES], *result;
  LqDistanceParams exact;
  int reach; /* of the other kinds */
} Distance;

static Distance *
find_distance (LqPlan *plan, LqField *from, int kind)
{
  for (guint i = 0; i < plan->distances->len; i++)
    {
      Distance *known = plan->distances->pdata[i];

      if (known->from == from && known->kind == kind)
        return known;
    }

  Distance *added = g_new (Distance, 1);

  *added = (Distance) { from, kind };
  g_ptr_array_add (plan->distances, added);
  return added;
}

#define add_or_revise(plan, field, ...)                                                                      \
  ((field) ? lq_field_revise (field, &(const LqRecipe) { __VA_ARGS__ })                                      \
           : (void) ((field) = lq_field ((plan)->graph, __VA_ARGS__)))

LqField *
lq_rough_shape (LqPlan *plan, LqField *alpha, double tolerance)
{
  LqShapeParams params = { (float) tolerance };

  return lq_field (plan->graph, LQ_RUN (shape, params, .alpha = { alpha, LQ_AROUND (LQ_SHAPE_REACH) }));
}

LqField *
lq_shape (LqPlan *plan, LqField *alpha, double tolerance)
{
  LqShapeParams params = { (float) tolerance };
  LqField *shape =
      lq_field (plan->graph, LQ_RUN (smooth_shape, params, .alpha = { alpha, LQ_AROUND (LQ_SHAPE_REACH) }));

  shape->is_dear = TRUE;
  return shape;
}

LqField *
lq_washes (LqPlan *plan, LqField *alpha, LqField *shape)
{
  return lq_keep (lq_field (
      plan->graph, LQ_RUN (washes, lq_no_params, .alpha = { alpha }, .shape = { shape, LQ_AROUND (1) })));
}

static LqField *
sites_of (LqPlan *plan, LqField *shape)
{
  LqField *crossings =
      lq_field (plan->graph, LQ_RUN (crossings, lq_no_params, .shape = { shape, LQ_AROUND (2) }));

  return lq_field (plan->graph, LQ_RUN (sites, lq_no_params, .crossings = { crossings, LQ_AROUND (1) }));
}

/* The inputs of a kernel that calls lq_find_sites. The far fields exist even if they are not read, so that
 * the search can be lengthened. */
static lq_signed_distance_inputs
search_sites (LqPlan *plan, Search *search, LqField *sites, LqField *shape, LqFarParams far)
{
  gboolean is_far = far.reach > LQ_NEAR_SEARCH;
  LqScanParams scan = { far.reach + (is_far ? LQ_FAR_MARGIN : 0) };
  int reach = scan.reach, channels = 1 + far.n_cargo;
  LqField **scans = search->scans, **loaded = search->loaded, **found = search->found;

  if (reach > LQ_FAR_REACH)
    lq_keep (sites);
  add_or_revise (plan, scans[0], LQ_RUN (nearest_in_row, scan, .sites = { sites, .reach_x = reach }));
  add_or_revise (plan, scans[1], LQ_RUN (nearest_in_column, scan, .sites = { sites, .reach_y = reach }));
  add_or_revise (plan, loaded[0],
                 LQ_RUN (load_cargo, far, .scan = { scans[0] }, .sites = { sites, .reach_x = reach }),
                 .channels = channels);
  add_or_revise (plan, loaded[1],
                 LQ_RUN (load_cargo, far, .scan = { scans[1] }, .sites = { sites, .reach_y = reach }),
                 .channels = channels);
  add_or_revise (plan, found[0],
                 LQ_RUN (search_rows, far, .loaded = { loaded[0], .reach_y = reach + LQ_FAR_MARGIN }),
                 .channels = channels);
  add_or_revise (plan, found[1],
                 LQ_RUN (search_columns, far, .loaded = { loaded[1], .reach_x = reach + LQ_FAR_MARGIN }),
                 .channels = channels);
  if (!is_far)
    return (lq_signed_distance_inputs) {
      { sites, LQ_AROUND (reach) }, { scans[0], .reach_y = reach }, { scans[1], .reach_x = reach }, { shape }
    };
  lq_keep (loaded[0])->is_apart = lq_keep (loaded[1])->is_apart = TRUE;
  /* This search wants wide jobs, and the other tall ones. */
  lq_keep (found[1])->is_apart = TRUE;
  return (lq_signed_distance_inputs) { { shape }, { found[0] }, { found[1] }, { shape } };
}

LqField *
lq_distance (LqPlan *plan, LqField *shape, double inside, double outside)
{
  Distance *distance = find_distance (plan, shape, EXACT);
  LqDistanceParams *params = &distance->exact;
  LqField *sites = sites_of (plan, shape);

  params->inside = MAX (params->inside, (float) ceil (MIN (inside, LQ_NEAREST_MAX_REACH - 2)));
  params->outside = MAX (params->outside, (float) ceil (MIN (outside, LQ_NEAREST_MAX_REACH - 2)));
  params->reach = (int) MAX (params->inside, params->outside) + 2;

  lq_signed_distance_inputs inputs =
      search_sites (plan, &distance->search, sites, shape, (LqFarParams) { params->reach, 0, 1 });

  add_or_revise (plan, distance->result, LQ_RUN_ON (signed_distance, *params, inputs));
  return lq_keep (distance->result);
}

LqField *
lq_mitered_distance (LqPlan *plan, LqField *shape, gboolean inside, double reach)
{
  LqMiterParams params = { inside, (int) MIN (reach * LQ_MITER_SPREAD + 5, LQ_NEAREST_MAX_REACH) },
                side = { inside, .all_on_rows = params.reach > LQ_NEAR_SEARCH };
  LqField *rounded = lq_distance (plan, shape, inside ? reach : 1, inside ? 1 : reach);
  LqField *corners = lq_field (
      plan->graph, LQ_RUN (corners, side, .sites = { sites_of (plan, shape), LQ_AROUND (LQ_CORNER_REACH) },
                           .shape = { shape, LQ_AROUND (LQ_CORNER_REACH) }));

  lq_signed_distance_inputs in = search_sites (plan, &(Search) { 0 }, corners, rounded,
                                               (LqFarParams) { params.reach, 2, LQ_CORNER_WORDS });

  return lq_keep (lq_field (plan->graph, LQ_RUN (miter, params, in.sites, in.rows,
                                                 side.all_on_rows ? in.rows : in.columns, in.shape)));
}

LqField *
lq_pixel_distance (LqPlan *plan, LqField *alpha, LqPixelDistanceParams params)
{
  Distance *distance = find_distance (
      plan, alpha, (params.metric == LQ_METRIC_ROUND ? ROUND_PIXELS : SQUARE_PIXELS) + params.inverted);

  params.reach = distance->reach = MAX (params.reach, distance->reach);
  add_or_revise (plan, distance->columns,
                 LQ_RUN (pixel_scan, params, .coverage = { alpha, .reach_y = params.reach }));
  add_or_revise (plan, distance->result,
                 LQ_RUN (pixel_distance, params, .scan = { distance->columns, .reach_x = params.reach }));
  return lq_keep (distance->result);
}

/* Each piece runs first in long leaps and
 * then in single steps, so the cost grows with the root of the reach. */
LqField *
lq_chamfer_distance (LqPlan *plan, LqField *alpha, gboolean inverted, int reach)
{
  Distance *distance = find_distance (plan, alpha, CHAMFER + inverted);

  reach = distance->reach = MAX (reach, distance->reach);

  LqChamferSeedParams seeds = { inverted, (float) reach };

  add_or_revise (plan, distance->seeds, LQ_RUN (chamfer_seeds, seeds, .coverage = { alpha }));

  LqField *field = distance->seeds;

  for (int pass = 0; pass < CHAMFER_PASSES; pass++)
    {
      int is_knight = pass / 2, leaps = pass % 2 == 0;
      int steps = (int) (reach / (is_knight ? sqrt (5) : 1)), leap = (int) sqrt (steps) + 1;
      LqChamferRunParams run = { is_knight, leaps ? leap : 1, leaps ? steps / leap : leap - 1 };

      if (leaps && reach > LQ_FAR_REACH)
        lq_keep (field);
      add_or_revise (plan, distance->runs[pass],
                     LQ_RUN (chamfer_run, run,
                             .distance = { field, LQ_AROUND (run.leap * run.n_leaps * (1 + is_knight)) }));
      field = distance->runs[pass];
    }
  return lq_keep (field);
}

LqMask
lq_grow_pixels (LqPlan *plan, LqField *shape, LqMetric metric, gboolean inside, double radius)
{
  LqPixelDistanceParams params = { metric, (int) radius + 2, inside };
  /* Round tips come out fuller with this slack, while a radius of 1 still leaves out the diagonal neighbors.
   */
  double limit = round (radius) + 0.3;

  return lq_mask_map (lq_mask (lq_pixel_distance (plan, shape, params)), -LQ_HARD, limit * LQ_HARD);
}

LqMask
lq_grow (LqPlan *plan, LqField *alpha, gboolean inside, double radius)
{
  LqMask own = inside ? lq_mask_invert (lq_mask (alpha)) : lq_mask (alpha);

  if (radius <= 0)
    return own;
  if (plan->style->options->pixel_art)
    return lq_mask (
        lq_mask_field (plan, lq_grow_pixels (plan, lq_rough_shape (plan, alpha, LQ_DEFAULT_TOLERANCE),
                                             LQ_METRIC_ROUND, inside, radius)));

  LqField *grown = lq_mask_field (
      plan, lq_mask_map (plan->rules->depth (plan, alpha, inside, radius + 0.5), -1, radius + 0.5));

  return lq_mask (plan->rules->growth_keeps_alpha ? lq_larger (plan, grown, lq_mask_field (plan, own))
                                                  : grown);
}

LqMask
lq_spread (LqPlan *plan, gboolean inside, double size, double share)
{
  double radius = plan->rules->solid_size (size, share);
  /* Blurring the alpha itself lets inner and outer effects of one size share the field. */
  LqField *solid =
      radius > 0 ? lq_mask_field (plan, lq_grow (plan, plan->alpha, inside, radius)) : plan->alpha;
  LqField *soft = lq_soften (plan, solid, size - radius);
  LqMask mask = lq_mask (soft == solid ? soft : lq_keep (soft));

  return inside && radius <= 0 ? lq_mask_invert (mask) : mask;
}

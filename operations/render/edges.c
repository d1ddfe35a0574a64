#include "render/edges.h"

#include <math.h>

#include "kernels/miter.h"
#include "style/controls.h"

/* A distance field that later requests may lengthen. */
typedef struct
{
  LqField *from; /* a shape, or an alpha */
  LqField *rows, *columns, *result;
  LqDistanceParams exact;
  LqPixelDistanceParams pixel; /* its reach is 0 in an exact field */
} Distance;

static Distance *
find_distance (LqPlan *plan, LqField *from, const LqPixelDistanceParams *pixel)
{
  for (guint i = 0; i < plan->distances->len; i++)
    {
      Distance *known = plan->distances->pdata[i];

      if (known->from == from
          && (pixel ? known->pixel.reach && known->pixel.metric == pixel->metric
                          && known->pixel.inverted == pixel->inverted
                          && known->pixel.is_binary == pixel->is_binary
                    : known->pixel.reach == 0))
        return known;
    }

  Distance *added = g_new0 (Distance, 1);

  added->from = from;
  g_ptr_array_add (plan->distances, added);
  return added;
}

#define add_or_revise(plan, field, ...)                                                                      \
  ((field) ? lq_field_revise (field, &(const LqRecipe) { __VA_ARGS__ })                                      \
           : (void) ((field) = lq_field ((plan)->graph, __VA_ARGS__)))

LqField *
lq_shape (LqPlan *plan, LqField *alpha, double tolerance)
{
  LqShapeParams params = { (float) tolerance };

  return lq_field (plan->graph, LQ_RUN (shape, params), LQ_READ ({ alpha, LQ_AROUND (LQ_SHAPE_REACH) }));
}

static LqField *
sites_of (LqPlan *plan, LqField *shape)
{
  LqField *crossings = lq_field (plan->graph, LQ_RUN (crossings, lq_no_params),
                                 LQ_READ ({ shape, LQ_AROUND (2) }), .channels = 2);

  return lq_field (plan->graph, LQ_RUN (sites, lq_no_params), LQ_READ ({ crossings, LQ_AROUND (1) }),
                   .channels = 2);
}

/* The scans that lq_search reads. */
static void
scan_sites (LqPlan *plan, LqField *sites, int reach, LqField **rows, LqField **columns)
{
  LqScanParams params = { reach };

  if (reach > LQ_FAR_REACH)
    lq_keep (sites);
  add_or_revise (plan, *rows, LQ_RUN (nearest_in_row, params), LQ_READ ({ sites, .reach_x = reach }));
  add_or_revise (plan, *columns, LQ_RUN (nearest_in_column, params), LQ_READ ({ sites, .reach_y = reach }));
}

#define READ_SEARCH(sites, rows, columns, shape, reach)                                                      \
  LQ_READ ({ sites, LQ_AROUND (reach) }, { rows, .reach_y = (reach) }, { columns, .reach_x = (reach) },      \
           { shape })

LqField *
lq_distance (LqPlan *plan, LqField *shape, double inside, double outside)
{
  Distance *distance = find_distance (plan, shape, NULL);
  LqDistanceParams *params = &distance->exact;
  LqField *sites = sites_of (plan, shape);

  params->inside = MAX (params->inside, (float) ceil (MIN (inside, LQ_NEAREST_MAX_REACH - 2)));
  params->outside = MAX (params->outside, (float) ceil (MIN (outside, LQ_NEAREST_MAX_REACH - 2)));
  params->reach = (int) MAX (params->inside, params->outside) + 2;
  scan_sites (plan, sites, params->reach, &distance->rows, &distance->columns);
  add_or_revise (plan, distance->result, LQ_RUN (signed_distance, *params),
                 READ_SEARCH (sites, distance->rows, distance->columns, shape, params->reach));
  return lq_keep (distance->result);
}

LqField *
lq_mitered_distance (LqPlan *plan, LqField *shape, gboolean inside, double reach)
{
  LqMiterParams params = { inside, (int) MIN (reach * LQ_MITER_SPREAD + 5, LQ_NEAREST_MAX_REACH) },
                side = { inside };
  LqField *rounded = lq_distance (plan, shape, inside ? reach : 1, inside ? 1 : reach), *rows = NULL,
          *columns = NULL;
  LqField *corners = lq_field (plan->graph, LQ_RUN (corners, side),
                               LQ_READ ({ sites_of (plan, shape), LQ_AROUND (LQ_CORNER_REACH) },
                                        { shape, LQ_AROUND (LQ_CORNER_REACH) }),
                               .channels = LQ_CORNER_CHANNELS);

  scan_sites (plan, corners, params.reach, &rows, &columns);
  return lq_keep (lq_field (plan->graph, LQ_RUN (miter, params),
                            READ_SEARCH (corners, rows, columns, rounded, params.reach)));
}

LqField *
lq_pixel_distance (LqPlan *plan, LqField *alpha, LqPixelDistanceParams params)
{
  Distance *distance = find_distance (plan, alpha, &params);

  params.reach = MAX (MAX (params.reach, distance->pixel.reach), 1);
  distance->pixel = params;
  add_or_revise (plan, distance->columns, LQ_RUN (pixel_scan, params),
                 LQ_READ ({ alpha, .reach_y = params.reach }),
                 .channels = params.metric == LQ_METRIC_CHAMFER ? LQ_CHAMFER_FORMS : 1);
  add_or_revise (plan, distance->result, LQ_RUN (pixel_distance, params),
                 LQ_READ ({ distance->columns, .reach_x = params.reach }));
  return lq_keep (distance->result);
}

LqMask
lq_depth (LqPlan *plan, LqField *alpha, gboolean inside, double reach)
{
  LqPixelDistanceParams chamfer = { LQ_METRIC_CHAMFER, (int) ceil (reach + 0.5), inside };

  if (plan->photoshop_edges)
    return lq_mask_map (lq_mask (lq_pixel_distance (plan, alpha, chamfer)), 1, -0.5);

  LqField *distance = lq_distance (plan, lq_shape (plan, alpha, LQ_DEFAULT_TOLERANCE), inside ? reach : 1,
                                   inside ? 1 : reach);

  return lq_mask_map (lq_mask (distance), inside ? 1 : -1, 0);
}

LqMask
lq_grow (LqPlan *plan, LqField *alpha, gboolean inside, double radius)
{
  LqMask own = inside ? lq_mask_invert (lq_mask (alpha)) : lq_mask (alpha);

  if (radius <= 0)
    return own;

  LqField *grown =
      lq_mask_field (plan, lq_mask_map (lq_depth (plan, alpha, inside, radius + 0.5), -1, radius + 0.5));

  return lq_mask (plan->photoshop_edges ? grown : lq_larger (plan, grown, lq_mask_field (plan, own)));
}

LqMask
lq_spread (LqPlan *plan, gboolean inside, double size, double share)
{
  double radius = plan->photoshop_edges ? MIN (round (size * share), size) : size * share;
  /* Blurring the alpha itself lets inner and outer effects of one size share the field. */
  LqField *solid =
      radius > 0 ? lq_mask_field (plan, lq_grow (plan, plan->alpha, inside, radius)) : plan->alpha;
  LqField *soft = lq_soften (plan, solid, size - radius);
  LqMask mask = lq_mask (soft == solid ? soft : lq_keep (soft));

  return inside && radius <= 0 ? lq_mask_invert (mask) : mask;
}

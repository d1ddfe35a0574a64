/* Distances to the edge of an alpha. Requests for the same alpha share one field, which measures as far as
 * the furthest of them asks: so a user must treat all values past its own request alike. */
#pragma once

#include "kernels/pixel-distance.h"
#include "render/fields.h"
#include "style/edge-controls.h"

/* The coverage of kernels/shape.h, whose contour is at one half. */
LqField *lq_rough_shape (LqPlan *plan, LqField *alpha, double tolerance);

/* The same with its curves made smooth, for measuring distances. */
LqField *lq_shape (LqPlan *plan, LqField *alpha, double tolerance);

/* The translucent paint within `shape`, which an outside outline must not fill in. It is kept, so that it is
 * made along with the shape's distance. */
LqField *lq_washes (LqPlan *plan, LqField *alpha, LqField *shape);

/* The signed distance to the contour of `shape` in pixels, positive inside, right as far as `inside` and
 * `outside`, which are at most LQ_MAX_SIZE + 10. It is kept. */
LqField *lq_distance (LqPlan *plan, LqField *shape, double inside, double outside);

/* The same on one side only, with sharp corners. */
LqField *lq_mitered_distance (LqPlan *plan, LqField *shape, gboolean inside, double reach);

/* The distance of kernels/pixel-distance.h, right as far as params.reach. It is kept. */
LqField *lq_pixel_distance (LqPlan *plan, LqField *alpha, LqPixelDistanceParams params);

/* The distance D of kernels/chamfer.h, clamped to `reach` or more. It is kept. */
LqField *lq_chamfer_distance (LqPlan *plan, LqField *alpha, gboolean inverted, int reach);

/* The coverage of `shape`, or of its complement if `inside`, grown by whole pixels. */
LqMask lq_grow_pixels (LqPlan *plan, LqField *shape, LqMetric metric, gboolean inside, double radius);

/* The coverage of the layer, or of its complement if `inside`, grown by `radius` by the style's edge rule. */
LqMask lq_grow (LqPlan *plan, LqField *alpha, gboolean inside, double radius);

/* The same, grown by the `share` of `size` and blurred by the rest: the mask of a shadow or a soft glow. */
LqMask lq_spread (LqPlan *plan, gboolean inside, double size, double share);

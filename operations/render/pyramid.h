/* Between the levels of a pyramid. */
#pragma once

#include "render/fields.h"

/* Whether `rect`, which is at level 0, has so few pixels at `level` that one job does best to work on all of
 * them and on the levels above. Keeping those would only make threads wait for each other. */
gboolean lq_is_small (LqRect rect, int level);

/* The next coarser level of a one-channel field, smoothed and times `gain`. It is `outside` beyond a margin
 * round `rect`, and is kept unless the field is small. */
LqField *lq_coarsen (LqPlan *plan, LqField *field, LqRect rect, float gain, float outside);

/* The field at a coarser level, averaged and kept. It is computed within `rect`, at level 0, and extended. */
LqField *lq_reduce (LqPlan *plan, LqField *field, int level, LqRect rect);

/* As lq_reduce, but faster, for a field that is 0 outside `rect`. The result is too. */
LqField *lq_shrink (LqPlan *plan, LqField *field, int level, LqRect rect);

/* The field at a finer level. Over several levels this tends to a quadratic spline. */
LqField *lq_refine (LqPlan *plan, LqField *field, int level);

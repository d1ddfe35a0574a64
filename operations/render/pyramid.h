/* A pyramid for fields whose slopes or contours will be seen. */
#pragma once

#include "render/fields.h"

/* The next coarser level of a one-channel field, times `gain`. It is kept, and is `outside` beyond a margin
 * round `rect`, which is at level 0. */
LqField *lq_coarsen (LqPlan *plan, LqField *field, LqRect rect, float gain, float outside);

/* As lq_reduce, but faster, for a field that is 0 outside `rect`. The result is too. */
LqField *lq_shrink (LqPlan *plan, LqField *field, int level, LqRect rect);

/* The field at a finer level. Over several levels this tends to a quadratic spline. */
LqField *lq_refine (LqPlan *plan, LqField *field, int level);

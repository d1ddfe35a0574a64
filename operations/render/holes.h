/* The holes that a shape encloses. A flood fill is no work for a kernel, so it runs while planning. */
#pragma once

#include "render/plan.h"

/* 1 where `coverage` is under one half and no way leads from there to the border of `rect`, and 0 elsewhere.
 * Asking makes the result depend on every pixel of the layer. */
LqField *lq_holes (LqPlan *plan, LqField *coverage, LqRect rect);

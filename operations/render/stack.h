/* Turns a plan's paints into pictures. */
#pragma once

#include "render/plan.h"

/* The finished picture. `backdrop` is a picture, or NULL if it cannot be seen. */
LqField *lq_stack_paints (LqPlan *plan, LqField *backdrop);

/* One paint by itself, at full opacity, as if the layer hid none of it. */
LqField *lq_stack_one_paint (LqPlan *plan, LqPaint paint);

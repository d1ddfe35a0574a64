/* Turns a plan's paints into pictures. */
#pragma once

#include "render/plan.h"

/* The finished picture, as the scene's backdrop calls for. It may change what the scene writes. */
LqField *lq_stack_paints (LqPlan *plan);

/* The paints so far, over nothing. */
LqField *lq_stack_so_far (LqPlan *plan);

/* One paint by itself, at full opacity, as if the layer hid none of it. */
LqField *lq_stack_one_paint (LqPlan *plan, LqPaint paint);

/* Puts the layer among its effects' paints, in Photoshop's order. */
#pragma once

#include "render/plan.h"

/* The finished picture. `backdrop` is a picture, or NULL if it cannot be seen. */
LqField *lq_stack_paints (LqPlan *plan, LqField *backdrop);

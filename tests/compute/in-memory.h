/* Runs styles and single fields on pictures, without GEGL. */
#pragma once

#include "render/fields.h"
#include "render/renderer.h"
#include "support/picture.h"

/* Draws within the layer's box. A backdrop has that size too. */
Picture *render_in_memory (LqRenderer *renderer, const Picture *layer, const Picture *backdrop,
                           LqBackdrop use);
Picture *draw_in_memory (const Picture *layer, const LqStyle *style);

/* The values, row by row, of the field that `make` builds from the layer's alpha. */
typedef LqField *FieldMaker (LqPlan *plan, double size);
float *compute_field (const Picture *layer, FieldMaker *make, double size);

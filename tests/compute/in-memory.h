/* Runs plans and single fields on pictures, without GEGL. */
#pragma once

#include "compute/host.h"
#include "render/fields.h"
#include "support/picture.h"

typedef struct
{
  const Picture *layer;
  float *output;
  int interleaved; /* values to a pixel of the output */
} Memory;

/* It runs on the calling thread. */
LqHost memory_host (Memory *memory);
LqPlan *plan_in_memory (const LqHost *host, const LqStyle *style);

/* Plans `style` for the layer and draws it within the layer's box. */
Picture *draw_in_memory (const Picture *layer, const LqStyle *style);

/* The values, row by row, of the field that `make` builds from the layer's alpha. */
typedef LqField *FieldMaker (LqPlan *plan, double size);
float *compute_field (const Picture *layer, FieldMaker *make, double size);

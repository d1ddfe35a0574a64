/* Lines along the edges within a picture. */
#pragma once

#include "kernels/lines.h"
#include "render/fields.h"

typedef struct
{
  LqField *colors; /* the first three channels count */
  LqMask weight;   /* their alpha; only its field and channel count */
  LqLineMethod method;
  double smoothing; /* the radius of a blur beforehand, in the field's own pixels */
} LqEdges;

/* The colors times their weight, then the weight, under a small blur. */
LqField *lq_weighted_blur (LqPlan *plan, LqField *colors, LqMask weight);

/* How strong an edge is near each pixel. At a sharp step it peaks at the step's height. */
LqField *lq_edge_strength (LqPlan *plan, const LqEdges *edges);

/* The coverage of lines, `width` pixels wide, along the edges that are stronger than `threshold`. They taper
 * where an edge fades. The colors must be at level 0. */
LqMask lq_lines (LqPlan *plan, const LqEdges *edges, double threshold, double width);

/* Blows a silhouette up like a balloon. */
#pragma once

#include "render/fields.h"

typedef struct
{
  double depth;         /* 1 makes a disc a hemisphere */
  gboolean fills_holes; /* small holes and narrow slits leave no dent */
  gboolean wraps;       /* the layer is one tile of many */
  gint64 max_pixels;    /* chooses the level */
} LqInflation;

/* The normals of the layer's inflated silhouette. They are kept. */
LqField *lq_inflate (LqPlan *plan, const LqInflation *inflation);

/* The parts of the relief's planner. */
#pragma once

#include "effects/relief/kernels.h"
#include "effects/relief/params.h"
#include "render/fills.h"

typedef struct
{
  LqField *height; /* in pixels; it is kept */
  double range;    /* no two heights differ by more */
} LqSurface;

/* The layer's height. With blocks this also replaces the layer's picture. */
LqSurface lq_relief_surface (LqPlan *plan, const LqReliefSettings *effect);

typedef struct
{
  LqField *light; /* 1 on a surface that faces all of it; the second channel serves for the ground */
  float on_flat;  /* its value on open, level ground */
  LqRect rays;    /* the offsets from a pixel to those that can shade it */
} LqTrace;

/* The light from the whole sky, as hidden by what lies within `radius` pixels. */
LqTrace lq_relief_trace_sky (LqPlan *plan, LqSurface surface, double radius);

/* A round light far away, in radians. */
typedef struct
{
  double azimuth; /* from x towards y */
  double altitude, radius;
} LqDisc;

/* The light from the part of the disc that is above the ground. */
LqTrace lq_relief_trace_disc (LqPlan *plan, LqSurface surface, LqDisc disc, gboolean casts_shadows);

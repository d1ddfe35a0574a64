/* Octaves for kernels/noise.h. */
#pragma once

#include "compute/rect.h"
#include "kernels/noise.h"
#include "style/controls.h"

/* Noise that moves as a whole. */
typedef struct
{
  double size;    /* of a cell across the flow, in pixels */
  double stretch; /* a cell's length along the flow, over that */
  LqPair heading; /* of the flow; a unit vector */
  double travel;  /* how far it has moved, in pixels */
  double churn;   /* how far its values have spun, in turns */
  int seed;
} LqFlow;

/* At a speed of 1 it moves by `pace` times its size each second. */
LqFlow lq_flow (const LqFlowControls *controls, double size, double stretch, double pace);

/* An octave whose cells are `fineness` times smaller than the flow's. Each `index` gives another lattice. */
LqOctave lq_flow_octave (const LqFlow *flow, int index, double fineness);

/* From 0 where the flow enters `box` to 1 where it leaves. */
LqIncline lq_flow_progress (const LqFlow *flow, LqRect box);

/* An outline's coverage of the part of a pixel that lies outside the layer, or inside it. */
#pragma once

#include "kernels/kernel.h"

typedef struct
{
  float gain, bias; /* from `distance` to the coverage of the grown shape, or of its grown complement */
  int is_inside;
  int is_eased; /* that coverage falls along an S, not a line */
} LqBandParams;

/* An inside band lies in `shape`. An outside one leaves that much of a pixel alone, or its alpha if more. */
LQ_DECLARE_KERNEL (outline_band, LqBandParams, 1, distance, alpha, shape);

/* An outline's coverage of the part of a pixel that lies outside the layer, or inside it. */
#pragma once

#include "kernels/kernel.h"

typedef struct
{
  float gain, bias; /* from `distance` to the coverage of the grown shape, or of its grown complement */
  int is_inside;
  int is_eased;    /* that coverage falls along an S, not a line */
  int spares_wash; /* evenly translucent paint counts as solid, so that the outline does not fill it in */
} LqBandParams;

/* The shape is read 1 pixel around. */
LQ_DECLARE_KERNEL (outline_band, LqBandParams, 1, distance, alpha, shape);

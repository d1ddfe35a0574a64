/* The CPU's large allocations. They are used again, since a fresh page costs about as much as most kernels
 * spend on it. Any thread may call these, and taking returns NULL if there is no memory. */
#pragma once

#include "compute/footprint.h"

/* A block holds one channel of a tile. */
#define LQ_BLOCK_BYTES ((gint64) sizeof (float[LQ_TILE_WIDTH * LQ_TILE_HEIGHT]))
float *lq_block_take (void);
void lq_block_give_back (float *block);

/* An arena is a job's working memory, or a result. It starts on a cache line. */
float *lq_arena_take (gint64 n_values);
void lq_arena_give_back (float *arena);

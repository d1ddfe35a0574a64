/* The CPU's large allocations. They are used again, since a fresh page costs about as much as most kernels
 * spend on it. Any thread may call these, and taking returns NULL if there is no memory. */
#pragma once

#include "compute/footprint.h"

/* What each use may hold under a full budget, in megabytes. */
typedef enum
{
  LQ_MEMORY_FIELDS = 160, /* the cache of kept fields */
  LQ_MEMORY_SPARE = 96,   /* freed blocks, and as much again of freed arenas */
  LQ_MEMORY_RESULT = 400, /* one request's result in one piece, which lasts only until the host has read it */
} LqMemoryUse;

/* Below the full budget, which the cache and the spare memory add up to, every use shrinks in proportion. */
void lq_memory_set_budget (gint64 bytes);
gint64 lq_memory_share (LqMemoryUse use);

/* A block holds one channel of a tile. */
#define LQ_BLOCK_BYTES ((gint64) sizeof (float[LQ_TILE_WIDTH * LQ_TILE_HEIGHT]))
float *lq_block_take (void);
void lq_block_give_back (float *block);

/* Whether the blocks that are taken exceed LQ_MEMORY_FIELDS. */
gboolean lq_blocks_overflow (void);

/* An arena is a job's working memory, or a result. It starts on a cache line. */
float *lq_arena_take (gint64 n_values);
void lq_arena_give_back (float *arena);

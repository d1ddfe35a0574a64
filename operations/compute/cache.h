/* Tiles of kept fields. Each layer has a cache of its own, but all share one budget and lose their least
 * recently used tiles first. One thread at a time may change a cache; lq_cache_find may run on many. */
#pragma once

#include "compute/footprint.h"

#define LQ_CACHE_BYTES ((gint64) 160 << 20)
#define LQ_TILE_AREA ((gsize) LQ_TILE_WIDTH * LQ_TILE_HEIGHT)

typedef struct LqCache LqCache;

typedef struct
{
  float *values;    /* a channel after another; NULL until it is computed */
  gboolean is_flat; /* `values` has a single value for each channel */
} LqTile;

LqCache *lq_cache_new (void);
void lq_cache_free (LqCache *cache);

/* Holds a tile until lq_cache_release. Returns whether it is new, so that the caller must fill it. */
gboolean lq_cache_hold (LqCache *cache, const LqField *field, int column, int row);

/* A tile that is held, or else NULL. */
LqTile *lq_cache_find (LqCache *cache, const LqField *field, int column, int row);

/* Gives an empty tile room for its values. Returns FALSE if there is no memory. */
gboolean lq_tile_allocate (LqTile *tile, int channels, gboolean is_flat);

/* Lets go of all tiles, and drops those that were not filled. */
void lq_cache_release (LqCache *cache);

/* Drops the tiles that a change to `rect` of `source` may alter, and all those of fields that `graph` lacks.
 */
void lq_cache_invalidate (LqCache *cache, const LqGraph *graph, LqSource source, LqRect rect);
void lq_cache_clear (LqCache *cache);

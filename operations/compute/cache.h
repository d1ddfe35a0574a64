/* Tiles of kept fields. Each layer has a cache of its own, but all share one budget and lose their least
 * recently used tiles first. One thread at a time may change a cache; lq_cache_find may run on many. */
#pragma once

#include "compute/footprint.h"

typedef struct LqCache LqCache;

typedef struct
{
  float *values;   /* from lq_block_take, or NULL if they are all alike */
  LqWord constant; /* the bits of the first; some fields hold integers */
} LqTileChannel;

typedef struct
{
  gboolean is_filled;
  LqTileChannel *channels;
} LqTile;

LqCache *lq_cache_new (void);
void lq_cache_free (LqCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqCache, lq_cache_free)

/* Most of a document's layers are drawn once and never again. Until this is called, a layer's tiles soon make
 * way for those of the next. */
void lq_cache_note_edit (LqCache *cache);

/* Holds a tile until lq_cache_release. Returns whether it is new, so that the caller must fill it. */
gboolean lq_cache_hold (LqCache *cache, const LqField *field, int column, int row);

/* Whether a tile is in the cache, held or not. */
gboolean lq_cache_has (LqCache *cache, const LqField *field, int column, int row);

/* A tile that is held, or else NULL. */
LqTile *lq_cache_find (LqCache *cache, const LqField *field, int column, int row);

/* Evicts what it takes for the cache's held tiles to fit. */
void lq_cache_make_room (const LqCache *cache);

/* Lets go of all tiles, and drops those that were not filled. */
void lq_cache_release (LqCache *cache);

/* Drops the tiles that a change to `rect` of `source` may alter, and all those of fields that `graph` lacks.
 */
void lq_cache_invalidate (LqCache *cache, const LqGraph *graph, LqSource source, LqRect rect);
void lq_cache_clear (LqCache *cache);

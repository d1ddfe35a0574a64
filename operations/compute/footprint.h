/* Which pixels a request reads, and which a change alters. */
#pragma once

#include "compute/graph.h"

/* Kept fields are computed and cached in whole tiles. */
#define LQ_TILE_WIDTH 128
#define LQ_TILE_HEIGHT 64

/* A small request fetches kept fields this far around what it reads. Fields that it reads at slightly
 * different offsets then lack the same tiles, and are computed together. */
#define LQ_FETCH_MARGIN 24

/* The pixels of `input` that `rect` of `field` reads. */
LqRect lq_input_footprint (const LqField *field, const LqInput *input, LqRect rect);

/* The part of `source` that any back end reads for `rect` of the result. */
LqRect lq_graph_needs (const LqGraph *graph, LqSource source, LqRect rect);

/* The most that the cache holds at once for `rect` of the result, in bytes. */
gint64 lq_graph_kept_bytes (const LqGraph *graph, LqRect rect);

/* For each field by index, what a change to `rect` of `source` can alter. Free it with g_free. */
LqRect *lq_graph_spread (const LqGraph *graph, LqSource source, LqRect rect);

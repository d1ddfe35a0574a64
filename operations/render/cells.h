/* Sprite sheets and tiles. Each cell is drawn as a layer of its own and clipped to itself, so no effect knows
 * of cells. With "wrap" that layer repeats without end; a layer without cells is then one cell. */
#pragma once

#include "compute/cache.h"
#include "render/drawing.h"

/* The first cell, or an empty rectangle if the style draws the layer as it is. */
LqRect lq_first_cell (const LqStyle *style, const LqScene *scene);

/* What a cell of the size of `box` sees. */
LqScene lq_cell_scene (const LqScene *sheet, LqRect box);

/* The part of a source that drawing `rect` of the sheet reads, and the part of the sheet that follows `rect`
 * of a source. */
LqRect lq_cells_need (const LqDrawing *sheet, LqSource source, LqRect rect);
LqRect lq_cells_follow (const LqDrawing *sheet, LqSource source, LqRect rect);

/* Writes `rect` of the sheet. `cache` serves a layer of one cell. Returns FALSE if there is no memory. */
gboolean lq_cells_render (const LqDrawing *sheet, LqRect rect, const LqHost *host, LqCache *cache);

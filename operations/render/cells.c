#include "render/cells.h"

#include <string.h>

#include "compute/device.h"
#include "render/survey.h"

/* Cells up to this size go to a thread each; larger ones are shared among the threads. */
#define SMALL_CELL_PIXELS (1 << 16)

LqRect
lq_first_cell (const LqStyle *style, const LqScene *scene)
{
  const LqOptions *options = style->options;
  LqRect cell = { 0, 0, options->cell_width ? options->cell_width : LQ_FAR,
                  options->cell_height ? options->cell_height : LQ_FAR };
  gboolean is_sheet = options->cell_width || options->cell_height || options->wrap;

  return is_sheet && !lq_scene_is_endless (scene) ? lq_rect_intersect (cell, scene->box) : (LqRect) { 0 };
}

LqScene
lq_cell_scene (const LqScene *sheet, LqRect box)
{
  LqScene scene = *sheet;

  scene.box = scene.document = scene.extents[LQ_SOURCE_LAYER] = lq_rect_move (box, -box.left, -box.top);
  scene.is_cell = TRUE;
  return scene;
}

/* The cells that `rect` touches, as one rectangle. */
static LqRect
cells_round (const LqDrawing *sheet, LqRect rect)
{
  rect = lq_rect_intersect (rect, sheet->scene.box);
  return lq_rect_is_empty (rect)
             ? rect
             : lq_rect_intersect (lq_rect_snap (rect, sheet->cell.right, sheet->cell.bottom),
                                  sheet->scene.box);
}

/* A cell sees no other cell, but it does see the backdrop round it. */
static LqRect
widen (const LqDrawing *sheet, LqSource source, LqRect rect)
{
  if (source == LQ_SOURCE_LAYER || !sheet->uses_backdrop || lq_rect_is_empty (rect))
    return rect;

  LqRect seen = lq_graph_needs (sheet->graph, source, sheet->cell);
  int reach = MAX (MAX (-seen.left, -seen.top), MAX (seen.right, seen.bottom));

  return lq_rect_intersect (lq_rect_grow (rect, reach, reach), LQ_EVERYWHERE);
}

LqRect
lq_cells_need (const LqDrawing *sheet, LqSource source, LqRect rect)
{
  return lq_rect_union (rect, widen (sheet, source, cells_round (sheet, rect)));
}

LqRect
lq_cells_follow (const LqDrawing *sheet, LqSource source, LqRect rect)
{
  return cells_round (sheet, widen (sheet, source, rect));
}

/* The sheet's pixels as one cell sees them. */
typedef struct
{
  const LqPixelAccess *sheet;
  LqRect box; /* in the sheet */
  int pixel_bytes;
} Window;

static void
read_through (gpointer data, LqSource source, LqRect rect, gpointer pixels, int row_bytes)
{
  const Window *window = data;

  window->sheet->read (window->sheet->data, source, lq_rect_move (rect, window->box.left, window->box.top),
                       pixels, row_bytes);
}

/* Reads one period, in up to four pieces, and copies that. */
static void
read_repeated (gpointer data, LqSource source, LqRect rect, gpointer pixels, int row_bytes)
{
  const Window *window = data;
  int width = lq_rect_width (window->box), height = lq_rect_height (window->box);
  LqRect period =
      lq_rect_intersect (rect, lq_rect_move ((LqRect) { 0, 0, width, height }, rect.left, rect.top));
  gsize size = window->pixel_bytes, stride = row_bytes, length = lq_rect_width (rect) * size,
        known = width * size;

  if (source != LQ_SOURCE_LAYER)
    {
      read_through (data, source, rect, pixels, row_bytes);
      return;
    }
  LQ_EACH_CELL (column, row, lq_rect_cells (period, width, height))
    {
      LqRect piece = lq_rect_intersect (period, lq_cell_rect (column, row, width, height));

      read_through (data, source, lq_rect_move (piece, -column * width, -row * height),
                    (char *) pixels + (piece.top - rect.top) * stride + (piece.left - rect.left) * size,
                    row_bytes);
    }
  for (int y = 0; y < lq_rect_height (rect); y++)
    {
      char *line = (char *) pixels + y * stride;

      if (y >= height)
        memcpy (line, line - height * stride, length);
      for (gsize done = known; y < height && done < length; done *= 2)
        memcpy (line + done, line, MIN (done, length - done));
    }
}

static void
write_through (gpointer data, LqRect rect, gconstpointer pixels, int row_bytes)
{
  const Window *window = data;

  window->sheet->write (window->sheet->data, lq_rect_move (rect, window->box.left, window->box.top), pixels,
                        row_bytes);
}

typedef struct
{
  const LqDrawing *sheet;
  const LqHost *host;
  LqRect rect, cells;
  int n_threads;  /* for each cell */
  LqCache *cache; /* or NULL */
} Request;

static gboolean
draw_cell (int index, gpointer data)
{
  const Request *request = data;
  const LqDrawing *sheet = request->sheet;
  int n_columns = lq_rect_width (request->cells);
  LqRect box = lq_rect_intersect (sheet->scene.box, lq_cell_rect (request->cells.left + index % n_columns,
                                                                  request->cells.top + index / n_columns,
                                                                  sheet->cell.right, sheet->cell.bottom));
  LqScene scene = lq_cell_scene (&sheet->scene, box);
  Window window = { &request->host->pixels, box, scene.reads == LQ_BYTES ? 4 : 16 };
  LqHost host = { { .read = read_through, .write = write_through, .data = &window }, request->n_threads };
  g_autoptr (LqDrawing) own = NULL;

  host.pixels.extents[LQ_SOURCE_LAYER] = scene.box;
  host.pixels.extents[LQ_SOURCE_BACKDROP] =
      lq_rect_move (window.sheet->extents[LQ_SOURCE_BACKDROP], -box.left, -box.top);
  if (sheet->style->options->wrap)
    {
      host.pixels.read = read_repeated;
      host.pixels.extents[LQ_SOURCE_LAYER] = LQ_EVERYWHERE;
    }
  if (sheet->cells_differ || !lq_rect_equal (scene.box, sheet->cell))
    {
      LqSurvey survey = lq_survey_layer (&host, &scene);

      own = lq_drawing_new (sheet->style, &scene, &survey, &host, NULL);
      if (!own)
        return FALSE;
    }
  return lq_device_render (own ? own->graph : sheet->graph,
                           lq_rect_move (lq_rect_intersect (box, request->rect), -box.left, -box.top), &host,
                           request->cache);
}

/* Beside the sheet there is no layer, but there may be a backdrop. */
static gboolean
draw_surroundings (const LqDrawing *sheet, LqRect rect, LqHost host)
{
  LqRect box = sheet->scene.box;
  const LqRect sides[] = { { -LQ_FAR, -LQ_FAR, LQ_FAR, box.top },
                           { -LQ_FAR, box.bottom, LQ_FAR, LQ_FAR },
                           { -LQ_FAR, box.top, box.left, box.bottom },
                           { box.right, box.top, LQ_FAR, box.bottom } };
  g_autoptr (LqStyle) plain = lq_style_new ();
  g_autoptr (LqDrawing) bare = lq_drawing_new (plain, &sheet->scene, NULL, NULL, NULL);
  gboolean has_memory = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (sides) && has_memory; i++)
    if (!lq_rect_is_empty (lq_rect_intersect (rect, sides[i])))
      has_memory = lq_device_render (bare->graph, lq_rect_intersect (rect, sides[i]), &host, NULL);
  return has_memory;
}

gboolean
lq_cells_render (const LqDrawing *sheet, LqRect rect, const LqHost *host, LqCache *cache)
{
  LqRect within = lq_rect_intersect (rect, sheet->scene.box);
  gboolean is_one = lq_rect_equal (sheet->cell, sheet->scene.box),
           are_small = !is_one && lq_rect_area (sheet->cell) <= SMALL_CELL_PIXELS;
  Request request = { sheet,
                      host,
                      rect,
                      lq_rect_cells (within, sheet->cell.right, sheet->cell.bottom),
                      are_small ? 1 : host->n_threads,
                      is_one ? cache : NULL };
  LqHost sharer = { .n_threads = are_small ? host->n_threads : 1 };

  if (!lq_rect_equal (within, rect) && !draw_surroundings (sheet, rect, *host))
    return FALSE;
  return lq_rect_is_empty (within)
         || lq_host_share (&sharer, (int) MIN (lq_rect_area (request.cells), G_MAXINT), draw_cell, &request);
}

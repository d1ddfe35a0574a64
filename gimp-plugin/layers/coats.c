#include "layers/coats.h"

#include <string.h>

#include "layers/filter.h"
#include "layers/pixels.h"
#include "style/json.h"

/* The side of GIMP's tiles. One that is never written takes no memory. */
#define TILE 128
#define STRIP_PIXELS (4 << 20)

typedef struct
{
  guint coat;
  LqPixelRule *rule;
  GimpDrawable *target;
  gboolean is_inside, has_painted;
} Pass;

static GeglNode *
new_node (const LqCoats *coats, guint coat)
{
  static const char *const copied[] = { "pattern-x", "pattern-y" };
  g_autoptr (LqStyle) style = lq_filter_get_style (coats->filter, NULL);
  g_autofree char *json = lq_style_to_json (style);
  GeglNode *node = gegl_node_new_child (coats->graph, "operation", LQ_COAT_OPERATION, "style", json, "coat",
                                        (int) coat, NULL);
  GeglRectangle box = gegl_node_get_bounding_box (coats->source);
  double value = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (copied); i++)
    {
      g_object_get (gimp_drawable_filter_get_config (coats->filter), copied[i], &value, NULL);
      gegl_node_set (node, copied[i], value, NULL);
    }
  gegl_node_set (node, "document-x", (double) -box.x, "document-y", (double) -box.y, "document-width",
                 (double) coats->canvas.width, "document-height", (double) coats->canvas.height, NULL);
  gegl_node_link (coats->source, node);
  if (coats->backdrop)
    gegl_node_connect (coats->backdrop, "output", node, LQ_COAT_BACKDROP_PAD);
  return node;
}

LqCoats *
lq_coats_new (GimpLayer *host, GimpDrawableFilter *filter, GimpLayerColorSpace space)
{
  g_autoptr (GeglBuffer) pixels = lq_filter_read_input (host, filter);
  const char *encoding = space == GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR ? "R'G'B'A float" : "R~G~B~A float";
  g_autoptr (LqStyle) style = lq_filter_get_style (filter, NULL);
  g_autoptr (GeglBuffer) below = lq_style_shows_backdrop (style) ? lq_layer_read_backdrop (host) : NULL;
  LqCoats *coats = g_new0 (LqCoats, 1);

  coats->graph = gegl_node_new ();
  coats->source =
      gegl_node_new_child (coats->graph, "operation", "gegl:buffer-source", "buffer", pixels, NULL);
  if (below)
    coats->backdrop =
        gegl_node_new_child (coats->graph, "operation", "gegl:buffer-source", "buffer", below, NULL);
  coats->filter = filter;
  coats->canvas = lq_canvas_box (host);
  coats->format = babl_format_with_space (encoding, gegl_buffer_get_format (pixels));
  coats->passes = g_array_new (FALSE, FALSE, sizeof (Pass));

  GeglNode *node = new_node (coats, 0);

  coats->box = gegl_node_get_bounding_box (node);
  gegl_node_get (node, "coats", &coats->list, NULL);
  while (g_array_index (coats->list, LqCoat, coats->own).place != LQ_COAT_LAYER)
    coats->own++;
  return coats;
}

void
lq_coats_free (LqCoats *coats)
{
  g_object_unref (coats->graph);
  g_array_unref (coats->list);
  g_array_unref (coats->passes);
  g_free (coats);
}

void
lq_coats_add_pass (LqCoats *coats, guint coat, LqPixelRule *rule, GimpDrawable *target, gboolean is_inside)
{
  Pass pass = { coat, rule, target, is_inside };

  g_array_append_val (coats->passes, pass);
}

typedef struct
{
  GeglRectangle area; /* from the corner of the box */
  float *own, *paint; /* RGBA: the layer's own coat, and that of the pass */
  float *cover;
  float *tile;
} Strip;

static gsize
index_in (const Strip *strip, int x, int y)
{
  return (gsize) (y - strip->area.y) * strip->area.width + x;
}

static gboolean
has_own_paint (const Strip *strip, const GeglRectangle *tile)
{
  for (int y = tile->y; y < tile->y + tile->height; y++)
    for (int x = tile->x; x < tile->x + tile->width; x++)
      if (strip->own[4 * index_in (strip, x, y) + 3] > 0)
        return TRUE;
  return FALSE;
}

/* Fills the strip's tile, with one value for each pixel if it is for a mask. Returns whether any is not 0. */
static gboolean
make_tile (const LqCoats *coats, const Pass *pass, const Strip *strip, const GeglRectangle *tile)
{
  const float *paint = pass->coat == coats->own ? strip->own : strip->paint;
  gboolean is_mask = GIMP_IS_LAYER_MASK (pass->target), is_painted = FALSE;
  float *output = strip->tile;

  for (int y = tile->y; y < tile->y + tile->height; y++)
    for (gsize i = index_in (strip, tile->x, y), end = i + tile->width; i < end; i++)
      {
        memcpy (output, paint + 4 * i, 4 * sizeof (float));
        if (pass->rule)
          pass->rule (&g_array_index (coats->list, LqCoat, pass->coat), output, strip->cover + i);
        is_painted |= output[3] > 0;
        if (is_mask)
          *output = output[3];
        output += is_mask ? 1 : 4;
      }
  return is_painted;
}

static void
run_pass (const LqCoats *coats, Pass *pass, const Strip *strip)
{
  /* Freeing the buffer sends its tiles to GIMP. */
  g_autoptr (GeglBuffer) buffer = pass->target ? gimp_drawable_get_buffer (pass->target) : NULL;
  const Babl *format = GIMP_IS_LAYER_MASK (pass->target) ? babl_format ("Y float") : coats->format;
  GeglRectangle tile;

  for (int y = strip->area.y; y < strip->area.y + strip->area.height; y += TILE)
    for (int x = 0; x < strip->area.width; x += TILE)
      {
        gegl_rectangle_intersect (&tile, GEGL_RECTANGLE (x, y, TILE, TILE), &strip->area);
        if ((pass->is_inside && !has_own_paint (strip, &tile)) || !make_tile (coats, pass, strip, &tile)
            || !buffer)
          continue;
        gegl_buffer_set (buffer, &tile, 0, format, strip->tile, GEGL_AUTO_ROWSTRIDE);
        pass->has_painted = TRUE;
      }
}

static void
draw (const LqCoats *coats, GeglNode *node, const Strip *strip, float *pixels)
{
  GeglRectangle area = { coats->box.x, coats->box.y + strip->area.y, strip->area.width, strip->area.height };

  gegl_node_blit (node, 1, &area, coats->format, pixels, GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
}

static void
paint_strip (const LqCoats *coats, GeglNode **nodes, const Strip *strip)
{
  guint drawn = coats->own;

  draw (coats, nodes[coats->own], strip, strip->own);
  for (guint i = 0; i < coats->passes->len; i++)
    {
      Pass *pass = &g_array_index (coats->passes, Pass, i);

      if (pass->coat != coats->own && pass->coat != drawn)
        {
          drawn = pass->coat;
          draw (coats, nodes[drawn], strip, strip->paint);
        }
      run_pass (coats, pass, strip);
    }
}

GPtrArray *
lq_coats_paint (const LqCoats *coats)
{
  int rows = MIN (MAX (STRIP_PIXELS / coats->box.width / TILE, 1) * TILE, coats->box.height);
  gsize count = (gsize) coats->box.width * rows;
  g_autofree float *own = g_new (float, 4 * count), *paint = g_new (float, 4 * count);
  g_autofree float *cover = g_new0 (float, count), *tile = g_new (float, (gsize) 4 * TILE * TILE);
  g_autofree GeglNode **nodes = g_new (GeglNode *, coats->list->len);
  GPtrArray *blank = g_ptr_array_new ();

  for (guint i = 0; i < coats->list->len; i++)
    nodes[i] = new_node (coats, i);
  for (int y = 0; y < coats->box.height; y += rows)
    {
      paint_strip (
          coats, nodes,
          &(Strip) {
              { 0, y, coats->box.width, MIN (rows, coats->box.height - y) }, own, paint, cover, tile });
      gimp_progress_update ((double) y / coats->box.height);
    }
  for (guint i = 0; i < coats->passes->len; i++)
    {
      const Pass *pass = &g_array_index (coats->passes, Pass, i);

      if (pass->target && pass->has_painted)
        gimp_drawable_update (pass->target, 0, 0, -1, -1);
      else if (GIMP_IS_LAYER (pass->target))
        g_ptr_array_add (blank, pass->target);
    }
  return blank;
}

#include "gegl/buffers.h"

#include <math.h>
#include <string.h>

#include "compute/memory.h"
#include "compute/stream.h"
#include "style/profile.h"

/* GEGL scales a buffer down by halving its tiles, so a tile's sides must be even and its corner a multiple of
 * the reduction. This serves scales down to 1 / 128. */
#define BLOCK_GRID 64

/* A larger result would not stay in the processor's caches. */
#define CACHED_RESULT_BYTES (4 << 20)

static int
from_gegl (gint64 coordinate)
{
  return (int) CLAMP (coordinate, -LQ_FAR, LQ_FAR);
}

LqRect
lq_rect_from_gegl (const LqScene *scene, const GeglRectangle *rect)
{
  gint64 x = (gint64) rect->x - scene->x, y = (gint64) rect->y - scene->y;

  return (LqRect) { from_gegl (x), from_gegl (y), from_gegl (x + rect->width), from_gegl (y + rect->height) };
}

GeglRectangle
lq_rect_to_gegl (const LqScene *scene, LqRect rect)
{
  if (lq_rect_is_empty (rect))
    return (GeglRectangle) { 0 };
  if (lq_rect_width (rect) >= 2 * LQ_FAR && lq_rect_height (rect) >= 2 * LQ_FAR)
    return gegl_rectangle_infinite_plane ();
  return (GeglRectangle) { rect.left + scene->x, rect.top + scene->y, lq_rect_width (rect),
                           lq_rect_height (rect) };
}

static const Babl *
rgb_space (const Babl *format)
{
  const Babl *space = babl_format_get_space (format);

  return babl_space_is_gray (space) || babl_space_is_cmyk (space) ? babl_space ("sRGB") : space;
}

/* Whether our bytes hold the format's pixels without loss. */
static gboolean
fits_bytes (const Babl *format, const LqScene *scene)
{
  BablModelFlag flags = babl_get_model_flags (format);
  BablModelFlag curves = lq_has_srgb_curve (scene->space)
                             ? BABL_MODEL_FLAG_PERCEPTUAL | BABL_MODEL_FLAG_NONLINEAR
                         : scene->is_style_space ? BABL_MODEL_FLAG_NONLINEAR
                                                 : BABL_MODEL_FLAG_PERCEPTUAL;

  return babl_format_get_type (format, 0) == babl_type ("u8")
         && babl_format_get_space (format) == scene->space && !(flags & BABL_MODEL_FLAG_ASSOCIATED)
         && (flags & curves);
}

void
lq_choose_formats (LqScene *scene, const Babl *layer, const Babl *backdrop, const Babl *style_space)
{
  scene->space = style_space ? style_space : rgb_space (backdrop ? backdrop : layer);
  scene->is_style_space = style_space != NULL;
  if (fits_bytes (layer, scene) && (!backdrop || fits_bytes (backdrop, scene)))
    scene->reads = LQ_BYTES;
  else
    scene->reads =
        babl_get_model_flags (layer) & BABL_MODEL_FLAG_LINEAR && !style_space ? LQ_LINEAR_FLOATS : LQ_FLOATS;
  scene->restores_curve = !backdrop && !style_space && scene->reads == LQ_FLOATS
                          && babl_format_get_type (layer, 0) != babl_type ("u8")
                          && babl_get_model_flags (layer) & BABL_MODEL_FLAG_NONLINEAR
                          && babl_format_get_space (layer) == scene->space
                          && !lq_has_srgb_curve (scene->space);
}

const Babl *
lq_picture_format (const LqScene *scene, LqEncoding encoding)
{
  /* Where ~ and ' are the same curve, babl has more fast paths for '. */
  static const char *const names[][2] = { [LQ_FLOATS] = { "R~G~B~A float", "R'G'B'A float" },
                                          [LQ_BYTES] = { "R~G~B~A u8", "R'G'B'A u8" },
                                          [LQ_LINEAR_FLOATS] = { "RGBA float", "RGBA float" } };

  return babl_format_with_space (names[encoding][scene->is_style_space || lq_has_srgb_curve (scene->space)],
                                 scene->space);
}

const Babl *
lq_result_format (const LqDrawing *drawing)
{
  if (drawing->format)
    return babl_format (drawing->format);
  return drawing->scene.restores_curve ? babl_format_with_space ("R'G'B'A float", drawing->scene.space)
                                       : lq_picture_format (&drawing->scene, drawing->scene.writes);
}

static void
read_pixels (gpointer data, LqSource source, LqRect rect, gpointer pixels, int row_bytes)
{
  const LqBuffers *buffers = data;
  GeglRectangle place = lq_rect_to_gegl (buffers->scene, rect);

  if (source == LQ_SOURCE_BACKDROP)
    place.x += buffers->backdrop_x, place.y += buffers->backdrop_y;
  gegl_buffer_get (buffers->sources[source], &place, 1,
                   lq_picture_format (buffers->scene, buffers->scene->reads), pixels, row_bytes,
                   GEGL_ABYSS_NONE);
}

static char *
block_at (const LqBuffers *buffers, int x, int y)
{
  const GeglRectangle *all = &buffers->block_rect;
  gsize pixel_bytes = babl_format_get_bytes_per_pixel (buffers->output_format);

  return buffers->block + ((gsize) (y - all->y) * all->width + (x - all->x)) * pixel_bytes;
}

/* Copies `pixels` to `place` in the block, or clears it if they are NULL. */
static void
fill_block (const LqBuffers *buffers, const GeglRectangle *place, const char *pixels, int row_bytes)
{
  char *first = block_at (buffers, place->x, place->y);
  gsize length = block_at (buffers, place->x + place->width, place->y) - first,
        stride = block_at (buffers, place->x, place->y + 1) - first;

  if (pixels && stride * buffers->block_rect.height > CACHED_RESULT_BYTES)
    {
      lq_stream_rows (first, stride, pixels, row_bytes, length, place->height);
      return;
    }
  for (gsize row = 0; row < (gsize) place->height; row++)
    if (pixels)
      memcpy (first + row * stride, pixels + row * row_bytes, length);
    else
      memset (first + row * stride, 0, length);
}

/* `pixels` in the layer's own curve. babl's way there and back is off by several steps of 16 bits, so a value
 * that no effect has changed is copied from the layer. */
static float *
restore_curve (const LqBuffers *buffers, const GeglRectangle *place, const char *pixels, int row_bytes)
{
  const Babl *drawn = lq_picture_format (buffers->scene, LQ_FLOATS), *own = buffers->output_format;
  gsize length = 4 * (gsize) place->width;
  g_autofree float *before = g_new (float, length * place->height), *converted = g_new (float, length);
  float *result = g_new (float, length * place->height);

  gegl_buffer_get (buffers->sources[LQ_SOURCE_LAYER], place, 1, drawn, before, GEGL_AUTO_ROWSTRIDE,
                   GEGL_ABYSS_NONE);
  gegl_buffer_get (buffers->sources[LQ_SOURCE_LAYER], place, 1, own, result, GEGL_AUTO_ROWSTRIDE,
                   GEGL_ABYSS_NONE);
  for (gsize y = 0; y < (gsize) place->height; y++)
    {
      const float *after = (gconstpointer) (pixels + y * row_bytes);

      babl_process (babl_fish (drawn, own), after, converted, place->width);
      for (gsize i = 0; i < length; i++)
        if (fabsf (after[i] - before[y * length + i]) > 1e-6f)
          result[y * length + i] = converted[i];
    }
  return result;
}

static void
write_pixels (gpointer data, LqRect rect, gconstpointer pixels, int row_bytes)
{
  const LqBuffers *buffers = data;
  GeglRectangle place = lq_rect_to_gegl (buffers->scene, rect);
  g_autofree float *restored = NULL;

  if (buffers->restores_curve)
    {
      pixels = restored = restore_curve (buffers, &place, pixels, row_bytes);
      row_bytes = place.width * babl_format_get_bytes_per_pixel (buffers->output_format);
    }
  if (buffers->block)
    fill_block (buffers, &place, pixels, row_bytes);
  else
    gegl_buffer_set (buffers->output, &place, 0, buffers->output_format, pixels, row_bytes);
}

gboolean
lq_buffers_are_cached (GeglOperation *operation)
{
  GeglCachePolicy policy = GEGL_CACHE_POLICY_AUTO;

  g_object_get (operation->node, "cache-policy", &policy, NULL);
  return policy == GEGL_CACHE_POLICY_ALWAYS;
}

/* Making and filling GEGL's tiles takes longer than many effects do, so a result is one block of our own
 * memory unless it is so large that it may have to be swapped out. */
void
lq_buffers_add_output (LqBuffers *buffers, GeglOperation *operation, GeglOperationContext *context,
                       const GeglRectangle *rect)
{
  const Babl *format = buffers->output_format;
  GeglRectangle *all = &buffers->block_rect, margins[4];

  gegl_rectangle_align (all, rect, GEGL_RECTANGLE (0, 0, BLOCK_GRID, BLOCK_GRID),
                        GEGL_RECTANGLE_ALIGNMENT_SUPERSET);

  gint64 bytes = (gint64) all->width * all->height * babl_format_get_bytes_per_pixel (format);

  if (bytes <= lq_memory_share (LQ_MEMORY_RESULT) && !lq_buffers_are_cached (operation))
    buffers->block = (char *) lq_arena_take (bytes / (gint64) sizeof (float));
  if (!buffers->block)
    {
      buffers->output = gegl_operation_context_get_target (context, "output");
      return;
    }
  buffers->output = gegl_buffer_linear_new_from_data (buffers->block, format, all, GEGL_AUTO_ROWSTRIDE,
                                                      (GDestroyNotify) lq_arena_give_back, buffers->block);
  for (int i = gegl_rectangle_subtract (margins, all, rect); i-- > 0;)
    fill_block (buffers, &margins[i], NULL, 0);
  gegl_buffer_set_extent (buffers->output, rect);
  gegl_operation_context_take_object (context, "output", G_OBJECT (buffers->output));
}

LqPixelAccess
lq_buffers_access (LqBuffers *buffers)
{
  LqPixelAccess access = { .read = read_pixels, .write = write_pixels, .data = buffers };

  for (int source = 0; source < LQ_N_SOURCES; source++)
    if (buffers->sources[source])
      access.extents[source] = buffers->scene->extents[source];
  return access;
}

#include "gegl/buffers.h"

#include <string.h>

#include "compute/crew.h"
#include "compute/memory.h"

/* A result of up to this size is one block of our own memory. Making and filling GEGL's tiles takes longer
 * than many effects do, but only they can be swapped out. */
#define MAX_BLOCK_BYTES ((gint64) 400 << 20)

static int
from_gegl (gint64 coordinate)
{
  return (int) CLAMP (coordinate, -LQ_FAR, LQ_FAR);
}

LqRect
lq_frame_from_gegl (const LqFrame *frame, const GeglRectangle *rect)
{
  gint64 x = (gint64) rect->x - frame->x, y = (gint64) rect->y - frame->y;

  return (LqRect) { from_gegl (x), from_gegl (y), from_gegl (x + rect->width), from_gegl (y + rect->height) };
}

GeglRectangle
lq_frame_to_gegl (const LqFrame *frame, LqRect rect)
{
  if (lq_rect_is_empty (rect))
    return (GeglRectangle) { 0 };
  if (lq_rect_width (rect) >= 2 * LQ_FAR && lq_rect_height (rect) >= 2 * LQ_FAR)
    return gegl_rectangle_infinite_plane ();
  return (GeglRectangle) { rect.left + frame->x, rect.top + frame->y, lq_rect_width (rect),
                           lq_rect_height (rect) };
}

static gboolean
has_srgb_curve (const Babl *space)
{
  const Babl *red = NULL, *green = NULL, *blue = NULL;

  babl_space_get (space, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, &red, &green, &blue);
  return red == babl_trc ("sRGB") && green == red && blue == red;
}

static const Babl *
rgb_space (const Babl *format)
{
  const Babl *space = babl_format_get_space (format);

  return babl_space_is_gray (space) || babl_space_is_cmyk (space) ? babl_space ("sRGB") : space;
}

/* Whether our bytes hold the format's pixels without loss. */
static gboolean
fits_bytes (const Babl *format, const Babl *space)
{
  BablModelFlag flags = babl_get_model_flags (format);

  return babl_format_get_type (format, 0) == babl_type ("u8") && babl_format_get_space (format) == space
         && !(flags & BABL_MODEL_FLAG_ASSOCIATED)
         && (flags & BABL_MODEL_FLAG_PERCEPTUAL
             || (flags & BABL_MODEL_FLAG_NONLINEAR && has_srgb_curve (space)));
}

void
lq_choose_formats (LqSetting *setting, const Babl *layer, const Babl *backdrop)
{
  setting->space = rgb_space (backdrop ? backdrop : layer);
  if (fits_bytes (layer, setting->space) && (!backdrop || fits_bytes (backdrop, setting->space)))
    setting->reads = LQ_BYTES;
  else
    setting->reads = babl_get_model_flags (layer) & BABL_MODEL_FLAG_LINEAR ? LQ_LINEAR_FLOATS : LQ_FLOATS;
}

const Babl *
lq_picture_format (const LqSetting *setting, LqEncoding encoding)
{
  /* Where ~ and ' are the same curve, babl has more fast paths for '. */
  static const char *const names[][2] = { [LQ_FLOATS] = { "R~G~B~A float", "R'G'B'A float" },
                                          [LQ_BYTES] = { "R~G~B~A u8", "R'G'B'A u8" },
                                          [LQ_LINEAR_FLOATS] = { "RGBA float", "RGBA float" } };

  return babl_format_with_space (names[encoding][has_srgb_curve (setting->space)], setting->space);
}

static void
read_pixels (gpointer data, LqSource source, LqRect rect, gpointer pixels, int row_bytes)
{
  const LqBuffers *buffers = data;
  GeglRectangle place = lq_frame_to_gegl (buffers->frame, rect);

  gegl_buffer_get (buffers->sources[source], &place, 1, buffers->frame->input_format, pixels, row_bytes,
                   GEGL_ABYSS_NONE);
}

static void
write_pixels (gpointer data, LqRect rect, gconstpointer pixels, int row_bytes)
{
  const LqBuffers *buffers = data;
  GeglRectangle place = lq_frame_to_gegl (buffers->frame, rect);
  const GeglRectangle *all = gegl_buffer_get_extent (buffers->output);
  gsize pixel_bytes = babl_format_get_bytes_per_pixel (buffers->frame->output_format);

  if (!buffers->block)
    gegl_buffer_set (buffers->output, &place, 0, buffers->frame->output_format, pixels, row_bytes);
  for (gsize row = 0; buffers->block && row < (gsize) place.height; row++)
    memcpy (buffers->block + ((place.y - all->y + row) * all->width + (place.x - all->x)) * pixel_bytes,
            (const char *) pixels + row * row_bytes, place.width * pixel_bytes);
}

void
lq_buffers_add_output (LqBuffers *buffers, GeglOperation *operation, GeglOperationContext *context,
                       const GeglRectangle *rect)
{
  const Babl *format = buffers->frame->output_format;
  gint64 bytes = (gint64) rect->width * rect->height * babl_format_get_bytes_per_pixel (format);
  GeglCachePolicy policy = GEGL_CACHE_POLICY_AUTO;

  g_object_get (operation->node, "cache-policy", &policy, NULL);
  buffers->block = bytes <= MAX_BLOCK_BYTES && policy != GEGL_CACHE_POLICY_ALWAYS
                       ? (char *) lq_arena_take (bytes / (gint64) sizeof (float))
                       : NULL;
  if (buffers->block)
    {
      buffers->output =
          gegl_buffer_linear_new_from_data (buffers->block, format, rect, GEGL_AUTO_ROWSTRIDE,
                                            (GDestroyNotify) lq_arena_give_back, buffers->block);
      gegl_operation_context_take_object (context, "output", G_OBJECT (buffers->output));
    }
  else
    buffers->output = gegl_operation_context_get_target (context, "output");
}

LqHost
lq_buffers_host (LqBuffers *buffers)
{
  LqHost host = {
    .read = read_pixels, .write = write_pixels, .data = buffers, .distribute = lq_crew_distribute
  };

  for (int source = 0; source < LQ_N_SOURCES; source++)
    if (buffers->sources[source])
      host.extents[source] = buffers->frame->extents[source];
  g_object_get (gegl_config (), "threads", &host.n_threads, NULL);
  return host;
}

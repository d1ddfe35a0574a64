#include "style/pattern.h"

#include <gio/gio.h>

static gsize
byte_count (gint64 width, gint64 height)
{
  return (gsize) (4 * width * height);
}

LqPattern *
lq_pattern_new (gint64 width, gint64 height, GError **error)
{
  LqPattern *pattern = NULL;

  if (MIN (width, height) < 1 || MAX (width, height) > LQ_PATTERN_MAX_SIDE)
    g_set_error (error, LQ_ERROR, LQ_ERROR_LIMIT, _ ("a pattern must be 1 to %d pixels a side"),
                 LQ_PATTERN_MAX_SIDE);
  else if ((pattern = g_try_malloc0 (sizeof *pattern + byte_count (width, height))))
    *pattern = (LqPattern) { (int) width, (int) height };
  else
    g_set_error_literal (error, LQ_ERROR, LQ_ERROR_LIMIT, _ ("there is not enough memory"));
  return pattern;
}

static gboolean
inflate_pixels (const char *base64, LqPattern *pattern)
{
  gsize packed_size = 0, read = 0, written = 0, size = byte_count (pattern->width, pattern->height);
  g_autofree guchar *packed = g_base64_decode (base64, &packed_size);
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);

  return g_converter_convert (G_CONVERTER (zlib), packed, packed_size, pattern->pixels, size,
                              G_CONVERTER_INPUT_AT_END, &read, &written, NULL)
             == G_CONVERTER_FINISHED
         && written == size;
}

/* What follows "WIDTHxHEIGHT:", or NULL. */
static const char *
parse_size (const char *text, gint64 *width, gint64 *height)
{
  char *end = NULL;

  *width = g_ascii_strtoll (text, &end, 10);
  *height = *end == 'x' ? g_ascii_strtoll (end + 1, &end, 10) : 0;
  return *end == ':' ? end + 1 : NULL;
}

gint64
lq_pattern_count_pixels (const char *text)
{
  gint64 width = 0, height = 0;

  return parse_size (text, &width, &height) ? width * height : 0;
}

LqPattern *
lq_pattern_parse (const char *text, GError **error)
{
  int stock = lq_choice_find (lq_stock_patterns, text);
  g_autoptr (LqPattern) pattern = NULL;
  gint64 width = 0, height = 0;
  const char *data = parse_size (text, &width, &height);

  if (stock >= 0)
    return lq_pattern_new_stock (stock, error);
  if (data && !(pattern = lq_pattern_new (width, height, error)))
    return NULL;
  if (pattern && inflate_pixels (data, pattern))
    return g_steal_pointer (&pattern);
  g_set_error (error, LQ_ERROR, LQ_ERROR_INVALID,
               _ ("“%.40s” is neither a stock pattern nor whole pattern data"), text);
  return NULL;
}

char *
lq_pattern_to_text (const LqPattern *pattern)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
  g_autoptr (GBytes) pixels =
      g_bytes_new_static (pattern->pixels, byte_count (pattern->width, pattern->height));
  g_autoptr (GBytes) packed = g_converter_convert_bytes (G_CONVERTER (zlib), pixels, NULL);
  g_autofree char *base64 = g_base64_encode (g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));

  return g_strdup_printf ("%dx%d:%s", pattern->width, pattern->height, base64);
}

#include "style/pattern.h"

#include <gio/gio.h>
#include <string.h>

#define PLAIN ':'
#define PREDICTED '~'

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

/* The channels that are predicted: red minus green, green, blue minus green, and alpha. Red and blue are
 * offset by 128, so that grey is far from where they wrap. */
static guint8
green_share (const guint8 *pixel, int channel)
{
  return channel % 2 == 0 ? pixel[1] + 128 : 0;
}

/* The median predictor of Weinberger, Seroussi and Sapiro's LOCO-I. Outside the pattern all is 0. */
static guint8
predict (const guint8 *pixel, int channel, int x, int y, gsize stride)
{
  const guint8 *neighbors[] = { x > 0 ? pixel - 4 : NULL, y > 0 ? pixel - stride : NULL,
                                x > 0 && y > 0 ? pixel - stride - 4 : NULL };
  int values[3];

  for (int i = 0; i < 3; i++)
    values[i] = neighbors[i] ? (guint8) (neighbors[i][channel] - green_share (neighbors[i], channel)) : 0;
  return CLAMP (values[0] + values[1] - values[2], MIN (values[0], values[1]), MAX (values[0], values[1]));
}

/* Converts between the pixels and a plane of prediction errors for each channel, in either direction. */
static void
code_errors (guint8 *pixels, int width, int height, guint8 *errors, gboolean decodes)
{
  static const int green_first[] = { 1, 0, 2, 3 };

  for (int plane = 0; plane < 4; plane++)
    {
      guint8 *pixel = pixels;
      int channel = green_first[plane];

      for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, pixel += 4, errors++)
          {
            guint8 guess =
                predict (pixel, channel, x, y, byte_count (width, 1)) + green_share (pixel, channel);

            if (decodes)
              pixel[channel] = guess + *errors;
            else
              *errors = pixel[channel] - guess;
          }
    }
}

static gboolean
inflate_bytes (const char *base64, guint8 *bytes, gsize size)
{
  gsize packed_size = 0, read = 0, written = 0;
  g_autofree guchar *packed = g_base64_decode (base64, &packed_size);
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);

  return g_converter_convert (G_CONVERTER (zlib), packed, packed_size, bytes, size, G_CONVERTER_INPUT_AT_END,
                              &read, &written, NULL)
             == G_CONVERTER_FINISHED
         && written == size;
}

/* `data` starts at the mark of its form. */
static gboolean
decode (const char *data, LqPattern *pattern)
{
  gsize size = byte_count (pattern->width, pattern->height);
  g_autofree guint8 *errors = *data == PREDICTED ? g_try_malloc (size) : NULL;

  if (*data == PLAIN)
    return inflate_bytes (data + 1, pattern->pixels, size);
  if (!errors || !inflate_bytes (data + 1, errors, size))
    return FALSE;
  code_errors (pattern->pixels, pattern->width, pattern->height, errors, TRUE);
  return TRUE;
}

/* What follows "WIDTHxHEIGHT", or NULL if that is not the mark of a form. */
static const char *
parse_size (const char *text, gint64 *width, gint64 *height)
{
  char *end = NULL;

  *width = g_ascii_strtoll (text, &end, 10);
  *height = *end == 'x' ? g_ascii_strtoll (end + 1, &end, 10) : 0;
  return *end == PLAIN || *end == PREDICTED ? end : NULL;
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
  if (pattern && decode (data, pattern))
    return g_steal_pointer (&pattern);
  g_set_error (error, LQ_ERROR, LQ_ERROR_INVALID,
               _ ("“%.40s” is neither a stock pattern nor whole pattern data"), text);
  return NULL;
}

static char *
encode (const LqPattern *pattern, char form, const guint8 *bytes)
{
  gsize size = byte_count (pattern->width, pattern->height), read = 0, written = 0;
  gsize room = size + size / 8 + 64; /* more than deflate can need */
  g_autoptr (GZlibCompressor) zlib =
      g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, form == PLAIN ? 1 : 5);
  g_autofree guchar *packed = g_malloc (room);
  g_autofree char *base64 = NULL;

  g_converter_convert (G_CONVERTER (zlib), bytes, size, packed, room, G_CONVERTER_INPUT_AT_END, &read,
                       &written, NULL);
  base64 = g_base64_encode (packed, written);
  return g_strdup_printf ("%dx%d%c%s", pattern->width, pattern->height, form, base64);
}

/* `plain` is the pattern's text in that form. */
static char *
shorter_form (const LqPattern *pattern, const char *plain)
{
  g_autofree guint8 *errors = g_malloc (byte_count (pattern->width, pattern->height));
  g_autofree char *predicted = NULL;

  code_errors ((guint8 *) pattern->pixels, pattern->width, pattern->height, errors, FALSE);
  predicted = encode (pattern, PREDICTED, errors);
  return strlen (predicted) < strlen (plain) ? g_steal_pointer (&predicted) : g_strdup (plain);
}

char *
lq_pattern_to_text (const LqPattern *pattern)
{
  g_autofree char *plain = encode (pattern, PLAIN, pattern->pixels);

  return shorter_form (pattern, plain);
}

char *
lq_pattern_text_compact (const char *text)
{
  gint64 width = 0, height = 0;
  const char *data = parse_size (text, &width, &height);
  g_autoptr (LqPattern) pattern = data && *data == PLAIN ? lq_pattern_parse (text, NULL) : NULL;

  return pattern ? shorter_form (pattern, text) : g_strdup (text);
}

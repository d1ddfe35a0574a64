/* libpng's record of the file that was read is also that of the file written, so every chunk carries over:
 * the profile, gamma, resolution, text and Exif. */
#include "batch/png-file.h"

#include <png.h>
#include <string.h>

#include "batch/orientation.h"
#include "layers/pixels.h"

typedef struct
{
  png_structp reader, writer;
  png_infop info;
  GInputStream *input;
  GOutputStream *output;
  GError **error;
  gboolean was_gray, had_alpha;
  int depth; /* 8 or 16 */
  GeglRectangle box;
  guint8 *pixels; /* RGBA in `box` */
} Png;

static void
png_clear (Png *png)
{
  png_destroy_write_struct (&png->writer, NULL);
  png_destroy_read_struct (&png->reader, &png->info, NULL);
  g_clear_object (&png->input);
  g_clear_object (&png->output);
  g_free (png->pixels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Png, png_clear)

static void
on_error (png_structp codec, const char *message)
{
  Png *png = png_get_error_ptr (codec);

  if (!*png->error)
    g_set_error_literal (png->error, LQ_ERROR, LQ_ERROR_INVALID, message);
  png_longjmp (codec, 1);
}

static void
ignore_warning (png_structp codec, const char *message)
{
}

static void
read_bytes (png_structp codec, png_bytep bytes, size_t size)
{
  Png *png = png_get_io_ptr (codec);
  gsize n_read = 0;

  if (!g_input_stream_read_all (png->input, bytes, size, &n_read, NULL, png->error) || n_read < size)
    png_error (codec, _ ("the file is cut short"));
}

static void
write_bytes (png_structp codec, png_bytep bytes, size_t size)
{
  Png *png = png_get_io_ptr (codec);

  if (!g_output_stream_write_all (png->output, bytes, size, NULL, NULL, png->error))
    png_longjmp (codec, 1);
}

static gsize
row_size (const Png *png)
{
  return (gsize) png->box.width * png->depth / 2;
}

static gboolean
make_room (Png *png, const GeglRectangle *box)
{
  png->box = *box;
  g_free (png->pixels);
  png->pixels = g_try_malloc_n (box->height, row_size (png));
  return png->pixels || lq_fail (png->error, LQ_ERROR_LIMIT, _ ("there is not enough memory"));
}

static gboolean
read_png (Png *png)
{
  png_structp reader = png->reader;

  if (setjmp (png_jmpbuf (reader)))
    return FALSE;
  png_set_read_fn (reader, png, read_bytes);
  png_set_keep_unknown_chunks (reader, PNG_HANDLE_CHUNK_ALWAYS, NULL, 0);
  png_set_keep_unknown_chunks (reader, PNG_HANDLE_CHUNK_ALWAYS, (png_const_bytep) "acTL", 1);
  png_read_info (reader, png->info);

  int type = png_get_color_type (reader, png->info), depth = png_get_bit_depth (reader, png->info);

  png->was_gray = !(type & PNG_COLOR_MASK_COLOR);
  png->had_alpha = (type & PNG_COLOR_MASK_ALPHA) || png_get_valid (reader, png->info, PNG_INFO_tRNS);
  png->depth = MAX (depth, 8);
  if (png->was_gray && depth < 8)
    png_set_invalid (reader, png->info, PNG_INFO_bKGD);
  png_set_expand (reader);
  png_set_gray_to_rgb (reader);
  png_set_add_alpha (reader, G_MAXUINT16, PNG_FILLER_AFTER);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_swap (reader);

  int n_passes = png_set_interlace_handling (reader);

  png_read_update_info (reader, png->info);
  if (!make_room (png, GEGL_RECTANGLE (0, 0, png_get_image_width (reader, png->info),
                                       png_get_image_height (reader, png->info))))
    return FALSE;
  for (int i = 0; i < n_passes * png->box.height; i++)
    png_read_row (reader, png->pixels + i % png->box.height * row_size (png), NULL);
  png_read_end (reader, png->info);
  return TRUE;
}

static gboolean
is_opaque (const Png *png)
{
  gsize step = png->depth / 2;

  for (gsize i = step; i <= png->box.height * row_size (png); i += step)
    if ((png->pixels[i - 1] & png->pixels[i - step / 4]) != G_MAXUINT8)
      return FALSE;
  return TRUE;
}

static gboolean
write_png (Png *png)
{
  png_structp writer = png->writer;

  if (setjmp (png_jmpbuf (writer)))
    return FALSE;

  gboolean has_alpha = png->had_alpha || !is_opaque (png);

  png_set_write_fn (writer, png, write_bytes, NULL);
  png_set_benign_errors (writer, TRUE);
  png_set_invalid (writer, png->info,
                   PNG_INFO_PLTE | PNG_INFO_tRNS | PNG_INFO_hIST | PNG_INFO_sBIT
                       | (png->was_gray ? PNG_INFO_iCCP : 0));
  png_set_IHDR (writer, png->info, png->box.width, png->box.height, png->depth,
                has_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                png_get_interlace_type (writer, png->info), PNG_COMPRESSION_TYPE_DEFAULT,
                PNG_FILTER_TYPE_DEFAULT);
  png_write_info (writer, png->info);
  if (!has_alpha)
    png_set_filler (writer, 0, PNG_FILLER_AFTER);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_swap (writer);
  for (int i = 0, n_passes = png_set_interlace_handling (writer); i < n_passes * png->box.height; i++)
    png_write_row (writer, png->pixels + i % png->box.height * row_size (png));
  png_write_end (writer, png->info);
  return g_output_stream_close (png->output, NULL, png->error);
}

/* As GIMP reads the color chunks. NULL is sRGB. */
static const Babl *
color_space (const Png *png)
{
  double gamma = 0, white[] = { 0.3127, 0.329 }, red[] = { 0.64, 0.33 }, green[] = { 0.3, 0.6 },
         blue[] = { 0.15, 0.06 };
  char *name = NULL;
  const char *problem = NULL;
  png_bytep profile = NULL;
  png_uint_32 size = 0;

  if (png_get_iCCP (png->reader, png->info, &name, NULL, &profile, &size))
    return babl_space_from_icc ((const char *) profile, (int) size, BABL_ICC_INTENT_DEFAULT, &problem);
  if (png_get_valid (png->reader, png->info, PNG_INFO_sRGB)
      || !png_get_valid (png->reader, png->info, PNG_INFO_gAMA | PNG_INFO_cHRM))
    return NULL;
  png_get_cHRM (png->reader, png->info, white, white + 1, red, red + 1, green, green + 1, blue, blue + 1);

  const Babl *curve = png_get_gAMA (png->reader, png->info, &gamma) && gamma > 0 ? babl_trc_gamma (1 / gamma)
                                                                                 : babl_trc ("sRGB");

  return babl_space_from_chromaticities (NULL, white[0], white[1], red[0], red[1], green[0], green[1],
                                         blue[0], blue[1], curve, curve, curve, BABL_SPACE_FLAG_EQUALIZE);
}

/* A color picture cannot have a gray one's profile, so that is converted to sRGB. */
static gboolean
style_png (Png *png, const LqStyle *style)
{
  const char *encoding = png->depth == 8 ? "R'G'B'A u8" : "R'G'B'A u16";
  const Babl *format = babl_format_with_space (encoding, color_space (png));
  gboolean loses_profile = png->was_gray && png_get_valid (png->reader, png->info, PNG_INFO_iCCP);
  g_autoptr (GeglBuffer) original =
      gegl_buffer_new (&png->box, loses_profile ? babl_format (encoding) : format);

  gegl_buffer_set (original, &png->box, 0, format, png->pixels, GEGL_AUTO_ROWSTRIDE);

  g_autoptr (GeglBuffer) styled = lq_render (original, style);

  if (!make_room (png, gegl_buffer_get_extent (styled)))
    return FALSE;
  gegl_buffer_get (styled, &png->box, 1, gegl_buffer_get_format (original), png->pixels, GEGL_AUTO_ROWSTRIDE,
                   GEGL_ABYSS_NONE);
  return TRUE;
}

static gboolean
is_animated (const Png *png)
{
  png_unknown_chunkp chunks = NULL;

  for (int i = png_get_unknown_chunks (png->reader, png->info, &chunks); i-- > 0;)
    if (strcmp ((const char *) chunks[i].name, "acTL") == 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_png (GFile *file)
{
  g_autoptr (GFileInputStream) input = g_file_read (file, NULL, NULL);
  guint8 signature[8] = { 0 };

  return input && g_input_stream_read (G_INPUT_STREAM (input), signature, sizeof signature, NULL, NULL) > 0
         && png_sig_cmp (signature, 0, sizeof signature) == 0;
}

gboolean
lq_png_convert (const char *source, const char *target, const LqStyle *style, GError **error)
{
  g_autoptr (GFile) source_file = g_file_new_for_path (source), target_file = g_file_new_for_path (target);
  g_auto (Png) png = { .error = error };
  g_autoptr (GimpMetadata) metadata = gimp_metadata_load_from_file (source_file, NULL);

  if (!is_png (source_file))
    return FALSE;
  png.reader = png_create_read_struct (PNG_LIBPNG_VER_STRING, &png, on_error, ignore_warning);
  png.writer = png_create_write_struct (PNG_LIBPNG_VER_STRING, &png, on_error, ignore_warning);
  png.info = png_create_info_struct (png.reader);
  png.input = G_INPUT_STREAM (g_file_read (source_file, NULL, error));
  if (!png.input || !read_png (&png))
    return FALSE;
  if (is_animated (&png))
    return lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP cannot write an animated PNG"));
  if (!lq_is_upright (metadata))
    return FALSE;
  png.output = G_OUTPUT_STREAM (g_file_create (target_file, G_FILE_CREATE_NONE, NULL, error));
  return png.output && style_png (&png, style) && write_png (&png);
}

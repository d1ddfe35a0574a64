#include "batch/tiff.h"

#include <tiffio.h>

#include "style/messages.h"

static TIFF *
open_tiff (const char *path)
{
  TIFFSetWarningHandler (NULL);
#ifdef G_OS_WIN32
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);

  return TIFFOpenW (wide, "r");
#else
  return TIFFOpen (path, "r");
#endif
}

/* From the current directory on. A thumbnail is no page. */
static guint
count_pages (TIFF *tiff)
{
  guint count = 1;

  while (TIFFReadDirectory (tiff))
    {
      guint32 kind = 0;

      TIFFGetField (tiff, TIFFTAG_SUBFILETYPE, &kind);
      count += kind != FILETYPE_REDUCEDIMAGE;
    }
  return count;
}

/* Without a dialog, the loader puts a layer on top for each thumbnail: the thumbnail, or the last page again.
 */
static gboolean
keep_pages (GimpImage *image, guint n_pages, GError **error)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  guint n_layers = gimp_core_object_array_get_length ((GObject **) layers);

  if (n_layers < n_pages)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP cannot read all of its pages"));
  for (guint i = 0; i < n_layers - n_pages; i++)
    gimp_image_remove_layer (image, layers[i]);
  gimp_image_resize_to_layers (image);
  return TRUE;
}

/* A styled picture has color and alpha, which the schemes for faxes and photographs do not hold. */
static const char *
compression_like (guint16 compression)
{
  switch (compression)
    {
    case COMPRESSION_NONE:
      return "none";
    case COMPRESSION_LZW:
      return "lzw";
    case COMPRESSION_PACKBITS:
      return "packbits";
    default:
      return "adobe_deflate";
    }
}

gboolean
lq_tiff_match (GObject *arguments, GimpImage *image, const char *source, GError **error)
{
  TIFF *tiff = open_tiff (source);
  guint16 compression = COMPRESSION_NONE, model = PHOTOMETRIC_RGB;

  if (!tiff)
    return TRUE; /* another format under this name */
  TIFFGetField (tiff, TIFFTAG_COMPRESSION, &compression);
  TIFFGetField (tiff, TIFFTAG_PHOTOMETRIC, &model);
  g_object_set (arguments, "compression", compression_like (compression), "cmyk",
                model == PHOTOMETRIC_SEPARATED, "bigtiff", TIFFIsBigTIFF (tiff) != 0, NULL);

  gboolean has_layers = TIFFGetField (tiff, TIFFTAG_IMAGESOURCEDATA, &(guint32) { 0 }, &(void *) { NULL });
  guint n_pages = count_pages (tiff);

  TIFFClose (tiff);
  return has_layers ? lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP cannot write its layers"))
                    : keep_pages (image, n_pages, error);
}

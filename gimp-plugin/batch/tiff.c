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

/* A thumbnail is no page. */
static guint
count_pages (const char *path)
{
  TIFF *tiff = open_tiff (path);
  guint count = 1;

  while (tiff && TIFFReadDirectory (tiff))
    {
      guint32 kind = 0;

      TIFFGetField (tiff, TIFFTAG_SUBFILETYPE, &kind);
      count += kind != FILETYPE_REDUCEDIMAGE;
    }
  g_clear_pointer (&tiff, TIFFClose);
  return count;
}

/* Without a dialog, the loader puts a layer on top for each thumbnail: the thumbnail, or the last page again.
 */
gboolean
lq_tiff_keep_pages (GimpImage *image, const char *path, GError **error)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  guint n_layers = gimp_core_object_array_get_length ((GObject **) layers), n_pages = count_pages (path);

  if (n_layers < n_pages)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP cannot read all of its pages"));
  for (guint i = 0; i < n_layers - n_pages; i++)
    gimp_image_remove_layer (image, layers[i]);
  gimp_image_resize_to_layers (image);
  return TRUE;
}

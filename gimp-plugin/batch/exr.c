#include "batch/exr.h"

#include <math.h>
#include <string.h>

#include "batch/marker.h"
#include "style/messages.h"

#define MAGIC "\x76\x2f\x31\x01"
#define MULTIPART 0x10   /* in the sixth byte */
#define CHANNEL_BYTES 16 /* after each name */

/* The value of a header's attribute, or NULL. `key` is its name and its type, each with a closing zero. */
static const char *
find_attribute (const char *bytes, const char *end, const char *key, gsize key_size)
{
  gsize at = lq_marked_offset (bytes, end - bytes, &(LqMarkedValue) { key, key_size, sizeof (gint32), 1 });

  return at ? bytes + at : NULL;
}

#define FIND_ATTRIBUTE(bytes, end, key) find_attribute (bytes, end, key, sizeof (key))

static gboolean
has_other_channels (const char *bytes, const char *end)
{
  const char *name = FIND_ATTRIBUTE (bytes, end, "channels\0chlist");

  for (; name && name + 2 + CHANNEL_BYTES < end && *name; name += 2 + CHANNEL_BYTES)
    if (!strchr ("RGBAY", name[0]) || name[1])
      return TRUE;
  return (bytes[5] & MULTIPART) != 0;
}

static gboolean
has_other_primaries (const char *bytes, const char *end)
{
  static const float srgb[] = { 0.64f, 0.33f, 0.3f, 0.6f, 0.15f, 0.06f }; /* x and y of each */
  const char *value = FIND_ATTRIBUTE (bytes, end, "chromaticities\0chromaticities");
  float own[G_N_ELEMENTS (srgb)];
  gboolean differs = FALSE;

  if (!value || value + sizeof own > end)
    return FALSE;
  memcpy (own, value, sizeof own);
  /* Those of an ICC profile of sRGB are adapted to another white, which moves them by up to 0.021. */
  for (gsize i = 0; i < G_N_ELEMENTS (own); i++)
    differs |= fabsf (own[i] - srgb[i]) > 0.025f;
  return differs;
}

/* EXR's colors are multiplied by alpha. GIMP's exporter does that, but its loader does not undo it. */
static void
divide_by_alpha (GimpLayer *layer)
{
  g_autoptr (GeglBuffer) pixels = gimp_drawable_get_buffer (GIMP_DRAWABLE (layer));
  const Babl *own = gegl_buffer_get_format (pixels);
  g_autofree float *row = g_new (float, (gsize) 4 * gegl_buffer_get_width (pixels));

  for (GeglRectangle line = { 0, 0, gegl_buffer_get_width (pixels), 1 };
       line.y < gegl_buffer_get_height (pixels); line.y++)
    {
      gegl_buffer_get (pixels, &line, 1, babl_format_with_space ("RGBA float", own), row, GEGL_AUTO_ROWSTRIDE,
                       GEGL_ABYSS_NONE);
      gegl_buffer_set (pixels, &line, 0, babl_format_with_space ("RaGaBaA float", own), row,
                       GEGL_AUTO_ROWSTRIDE);
    }
}

gboolean
lq_exr_match (GObject *arguments, GimpImage *image, const char *source, GError **error)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  g_autoptr (GimpColorProfile) profile = gimp_image_get_color_profile (image);
  g_autofree char *bytes = NULL;
  gsize size = 0;

  if (!g_file_get_contents (source, &bytes, &size, error))
    return FALSE;
  /* It may be another format under this name. */
  if (!layers[0] || size < 8 || !g_str_has_prefix (bytes, MAGIC))
    return TRUE;
  if (has_other_channels (bytes, bytes + size))
    return lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP cannot read all of its channels"));
  if (!profile && has_other_primaries (bytes, bytes + size))
    return lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP cannot read its color space"));
  divide_by_alpha (layers[0]);
  return TRUE;
}

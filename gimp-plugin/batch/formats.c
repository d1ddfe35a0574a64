#include "batch/formats.h"

#include <string.h>

#include "batch/exr.h"
#include "batch/marker.h"
#include "batch/tiff.h"
#include "style/messages.h"

static gboolean
has_layers (GimpImage *image)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);

  return layers[0] && layers[1];
}

/* Where an animation's 16-bit loop count lies. GIMP's loaders drop or garble it, and its WebP exporter knows
 * only "once" and "for ever". */
static const LqMarkedValue gif_loop = { "\x21\xff\x0bNETSCAPE2.0", 14, 2, 2 };
static const LqMarkedValue webp_loop = { "ANIM\6\0\0\0", 8, 4, 2 };

/* -1 if the file has none. */
static int
loop_count (const char *path, const LqMarkedValue *place)
{
  g_autofree guchar *bytes = NULL;
  gsize size = 0;

  g_file_get_contents (path, (char **) &bytes, &size, NULL);

  gsize at = lq_marked_offset (bytes, size, place);

  return at ? bytes[at] | bytes[at + 1] << 8 : -1;
}

static gboolean
match_gif (GObject *arguments, GimpImage *image, const char *source, GError **error)
{
  int repeats = loop_count (source, &gif_loop);

  /* The exporter would take the loader's count from this. */
  gimp_image_detach_parasite (image, "gif/animated");
  g_object_set (arguments, "as-animation", has_layers (image), "loop", repeats == 0, "number-of-repeats",
                MAX (repeats, 0), "default-dispose", "replace", "force-dispose", TRUE, NULL);
  return TRUE;
}

static gboolean
match_webp (GObject *arguments, GimpImage *image, const char *source, GError **error)
{
  g_object_set (arguments, "animation", has_layers (image), NULL);
  return TRUE;
}

static gboolean
finish_webp (const char *source, const char *target, GError **error)
{
  int plays = loop_count (source, &webp_loop);
  g_autofree guchar *bytes = NULL;
  gsize size = 0;

  if (!g_file_get_contents (target, (char **) &bytes, &size, error))
    return FALSE;

  gsize at = lq_marked_offset (bytes, size, &webp_loop);

  if (plays < 0 || !at)
    return TRUE;
  bytes[at] = plays & 0xff, bytes[at + 1] = plays >> 8;
  return g_file_set_contents (target, (char *) bytes, (gssize) size, error);
}

/* The loader leaves these bytes in a parasite. The quality is 0 where it cannot tell, as for CMYK. */
typedef struct
{
  guint8 color_space, quality, n_components, n_tables, luma_across, luma_down;
} JpegSettings;

static gboolean
match_jpeg (GObject *arguments, GimpImage *image, const char *source, GError **error)
{
  static const char *const samplings[2][2] = { { "sub-sampling-1x1", "sub-sampling-1x2" },
                                               { "sub-sampling-2x1", "sub-sampling-2x2" } };
  g_autoptr (GimpMetadata) metadata = gimp_image_get_metadata (image);
  g_autofree char *tags = metadata ? gimp_metadata_serialize (metadata) : NULL;
  GimpParasite *parasite = gimp_image_get_parasite (image, "jpeg-settings");
  guint32 size = 0;
  const JpegSettings *settings = parasite ? gimp_parasite_get_data (parasite, &size) : NULL;

  if (settings && size >= sizeof *settings)
    g_object_set (arguments, "quality", settings->quality > 0 ? MIN (settings->quality, 100) / 100.0 : 0.98,
                  "cmyk", settings->n_components == 4, "sub-sampling",
                  samplings[settings->luma_across > 1][settings->luma_down > 1], NULL);
  g_object_set (arguments, "include-thumbnail", tags && strstr (tags, "Exif.Thumbnail."), NULL);
  g_clear_pointer (&parasite, gimp_parasite_free);
  return TRUE;
}

static gboolean
match_bmp (GObject *arguments, GimpImage *image, const char *source, GError **error)
{
  g_object_set (arguments, "rgb-format", "rgba-8888", NULL);
  return TRUE;
}

static gboolean
match_cursor (GObject *arguments, GimpImage *image, const char *source, GError **error)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  gsize count = gimp_core_object_array_get_length ((GObject **) layers);
  g_autofree gint32 *across = g_new0 (gint32, count), *down = g_new0 (gint32, count);

  for (gsize i = 0; i < count; i++)
    {
      GimpParasite *parasite = gimp_item_get_parasite (GIMP_ITEM (layers[i]), "cur-hot-spot");
      guint32 size = 0;
      const char *data = parasite ? gimp_parasite_get_data (parasite, &size) : "";
      g_autofree char *text = g_strndup (data, size);
      char *rest = NULL;

      across[i] = (gint32) g_ascii_strtoll (text, &rest, 10);
      down[i] = (gint32) g_ascii_strtoll (rest, NULL, 10);
      g_clear_pointer (&parasite, gimp_parasite_free);
    }

  GimpArray *x = gimp_array_new ((guint8 *) across, count * sizeof *across, FALSE),
            *y = gimp_array_new ((guint8 *) down, count * sizeof *down, FALSE);

  g_object_set (arguments, "hot-spot-x", x, "hot-spot-y", y, NULL);
  gimp_array_free (x);
  gimp_array_free (y);
  return TRUE;
}

static gboolean
match_deep_photograph (GObject *arguments, GimpImage *image, const char *source, GError **error)
{
  gboolean is_deep = gimp_image_get_precision (image) >= GIMP_PRECISION_U16_LINEAR;

  g_object_set (arguments, "save-bit-depth", is_deep ? 12 : 8, NULL);
  return TRUE;
}

static const LqFormat formats[] = {
  { " png apng ", LQ_ONE_PICTURE, "file-png-export", .is_png = TRUE },
  { " jpg jpeg jpe ", LQ_ONE_PICTURE, "file-jpeg-export", match_jpeg },
  { " bmp ", LQ_ONE_PICTURE, "file-bmp-export", match_bmp },
  { " tga ", LQ_ONE_PICTURE, "file-tga-export" },
  { " avif ", LQ_ONE_PICTURE, "file-heif-av1-export", match_deep_photograph },
  { " heic heif ", LQ_ONE_PICTURE, "file-heif-export", match_deep_photograph },
  { " jxl ", LQ_ONE_PICTURE, "file-jpegxl-export", match_deep_photograph },
  { " gif ", LQ_DIFFERENCES, "file-gif-export", match_gif },
  { " webp ", LQ_PAGES, "file-webp-export", match_webp, finish_webp },
  { " exr ", LQ_ONE_PICTURE, NULL, lq_exr_match },
  { " tif tiff ", LQ_PAGES, "file-tiff-export", lq_tiff_match, .holds_paths = TRUE },
  { " ico ", LQ_ICON_SIZES, "file-ico-export" },
  { " cur ", LQ_ICON_SIZES, "file-cur-export", match_cursor },
  { " icns ", LQ_ICON_SIZES },
  { " xcf xcfgz xcfbz2 xcfxz gz bz2 xz psd psb ora ", LQ_DOCUMENT, .holds_paths = TRUE },
  { " pdf ps eps svg svgz wmf ", LQ_DRAWING },
};

const LqFormat *
lq_format_of (const char *path)
{
  static const LqFormat other = { "", LQ_ONE_PICTURE };
  const char *dot = strrchr (path, '.');
  g_autofree char *extension = g_ascii_strdown (dot ? dot + 1 : "", -1),
                  *word = g_strdup_printf (" %s ", extension);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (strstr (formats[i].extensions, word))
      return !formats[i].exporter || formats[i].is_png
                     || gimp_pdb_procedure_exists (gimp_get_pdb (), formats[i].exporter)
                 ? &formats[i]
                 : &other;
  return &other;
}

static void
set_if_present (GObject *arguments, const char *name, gboolean value)
{
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (arguments), name))
    g_object_set (arguments, name, value, NULL);
}

GimpProcedureConfig *
lq_format_arguments (const LqFormat *format, GimpImage *image, const char *source, GError **error)
{
  static const char *const always[] = { "include-exif", "include-iptc", "include-xmp", "lossless",
                                        "save-transparent" };
  GimpProcedure *exporter =
      gimp_pdb_lookup_procedure (gimp_get_pdb (), format->exporter ? format->exporter : "gimp-file-save");
  g_autoptr (GObject) arguments = G_OBJECT (gimp_procedure_create_config (exporter));
  g_autoptr (GimpColorProfile) profile = gimp_image_get_color_profile (image),
                               inks = gimp_image_get_simulation_profile (image);
  g_auto (GStrv) parasites = gimp_image_get_parasite_list (image);

  g_object_set (arguments, "run-mode", GIMP_RUN_NONINTERACTIVE, "image", image, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (always); i++)
    set_if_present (arguments, always[i], TRUE);
  set_if_present (arguments, "include-color-profile", profile || inks);
  set_if_present (arguments, "include-comment",
                  parasites && g_strv_contains ((const char **) parasites, "gimp-comment"));
  set_if_present (arguments, "include-thumbnail", FALSE);
  /* The way back to CMYK must be the loader's way from it. */
  if (format->layout != LQ_DOCUMENT)
    gimp_image_set_simulation_intent (image, GIMP_COLOR_RENDERING_INTENT_RELATIVE_COLORIMETRIC);
  if (format->match && !format->match (arguments, image, source, error))
    return NULL;
  return GIMP_PROCEDURE_CONFIG (g_steal_pointer (&arguments));
}

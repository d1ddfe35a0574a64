/* One file of a batch. GIMP starts a process to read a file and another to write it, which takes far longer
 * than styling a sprite, so plain PNG files do not go through GIMP. */
#include <string.h>

#include "batch/batch.h"
#include "batch/tiff.h"
#include "layers/host.h"
#include "layers/pixels.h"
#include "layers/rasterize.h"
#include "layers/styles.h"

#define PNG_BIT_DEPTH_OFFSET 24

static gboolean
has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot && g_ascii_strcasecmp (dot + 1, extension) == 0;
}

static gboolean
is_tiff (const char *path)
{
  return has_extension (path, "tif") || has_extension (path, "tiff");
}

/* Whether the pixbuf holds all that the PNG file says about its pixels. */
static gboolean
is_plain_png (const char *path, GdkPixbuf *pixbuf)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);

  return file && g_mapped_file_get_length (file) > PNG_BIT_DEPTH_OFFSET
         && memcmp (g_mapped_file_get_contents (file) + 1, "PNG", 3) == 0
         && g_mapped_file_get_contents (file)[PNG_BIT_DEPTH_OFFSET] <= 8
         && !gdk_pixbuf_get_option (pixbuf, "icc-profile");
}

/* Keeps the resolution and the text chunks, which can hold the author and the licence. */
static gboolean
save_png (GdkPixbuf *pixbuf, GdkPixbuf *original, const char *path, GError **error)
{
  g_autoptr (GHashTable) options = gdk_pixbuf_get_options (original);
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) values = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  GHashTableIter options_left;
  gpointer key = NULL, value = NULL;

  g_hash_table_iter_init (&options_left, options);
  while (g_hash_table_iter_next (&options_left, &key, &value))
    if (g_str_has_prefix (key, "tEXt::") || (g_str_has_suffix (key, "-dpi") && strcmp (value, "0") != 0))
      {
        g_ptr_array_add (keys, key);
        g_ptr_array_add (values, value);
      }
  return gdk_pixbuf_savev (pixbuf, path, "png", (char **) keys->pdata, (char **) values->pdata, error);
}

static gboolean
convert_pixbuf (GdkPixbuf *original, const char *target, const LqStyle *style, GError **error)
{
  g_autoptr (GdkPixbuf) result = lq_render_pixbuf (original, style, NULL);

  if (!result)
    return lq_fail (error, LQ_ERROR_LIMIT, _ ("there is not enough memory"));
  return save_png (result, original, target, error);
}

static gboolean
fail_as_gimp_did (GError **error)
{
  return lq_fail (error, LQ_ERROR_INVALID, "%s", gimp_pdb_get_last_error (gimp_get_pdb ()));
}

/* The layers of an animation are its frames; those of any other file are one picture. */
static gboolean
style_image (GimpImage *image, gboolean is_animation, const LqStyle *style, GError **error)
{
  g_autofree GimpLayer **layers = NULL;

  gimp_image_undo_disable (image);
  gimp_selection_none (image);
  if (gimp_image_get_base_type (image) != GIMP_RGB)
    gimp_image_convert_rgb (image);
  if (!is_animation && !gimp_image_merge_visible_layers (image, GIMP_CLIP_TO_IMAGE))
    return fail_as_gimp_did (error);
  layers = gimp_image_get_layers (image);
  for (GimpLayer **layer = layers; *layer; layer++)
    if (gimp_item_get_visible (GIMP_ITEM (*layer))
        && !(lq_layer_set_style (*layer, style, error) && lq_host_rasterize (lq_layer_host (*layer))))
      return FALSE;
  gimp_image_resize_to_layers (image);
  return TRUE;
}

/* GIMP's defaults would merge an animation's frames, compress WebP lossily and drop a BMP's alpha. */
static gboolean
export_image (GimpImage *image, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  gboolean has_frames = layers[0] && layers[1], is_gif = has_extension (path, "gif"),
           is_webp = has_extension (path, "webp");

  if (!is_gif && !is_webp && !is_tiff (path) && !has_extension (path, "bmp"))
    return gimp_file_save (GIMP_RUN_NONINTERACTIVE, image, file, NULL);

  GimpProcedure *procedure =
      gimp_pdb_lookup_procedure (gimp_get_pdb (), is_gif           ? "file-gif-export"
                                                  : is_webp        ? "file-webp-export"
                                                  : is_tiff (path) ? "file-tiff-export"
                                                                   : "file-bmp-export");
  g_autoptr (GimpProcedureConfig) config = gimp_procedure_create_config (procedure);

  g_object_set (config, "run-mode", GIMP_RUN_NONINTERACTIVE, "image", image, "file", file, NULL);
  if (is_gif)
    g_object_set (config, "as-animation", has_frames, NULL);
  else if (is_webp)
    g_object_set (config, "animation", has_frames, "lossless", TRUE, NULL);
  else if (is_tiff (path))
    g_object_set (config, "include-thumbnail", FALSE, NULL);
  else
    g_object_set (config, "rgb-format", "rgba-8888", NULL);
  gimp_value_array_unref (gimp_procedure_run_config (procedure, config));
  return gimp_pdb_get_last_status (gimp_get_pdb ()) == GIMP_PDB_SUCCESS;
}

static gboolean
convert_in_gimp (const char *source, const char *target, const LqStyle *style, GError **error)
{
  g_autoptr (GFile) source_file = g_file_new_for_path (source);
  GimpImage *image = gimp_file_load (GIMP_RUN_NONINTERACTIVE, source_file);
  gboolean succeeded = FALSE;

  if (!image)
    return fail_as_gimp_did (error);
  succeeded =
      (!is_tiff (source) || lq_tiff_keep_pages (image, source, error))
      && style_image (image, has_extension (source, "gif") || has_extension (source, "webp"), style, error)
      && (export_image (image, target) || fail_as_gimp_did (error));
  gimp_image_delete (image);
  return succeeded;
}

gboolean
lq_batch_convert (const char *source, const char *target, const LqStyle *style, GError **error)
{
  if (has_extension (source, "png"))
    {
      /* This also refuses a truncated file, which GIMP would fill in. */
      g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_file (source, error);

      if (!pixbuf)
        return FALSE;
      if (is_plain_png (source, pixbuf))
        return convert_pixbuf (pixbuf, target, style, error);
    }
  return convert_in_gimp (source, target, style, error);
}

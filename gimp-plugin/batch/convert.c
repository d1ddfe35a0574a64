/* One file of a batch. */
#include "batch/batch.h"
#include "batch/image.h"
#include "batch/png-file.h"
#include "layers/scratch.h"

static gboolean
fail_as_gimp_did (GError **error)
{
  return lq_fail (error, LQ_ERROR_INVALID, "%s", gimp_pdb_get_last_error (gimp_get_pdb ()));
}

static GimpImage *
load (GFile *file, GError **error)
{
  GimpImage *image = gimp_file_load (GIMP_RUN_NONINTERACTIVE, file);

  if (image)
    lq_scratch_adopt (image);
  else
    fail_as_gimp_did (error);
  return image;
}

/* GIMP reads more than it writes. */
static gboolean
check_format_holds (const LqFormat *format, GimpImage *image, GError **error)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  g_autofree GimpChannel **channels = gimp_image_get_channels (image);
  g_autofree GimpPath **paths = gimp_image_get_paths (image);

  if (!layers[0] || (layers[1] && format->layout == LQ_ONE_PICTURE))
    return lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP cannot write its layers"));
  if ((channels[0] && format->layout != LQ_DOCUMENT) || (paths[0] && !format->holds_paths))
    return lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP cannot write its channels or paths"));
  return TRUE;
}

/* Some of GIMP's exporters ignore a failed write. If one failed, the file cannot grow now either. */
static gboolean
check_disk_had_room (GFile *draft, GError **error)
{
  static const guint8 padding[1 << 16];
  g_autoptr (GFileIOStream) stream = g_file_open_readwrite (draft, NULL, error);

  if (!stream || !g_seekable_seek (G_SEEKABLE (stream), 0, G_SEEK_END, NULL, error))
    return FALSE;

  goffset size = g_seekable_tell (G_SEEKABLE (stream));

  return g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)), padding,
                                    sizeof padding, NULL, NULL, error)
         && g_seekable_truncate (G_SEEKABLE (stream), size, NULL, error)
         && g_io_stream_close (G_IO_STREAM (stream), NULL, error);
}

/* For a format whose exporter we do not know. */
static gboolean
check_colors_were_kept (GimpImage *image, GFile *written, GError **error)
{
  GimpImage *copy = load (written, error);

  if (!copy)
    return FALSE;

  g_autoptr (GimpColorProfile) before = gimp_image_get_color_profile (image),
                               after = gimp_image_get_effective_color_profile (copy);
  gboolean is_kept = gimp_image_get_precision (copy) / 100
                         >= gimp_image_get_precision (image) / 100 /* the hundreds give the type */
                     && (!before || gimp_color_profile_is_equal (before, after));

  lq_scratch_delete (copy);
  return is_kept || lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP cannot write its color profile or bit depth"));
}

static gboolean
convert_image (GimpImage *image, const LqFormat *format, const char *source, const char *target,
               const LqStyle *style, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (target);
  g_autoptr (GimpProcedureConfig) arguments = lq_format_arguments (format, image, source, error);

  if (!arguments || !check_format_holds (format, image, error)
      || !lq_batch_style_image (image, format->layout, style, error))
    return FALSE;
  g_object_set (arguments, "file", file, NULL);
  gimp_value_array_unref (
      gimp_procedure_run_config (gimp_procedure_config_get_procedure (arguments), arguments));
  if (gimp_pdb_get_last_status (gimp_get_pdb ()) != GIMP_PDB_SUCCESS)
    return fail_as_gimp_did (error);
  return check_disk_had_room (file, error) && (!format->finish || format->finish (source, target, error))
         && (format->exporter || check_colors_were_kept (image, file, error));
}

gboolean
lq_batch_convert (const char *source, const char *target, const LqStyle *style, GError **error)
{
  const LqFormat *format = lq_format_of (source);
  g_autoptr (GFile) file = g_file_new_for_path (source);

  if (format->layout == LQ_DRAWING)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP would turn its text and shapes into pixels"));
  if (format->is_png && lq_png_convert (source, target, style, error))
    return TRUE;

  GimpImage *image = *error ? NULL : load (file, error);
  gboolean succeeded = image && convert_image (image, format, source, target, style, error);

  g_clear_pointer (&image, lq_scratch_delete);
  return succeeded;
}

#include "layers/filter.h"
#include "layers/tree.h"
#include "psd/files.h"
#include "psd/restore.h"

/* Where an ICC profile has the signature without which no one takes it for one. */
#define ICC_SIGNATURE_AT 36

static GimpValueArray *
run_loader (GimpRunMode mode, GFile *file)
{
  return gimp_procedure_run (gimp_pdb_lookup_procedure (gimp_get_pdb (), "file-psd-load"), "run-mode", mode,
                             "file", file, NULL);
}

static gboolean
has_styles (const LqPsd *psd)
{
  for (guint i = 0; i < psd->layers->len; i++)
    if (lq_psd_layer (psd, i)->needs_style)
      return TRUE;
  return FALSE;
}

static gboolean
copy_without_profile (GFile *file, const LqPsdResource *profile, GFile *copy, GError **error)
{
  g_autoptr (GFileIOStream) stream = NULL;

  return g_file_copy (file, copy, G_FILE_COPY_OVERWRITE | G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL,
                      error)
         && (stream = g_file_open_readwrite (copy, NULL, error))
         && g_seekable_seek (G_SEEKABLE (stream), (goffset) profile->data.at + ICC_SIGNATURE_AT, G_SEEK_SET,
                             NULL, error)
         && g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)), "none", 4, NULL,
                                       NULL, error)
         && g_io_stream_close (G_IO_STREAM (stream), NULL, error);
}

static GimpImage *
load_quietly (GFile *file, GError **error)
{
  GimpValueArray *result = run_loader (GIMP_RUN_NONINTERACTIVE, file);
  GimpImage *image = lq_succeeded (result) ? g_value_get_object (gimp_value_array_index (result, 1)) : NULL;

  gimp_value_array_unref (result);
  if (!image)
    g_set_error_literal (error, LQ_ERROR, LQ_ERROR_INVALID, gimp_pdb_get_last_error (gimp_get_pdb ()));
  return image;
}

/* After a change of profile, GIMP 3.0 goes on drawing groups in sRGB, but not those of a duplicate. The
 * loader's stand-in filters go first: a duplicate's filters point to the original image, and crash GIMP once
 * it is gone. */
static GimpImage *
replace_with_duplicate (GimpImage *image)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);

  for (GimpLayer **layer = layers; *layer; layer++)
    lq_layer_delete_filters (*layer, FALSE);

  GimpImage *duplicate = gimp_image_duplicate (image);

  gimp_image_delete (image);
  return duplicate;
}

/* GIMP's loader can take a document's numbers for sRGB and convert them to its profile, which changes every
 * color. So it gets a copy with no profile, and the profile is assigned afterwards. */
static GimpImage *
load_pixels (const LqPsd *psd, GFile *file, GError **error)
{
  if ((psd->mode != LQ_IMAGE_RGB && psd->mode != LQ_IMAGE_GRAY) || psd->depth > 16 || !lq_psd_space (psd))
    return load_quietly (file, error);

  const LqPsdResource *icc = lq_psd_resource (psd, LQ_PSD_PROFILE);
  g_autoptr (GimpColorProfile) profile = gimp_color_profile_new_from_icc_profile (
      (const guint8 *) g_bytes_get_data (psd->file, NULL) + icc->data.at, icc->data.end - icc->data.at, NULL);
  g_autoptr (GFile) copy = gimp_temp_file ("psd");
  GimpImage *image = copy_without_profile (file, icc, copy, error) ? load_quietly (copy, error) : NULL;

  g_file_delete (copy, NULL, NULL);
  if (!image || !profile)
    return image;
  gimp_image_undo_disable (image);
  gimp_image_set_color_profile (image, profile);
  return lq_is_gimp_3_0 () ? replace_with_duplicate (image) : image;
}

/* NULL without an error if the document has nothing for us. */
static GimpImage *
open_with_styles (GFile *file, GString *notes, GError **error)
{
  g_autoptr (LqPsd) psd = lq_psd_map (file, error);
  GimpImage *image = psd && lq_psd_read_styles (psd, notes, error) && has_styles (psd)
                         ? load_pixels (psd, file, error)
                         : NULL;

  if (!image)
    return NULL;
  gimp_image_undo_disable (image);
  if (!lq_psd_restore (psd, image, error))
    {
      gimp_image_delete (image);
      return NULL;
    }
  gimp_image_clean_all (image);
  gimp_image_undo_enable (image);
  return image;
}

GimpValueArray *
lq_psd_open (GimpProcedure *procedure, GimpRunMode mode, GFile *file, GimpMetadata *metadata,
             GimpMetadataLoadFlags *flags, GimpProcedureConfig *config, gpointer unused)
{
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  GimpValueArray *result = NULL;

  *flags = GIMP_METADATA_LOAD_NONE; /* GIMP's loader has seen to that */
  gimp_plug_in_set_pdb_error_handler (gimp_get_plug_in (), GIMP_PDB_ERROR_HANDLER_PLUGIN);
  babl_init ();

  GimpImage *image = open_with_styles (file, notes, &error);

  if (image)
    {
      result = gimp_procedure_new_return_values (procedure, GIMP_PDB_SUCCESS, NULL);
      g_value_set_object (gimp_value_array_index (result, 1), image);
    }
  else
    {
      result = run_loader (mode, file);
      g_string_truncate (notes, 0);
      if (error && lq_succeeded (result))
        g_string_printf (notes, _ ("Opened without its layer styles: %s"), error->message);
    }
  lq_show_notes (file, notes);
  return result;
}

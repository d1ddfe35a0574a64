/* The note is the ZIP archive's comment, which other readers pass over: a 0 or a 1 for each layer, in the
 * order of drawing, and then MARK. An archive ends with the comment's length in two bytes, and the comment.
 */
#include "export/openraster.h"

#include <string.h>

#include "export/export.h"
#include "layers/tree.h"
#include "style/messages.h"

#define LOAD "file-lacquer-openraster-load"
#define THUMBNAIL LOAD "-thumb"
#define MARK " (Lacquer: the layers that mix gamma-encoded values)"

gboolean
lq_openraster_add_note (GimpImage *image, GFile *file, GError **error)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);
  g_autoptr (GString) note = g_string_new (NULL);

  for (GimpLayer **layer = layers; *layer; layer++)
    g_string_append_c (note, lq_is_gamma_space (gimp_layer_get_composite_space (*layer)) ? '1' : '0');
  g_string_append (note, MARK);
  if (note->len > G_MAXUINT16)
    return TRUE;

  guint16 length = GUINT16_TO_LE (note->len);
  g_autoptr (GFileIOStream) stream = g_file_open_readwrite (file, NULL, error);

  g_string_prepend_len (note, (const char *) &length, sizeof length);
  return stream && g_seekable_seek (G_SEEKABLE (stream), -(goffset) sizeof length, G_SEEK_END, NULL, error)
         && g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)), note->str,
                                       note->len, NULL, NULL, error)
         && g_io_stream_close (G_IO_STREAM (stream), NULL, error);
}

static void
follow_note (GimpImage *image, GFile *file)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);
  gsize count = gimp_core_object_array_get_length ((GObject **) layers), length = count + strlen (MARK);
  g_autoptr (GMappedFile) mapped = g_mapped_file_new (g_file_peek_path (file), FALSE, NULL);

  if (!mapped || g_mapped_file_get_length (mapped) < length + 2)
    return;

  const guint8 *note =
      (const guint8 *) g_mapped_file_get_contents (mapped) + g_mapped_file_get_length (mapped) - length;

  if (note[-2] + 256U * note[-1] != length || memcmp (note + count, MARK, strlen (MARK)) != 0)
    return;
  gimp_image_undo_disable (image);
  for (gsize i = 0; i < count; i++)
    if (note[i] == '1')
      gimp_layer_set_composite_space (layers[i], lq_gamma_space (layers[i]));
  gimp_image_undo_enable (image);
  gimp_image_clean_all (image);
}

static GimpValueArray *
load (GimpProcedure *procedure, GimpRunMode mode, GFile *file, GimpMetadata *metadata,
      GimpMetadataLoadFlags *flags, GimpProcedureConfig *config, gpointer unused)
{
  GimpProcedure *loader = lq_find_native ("file-openraster-load");

  *flags = GIMP_METADATA_LOAD_NONE;
  if (!loader)
    return gimp_procedure_new_return_values (
        procedure, GIMP_PDB_EXECUTION_ERROR,
        g_error_new_literal (LQ_ERROR, LQ_ERROR_NOT_FOUND, _ ("this GIMP cannot open that format")));

  GimpValueArray *result = gimp_procedure_run (loader, "run-mode", mode, "file", file, NULL);

  if (GIMP_VALUES_GET_ENUM (result, 0) == GIMP_PDB_SUCCESS)
    follow_note (GIMP_VALUES_GET_IMAGE (result, 1), file);
  return result;
}

GList *
lq_openraster_procedure_names (void)
{
  return g_list_append (g_list_append (NULL, g_strdup (THUMBNAIL)), g_strdup (LOAD));
}

GimpProcedure *
lq_openraster_create_procedure (GimpPlugIn *plug_in, const char *name)
{
  if (g_str_equal (name, THUMBNAIL))
    return lq_thumbnail_procedure_new (plug_in, name, "file-openraster-load-thumb");
  if (!g_str_equal (name, LOAD))
    return NULL;

  GimpProcedure *procedure =
      gimp_load_procedure_new (plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN, load, NULL, NULL);

  gimp_procedure_set_documentation (procedure, _ ("Open an OpenRaster file as it was exported"), NULL, name);
  gimp_file_procedure_set_extensions (GIMP_FILE_PROCEDURE (procedure), "ora");
  gimp_file_procedure_set_mime_types (GIMP_FILE_PROCEDURE (procedure), "image/openraster");
  gimp_file_procedure_set_priority (GIMP_FILE_PROCEDURE (procedure), -1);
  gimp_load_procedure_set_thumbnail_loader (GIMP_LOAD_PROCEDURE (procedure), THUMBNAIL);
  return procedure;
}

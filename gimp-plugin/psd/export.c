/* GIMP's exporter writes a copy of the image with no styles, and that file is then copied with them. */
#include "export/export.h"
#include "export/baked.h"
#include "layers/lightness.h"
#include "layers/scratch.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "psd/files.h"
#include "psd/unstyle.h"
#include "style/profile.h"

typedef struct
{
  GimpImage *copy;
  GHashTable *records;       /* from lq_psd_unstyle */
  GHashTable *shown;         /* the layers that were hidden only for the export */
  GimpColorProfile *profile; /* the one that was taken off the copy, or NULL */
  GString *notes;
} Export;

static void
clear_export (Export *export)
{
  lq_scratch_delete (export->copy);
  g_hash_table_unref (export->records);
  g_hash_table_unref (export->shown);
  g_clear_object (&export->profile);
  g_string_free (export->notes, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Export, clear_export)

static gboolean
has_styles (GimpImage *image)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);

  for (GimpLayer **layer = layers; *layer; layer++)
    if (lq_layer_style_filter (*layer))
      return TRUE;
  return lq_image_has_effects (image);
}

/* GIMP's exporter makes the composite of what shows. So only `canvas` does, on top of all. */
static void
show_only (Export *export, GimpLayer *canvas)
{
  g_autofree GimpLayer **layers = gimp_image_get_layers (export->copy),
                       **selected = gimp_image_get_selected_layers (export->copy);

  for (GimpLayer **layer = layers; *layer; layer++)
    if (gimp_item_get_visible (GIMP_ITEM (*layer)))
      {
        g_hash_table_add (export->shown, *layer);
        lq_layer_set_visible (*layer, FALSE);
      }
  gimp_image_insert_layer (export->copy, canvas, NULL, 0);
  /* With a channel selected there is no layer, and the file would name `canvas`. */
  gimp_image_set_selected_layers (export->copy,
                                  (const GimpLayer *[]) { *selected ? *selected : *layers, NULL });
}

/* GIMP's exporter can write sRGB numbers under another profile, so it gets the numbers as sRGB. */
static GimpColorProfile *
take_profile (GimpImage *image)
{
  g_autoptr (GimpColorProfile) profile = gimp_image_get_color_profile (image);
  gsize size = 0;
  const guint8 *icc = profile ? gimp_color_profile_get_icc_profile (profile, &size) : NULL;

  if (!lq_space_from_icc (icc, size) || gimp_color_profile_is_linear (profile))
    return NULL;

  g_autoptr (GimpColorProfile) plain = gimp_color_profile_is_gray (profile)
                                           ? gimp_color_profile_new_d65_gray_srgb_trc ()
                                           : gimp_color_profile_new_rgb_srgb ();

  gimp_image_set_color_profile (image, plain);
  return g_steal_pointer (&profile);
}

static Export
prepare (GimpImage *image)
{
  Export export = { lq_scratch_copy (image), .shown = g_hash_table_new (NULL, NULL),
                    .notes = g_string_new (NULL) };
  GimpLayer *canvas = gimp_layer_new_from_visible (image, export.copy, "Composite");
  GimpLayer *floating = gimp_image_get_floating_sel (export.copy);

  if (floating)
    gimp_floating_sel_anchor (floating);
  gimp_selection_none (export.copy);
  lq_image_mix_as_swatch (export.copy);
  export.records = lq_psd_unstyle (export.copy, export.notes);
  show_only (&export, canvas);
  export.profile = take_profile (export.copy);
  return export;
}

/* Drops the composite's layer, and gives the others their styles and their visibility. */
static gboolean
fill_in (const Export *export, LqPsd *psd, GError **error)
{
  g_autofree GimpLayer **layers = lq_image_layers (export->copy);
  GimpLayer **layer = layers;

  if (psd->mode == LQ_IMAGE_INDEXED) /* it has no layers */
    return TRUE;
  for (guint i = 0; i < psd->layers->len && *layer; i++)
    {
      LqPsdLayer *record = lq_psd_layer (psd, i);
      const LqPsdLayer *taken = g_hash_table_lookup (export->records, *layer);

      if (record->kind == LQ_PSD_GROUP_BOTTOM)
        continue;
      if (g_hash_table_contains (export->shown, *layer++))
        record->flags &= ~LQ_PSD_HIDDEN;
      if (taken)
        {
          record->style = lq_style_copy (taken->style);
          record->pattern_x = taken->pattern_x;
          record->pattern_y = taken->pattern_y;
          record->hides_effects = taken->hides_effects;
          record->mask_cuts_effects = taken->mask_cuts_effects;
        }
    }
  if (*layer)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("GIMP found other layers than the file lists"));
  g_array_set_size (psd->layers, psd->layers->len - 1);
  return TRUE;
}

/* The earlier file stays until the new one is whole. */
static gboolean
write_file (const Export *export, LqPsd *psd, GFile *file, GError **error)
{
  gsize size = 0;
  const guint8 *data = export->profile ? gimp_color_profile_get_icc_profile (export->profile, &size) : NULL;
  g_autoptr (GBytes) icc = data ? g_bytes_new_static (data, size) : NULL;
  gboolean is_new = !g_file_query_exists (file, NULL);
  g_autoptr (GOutputStream) stream =
      G_OUTPUT_STREAM (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error));
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  if (!stream)
    return FALSE;
  if (lq_psd_write (psd, icc, stream, export->notes, error))
    return g_output_stream_close (stream, NULL, error);
  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);
  if (is_new)
    g_file_delete (file, NULL, NULL);
  return FALSE;
}

GimpValueArray *
lq_psd_export (GimpProcedure *procedure, GimpRunMode mode, GimpImage *image, GFile *file,
               GimpExportOptions *options, GimpMetadata *metadata, GimpProcedureConfig *config,
               gpointer extension)
{
  g_autofree char *native = lq_export_native_name (extension);

  if (!has_styles (image))
    return lq_export_delegate (procedure, native, mode, image, image, file);
  babl_init ();

  g_auto (Export) export = prepare (image);
  g_autoptr (GFile) plain = gimp_temp_file (extension);
  GimpValueArray *result = lq_export_delegate (procedure, native, mode, image, export.copy, plain);
  GError *error = NULL;
  LqPsd *psd = lq_succeeded (result) ? lq_psd_map (plain, &error) : NULL;

  /* The user chose CMYK, which has to be converted from the true profile. */
  if (psd && psd->mode == LQ_IMAGE_CMYK && export.profile)
    {
      g_clear_pointer (&psd, lq_psd_free);
      gimp_value_array_unref (result);
      gimp_image_set_color_profile (export.copy, export.profile);
      g_clear_object (&export.profile);
      result = lq_export_delegate (procedure, native, GIMP_RUN_WITH_LAST_VALS, image, export.copy, plain);
      psd = lq_succeeded (result) ? lq_psd_map (plain, &error) : NULL;
    }
  if (psd && fill_in (&export, psd, &error) && write_file (&export, psd, file, &error))
    lq_show_notes (file, export.notes);
  g_clear_pointer (&psd, lq_psd_free);
  g_file_delete (plain, NULL, NULL);
  if (!error)
    return result;
  gimp_value_array_unref (result);
  return gimp_procedure_new_return_values (procedure, GIMP_PDB_EXECUTION_ERROR, error);
}

/* An .asl file is a block of patterns, then for each style a descriptor with its name and one with its
 * settings. */
#include <string.h>

#include "photoshop/asl.h"
#include "photoshop/effects.h"

gboolean
lq_is_asl (GBytes *file)
{
  return lq_bytes_match (file, 2, LQ_ASL_SIGNATURE);
}

static gboolean
hides_by_brightness (const LqItem *options)
{
  static const char *const black_keys[] = { "SrcB", "Srcl", "DstB", "Dstl" };
  static const char *const white_keys[] = { "SrcW", "Srcm", "DstW", "Dstt" };

  for (const LqItem *range = lq_item_first (options, "Blnd"); range; range = range->next)
    for (gsize i = 0; i < G_N_ELEMENTS (black_keys); i++)
      if (lq_item_number (range, black_keys[i], 0) != 0 || lq_item_number (range, white_keys[i], 255) != 255)
        return TRUE;
  return FALSE;
}

/* Most blending options belong to the layer, which an operation cannot change. */
static void
read_options (LqImport *import, const LqItem *options, LqStyle *style)
{
  static const struct
  {
    const char *key;
    double neutral;
  } switches[] = { { "blendClipped", 1 },
                   { "transparencyShapesLayer", 1 },
                   { "layerMaskAsGlobalMask", 0 },
                   { "vectorMaskAsGlobalMask", 0 } };
  static const char *const neutral_codes[] = { "", "Nrml", "normal", "passThrough", "None", "none", NULL };
  const char *mode = lq_item_text (options, "Md  "), *knockout = lq_item_text (options, "knockout");

  import->notes.subject = &lq_style_schema;
  lq_import_fields (import, options, lq_option_fields, &style->options->settings);
  if (!g_strv_contains (neutral_codes, mode))
    lq_note (&import->notes, _ ("Blend mode"), NULL);
  if (lq_item_number (options, "Opct", 100) != 100)
    lq_note (&import->notes, _ ("Opacity"), NULL);
  if (hides_by_brightness (options))
    lq_note (&import->notes, _ ("Blend If"), NULL);
  if (!g_strv_contains (neutral_codes, knockout))
    lq_item_find (options, "knockout")->seen = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    if (lq_item_number (options, switches[i].key, switches[i].neutral) != switches[i].neutral)
      lq_item_find (options, switches[i].key)->seen = FALSE;
  lq_import_note_unseen (import, options);
  import->notes.subject = NULL;
}

static void
read_style (LqImport *import)
{
  g_autoptr (LqItem) identity = lq_descriptor_read (&import->reader);
  LqStyle *style = lq_import_begin_style (import, lq_item_name (identity));
  g_autoptr (LqItem) settings = style ? lq_descriptor_read (&import->reader) : NULL;

  if (!style)
    return;
  lq_effects_read (import, lq_item_find (settings, "Lefx"), NULL, style);
  read_options (import, lq_item_find (settings, "blendOptions"), style);
  lq_item_find (settings, "documentMode");
  lq_import_note_unseen (import, settings);
  lq_import_end_style (import, style);
}

GPtrArray *
lq_asl_read (GBytes *file, const char *name, GString *notes, GError **error)
{
  LqImport import = lq_import_start (file, name, notes);
  LqReader *reader = &import.reader;

  lq_import_check_version (&import, LQ_ASL_VERSION);
  lq_read_bytes (reader, strlen (LQ_ASL_SIGNATURE));
  lq_import_check_version (&import, LQ_ASL_PATTERNS_VERSION);

  gsize file_end = lq_reader_enter (reader);

  lq_import_scan_patterns (&import);
  lq_reader_leave (reader, file_end);

  guint32 count = lq_read_u32 (reader);

  /* Every style is walked even if one is wanted, so that a cut file is always refused. */
  for (lq_import_limit_count (&import, count); count > 0 && !reader->error; count--)
    {
      lq_reader_enter (reader);
      read_style (&import);
      lq_reader_leave (reader, file_end);
    }
  return lq_import_finish (&import, error);
}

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

static void
read_blend_if (LqImport *import, const LqItem *entry, LqOptions *options)
{
  const LqItem *step = lq_item_first (entry, "Chnl");
  const char *name = step && step->text ? step->text : "";
  LqBlendIf range;

  for (int i = 0; i < LQ_BLEND_IF_LEVELS; i++)
    {
      double level = lq_item_number (entry, lq_blend_if_keys[i], lq_blend_always.levels[i]);

      range.levels[i] = (int) CLAMP (level, 0, 255);
    }
  for (int channel = 0; channel < LQ_BLEND_IF_CHANNELS; channel++)
    if (strcmp (name, lq_blend_if_channels[channel][0]) == 0
        || strcmp (name, lq_blend_if_channels[channel][1]) == 0)
      {
        lq_blend_if_set (options, channel, &range);
        return;
      }
  if (memcmp (&range, &lq_blend_always, sizeof range) != 0)
    lq_note (&import->notes, _ ("Blend If"), name);
}

/* The other blending options belong to the layer, which an operation cannot change. */
static void
read_options (LqImport *import, const LqItem *options, LqStyle *style)
{
  static const struct
  {
    const char *key;
    double neutral;
  } switches[] = { { "blendClipped", 1 }, { "layerMaskAsGlobalMask", 0 }, { "vectorMaskAsGlobalMask", 0 } };
  static const char *const neutral_codes[] = { "", "None", "none", NULL };
  const char *knockout = lq_item_text (options, "knockout");

  import->notes.subject = &lq_style_schema;
  lq_import_fields (import, options, lq_option_fields, &style->options->settings);
  if (lq_item_number (options, "Opct", 100) != 100)
    lq_note (&import->notes, _ ("Opacity"), NULL);
  for (const LqItem *entry = lq_item_first (options, "Blnd"); entry; entry = entry->next)
    read_blend_if (import, entry, style->options);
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
  if (!lq_effects_read (import, lq_item_find (settings, "Lefx"), NULL, style))
    lq_effects_switch_off (style);
  read_options (import, lq_item_find (settings, "blendOptions"), style);
  lq_item_find (settings, "documentMode");
  lq_import_note_unseen (import, settings);
  lq_import_end_style (import, style->options->name);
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

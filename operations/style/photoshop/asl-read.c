/* An .asl file is a block of patterns, then for each style a descriptor with its name and one with its
 * settings. */
#include <string.h>

#include "style/photoshop/asl.h"
#include "style/photoshop/import.h"

gboolean
lq_is_asl (GBytes *file)
{
  return lq_bytes_match (file, 2, LQ_ASL_SIGNATURE);
}

static void
read_effect (LqImport *import, const LqItem *object, const LqMapping *mapping, gboolean shown, LqStyle *style)
{
  LqSettings *effect = NULL;

  /* Photoshop also saves the dialog's values for effects that were never added. */
  if (lq_item_number (object, "present", 1) == 0 || import->reader.error)
    return;
  if (object->type != LQ_ITEM_OBJECT)
    lq_reader_corrupt (&import->reader);

  effect = lq_style_add (style, mapping->effect);
  import->notes.subject = effect->schema;
  import->notes.muted = !shown || lq_item_number (object, "enab", 1) == 0;
  /* A glow has no switch between color and gradient: it has the one or the other. */
  if (g_str_has_suffix (mapping->effect, "glow") && lq_item_find (object, "Grad"))
    lq_set_text (effect, "fill", "gradient", NULL);
  /* Photoshop draws a glow that states no range at 100%, not at its dialog's 50%. */
  if (g_str_has_suffix (mapping->effect, "glow"))
    lq_set_number (effect, "range", 1, NULL);
  lq_import_fields (import, object, mapping->fields, effect);
  if (!shown)
    lq_set_number (effect, "enabled", FALSE, NULL);
  lq_item_find (object, "showInDialog");
  lq_import_note_unseen (import, object);
  import->notes.subject = NULL;
  import->notes.muted = FALSE;
  if (!import->reader.error)
    lq_style_check_limits (style, &import->reader.error);
}

static void
read_effects (LqImport *import, const LqItem *effects, LqStyle *style)
{
  gboolean shown = lq_item_number (effects, "masterFXSwitch", 1) != 0;

  for (const LqMapping *mapping = lq_mappings; mapping->effect; mapping++)
    {
      const LqItem *single = lq_item_find (effects, mapping->key);
      LqItem *listed = mapping->multi_key ? lq_item_first (effects, mapping->multi_key) : NULL;
      g_autoptr (GSList) bottom_up = NULL;

      if (single && !listed)
        read_effect (import, single, mapping, shown, style);
      for (; listed; listed = listed->next)
        bottom_up = g_slist_prepend (bottom_up, listed);
      for (const GSList *link = bottom_up; link; link = link->next)
        read_effect (import, link->data, mapping, shown, style);
    }
  /* The master scale is the document's resolution over 72 ppi. The lengths already include it. */
  lq_item_find (effects, "Scl ");
  lq_item_find (effects, "numModifyingFX");
}

/* The global light belongs to the document, so a library has only the angles that each effect last had. The
 * topmost that is switched on speaks for all. */
static void
read_global_light (const LqItem *effects, LqStyle *style)
{
  for (int enabled = 0; enabled <= 1; enabled++)
    for (guint i = 0; i < style->effects->len; i++)
      {
        const LqSettings *effect = style->effects->pdata[i];

        if (!lq_schema_find (effect->schema, "global-light") || !lq_int (effect, "global-light")
            || lq_int (effect, "enabled") != enabled)
          continue;
        lq_set_number (style->options, "light-angle", lq_number (effect, "angle"), NULL);
        if (lq_schema_find (effect->schema, "altitude"))
          lq_set_number (style->options, "light-altitude", lq_number (effect, "altitude"), NULL);
      }
  lq_set_number (style->options, "light-angle",
                 lq_item_number (effects, "gagl", lq_number (style->options, "light-angle")), NULL);
  lq_set_number (style->options, "light-altitude",
                 lq_item_number (effects, "globalAltitude", lq_number (style->options, "light-altitude")),
                 NULL);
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
  lq_import_fields (import, options, lq_option_fields, style->options);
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
  const LqItem *effects = lq_item_find (settings, "Lefx");

  if (!style)
    return;
  read_effects (import, effects, style);
  read_global_light (effects, style);
  read_options (import, lq_item_find (settings, "blendOptions"), style);
  lq_item_find (settings, "documentMode");
  lq_import_note_unseen (import, effects);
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

  while (reader->at < reader->end && !reader->error)
    lq_import_scan_pattern (&import);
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

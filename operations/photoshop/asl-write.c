#include "photoshop/asl.h"
#include "photoshop/effects.h"

static void
write_blend_if (const LqOptions *options, LqItem *list)
{
  for (int channel = 0; channel < LQ_BLEND_IF_CHANNELS; channel++)
    {
      LqItem *entry = lq_item_add_object (list, "", "Blnd");
      LqItem *step =
          lq_item_add (lq_item_add (entry, "Chnl", LQ_ITEM_REFERENCE, ""), "", LQ_ITEM_NAMED_STEP, "Chnl");
      LqBlendIf range;

      step->text = g_strdup (lq_blend_if_channels[channel][0]);
      lq_blend_if_get (options, channel, &range);
      for (int i = 0; i < LQ_BLEND_IF_LEVELS; i++)
        lq_item_add_number (entry, lq_blend_if_keys[i], LQ_ITEM_INTEGER, range.levels[i]);
    }
}

static void
write_options (LqExport *export, const LqOptions *options, LqItem *settings)
{
  gboolean needed = lq_blend_if_hides (options);
  LqItem *object = NULL;

  /* A style that has blending options resets the layer's own when it is applied. */
  for (const LqMappedParam *field = lq_option_fields; field->key; field++)
    needed |=
        !lq_settings_is_default (&options->settings, lq_schema_find_offset (&lq_style_schema, field->offset));
  if (!needed)
    return;
  object = lq_item_add_object (settings, "blendOptions", "blendOptions");
  lq_export_fields (export, &options->settings, lq_option_fields, object);
  if (lq_blend_if_hides (options))
    write_blend_if (options, lq_item_add (object, "Blnd", LQ_ITEM_LIST, ""));
}

static void
write_style (LqExport *export, const LqStyle *style, GString *file, GString *notes)
{
  const char *name = style->options->name;
  g_autoptr (LqItem) identity = lq_item_add_object (NULL, "", "null");
  g_autoptr (LqItem) settings = lq_item_add_object (NULL, "", "Styl");
  g_autoptr (GString) body = g_string_new (NULL);
  g_autofree char *id = NULL;
  gsize start = lq_write_block_start (file);

  lq_item_add_object (settings, "documentMode", "documentMode");
  lq_effects_write (export, style, lq_item_add_object (settings, "Lefx", "Lefx"));
  write_options (export, style->options, settings);
  lq_notes_flush (&export->notes, name, _ ("Photoshop cannot express"), notes);

  lq_descriptor_write (body, settings);

  gssize body_size = (gssize) body->len;

  g_string_append (body, name);
  id = lq_export_id (body->str, body->len);
  lq_item_add_text (identity, "Nm  ", name);
  lq_item_add_text (identity, "Idnt", id);
  lq_descriptor_write (file, identity);
  g_string_append_len (file, body->str, body_size);
  lq_write_padding (file, start);
  lq_write_block_end (file, start);
}

GBytes *
lq_asl_write (GPtrArray *styles, GString *notes)
{
  GString *file = g_string_new (NULL);
  g_autoptr (GString) records = g_string_new (NULL);
  g_auto (LqExport) export = lq_export_start (file);

  lq_write_integer (file, LQ_ASL_VERSION, 2);
  g_string_append (file, LQ_ASL_SIGNATURE);
  lq_write_integer (file, LQ_ASL_PATTERNS_VERSION, 2);

  gsize patterns_start = lq_write_block_start (file);

  for (guint i = 0; i < styles->len; i++)
    write_style (&export, styles->pdata[i], records, notes);
  lq_write_block_end (file, patterns_start);
  lq_write_u32 (file, styles->len);
  g_string_append_len (file, records->str, (gssize) records->len);
  return g_string_free_to_bytes (file);
}

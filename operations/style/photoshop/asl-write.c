#include <string.h>

#include "style/photoshop/asl.h"
#include "style/photoshop/export.h"

static gboolean
is_mapped (const LqAslField *fields, const char *name)
{
  for (const LqAslField *field = fields; field->key; field++)
    if (strcmp (field->param, name) == 0 || g_strcmp0 (field->param_y, name) == 0)
      return TRUE;
  /* These two are stored within "Grad", and by its presence. */
  return strcmp (name, "smoothness") == 0 || strcmp (name, "fill") == 0;
}

static void
write_effect (LqExport *export, const LqSettings *effect, const LqMapping *mapping, LqItem *object)
{
  lq_export_fields (export, effect, mapping->fields, object);
  lq_item_add_number (object, "present", LQ_ITEM_FLAG, TRUE);
  lq_item_add_number (object, "showInDialog", LQ_ITEM_FLAG, TRUE);
  for (int i = 0; i < effect->schema->n_params; i++)
    {
      const LqParam *param = &effect->schema->params[i];

      if (!is_mapped (mapping->fields, param->name) && !lq_settings_is_default (effect, param)
          && lq_settings_uses (effect, param))
        lq_note_param (&export->notes, param, NULL);
    }
}

static void
set_subject (LqExport *export, const LqSettings *effect)
{
  export->notes.subject = effect->schema;
  export->notes.muted = !lq_int (effect, "enabled");
}

/* The effects of one kind, the top one first. If Photoshop has no room for all, those that are off go first.
 */
static GPtrArray *
choose_effects (LqExport *export, const LqStyle *style, const LqMapping *mapping)
{
  guint room = mapping->multi_key ? LQ_PHOTOSHOP_MAX_REPEATS : 1;
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = style->effects->len; i-- > 0;)
    if (strcmp (((const LqSettings *) style->effects->pdata[i])->schema->name, mapping->effect) == 0)
      g_ptr_array_add (chosen, style->effects->pdata[i]);
  for (guint i = chosen->len; i-- > 0 && chosen->len > room;)
    if (!lq_int (chosen->pdata[i], "enabled"))
      g_ptr_array_remove_index (chosen, i);
  if (chosen->len > room)
    {
      set_subject (export, chosen->pdata[room]);
      lq_note (&export->notes, NULL, _ ("too many of this effect"));
      g_ptr_array_set_size (chosen, (int) room);
    }
  return chosen;
}

static void
write_effects (LqExport *export, const LqStyle *style, LqItem *effects)
{
  lq_item_add_unit (effects, "Scl ", "#Prc", 100);
  lq_item_add_number (effects, "masterFXSwitch", LQ_ITEM_FLAG, TRUE);
  for (guint i = 0; i < style->effects->len; i++)
    {
      set_subject (export, style->effects->pdata[i]);
      if (export->notes.subject->tier == LQ_TIER_REPAINT)
        lq_note (&export->notes, NULL, NULL);
    }
  for (const LqMapping *mapping = lq_mappings; mapping->effect; mapping++)
    {
      g_autoptr (GPtrArray) chosen = choose_effects (export, style, mapping);
      LqItem *parent =
          chosen->len > 1 ? lq_item_add (effects, mapping->multi_key, LQ_ITEM_LIST, "") : effects;

      for (guint i = 0; i < chosen->len; i++)
        {
          set_subject (export, chosen->pdata[i]);
          write_effect (export, chosen->pdata[i], mapping,
                        lq_item_add_object (parent, mapping->key, mapping->key));
        }
    }
}

static void
write_options (LqExport *export, const LqSettings *options, LqItem *settings)
{
  gboolean needed = FALSE;

  export->notes.subject = options->schema;
  export->notes.muted = FALSE;
  if (!lq_is (options, "edges", "photoshop"))
    lq_note_param (&export->notes, lq_schema_find (options->schema, "edges"), _ ("Exact"));
  /* A style that has blending options resets the layer's own when it is applied. */
  for (const LqAslField *field = lq_option_fields; field->key; field++)
    needed |= !lq_settings_is_default (options, lq_schema_find (options->schema, field->param));
  if (needed)
    lq_export_fields (export, options, lq_option_fields,
                      lq_item_add_object (settings, "blendOptions", "blendOptions"));
}

static void
write_style (LqExport *export, const LqStyle *original, GString *file, GString *notes)
{
  const char *name = lq_text (original->options, "name");
  g_autoptr (LqStyle) style = lq_style_copy (original);
  g_autoptr (LqItem) identity = lq_item_add_object (NULL, "", "null");
  g_autoptr (LqItem) settings = lq_item_add_object (NULL, "", "Styl");
  g_autoptr (GString) body = g_string_new (NULL);
  g_autofree char *id = NULL;
  gsize start = lq_write_block_start (file);

  lq_style_apply_global_light (style);
  lq_item_add_object (settings, "documentMode", "documentMode");
  write_effects (export, style, lq_item_add_object (settings, "Lefx", "Lefx"));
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
  g_autoptr (GHashTable) written_ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) id_of_text = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  LqExport export = { .patterns = file, .written_ids = written_ids, .id_of_text = id_of_text };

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

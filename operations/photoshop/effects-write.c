#include "photoshop/effects.h"

static gboolean
is_mapped (const LqMappedParam *fields, const LqParam *param)
{
  for (const LqMappedParam *field = fields; field->key; field++)
    if (field->offset == param->offset || field->offset_y == param->offset)
      return TRUE;
  return FALSE;
}

/* Each of these is stored in another place, or only changes the picture as another seed would. */
static gboolean
needs_no_key (const LqSettings *settings, const LqParam *param)
{
  const LqOptions *options = (const LqOptions *) settings;

  if (settings->schema != &lq_style_schema)
    return param->role == LQ_ROLE_SMOOTHNESS || param->type == LQ_PARAM_SEED;
  return param->hidden || param->role == LQ_ROLE_LIGHT_ANGLE || param->role == LQ_ROLE_LIGHT_ALTITUDE
         || lq_blend_if_owns (param) || param == LQ_PARAM_OF (options, name)
         || param == LQ_PARAM_OF (options, edges) || param == LQ_PARAM_OF (options, type)
         || param == LQ_PARAM_OF (options, type_gamma);
}

static void
note_unmapped (LqExport *export, const LqSettings *settings, const LqMappedParam *fields)
{
  export->notes.subject = settings->schema;
  export->notes.muted = settings->schema != &lq_style_schema && !settings->enabled;
  for (int i = 0; i < settings->schema->n_params; i++)
    {
      const LqParam *param = &settings->schema->params[i];

      if (!lq_settings_is_default (settings, param) && !is_mapped (fields, param)
          && !needs_no_key (settings, param) && lq_settings_uses (settings, param))
        lq_note_param (&export->notes, param, NULL);
    }
}

static void
write_effect (LqExport *export, const LqSettings *effect, const LqMapping *mapping, LqItem *object)
{
  note_unmapped (export, effect, mapping->fields);
  lq_export_fields (export, effect, mapping->fields, object);
  lq_item_add_number (object, "present", LQ_ITEM_FLAG, TRUE);
  lq_item_add_number (object, "showInDialog", LQ_ITEM_FLAG, TRUE);
}

/* An effect that is switched off is named too: the artist may have meant to switch it on again. */
static void
note_dropped (LqExport *export, const LqSettings *effect, const char *reason)
{
  export->notes.subject = effect->schema;
  export->notes.muted = FALSE;
  lq_note (&export->notes, NULL, reason);
}

/* The effects of one kind, the top one first. If Photoshop has no room for all, those that are off go first.
 */
static GPtrArray *
choose_effects (LqExport *export, const LqStyle *style, const LqMapping *mapping)
{
  guint room = mapping->multi_key ? LQ_PHOTOSHOP_MAX_REPEATS : 1;
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = style->effects->len; i-- > 0;)
    if (((const LqSettings *) style->effects->pdata[i])->schema == mapping->schema)
      g_ptr_array_add (chosen, style->effects->pdata[i]);
  if (chosen->len > room)
    note_dropped (export, chosen->pdata[0], _ ("too many of this effect"));
  for (guint i = chosen->len; i-- > 0 && chosen->len > room;)
    if (!((const LqSettings *) chosen->pdata[i])->enabled)
      g_ptr_array_remove_index (chosen, i);
  g_ptr_array_set_size (chosen, (int) MIN (chosen->len, room));
  return chosen;
}

void
lq_effects_write (LqExport *export, const LqStyle *original, LqItem *effects)
{
  g_autoptr (LqStyle) style = lq_style_copy (original);

  lq_style_apply_global_light (style);
  lq_item_add_unit (effects, "Scl ", "#Prc", 100);
  lq_item_add_number (effects, "masterFXSwitch", LQ_ITEM_FLAG, TRUE);
  for (guint i = 0; i < style->effects->len; i++)
    if (!((const LqSettings *) style->effects->pdata[i])->schema->in_photoshop)
      note_dropped (export, style->effects->pdata[i], NULL);
  for (const LqMapping *mapping = lq_mappings; mapping->schema; mapping++)
    {
      g_autoptr (GPtrArray) chosen = choose_effects (export, style, mapping);
      LqItem *parent =
          chosen->len > 1 ? lq_item_add (effects, mapping->multi_key, LQ_ITEM_LIST, "") : effects;

      for (guint i = 0; i < chosen->len; i++)
        write_effect (export, chosen->pdata[i], mapping,
                      lq_item_add_object (parent, mapping->key, mapping->key));
    }
  note_unmapped (export, &style->options->settings, lq_option_fields);
}

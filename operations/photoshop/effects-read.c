#include "photoshop/effects.h"

/* A linked pattern's phase then counts from the layer's corner, so that the style needs no origin. */
static void
move_patterns (const LqDocument *document, const LqMapping *mapping, LqSettings *effect)
{
  for (const LqMappedParam *field = mapping->fields; field->key; field++)
    if (field->link && lq_param_number (lq_schema_find_offset (effect->schema, field->link), effect) != 0)
      for (int is_y = 0; is_y <= 1; is_y++)
        {
          const LqParam *phase =
              lq_schema_find_offset (effect->schema, is_y ? field->offset_y : field->offset);

          lq_param_set_number (
              phase, effect,
              lq_param_number (phase, effect) + (is_y ? document->pattern_y : document->pattern_x), NULL);
        }
}

static void
read_effect (LqImport *import, const LqItem *object, const LqMapping *mapping, const LqDocument *document,
             gboolean shown, LqStyle *style)
{
  LqSettings *effect = NULL;

  /* Photoshop also saves the dialog's values for effects that were never added. */
  if (lq_item_number (object, "present", 1) == 0 || import->reader.error)
    return;
  if (object->type != LQ_ITEM_OBJECT)
    lq_reader_corrupt (&import->reader);

  effect = lq_style_append (style, mapping->schema);
  lq_style_reseed (style, effect);
  import->notes.subject = effect->schema;
  import->notes.muted = !shown || lq_item_number (object, "enab", 1) == 0;
  lq_import_fields (import, object, mapping->fields, effect);
  if (document)
    move_patterns (document, mapping, effect);
  lq_item_find (object, "showInDialog");
  lq_import_note_unseen (import, object);
  import->notes.subject = NULL;
  import->notes.muted = FALSE;
  if (!import->reader.error)
    lq_style_check_limits (style, &import->reader.error);
}

static void
set_light (LqOptions *options, double angle, double altitude)
{
  lq_param_set_number (LQ_PARAM_OF (options, light_angle), &options->settings, angle, NULL);
  lq_param_set_number (LQ_PARAM_OF (options, light_altitude), &options->settings, altitude, NULL);
}

static double
number_in_role (const LqSettings *effect, LqRole role, double fallback)
{
  const LqParam *param = lq_schema_find_role (effect->schema, role);

  return param ? lq_param_number (param, effect) : fallback;
}

/* A library has no global light, only the angles that each effect last had. The topmost that is switched on
 * speaks for all. */
static void
guess_global_light (const LqItem *effects, LqStyle *style)
{
  LqOptions *options = style->options;

  for (int enabled = 0; enabled <= 1; enabled++)
    for (guint i = 0; i < style->effects->len; i++)
      {
        const LqSettings *effect = style->effects->pdata[i];

        if (effect->enabled == enabled && number_in_role (effect, LQ_ROLE_GLOBAL_LIGHT, 0) != 0)
          set_light (options, number_in_role (effect, LQ_ROLE_LIGHT_ANGLE, 0),
                     number_in_role (effect, LQ_ROLE_LIGHT_ALTITUDE, options->light_altitude));
      }
  set_light (options, lq_item_number (effects, "gagl", options->light_angle),
             lq_item_number (effects, "globalAltitude", options->light_altitude));
}

gboolean
lq_effects_read (LqImport *import, const LqItem *effects, const LqDocument *document, LqStyle *style)
{
  gboolean shown = lq_item_number (effects, "masterFXSwitch", 1) != 0;

  for (const LqMapping *mapping = lq_mappings; mapping->schema; mapping++)
    {
      const LqItem *single = lq_item_find (effects, mapping->key);
      LqItem *listed = mapping->multi_key ? lq_item_first (effects, mapping->multi_key) : NULL;
      g_autoptr (GSList) bottom_up = NULL;

      if (single && !listed)
        read_effect (import, single, mapping, document, shown, style);
      for (; listed; listed = listed->next)
        bottom_up = g_slist_prepend (bottom_up, listed);
      for (const GSList *link = bottom_up; link; link = link->next)
        read_effect (import, link->data, mapping, document, shown, style);
    }
  guess_global_light (effects, style);
  if (document)
    set_light (style->options, document->light_angle, document->light_altitude);
  /* The master scale is the document's resolution over 72 ppi. The lengths already include it. */
  lq_item_find (effects, "Scl ");
  lq_item_find (effects, "numModifyingFX");
  lq_import_note_unseen (import, effects);
  return shown;
}

void
lq_effects_switch_off (LqStyle *style)
{
  for (guint i = 0; i < style->effects->len; i++)
    ((LqSettings *) style->effects->pdata[i])->enabled = FALSE;
}

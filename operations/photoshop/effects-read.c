#include "photoshop/effects.h"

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
read_effect_lists (LqImport *import, const LqItem *effects, LqStyle *style)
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

/* A library has no global light, only the angles that each effect last had. The
 * topmost that is switched on speaks for all. */
static void
guess_global_light (const LqItem *effects, LqStyle *style)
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

static void
place_in_document (const LqDocument *document, LqStyle *style)
{
  lq_set_number (style->options, "light-angle", document->light_angle, NULL);
  lq_set_number (style->options, "light-altitude", document->light_altitude, NULL);
  for (guint i = 0; i < style->effects->len; i++)
    {
      LqSettings *effect = style->effects->pdata[i];

      if (!lq_schema_find (effect->schema, "link") || !lq_int (effect, "link"))
        continue;
      lq_set_number (effect, "phase-x", lq_number (effect, "phase-x") + document->pattern_x, NULL);
      lq_set_number (effect, "phase-y", lq_number (effect, "phase-y") + document->pattern_y, NULL);
    }
}

void
lq_effects_read (LqImport *import, const LqItem *effects, const LqDocument *document, LqStyle *style)
{
  read_effect_lists (import, effects, style);
  guess_global_light (effects, style);
  if (document)
    place_in_document (document, style);
  lq_import_note_unseen (import, effects);
}

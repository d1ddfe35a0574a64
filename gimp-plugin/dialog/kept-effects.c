#include "dialog/kept-effects.h"

#include "dialog/memory.h"
#include "style/json.h"

/* Each is kept as a style of one effect. */
static gboolean
keep (const char *topic, const char *name, const LqSettings *effect, GError **error)
{
  g_autoptr (LqStyle) style = lq_style_new ();
  g_autofree char *json = NULL;

  if (effect)
    {
      g_ptr_array_add (style->effects, lq_settings_copy (effect));
      ((LqSettings *) style->effects->pdata[0])->enabled = TRUE;
      json = lq_style_to_json (style);
    }
  return lq_remember (topic, name, json, error);
}

static LqSettings *
recall (const char *topic, const char *name)
{
  g_autofree char *json = lq_recall (topic, name);
  g_autoptr (LqStyle) style = json ? lq_style_from_json (json, -1, NULL) : NULL;

  return style && style->effects->len == 1 ? g_ptr_array_steal_index (style->effects, 0) : NULL;
}

LqSettings *
lq_default_settings (const LqSchema *schema)
{
  g_autoptr (LqSettings) own = recall ("defaults", schema->name);
  LqSettings *settings = NULL;

  if (own && own->schema == schema)
    return g_steal_pointer (&own);
  settings = lq_settings_new (schema);
  lq_effect_use_global_light (settings);
  return settings;
}

gboolean
lq_set_default (const LqSchema *schema, const LqSettings *effect, GError **error)
{
  return keep ("defaults", schema->name, effect, error);
}

gboolean
lq_has_own_default (const LqSchema *schema)
{
  g_autofree char *json = lq_recall ("defaults", schema->name);

  return json != NULL;
}

gboolean
lq_copy_effect (const LqSettings *effect, GError **error)
{
  return keep ("clipboard", "effect", effect, error);
}

LqSettings *
lq_copied_effect (void)
{
  return recall ("clipboard", "effect");
}

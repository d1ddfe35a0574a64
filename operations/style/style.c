#include "style/style.h"

#include <string.h>

#include "effect-list.h"
#include "style/pattern.h"

#define DECLARE_SCHEMA(name) extern const LqSchema lq_##name##_schema;
#define LIST_SCHEMA(name) &lq_##name##_schema,

LQ_EACH_EFFECT (DECLARE_SCHEMA)
const LqSchema *const lq_effect_schemas[] = { LQ_EACH_EFFECT (LIST_SCHEMA) NULL };

LQ_DEFINE_SCHEMA (style, LQ_STYLE_PARAMS, .label = N_ ("Blending Options"));

const LqSchema *
lq_effect_schema_find (const char *name)
{
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    if (strcmp ((*schema)->name, name) == 0)
      return *schema;
  return NULL;
}

static LqStyle *
new_with_options (LqSettings *own_options)
{
  LqStyle *style = g_new (LqStyle, 1);

  style->options = (LqOptions *) own_options;
  style->effects = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_settings_free);
  return style;
}

LqStyle *
lq_style_new (void)
{
  return new_with_options (lq_settings_new (&lq_style_schema));
}

LqStyle *
lq_style_copy (const LqStyle *style)
{
  LqStyle *copy = new_with_options (lq_settings_copy (&style->options->settings));

  for (guint i = 0; i < style->effects->len; i++)
    g_ptr_array_add (copy->effects, lq_settings_copy (style->effects->pdata[i]));
  return copy;
}

gboolean
lq_style_equal (const LqStyle *a, const LqStyle *b)
{
  for (guint i = 0; i < MIN (a->effects->len, b->effects->len); i++)
    if (!lq_settings_equal (a->effects->pdata[i], b->effects->pdata[i]))
      return FALSE;
  return a->effects->len == b->effects->len
         && lq_settings_equal (&a->options->settings, &b->options->settings);
}

void
lq_style_free (LqStyle *style)
{
  lq_settings_free (&style->options->settings);
  g_ptr_array_unref (style->effects);
  g_free (style);
}

LqStyle *
lq_style_new_default (void)
{
  LqStyle *style = lq_style_new ();

  lq_style_append (style, &lq_drop_shadow_schema);
  lq_style_append (style, &lq_bevel_schema);
  return style;
}

LqSettings *
lq_style_append (LqStyle *style, const LqSchema *schema)
{
  LqSettings *effect = lq_settings_new (schema);

  g_ptr_array_add (style->effects, effect);
  return effect;
}

void
lq_style_reseed (const LqStyle *style, LqSettings *effect)
{
  for (const LqParam *seed = effect->schema->params; seed < effect->schema->params + effect->schema->n_params;
       seed++)
    for (guint i = 0; seed->type == LQ_PARAM_SEED && i < style->effects->len; i++)
      {
        const LqSettings *other = style->effects->pdata[i];

        if (other != effect && other->schema == effect->schema
            && lq_param_number (seed, other) >= lq_param_number (seed, effect))
          lq_param_set_number (seed, effect, lq_param_number (seed, other) + 1, NULL);
      }
}

void
lq_style_set_name (LqStyle *style, const char *name)
{
  lq_param_set_text (LQ_PARAM_OF (style->options, name), &style->options->settings, name, NULL);
}

gboolean
lq_style_check_limits (const LqStyle *style, GError **error)
{
  gint64 pixels = 0;

  if (style->effects->len > LQ_STYLE_MAX_EFFECTS)
    return lq_fail (error, LQ_ERROR_LIMIT, _ ("a style can have at most %d effects"), LQ_STYLE_MAX_EFFECTS);
  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqSettings *effect = style->effects->pdata[i];

      for (int p = 0; p < effect->schema->n_params; p++)
        if (effect->schema->params[p].type == LQ_PARAM_PATTERN)
          pixels += lq_pattern_count_pixels (lq_param_text (&effect->schema->params[p], effect));
    }
  return pixels <= (gint64) LQ_STYLE_MAX_PATTERN_MEGAPIXELS << 20
         || lq_fail (error, LQ_ERROR_LIMIT, _ ("a style’s patterns can have at most %d megapixels"),
                     LQ_STYLE_MAX_PATTERN_MEGAPIXELS);
}

void
lq_style_scale (LqStyle *style, double factor)
{
  for (guint i = 0; i < style->effects->len; i++)
    lq_settings_scale (style->effects->pdata[i], factor);
}

void
lq_effect_follow_light (LqSettings *effect, const LqStyle *style)
{
  const LqParam *is_global = lq_schema_find_role (effect->schema, LQ_ROLE_GLOBAL_LIGHT);
  const LqParam *altitude = lq_schema_find_role (effect->schema, LQ_ROLE_LIGHT_ALTITUDE);

  if (!is_global || lq_param_number (is_global, effect) == 0)
    return;
  lq_param_set_number (lq_schema_find_role (effect->schema, LQ_ROLE_LIGHT_ANGLE), effect,
                       style->options->light_angle, NULL);
  if (altitude)
    lq_param_set_number (altitude, effect, style->options->light_altitude, NULL);
}

void
lq_style_apply_global_light (LqStyle *style)
{
  for (guint i = 0; i < style->effects->len; i++)
    lq_effect_follow_light (style->effects->pdata[i], style);
}

void
lq_effect_use_global_light (LqSettings *effect)
{
  const LqParam *is_global = lq_schema_find_role (effect->schema, LQ_ROLE_GLOBAL_LIGHT);

  if (is_global && effect->schema->tier > LQ_TIER_REPAINT)
    lq_param_set_number (is_global, effect, TRUE, NULL);
}

gboolean
lq_style_shows_backdrop (const LqStyle *style)
{
  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqSettings *effect = style->effects->pdata[i];

      if (effect->enabled && effect->schema->shows_backdrop)
        return TRUE;
    }
  return FALSE;
}

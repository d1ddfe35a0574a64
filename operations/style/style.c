#include "style/style.h"

#include <string.h>

#include "effect-list.h"
#include "style/pattern.h"

#define DECLARE_SCHEMA(name) extern const LqSchema lq_##name##_schema;
#define LIST_SCHEMA(name) &lq_##name##_schema,

LQ_EACH_EFFECT (DECLARE_SCHEMA)
const LqSchema *const lq_effect_schemas[] = { LQ_EACH_EFFECT (LIST_SCHEMA) NULL };

static const LqChoice edge_rules[] = { { "exact", N_ ("Exact") }, { "photoshop", N_ ("Photoshop") }, { 0 } };

static const LqParam options[] = {
  { LQ_PARAM (LQ_PARAM_TEXT, "name", N_ ("Name")), .fallback_text = "" },
  { LQ_RATIO ("fill-opacity", N_ ("Fill opacity"), 1),
    .help = N_ ("Fades the layer’s own pixels but not its effects") },
  { LQ_ANGLE ("light-angle", N_ ("Global light angle"), 120) },
  { LQ_NUMBER ("light-altitude", N_ ("Global light altitude"), 30, 0, 90, LQ_UNIT_DEGREES) },
  { LQ_FLAG ("interior-group", N_ ("Blend interior effects as a group"), FALSE), .advanced = TRUE,
    .help = N_ ("Fill opacity also fades the overlays, satin and inner glow") },
  { LQ_CHOICE ("edges", N_ ("Edges"), edge_rules, 0), .advanced = TRUE,
    .help = N_ ("Measure from the exact contour, or from whole pixels as Photoshop does") },
};

const LqSchema lq_style_schema = { .name = "style", .label = N_ ("Blending Options"), LQ_PARAMS (options) };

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

  style->options = own_options;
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
  LqStyle *copy = new_with_options (lq_settings_copy (style->options));

  for (guint i = 0; i < style->effects->len; i++)
    g_ptr_array_add (copy->effects, lq_settings_copy (style->effects->pdata[i]));
  return copy;
}

void
lq_style_free (LqStyle *style)
{
  lq_settings_free (style->options);
  g_ptr_array_unref (style->effects);
  g_free (style);
}

LqStyle *
lq_style_new_default (void)
{
  LqStyle *style = lq_style_new ();

  lq_style_add (style, "drop-shadow");
  lq_style_add (style, "bevel");
  return style;
}

LqSettings *
lq_style_add (LqStyle *style, const char *effect_name)
{
  const LqSchema *schema = lq_effect_schema_find (effect_name);
  LqSettings *effect = NULL;

  g_return_val_if_fail (schema, NULL);
  effect = lq_settings_new (schema);
  g_ptr_array_add (style->effects, effect);
  return effect;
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
          pixels += lq_pattern_count_pixels (effect->values[p].text);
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
lq_style_apply_global_light (LqStyle *style)
{
  for (guint i = 0; i < style->effects->len; i++)
    {
      LqSettings *effect = style->effects->pdata[i];
      const LqParam *altitude = lq_schema_find (effect->schema, "altitude");

      if (!lq_schema_find (effect->schema, "global-light") || !lq_int (effect, "global-light"))
        continue;
      lq_set_number (effect, "angle", lq_number (style->options, "light-angle"), NULL);
      if (altitude)
        lq_set_number (effect, "altitude", MAX (lq_number (style->options, "light-altitude"), altitude->min),
                       NULL);
    }
}

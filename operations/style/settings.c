#include "style/settings.h"

#include <math.h>
#include <string.h>

#include "style/curve.h"
#include "style/gradient.h"
#include "style/number.h"
#include "style/pattern.h"

const LqParam *
lq_schema_find (const LqSchema *schema, const char *name)
{
  for (int i = 0; i < schema->n_params; i++)
    if (strcmp (schema->params[i].name, name) == 0)
      return &schema->params[i];
  return NULL;
}

static int
index_of (const LqSettings *settings, const char *name)
{
  const LqParam *param = lq_schema_find (settings->schema, name);

  if (param)
    return (int) (param - settings->schema->params);
  g_critical ("%s has no parameter %s", settings->schema->name, name);
  return 0;
}

static gsize
size_of_settings (const LqSchema *schema)
{
  return sizeof (LqSettings) + schema->n_params * sizeof (LqValue);
}

LqSettings *
lq_settings_new (const LqSchema *schema)
{
  LqSettings *settings = g_malloc0 (size_of_settings (schema));

  settings->schema = schema;
  for (int i = 0; i < schema->n_params; i++)
    {
      const LqParam *param = &schema->params[i];

      settings->values[i].number = param->fallback;
      if (param->type == LQ_PARAM_COLOR)
        lq_color_parse (param->fallback_text, &settings->values[i].color, NULL);
      if (lq_param_is_text (param))
        settings->values[i].text = g_ref_string_new (param->fallback_text);
    }
  return settings;
}

LqSettings *
lq_settings_copy (const LqSettings *settings)
{
  LqSettings *copy = g_memdup2 (settings, size_of_settings (settings->schema));

  for (int i = 0; i < copy->schema->n_params; i++)
    if (copy->values[i].text)
      copy->values[i].text = g_ref_string_acquire (copy->values[i].text);
  return copy;
}

void
lq_settings_free (LqSettings *settings)
{
  for (int i = 0; i < settings->schema->n_params; i++)
    g_clear_pointer (&settings->values[i].text, g_ref_string_release);
  g_free (settings);
}

double
lq_number (const LqSettings *settings, const char *name)
{
  return settings->values[index_of (settings, name)].number;
}

float
lq_float (const LqSettings *settings, const char *name)
{
  return (float) lq_number (settings, name);
}

int
lq_int (const LqSettings *settings, const char *name)
{
  return (int) (gint64) lq_number (settings, name);
}

const char *
lq_nick (const LqSettings *settings, const char *name)
{
  return settings->schema->params[index_of (settings, name)].choices[lq_int (settings, name)].nick;
}

gboolean
lq_is (const LqSettings *settings, const char *name, const char *nick)
{
  g_return_val_if_fail (
      lq_choice_find (settings->schema->params[index_of (settings, name)].choices, nick) >= 0, FALSE);
  return strcmp (lq_nick (settings, name), nick) == 0;
}

LqColor
lq_color (const LqSettings *settings, const char *name)
{
  return settings->values[index_of (settings, name)].color;
}

const char *
lq_text (const LqSettings *settings, const char *name)
{
  return settings->values[index_of (settings, name)].text;
}

gboolean
lq_set_number (LqSettings *settings, const char *name, double number, GError **error)
{
  int index = index_of (settings, name);
  const LqParam *param = &settings->schema->params[index];
  double max = param->choices ? lq_choice_count (param->choices) - 1 : param->max;

  if (!(number >= param->min && number <= max))
    return lq_fail (error, LQ_ERROR_LIMIT, _ ("“%s” is %g, but its range is %.10g to %.10g"), name, number,
                    param->min, max);
  if (param->type != LQ_PARAM_NUMBER && number != floor (number))
    return lq_fail (error, LQ_ERROR_INVALID, _ ("“%s” is %g, but must be a whole number"), name, number);
  settings->values[index].number = number == 0 ? 0 : number; /* JSON has no negative zero */
  return TRUE;
}

static gboolean
parse_choice (const LqParam *param, const char *nick, LqValue *value, GError **error)
{
  int index = lq_choice_find (param->choices, nick);
  g_autoptr (GString) nicks = NULL;

  if (index >= 0)
    {
      value->number = index;
      return TRUE;
    }
  nicks = g_string_new (param->choices[0].nick);
  for (const LqChoice *choice = param->choices + 1; choice->nick; choice++)
    g_string_append_printf (nicks, ", %s", choice->nick);
  return lq_fail (error, LQ_ERROR_INVALID, _ ("“%.40s” is not one of: %s"), nick, nicks->str);
}

static gboolean
check_text (const LqParam *param, const char *text, GError **error)
{
  g_autoptr (LqGradient) gradient = NULL;
  g_autoptr (LqPattern) pattern = NULL;
  LqCurve curve;

  if (param->type == LQ_PARAM_TEXT || (param->may_be_empty && *text == '\0')
      || (param->type == LQ_PARAM_PATTERN && lq_choice_find (lq_stock_patterns, text) >= 0))
    return TRUE;
  if (param->type == LQ_PARAM_CURVE)
    return lq_curve_parse (text, &curve, error);
  if (param->type == LQ_PARAM_GRADIENT)
    gradient = lq_gradient_parse (text, error);
  else
    pattern = lq_pattern_parse (text, error);
  return gradient || pattern;
}

gboolean
lq_set_text (LqSettings *settings, const char *name, const char *text, GError **error)
{
  int index = index_of (settings, name);
  const LqParam *param = &settings->schema->params[index];
  LqValue *value = &settings->values[index];
  gboolean valid = param->type == LQ_PARAM_CHOICE  ? parse_choice (param, text, value, error)
                   : param->type == LQ_PARAM_COLOR ? lq_color_parse (text, &value->color, error)
                                                   : check_text (param, text, error);

  if (!valid)
    g_prefix_error (error, "%s: ", name);
  else if (lq_param_is_text (param))
    {
      g_autoptr (GRefString) copy = g_ref_string_new (text);

      lq_share_text (settings, name, copy);
    }
  return valid;
}

void
lq_share_text (LqSettings *settings, const char *name, char *text)
{
  LqValue *value = &settings->values[index_of (settings, name)];
  char *old = value->text;

  value->text = g_ref_string_acquire (text);
  g_ref_string_release (old);
}

void
lq_set_color (LqSettings *settings, const char *name, LqColor color)
{
  settings->values[index_of (settings, name)].color = color;
}

gboolean
lq_settings_is_default (const LqSettings *settings, const LqParam *param)
{
  const LqValue *value = &settings->values[param - settings->schema->params];
  LqColor color = { 0 };

  if (lq_param_is_text (param))
    return strcmp (value->text, param->fallback_text) == 0;
  if (param->type != LQ_PARAM_COLOR)
    return value->number == param->fallback;
  lq_color_parse (param->fallback_text, &color, NULL);
  return color.r == value->color.r && color.g == value->color.g && color.b == value->color.b
         && color.a == value->color.a;
}

gboolean
lq_settings_uses (const LqSettings *settings, const LqParam *param)
{
  g_auto (GStrv) terms = lq_split_words (param->when ? param->when : "", "&");

  for (char **term = terms; *term; term++)
    {
      g_auto (GStrv) words = lq_split_words (*term, " !{,}");
      gboolean holds = words[1]
                           ? g_strv_contains ((const char *const *) words + 1, lq_nick (settings, words[0]))
                           : lq_int (settings, words[0]);

      if (holds == (strchr (*term, '!') != NULL))
        return FALSE;
    }
  return TRUE;
}

void
lq_settings_scale (LqSettings *settings, double factor)
{
  for (int i = 0; i < settings->schema->n_params; i++)
    {
      const LqParam *param = &settings->schema->params[i];

      if (param->unit == LQ_UNIT_PIXELS || param->unit == LQ_UNIT_ZOOM)
        settings->values[i].number = CLAMP (settings->values[i].number * factor, param->min, param->max);
    }
}

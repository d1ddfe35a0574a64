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

const LqParam *
lq_schema_find_role (const LqSchema *schema, LqRole role)
{
  for (int i = 0; i < schema->n_params; i++)
    if (schema->params[i].role == role)
      return &schema->params[i];
  return NULL;
}

const LqParam *
lq_schema_find_offset (const LqSchema *schema, gsize offset)
{
  for (int i = 0; i < schema->n_params; i++)
    if (schema->params[i].offset == offset)
      return &schema->params[i];
  return NULL;
}

#define VALUE(Type, param, settings) G_STRUCT_MEMBER (Type, settings, (param)->offset)

double
lq_param_number (const LqParam *param, const LqSettings *settings)
{
  return param->type == LQ_PARAM_NUMBER ? VALUE (double, param, settings)
         : param->type == LQ_PARAM_SEED ? (double) VALUE (guint32, param, settings)
                                        : VALUE (int, param, settings);
}

const char *
lq_param_nick (const LqParam *param, const LqSettings *settings)
{
  return param->choices[VALUE (int, param, settings)].nick;
}

const char *
lq_param_text (const LqParam *param, const LqSettings *settings)
{
  return VALUE (char *, param, settings);
}

LqColor
lq_param_color (const LqParam *param, const LqSettings *settings)
{
  return VALUE (LqColor, param, settings);
}

LqSettings *
lq_settings_new (const LqSchema *schema)
{
  LqSettings *settings = g_malloc0 (schema->size);

  *settings = (LqSettings) { schema, TRUE };
  for (const LqParam *param = schema->params; param < schema->params + schema->n_params; param++)
    if (lq_param_is_text (param))
      VALUE (char *, param, settings) = g_ref_string_new (param->fallback_text);
    else if (param->type == LQ_PARAM_COLOR)
      lq_param_set_text (param, settings, param->fallback_text, NULL);
    else
      lq_param_set_number (param, settings, param->fallback, NULL);
  return settings;
}

LqSettings *
lq_settings_copy (const LqSettings *settings)
{
  const LqSchema *schema = settings->schema;
  LqSettings *copy = g_memdup2 (settings, schema->size);

  for (const LqParam *param = schema->params; param < schema->params + schema->n_params; param++)
    if (lq_param_is_text (param))
      g_ref_string_acquire (VALUE (char *, param, copy));
  return copy;
}

void
lq_settings_free (LqSettings *settings)
{
  const LqSchema *schema = settings->schema;

  for (const LqParam *param = schema->params; param < schema->params + schema->n_params; param++)
    if (lq_param_is_text (param))
      g_ref_string_release (VALUE (char *, param, settings));
  g_free (settings);
}

gboolean
lq_param_set_number (const LqParam *param, LqSettings *settings, double number, GError **error)
{
  double max = param->choices ? lq_choice_count (param->choices) - 1 : param->max;

  if (!(number >= param->min && number <= max))
    return lq_fail (error, LQ_ERROR_LIMIT, _ ("“%s” is %g, but its range is %.10g to %.10g"), param->name,
                    number, param->min, max);
  if (param->type != LQ_PARAM_NUMBER && number != floor (number))
    return lq_fail (error, LQ_ERROR_INVALID, _ ("“%s” is %g, but must be a whole number"), param->name,
                    number);
  if (param->type == LQ_PARAM_NUMBER)
    VALUE (double, param, settings) = number == 0 ? 0 : number; /* JSON has no negative zero */
  else
    VALUE (guint32, param, settings) = (guint32) (gint64) number;
  return TRUE;
}

static gboolean
parse_choice (const LqParam *param, const char *nick, LqSettings *settings, GError **error)
{
  int index = lq_choice_find (param->choices, nick);
  g_autoptr (GString) nicks = NULL;

  if (index >= 0)
    return lq_param_set_number (param, settings, index, error);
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
lq_param_set_text (const LqParam *param, LqSettings *settings, const char *text, GError **error)
{
  gboolean valid = param->type == LQ_PARAM_CHOICE ? parse_choice (param, text, settings, error)
                   : param->type == LQ_PARAM_COLOR
                       ? lq_color_parse (text, &VALUE (LqColor, param, settings), error)
                       : check_text (param, text, error);

  if (!valid)
    g_prefix_error (error, "%s: ", param->name);
  else if (lq_param_is_text (param))
    {
      g_autoptr (GRefString) copy = g_ref_string_new (text);

      lq_param_share_text (param, settings, copy);
    }
  return valid;
}

void
lq_param_share_text (const LqParam *param, LqSettings *settings, const char *text)
{
  char *old = VALUE (char *, param, settings);

  VALUE (char *, param, settings) = g_ref_string_acquire ((char *) text);
  g_ref_string_release (old);
}

void
lq_param_set_color (const LqParam *param, LqSettings *settings, LqColor color)
{
  VALUE (LqColor, param, settings) = color;
}

void
lq_param_copy (const LqParam *param, LqSettings *to, const LqSettings *from)
{
  if (lq_param_is_text (param))
    lq_param_share_text (param, to, lq_param_text (param, from));
  else if (param->type == LQ_PARAM_COLOR)
    lq_param_set_color (param, to, lq_param_color (param, from));
  else
    lq_param_set_number (param, to, lq_param_number (param, from), NULL);
}

static gboolean
colors_equal (LqColor a, LqColor b)
{
  return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

gboolean
lq_param_equal (const LqParam *param, const LqSettings *a, const LqSettings *b)
{
  return lq_param_is_text (param)        ? strcmp (lq_param_text (param, a), lq_param_text (param, b)) == 0
         : param->type == LQ_PARAM_COLOR ? colors_equal (lq_param_color (param, a), lq_param_color (param, b))
                                         : lq_param_number (param, a) == lq_param_number (param, b);
}

gboolean
lq_settings_equal (const LqSettings *a, const LqSettings *b)
{
  for (int i = 0; a->schema == b->schema && i < a->schema->n_params; i++)
    if (!lq_param_equal (&a->schema->params[i], a, b))
      return FALSE;
  return a->schema == b->schema;
}

gboolean
lq_settings_is_default (const LqSettings *settings, const LqParam *param)
{
  LqColor color = { 0 };

  if (lq_param_is_text (param))
    return strcmp (lq_param_text (param, settings), param->fallback_text) == 0;
  if (param->type != LQ_PARAM_COLOR)
    return lq_param_number (param, settings) == param->fallback;
  lq_color_parse (param->fallback_text, &color, NULL);
  return colors_equal (color, lq_param_color (param, settings));
}

gboolean
lq_settings_meet (const LqSettings *settings, const char *condition)
{
  g_auto (GStrv) terms = lq_split_words (condition, "&");

  for (char **term = terms; *term; term++)
    {
      g_auto (GStrv) words = lq_split_words (*term, " !{,}");
      const LqParam *param = lq_schema_find (settings->schema, words[0]);

      g_return_val_if_fail (param, FALSE);

      gboolean holds =
          words[1] ? g_strv_contains ((const char *const *) words + 1, lq_param_nick (param, settings))
                   : lq_param_number (param, settings) != 0;

      if (holds == (strchr (*term, '!') != NULL))
        return FALSE;
    }
  return TRUE;
}

gboolean
lq_settings_uses (const LqSettings *settings, const LqParam *param)
{
  return !param->when || lq_settings_meet (settings, param->when);
}

void
lq_settings_scale (LqSettings *settings, double factor)
{
  const LqSchema *schema = settings->schema;

  for (const LqParam *param = schema->params; param < schema->params + schema->n_params; param++)
    if (param->unit == LQ_UNIT_PIXELS || param->unit == LQ_UNIT_ZOOM)
      lq_param_set_number (param, settings,
                           CLAMP (lq_param_number (param, settings) * factor, param->min, param->max), NULL);
}

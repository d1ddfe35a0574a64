#include <json-glib/json-glib.h>

#include "style/json.h"
#include "style/number.h"

static void
append_quoted (GString *json, const char *text)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);
  g_autofree char *quoted = json_to_string (node, FALSE);

  g_string_append (json, quoted);
}

static void
append_value (GString *json, const LqSettings *settings, const LqParam *param)
{
  if (lq_param_is_text (param))
    append_quoted (json, lq_param_text (param, settings));
  else if (param->type == LQ_PARAM_CHOICE)
    append_quoted (json, lq_param_nick (param, settings));
  else if (param->type == LQ_PARAM_FLAG)
    g_string_append (json, lq_param_number (param, settings) != 0 ? "true" : "false");
  else if (param->type == LQ_PARAM_COLOR)
    {
      g_string_append_c (json, '"');
      lq_color_append (json, lq_param_color (param, settings));
      g_string_append_c (json, '"');
    }
  else
    lq_number_append (json, lq_param_number (param, settings));
}

static void
append_settings (GString *json, const LqSettings *settings)
{
  for (int i = 0; i < settings->schema->n_params; i++)
    {
      const LqParam *param = &settings->schema->params[i];

      if (lq_settings_is_default (settings, param))
        continue;
      g_string_append_printf (json, ", \"%s\": ", param->name);
      append_value (json, settings, param);
    }
}

/* Laid out here, one effect to a line, because JsonGenerator writes 0.1 as 0.10000000000000001. */
char *
lq_style_to_json (const LqStyle *style)
{
  GString *json = g_string_new ("{ \"lacquer\": " G_STRINGIFY (LQ_FORMAT_VERSION));

  append_settings (json, &style->options->settings);
  g_string_append (json, ",\n  \"effects\": [");
  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqSettings *effect = style->effects->pdata[i];

      g_string_append_printf (json, "%s\n    { \"effect\": \"%s\"", i > 0 ? "," : "", effect->schema->name);
      append_settings (json, effect);
      g_string_append (json, " }");
    }
  g_string_append (json, "\n  ] }\n");
  return g_string_free (json, FALSE);
}

#include <json-glib/json-glib.h>
#include <string.h>

#include "style/json.h"

#define MAX_DEPTH 1024

static gboolean
holds (JsonNode *node, GType type)
{
  return node && JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

static gboolean
holds_number (JsonNode *node)
{
  return holds (node, G_TYPE_DOUBLE) || holds (node, G_TYPE_INT64);
}

static gboolean
read_value (LqSettings *settings, const char *key, JsonNode *node, GError **error)
{
  const LqParam *param = lq_schema_find (settings->schema, key);

  if (!param)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("there is no setting “%.40s”"), key);
  if (param->type == LQ_PARAM_FLAG)
    return holds (node, G_TYPE_BOOLEAN)
               ? lq_param_set_number (param, settings, json_node_get_boolean (node), error)
               : lq_fail (error, LQ_ERROR_INVALID, _ ("“%s” must be true or false"), key);
  if (param->type < LQ_PARAM_FLAG)
    return holds_number (node) ? lq_param_set_number (param, settings, json_node_get_double (node), error)
                               : lq_fail (error, LQ_ERROR_INVALID, _ ("“%s” must be a number"), key);
  return holds (node, G_TYPE_STRING)
             ? lq_param_set_text (param, settings, json_node_get_string (node), error)
             : lq_fail (error, LQ_ERROR_INVALID, _ ("“%s” must be text in quotes"), key);
}

static gboolean
read_settings (LqSettings *settings, JsonObject *object, GError **error)
{
  JsonObjectIter members;
  const char *key = NULL;
  JsonNode *node = NULL;

  json_object_iter_init_ordered (&members, object);
  while (json_object_iter_next_ordered (&members, &key, &node))
    if (!read_value (settings, key, node, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_effect (LqStyle *style, JsonNode *node, GError **error)
{
  JsonObject *object = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  JsonNode *name = object ? json_object_get_member (object, "effect") : NULL;
  const LqSchema *schema = NULL;

  if (!holds (name, G_TYPE_STRING))
    return lq_fail (error, LQ_ERROR_INVALID,
                    _ ("each effect must be an object with its name under “effect”"));
  schema = lq_effect_schema_find (json_node_get_string (name));
  if (!schema || schema->tier == LQ_TIER_NODE)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("there is no effect “%.40s”"), json_node_get_string (name));

  json_object_remove_member (object, "effect");
  if (read_settings (lq_style_append (style, schema), object, error))
    return TRUE;
  g_prefix_error (error, "%s: ", schema->name);
  return FALSE;
}

static gboolean
read_style (LqStyle *style, JsonNode *root, GError **error)
{
  JsonObject *object = root && JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;
  JsonNode *version = object ? json_object_get_member (object, "lacquer") : NULL;
  JsonNode *list = object ? json_object_get_member (object, "effects") : NULL;

  if (version && (!holds_number (version) || json_node_get_double (version) < 1))
    return lq_fail (error, LQ_ERROR_INVALID, _ ("“lacquer” must be a format version such as 1"));
  if (version && json_node_get_double (version) > LQ_FORMAT_VERSION)
    return lq_fail (error, LQ_ERROR_LIMIT,
                    _ ("format version %g needs a newer Lacquer; this one reads version %d"),
                    json_node_get_double (version), LQ_FORMAT_VERSION);
  if (!list || !JSON_NODE_HOLDS_ARRAY (list))
    return lq_fail (error, LQ_ERROR_INVALID, _ ("a style must be a JSON object with a list under “effects”"));

  JsonArray *effects = json_node_get_array (list);

  for (guint i = 0; i < json_array_get_length (effects); i++)
    if (!read_effect (style, json_array_get_element (effects, i), error)
        || !lq_style_check_limits (style, error))
      return FALSE;

  json_object_remove_member (object, "lacquer");
  json_object_remove_member (object, "effects");
  return read_settings (&style->options->settings, object, error);
}

/* The parser spends about 100 bytes on each value, so a flood of them is refused before it starts. */
static gboolean
has_too_many_values (const char *text, gsize length)
{
  gsize count = 0;

  for (gsize i = 0; i < length; i++)
    count += text[i] == ',' || text[i] == '[' || text[i] == '{';
  return count > LQ_JSON_MAX_VALUES;
}

/* JSON-GLib before 1.10 recurses until the stack ends. It also takes comments and single quotes, so after
 * either no closing bracket is trusted. */
static gboolean
is_nested_too_deep (const char *text, gsize length)
{
  gboolean in_string = FALSE, is_plain = TRUE;
  int depth = 0;

  for (gsize i = 0; i < length && depth <= MAX_DEPTH; i++)
    if (in_string && is_plain)
      {
        in_string = text[i] != '"';
        i += text[i] == '\\';
      }
    else
      {
        in_string = text[i] == '"';
        is_plain = is_plain && text[i] != '/' && text[i] != '\'';
        depth += (text[i] == '[' || text[i] == '{')
                 - (is_plain && depth > 0 && (text[i] == ']' || text[i] == '}'));
      }
  return depth > MAX_DEPTH;
}

LqStyle *
lq_style_from_json (const char *text, gssize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (LqStyle) style = lq_style_new ();
  gsize size = length < 0 ? strlen (text) : (gsize) length;

  if (has_too_many_values (text, size))
    g_set_error (error, LQ_ERROR, LQ_ERROR_LIMIT, _ ("a style can have at most %d values"),
                 LQ_JSON_MAX_VALUES);
  else if (is_nested_too_deep (text, size))
    g_set_error (error, LQ_ERROR, LQ_ERROR_LIMIT, _ ("JSON can be nested at most %d deep"), MAX_DEPTH);
  else if (!json_parser_load_from_data (parser, text, (gssize) size, error))
    g_prefix_error (error, "%s: ", _ ("broken JSON"));
  else if (read_style (style, json_parser_get_root (parser), error))
    return g_steal_pointer (&style);
  return NULL;
}

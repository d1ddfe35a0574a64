#include "dialog/memory.h"

#include <json-glib/json-glib.h>

#include "library/file.h"
#include "library/library.h"

static char *
path_of (const char *topic)
{
  g_autofree char *styles = lq_library_folder (), *folder = g_path_get_dirname (styles);

  return g_strconcat (folder, G_DIR_SEPARATOR_S, topic, ".json", NULL);
}

static void
read_member (JsonObject *object, const char *name, JsonNode *node, gpointer texts)
{
  if (JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == G_TYPE_STRING)
    g_hash_table_insert (texts, g_strdup (name), json_node_dup_string (node));
}

GHashTable *
lq_memory_read (const char *topic)
{
  GHashTable *texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autofree char *path = path_of (topic);
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonNode *root = json_parser_load_from_file (parser, path, NULL) ? json_parser_get_root (parser) : NULL;

  if (root && JSON_NODE_HOLDS_OBJECT (root))
    json_object_foreach_member (json_node_get_object (root), read_member, texts);
  return texts;
}

static void
write_member (gpointer name, gpointer text, gpointer object)
{
  json_object_set_string_member (object, name, text);
}

gboolean
lq_memory_write (const char *topic, GHashTable *texts, GError **error)
{
  g_autofree char *path = path_of (topic), *folder = g_path_get_dirname (path), *json = NULL;
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);

  /* A damaged file may still hold the user's work, so it is not replaced. */
  if (!g_str_equal (topic, LQ_WINDOW_TOPIC) && g_file_test (path, G_FILE_TEST_EXISTS)
      && !json_parser_load_from_file (parser, path, error))
    return FALSE;
  g_hash_table_foreach (texts, write_member, object);
  json = json_to_string (root, TRUE);
  g_mkdir_with_parents (folder, 0777);
  return lq_file_write (path, json, strlen (json), error);
}

char *
lq_recall (const char *topic, const char *name)
{
  g_autoptr (GHashTable) texts = lq_memory_read (topic);

  return g_strdup (g_hash_table_lookup (texts, name));
}

gboolean
lq_remember (const char *topic, const char *name, const char *text, GError **error)
{
  g_autoptr (GHashTable) texts = lq_memory_read (topic);

  if (g_strcmp0 (g_hash_table_lookup (texts, name), text) == 0)
    return TRUE;
  if (text)
    g_hash_table_insert (texts, g_strdup (name), g_strdup (text));
  else
    g_hash_table_remove (texts, name);
  return lq_memory_write (topic, texts, error);
}

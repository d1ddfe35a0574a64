#include "library/entry.h"

#include <gio/gio.h>
#include <string.h>

#include "library/file.h"
#include "style/json.h"

/* For each file's name, size and time: the name, collection, tags, effects and digest. */
#define INDEX_TYPE G_VARIANT_TYPE ("a{s(sssss)}")

void
lq_style_set_collection (LqStyle *style, const char *collection)
{
  lq_param_set_text (LQ_PARAM_OF (style->options, collection), &style->options->settings, collection, NULL);
}

void
lq_style_unshelve (LqStyle *style)
{
  lq_style_set_collection (style, "");
  lq_param_set_text (LQ_PARAM_OF (style->options, tags), &style->options->settings, "", NULL);
  style->options->thickness = 0;
}

static char *
digest_of (const LqStyle *style)
{
  g_autoptr (LqStyle) bare = lq_style_copy (style);
  g_autofree char *json = NULL;

  lq_style_unshelve (bare);
  lq_style_set_name (bare, "");
  json = lq_style_to_json (bare);
  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, json, -1);
}

LqLibraryEntry *
lq_library_entry_new (const LqStyle *style)
{
  LqLibraryEntry *entry = g_new (LqLibraryEntry, 1);
  g_autoptr (GString) effects = g_string_new (NULL);

  for (guint i = 0; i < style->effects->len; i++)
    {
      const LqSettings *effect = style->effects->pdata[i];

      if (effect->enabled)
        g_string_append_printf (effects, effects->len > 0 ? ",%s" : "%s", effect->schema->name);
    }
  *entry = (LqLibraryEntry) { g_strdup (style->options->name), g_strdup (style->options->collection),
                              g_strdup (style->options->tags), g_strdup (effects->str), digest_of (style) };
  return entry;
}

void
lq_library_entry_free (LqLibraryEntry *entry)
{
  g_free (entry->name);
  g_free (entry->collection);
  g_free (entry->tags);
  g_free (entry->effects);
  g_free (entry->digest);
  g_free (entry->path);
  g_clear_pointer (&entry->style, lq_style_free);
  g_free (entry);
}

/* A style without a name goes by that of its file. */
static LqStyle *
load_saved (const char *path, GError **error)
{
  g_autoptr (GPtrArray) styles = lq_styles_load (path, "", NULL, error);
  LqStyle *style = styles ? g_ptr_array_steal_index (styles, 0) : NULL;
  g_autofree char *stem = g_filename_display_basename (path);

  stem[strlen (stem) - strlen (".json")] = '\0';
  if (style && *style->options->name == '\0')
    lq_style_set_name (style, stem);
  return style;
}

LqStyle *
lq_library_load (const LqLibraryEntry *entry, GError **error)
{
  return entry->path ? load_saved (entry->path, error) : lq_style_copy (entry->style);
}

/* From stamps to the index's records. */
static GHashTable *
read_index (const char *path)
{
  GHashTable *records =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
  g_autoptr (GBytes) bytes = lq_file_read (path, NULL);
  g_autoptr (GVariant) index = bytes ? g_variant_new_from_bytes (INDEX_TYPE, bytes, FALSE) : NULL;

  for (gsize i = 0; index && i < g_variant_n_children (index); i++)
    {
      char *stamp = NULL;
      GVariant *record = NULL;

      g_variant_get_child (index, i, "{s@(sssss)}", &stamp, &record);
      g_hash_table_insert (records, stamp, record);
    }
  return records;
}

/* From the index's `record`, or from the file if that is NULL. */
static LqLibraryEntry *
read_entry (const char *path, GVariant *record, GError **error)
{
  g_autoptr (LqStyle) style = record ? NULL : load_saved (path, error);
  LqLibraryEntry *entry = style ? lq_library_entry_new (style) : NULL;

  if (record)
    {
      entry = g_new0 (LqLibraryEntry, 1);
      g_variant_get (record, "(sssss)", &entry->name, &entry->collection, &entry->tags, &entry->effects,
                     &entry->digest);
    }
  if (entry)
    entry->path = g_strdup (path);
  return entry;
}

void
lq_library_scan (const char *folder, GPtrArray *entries, GString *problems)
{
  g_autofree char *index_path = g_strconcat (folder, ".index", NULL);
  g_autoptr (GHashTable) records = read_index (index_path);
  g_autoptr (GFile) place = g_file_new_for_path (folder);
  g_autoptr (GFileEnumerator) files =
      g_file_enumerate_children (place, "standard::name,standard::size,etag::value", 0, NULL, NULL);
  g_auto (GVariantBuilder) builder = G_VARIANT_BUILDER_INIT (INDEX_TYPE);
  gboolean has_news = FALSE;

  for (GFileInfo *file = NULL; files && g_file_enumerator_iterate (files, &file, NULL, NULL, NULL) && file;)
    {
      const char *name = g_file_info_get_name (file), *extension = strrchr (name, '.');

      if (!extension || g_ascii_strcasecmp (extension, ".json") != 0)
        continue;

      g_autofree char *path = g_build_filename (folder, name, NULL), *escaped = g_strescape (name, NULL);
      g_autofree char *stamp = g_strdup_printf ("%s %" G_GOFFSET_FORMAT " %s", escaped,
                                                g_file_info_get_size (file), g_file_info_get_etag (file));
      g_autoptr (GError) error = NULL;
      LqLibraryEntry *entry = read_entry (path, g_hash_table_lookup (records, stamp), &error);

      if (error && problems)
        g_string_append_printf (problems, "\n%s", error->message);
      if (!entry)
        continue;
      has_news |= !g_hash_table_contains (records, stamp);
      g_variant_builder_add (&builder, "{s(sssss)}", stamp, entry->name, entry->collection, entry->tags,
                             entry->effects, entry->digest);
      g_ptr_array_add (entries, entry);
    }
  if (has_news)
    {
      g_autoptr (GVariant) index = g_variant_builder_end (&builder);

      /* Where this fails, the next scan only takes longer. */
      lq_file_write (index_path, g_variant_get_data (index), g_variant_get_size (index), NULL);
    }
}

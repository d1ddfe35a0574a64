#include "style/library.h"

#include <string.h>

#include "shipped-styles.h"
#include "style/file.h"
#include "style/json.h"

#define SHIPPED_FOLDER "/lacquer/styles/"

char *
lq_library_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "lacquer", "styles", NULL);
}

static void
free_entry (gpointer data)
{
  LqLibraryEntry *entry = data;

  lq_style_free (entry->style);
  g_free (entry->path);
  g_free (entry);
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const LqLibraryEntry *a = *(LqLibraryEntry *const *) first, *b = *(LqLibraryEntry *const *) second;

  if (!a->path != !b->path)
    return a->path ? -1 : 1;
  return g_utf8_collate (lq_text (a->style->options, "name"), lq_text (b->style->options, "name"));
}

static void
add_entry (GPtrArray *entries, LqStyle *style, const char *path)
{
  LqLibraryEntry *entry = g_new (LqLibraryEntry, 1);

  *entry = (LqLibraryEntry) { style, g_strdup (path) };
  g_ptr_array_add (entries, entry);
}

static void
add_saved (GPtrArray *entries, const char *folder, const char *file_name, GString *problems)
{
  g_autofree char *path = g_build_filename (folder, file_name, NULL);
  g_autofree char *stem = g_filename_display_name (file_name);
  char *extension = strrchr (stem, '.');
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) styles = NULL;

  if (!extension || g_ascii_strcasecmp (extension, ".json") != 0)
    return;
  *extension = '\0';
  styles = lq_styles_load (path, "", NULL, &error);
  if (styles)
    {
      LqStyle *style = g_ptr_array_steal_index (styles, 0);

      if (*lq_text (style->options, "name") == '\0')
        lq_set_text (style->options, "name", stem, NULL);
      add_entry (entries, style, path);
    }
  else if (problems)
    g_string_append_printf (problems, "\n%s", error->message);
}

static void
add_shipped (GPtrArray *entries, const char *file_name)
{
  g_autofree char *path = g_strconcat (SHIPPED_FOLDER, file_name, NULL);
  g_autoptr (GBytes) json = g_resource_lookup_data (lq_shipped_get_resource (), path, 0, NULL);
  LqStyle *style = lq_style_from_json (g_bytes_get_data (json, NULL), -1, NULL);

  g_return_if_fail (style);
  add_entry (entries, style, NULL);
}

GPtrArray *
lq_library_list (GString *problems)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (free_entry);
  g_autofree char *folder = lq_library_folder ();
  g_autoptr (GDir) saved = g_dir_open (folder, 0, NULL);
  g_auto (GStrv) shipped =
      g_resource_enumerate_children (lq_shipped_get_resource (), SHIPPED_FOLDER, 0, NULL);

  for (const char *file_name = NULL; saved && (file_name = g_dir_read_name (saved));)
    add_saved (entries, folder, file_name, problems);
  for (char **file_name = shipped; *file_name; file_name++)
    add_shipped (entries, *file_name);
  g_ptr_array_sort (entries, compare_entries);
  return entries;
}

LqStyle *
lq_library_find (const char *name, GError **error)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (GPtrArray) entries = lq_library_list (problems);

  for (guint i = 0; i < entries->len; i++)
    {
      const LqLibraryEntry *entry = entries->pdata[i];

      if (lq_style_names_match (name, lq_text (entry->style->options, "name")))
        return lq_style_copy (entry->style);
    }
  g_string_prepend (problems, problems->len > 0 ? _ ("; these files could not be read:") : "");
  g_set_error (error, LQ_ERROR, LQ_ERROR_NOT_FOUND, _ ("the library has no style named “%s”%s"), name,
               problems->str);
  return NULL;
}

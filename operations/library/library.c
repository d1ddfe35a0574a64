#include "library/library.h"

#include <errno.h>
#include <string.h>

#include "library/file.h"
#include "shipped-styles.h"
#include "style/json.h"
#include "style/name.h"

#define SHIPPED_FOLDER "/lacquer/styles/"
#define MAX_STEM_LENGTH 40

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

const char *
lq_library_label (const LqLibraryEntry *entry)
{
  const char *name = lq_text (entry->style->options, "name");

  return entry->path ? name : g_dpgettext2 (GETTEXT_PACKAGE, "style name", name);
}

static int
compare_entries (gconstpointer first, gconstpointer second)
{
  const LqLibraryEntry *a = *(LqLibraryEntry *const *) first, *b = *(LqLibraryEntry *const *) second;

  if (!a->path != !b->path)
    return a->path ? -1 : 1;
  return g_utf8_collate (lq_library_label (a), lq_library_label (b));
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

static const LqLibraryEntry *
find_entry (GPtrArray *entries, const char *name)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const LqLibraryEntry *entry = entries->pdata[i];

      if (lq_style_names_match (name, lq_text (entry->style->options, "name")))
        return entry;
    }
  return NULL;
}

LqStyle *
lq_library_find (const char *name, GError **error)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (GPtrArray) entries = lq_library_list (problems);
  const LqLibraryEntry *entry = find_entry (entries, name);

  if (entry)
    return lq_style_copy (entry->style);
  g_string_prepend (problems, problems->len > 0 ? _ ("; these files could not be read:") : "");
  g_set_error (error, LQ_ERROR, LQ_ERROR_NOT_FOUND, _ ("the library has no style named “%s”%s"), name,
               problems->str);
  return NULL;
}

LqStyle *
lq_style_resolve (const char *json, const char *file, const char *preset, GString *notes, GError **error)
{
  if (file && *file)
    {
      g_autoptr (GPtrArray) styles = lq_styles_load (file, preset ? preset : "", notes, error);

      return styles ? g_ptr_array_steal_index (styles, 0) : NULL;
    }
  if (json && *json)
    return lq_style_from_json (json, -1, error);
  return preset && *preset ? lq_library_find (preset, error) : lq_style_new_default ();
}

gboolean
lq_style_write (const LqStyle *style, const char *path, GError **error)
{
  g_autofree char *json = lq_style_to_json (style);

  return g_file_set_contents_full (path, json, -1,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666, error);
}

/* A path that no file has yet. It keeps only what every file system accepts of the name. */
static char *
unused_path (const char *folder, const char *name)
{
  g_autofree char *stem = g_str_to_ascii (name, "C");

  g_strcanon (stem, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '-');
  for (int number = 1;; number++)
    {
      g_autofree char *file_name = g_strdup_printf ("%.*s-%d.json", MAX_STEM_LENGTH, stem, number);
      g_autofree char *path = g_build_filename (folder, file_name, NULL);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

static gboolean
write_new (const LqStyle *style, GError **error)
{
  g_autofree char *folder = lq_library_folder ();
  g_autofree char *path = unused_path (folder, lq_text (style->options, "name"));
  const char *reason = g_mkdir_with_parents (folder, 0777) == 0 ? NULL : g_strerror (errno);

  if (reason)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("cannot write to “%s”: %s"), folder, reason);
  return lq_style_write (style, path, error);
}

/* Whether the file at `path`, which is NULL for a new one, may have this name. */
static gboolean
check_name (const char *name, const LqLibraryEntry *holder, const char *path, GError **error)
{
  if (*name == '\0')
    return lq_fail (error, LQ_ERROR_INVALID, _ ("a saved style needs a name"));
  if (holder && holder->path && g_strcmp0 (holder->path, path) != 0)
    return lq_fail (error, LQ_ERROR_EXISTS, _ ("a style named “%s” is already saved"), name);
  return TRUE;
}

gboolean
lq_library_save (const LqStyle *style, gboolean replace, GError **error)
{
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);
  const char *name = lq_text (style->options, "name");
  const LqLibraryEntry *holder = find_entry (entries, name);
  const char *path = replace && holder ? holder->path : NULL;

  return check_name (name, holder, path, error)
         && (path ? lq_style_write (style, path, error) : write_new (style, error));
}

gboolean
lq_library_import (GPtrArray *styles, GError **error)
{
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);

  for (guint i = 0; i < styles->len; i++)
    {
      LqStyle *style = styles->pdata[i];
      const char *given = lq_text (style->options, "name");
      g_autofree char *wanted = g_strdup (*given ? given : _ ("Untitled"));
      g_autoptr (GString) name = g_string_new (wanted);

      for (int number = 2; find_entry (entries, name->str); number++)
        g_string_printf (name, "%s %d", wanted, number);
      lq_set_text (style->options, "name", name->str, NULL);
      if (!write_new (style, error))
        return FALSE;
      add_entry (entries, lq_style_copy (style), NULL);
    }
  return TRUE;
}

gboolean
lq_library_rename (const LqLibraryEntry *entry, const char *name, GError **error)
{
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);
  g_autoptr (LqStyle) renamed = lq_style_copy (entry->style);

  return check_name (name, find_entry (entries, name), entry->path, error)
         && lq_set_text (renamed->options, "name", name, error)
         && lq_style_write (renamed, entry->path, error);
}

gboolean
lq_library_delete (const LqLibraryEntry *entry, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (entry->path);

  return g_file_delete (file, NULL, error);
}

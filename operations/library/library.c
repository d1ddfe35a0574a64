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

const char *
lq_library_label (const LqLibraryEntry *entry)
{
  return entry->path ? entry->name : g_dpgettext2 (GETTEXT_PACKAGE, "style name", entry->name);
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
add_shipped (GPtrArray *entries, const char *file_name)
{
  g_autofree char *path = g_strconcat (SHIPPED_FOLDER, file_name, NULL);
  g_autoptr (GBytes) json = g_resource_lookup_data (lq_shipped_get_resource (), path, 0, NULL);
  LqStyle *style = lq_style_from_json (g_bytes_get_data (json, NULL), -1, NULL);

  g_return_if_fail (style);

  LqLibraryEntry *entry = lq_library_entry_new (style);

  entry->style = style;
  g_ptr_array_add (entries, entry);
}

GPtrArray *
lq_library_list (GString *problems)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_library_entry_free);
  g_autofree char *folder = lq_library_folder ();
  g_auto (GStrv) shipped =
      g_resource_enumerate_children (lq_shipped_get_resource (), SHIPPED_FOLDER, 0, NULL);

  lq_library_scan (folder, entries, problems);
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

      if (lq_style_names_match (name, entry->name))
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
    return lq_library_load (entry, error);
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

  return lq_file_write (path, json, strlen (json), error);
}

/* A path that no file has yet. It keeps only what every file system accepts of the name. */
static char *
unused_path (const char *folder, const char *name)
{
  g_autofree char *stem = g_str_to_ascii (name, "C");

  g_strcanon (stem, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '-');
  for (int number = 1;; number = g_random_int_range (2, 1000000))
    {
      g_autofree char *file_name = g_strdup_printf ("%.*s-%d.json", MAX_STEM_LENGTH, stem, number);
      g_autofree char *path = g_build_filename (folder, file_name, NULL);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
}

gboolean
lq_style_write_in (const LqStyle *style, const char *folder, GError **error)
{
  g_autofree char *path = unused_path (folder, style->options->name);
  const char *reason = g_mkdir_with_parents (folder, 0777) == 0 ? NULL : g_strerror (errno);

  if (reason)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("cannot write to “%s”: %s"), folder, reason);
  return lq_style_write (style, path, error);
}

static gboolean
write_new (const LqStyle *style, GError **error)
{
  g_autofree char *folder = lq_library_folder ();

  return lq_style_write_in (style, folder, error);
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
  const char *name = style->options->name;
  const LqLibraryEntry *holder = find_entry (entries, name);
  const char *path = replace && holder ? holder->path : NULL;

  return check_name (name, holder, path, error)
         && (path ? lq_style_write (style, path, error) : write_new (style, error));
}

/* An earlier import may since have been numbered, and then either renamed or moved. */
static gboolean
is_in_library (GPtrArray *entries, const LqLibraryEntry *wanted)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const LqLibraryEntry *entry = entries->pdata[i];

      if (g_str_equal (entry->digest, wanted->digest)
          && (g_str_has_prefix (entry->name, wanted->name)
              || g_str_equal (entry->collection, wanted->collection)))
        return TRUE;
    }
  return FALSE;
}

/* Numbers the style's name until `taken` lacks it. That holds each folded name's last number. */
static void
claim_name (LqStyle *style, GHashTable *taken)
{
  g_autofree char *wanted = g_strdup (style->options->name), *folded = lq_style_name_key (wanted);
  int number = GPOINTER_TO_INT (g_hash_table_lookup (taken, folded));
  g_autoptr (GString) name = g_string_new (wanted);

  while (!g_hash_table_insert (taken, lq_style_name_key (name->str), GINT_TO_POINTER (1)))
    g_string_printf (name, "%s %d", wanted, ++number);
  g_hash_table_insert (taken, g_steal_pointer (&folded), GINT_TO_POINTER (MAX (number, 1)));
  lq_style_set_name (style, name->str);
}

int
lq_library_import (GPtrArray *styles, const char *collection, GError **error)
{
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int count = 0;

  for (guint i = 0; i < entries->len; i++)
    g_hash_table_insert (taken, lq_style_name_key (((LqLibraryEntry *) entries->pdata[i])->name),
                         GINT_TO_POINTER (1));
  for (guint i = 0; i < styles->len; i++)
    {
      LqStyle *style = styles->pdata[i];

      lq_style_set_collection (style, collection);
      if (*style->options->name == '\0')
        lq_style_set_name (style, _ ("Untitled"));

      g_autoptr (LqLibraryEntry) wanted = lq_library_entry_new (style);

      if (is_in_library (entries, wanted))
        continue;
      claim_name (style, taken);
      if (!write_new (style, error))
        return -1;
      count++;
    }
  return count;
}

static gboolean
rewrite (const LqLibraryEntry *entry, void (*set) (LqStyle *, const char *), const char *text, GError **error)
{
  g_autoptr (LqStyle) style = lq_library_load (entry, error);

  if (style)
    set (style, text);
  return style && lq_style_write (style, entry->path, error);
}

gboolean
lq_library_rename (const LqLibraryEntry *entry, const char *name, GError **error)
{
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);

  return check_name (name, find_entry (entries, name), entry->path, error)
         && rewrite (entry, lq_style_set_name, name, error);
}

gboolean
lq_library_move (const LqLibraryEntry *entry, const char *collection, GError **error)
{
  return rewrite (entry, lq_style_set_collection, collection, error);
}

gboolean
lq_library_delete (const LqLibraryEntry *entry, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (entry->path);

  return g_file_delete (file, NULL, error);
}

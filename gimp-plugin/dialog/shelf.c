#include "dialog/shelf.h"

#include <string.h>

#include "dialog/memory.h"
#include "dialog/search.h"

#define MAX_RECENT 24
#define MAX_UNFINISHED 12

/* The lines of an entry's words, from those that say most about it. */
enum
{
  LINE_NAMES,
  LINE_TAGS,
  LINE_EFFECTS,
  N_LINES
};

LqShelf *
lq_shelf_new (void)
{
  LqShelf *shelf = g_new (LqShelf, 1);
  GString *problems = g_string_new (NULL);

  *shelf = (LqShelf) { lq_library_list (problems), problems, lq_memory_read (LQ_VIEW_FAVORITES),
                       lq_memory_read (LQ_VIEW_RECENT),
                       g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_strfreev) };
  return shelf;
}

void
lq_shelf_free (LqShelf *shelf)
{
  g_ptr_array_unref (shelf->entries);
  g_string_free (shelf->problems, TRUE);
  g_hash_table_unref (shelf->favorites);
  g_hash_table_unref (shelf->recent);
  g_hash_table_unref (shelf->words);
  g_free (shelf);
}

static const char *
translate_tag (const char *tag)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "style tag", tag);
}

const char *
lq_collection_label (const LqLibraryEntry *entry)
{
  return *entry->collection ? translate_tag (entry->collection) : _ ("My Styles");
}

static int
compare_collections (gconstpointer first, gconstpointer second)
{
  const LqLibraryEntry *a = *(LqLibraryEntry *const *) first, *b = *(LqLibraryEntry *const *) second;

  if (!a->path != !b->path)
    return a->path ? -1 : 1;
  if (!*a->collection != !*b->collection)
    return *a->collection ? 1 : -1;
  return g_utf8_collate (lq_collection_label (a), lq_collection_label (b));
}

GPtrArray *
lq_shelf_collections (const LqShelf *shelf, gboolean only_saved)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *labels = g_ptr_array_new ();

  for (guint i = 0; i < shelf->entries->len; i++)
    {
      LqLibraryEntry *entry = shelf->entries->pdata[i];

      if ((entry->path || !only_saved) && g_hash_table_add (seen, (char *) lq_collection_label (entry)))
        g_ptr_array_add (labels, entry);
    }
  g_ptr_array_sort (labels, compare_collections);
  for (guint i = 0; i < labels->len; i++)
    labels->pdata[i] = (char *) lq_collection_label (labels->pdata[i]);
  return labels;
}

/* The English words count in any language, since scripts and tutorials use them. */
static char **
new_words (const LqLibraryEntry *entry)
{
  g_auto (GStrv) tags = g_strsplit (entry->tags, ",", 0), effects = g_strsplit (entry->effects, ",", 0);
  g_autoptr (GString) text = g_string_new (NULL);
  char **lines = g_new0 (char *, N_LINES + 1);

  g_string_printf (text, "%s %s", lq_library_label (entry), entry->name);
  lines[LINE_NAMES] = lq_search_fold (text->str);
  g_string_append_printf (text, " %s %s %s", lq_collection_label (entry), entry->collection, entry->tags);
  for (char **tag = tags; *tag; tag++)
    g_string_append_printf (text, " %s", *g_strstrip (*tag) ? translate_tag (*tag) : "");
  lines[LINE_TAGS] = lq_search_fold (text->str);
  for (char **name = effects; *name; name++)
    {
      const LqSchema *schema = lq_effect_schema_find (*name);

      if (schema)
        g_string_append_printf (text, " %s %s", schema->label, _ (schema->label));
      if (schema && schema->other_label)
        g_string_append_printf (text, " %s %s", schema->other_label, _ (schema->other_label));
    }
  lines[LINE_EFFECTS] = lq_search_fold (text->str);
  return lines;
}

static gboolean
is_in_view (const LqShelf *shelf, const LqLibraryEntry *entry, const char *view)
{
  if (g_str_has_prefix (view, LQ_VIEW_COLLECTION))
    return g_str_equal (view + strlen (LQ_VIEW_COLLECTION), lq_collection_label (entry));
  if (g_str_equal (view, LQ_VIEW_ALL))
    return !g_str_equal (entry->collection, LQ_UNFINISHED);
  return g_hash_table_contains (g_str_equal (view, LQ_VIEW_RECENT) ? shelf->recent : shelf->favorites,
                                entry->name);
}

/* 0 for a name that starts with the search, then one more than the first line that holds it; -1 if none does.
 */
static int
rank_match (LqShelf *shelf, LqLibraryEntry *entry, const char *folded_search)
{
  char **lines = g_hash_table_lookup (shelf->words, entry);

  if (!lines)
    g_hash_table_insert (shelf->words, entry, lines = new_words (entry));
  if (g_str_has_prefix (lines[LINE_NAMES], folded_search))
    return 0;
  for (int line = 0; line < N_LINES; line++)
    if (lq_search_matches (folded_search, lines[line]))
      return line + 1;
  return -1;
}

static int
compare_last_use (gconstpointer first, gconstpointer second, gpointer recent)
{
  return strcmp (g_hash_table_lookup (recent, (*(LqLibraryEntry *const *) second)->name),
                 g_hash_table_lookup (recent, (*(LqLibraryEntry *const *) first)->name));
}

GPtrArray *
lq_shelf_select (LqShelf *shelf, const char *view, const char *search)
{
  g_autofree char *folded = lq_search_fold (search);
  g_autofree int *ranks = g_new (int, shelf->entries->len);
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; i < shelf->entries->len; i++)
    {
      LqLibraryEntry *entry = shelf->entries->pdata[i];
      gboolean is_there = is_in_view (shelf, entry, view);

      if (*folded && (is_there || is_in_view (shelf, entry, LQ_VIEW_ALL)))
        ranks[i] = 2 * rank_match (shelf, entry, folded) + !is_there;
      else
        ranks[i] = is_there ? 0 : -1;
    }
  for (int rank = 0; rank < 2 * (N_LINES + 1); rank++)
    for (guint i = 0; i < shelf->entries->len; i++)
      if (ranks[i] == rank)
        g_ptr_array_add (chosen, shelf->entries->pdata[i]);
  if (!*folded && g_str_equal (view, LQ_VIEW_RECENT))
    g_ptr_array_sort_with_data (chosen, compare_last_use, shelf->recent);
  return chosen;
}

gboolean
lq_shelf_set_favorites (LqShelf *shelf, const GPtrArray *entries, gboolean are_favorites, GError **error)
{
  g_hash_table_unref (shelf->favorites);
  shelf->favorites = lq_memory_read (LQ_VIEW_FAVORITES);
  for (guint i = 0; i < entries->len; i++)
    if (are_favorites)
      g_hash_table_insert (shelf->favorites, g_strdup (((LqLibraryEntry *) entries->pdata[i])->name),
                           g_strdup (""));
    else
      g_hash_table_remove (shelf->favorites, ((LqLibraryEntry *) entries->pdata[i])->name);
  return lq_memory_write (LQ_VIEW_FAVORITES, shelf->favorites, error);
}

void
lq_shelf_follow_name (const char *name, const char *new_name)
{
  static const char *const topics[] = { LQ_VIEW_FAVORITES, LQ_VIEW_RECENT };

  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    {
      g_autofree char *text = lq_recall (topics[i], name);

      if (text && lq_remember (topics[i], name, NULL, NULL) && new_name)
        lq_remember (topics[i], new_name, text, NULL);
    }
}

/* Times are kept as text that sorts as they do. */
void
lq_shelf_note_use (const char *name)
{
  g_autoptr (GHashTable) recent = lq_memory_read (LQ_VIEW_RECENT);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  GHashTableIter uses;
  gpointer used = NULL, time = NULL, oldest = NULL;

  g_hash_table_insert (recent, g_strdup (name), g_date_time_format (now, "%F %T.%f"));
  for (g_hash_table_iter_init (&uses, recent); g_hash_table_iter_next (&uses, &used, &time);)
    if (!oldest || strcmp (time, g_hash_table_lookup (recent, oldest)) < 0)
      oldest = used;
  if (g_hash_table_size (recent) > MAX_RECENT)
    g_hash_table_remove (recent, oldest);
  lq_memory_write (LQ_VIEW_RECENT, recent, NULL);
}

/* The time at the end of an unfinished style's name, or NULL if the user has renamed or moved it. */
static const char *
time_of_unfinished (const LqLibraryEntry *entry)
{
  return entry->path && g_str_equal (entry->collection, LQ_UNFINISHED)
                 && g_pattern_match_simple ("* (*-*-* *:*:*)", entry->name)
             ? strrchr (entry->name, '(')
             : NULL;
}

gboolean
lq_shelf_keep_unfinished (const LqStyle *style, const char *layer_name, GError **error)
{
  g_autoptr (LqStyle) kept = lq_style_copy (style);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%F %T"),
                  *name = g_strdup_printf ("%s (%s)", layer_name, time);
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);
  const LqLibraryEntry *oldest = NULL;
  int count = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      const char *its_time = time_of_unfinished (entries->pdata[i]);

      count += its_time != NULL;
      if (its_time && (!oldest || strcmp (its_time, time_of_unfinished (oldest)) < 0))
        oldest = entries->pdata[i];
    }
  lq_style_set_name (kept, name);
  lq_style_set_collection (kept, LQ_UNFINISHED);
  return lq_library_save (kept, TRUE, error) && (count < MAX_UNFINISHED || lq_library_delete (oldest, error));
}

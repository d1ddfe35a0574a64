#include "photoshop/import.h"

#include "photoshop/pattern-record.h"
#include "style/name.h"

/* Every style that uses a pattern shares its one text. */
typedef struct
{
  LqPatternRecord record;
  gboolean tried;
  char *text;
} Pattern;

static void
free_pattern (gpointer data)
{
  Pattern *pattern = data;

  g_clear_pointer (&pattern->text, g_ref_string_release);
  g_free (pattern);
}

LqImport
lq_import_start (GBytes *file, const char *wanted, GString *note_lines)
{
  return (LqImport) { .reader = lq_reader_start (file),
                      .wanted = wanted,
                      .styles = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_style_free),
                      .patterns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_pattern),
                      .name_counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                      .note_lines = note_lines };
}

GPtrArray *
lq_import_finish (LqImport *import, GError **error)
{
  g_hash_table_unref (import->patterns);
  g_hash_table_unref (import->name_counts);
  if (!import->reader.error)
    return import->styles;
  g_propagate_error (error, import->reader.error);
  g_ptr_array_unref (import->styles);
  return NULL;
}

void
lq_import_check_version (LqImport *import, int known)
{
  int version = (int) lq_read_integer (&import->reader, 2);

  if (version != known)
    lq_reader_fail (&import->reader, LQ_ERROR_INVALID,
                    _ ("this is version %d of Photoshop’s format, but Lacquer reads version %d"), version,
                    known);
}

char *
lq_import_scan_pattern (LqImport *import, gboolean is_counted, char **name)
{
  Pattern *pattern = g_new0 (Pattern, 1);
  char *id = lq_pattern_record_scan (&import->reader, is_counted, &pattern->record, name);

  g_hash_table_insert (import->patterns, g_strdup (id), pattern);
  lq_import_limit_count (import, g_hash_table_size (import->patterns));
  return id;
}

void
lq_import_scan_patterns (LqImport *import)
{
  while (import->reader.at < import->reader.end && !import->reader.error)
    {
      g_autofree char *name = NULL;

      g_free (lq_import_scan_pattern (import, TRUE, &name));
    }
}

void
lq_import_limit_count (LqImport *import, guint count)
{
  if (count > LQ_IMPORT_MAX_PRESETS)
    lq_reader_fail (&import->reader, LQ_ERROR_LIMIT,
                    _ ("the file claims more than %d styles, gradients or patterns"), LQ_IMPORT_MAX_PRESETS);
}

/* The second entry named "Custom" is "Custom 2", so that `wanted` can reach it. */
static char *
take_name (LqImport *import, const char *given)
{
  g_autofree char *given_key = lq_style_name_key (given), *key = g_strdup (given_key);
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (import->name_counts, given_key));
  char *name = g_strdup (given);

  while (*given && g_hash_table_contains (import->name_counts, key))
    {
      g_free (name);
      g_free (key);
      name = g_strdup_printf ("%s %u", given, ++count);
      key = lq_style_name_key (name);
    }
  g_hash_table_insert (import->name_counts, g_steal_pointer (&key), GUINT_TO_POINTER (1));
  g_hash_table_insert (import->name_counts, g_steal_pointer (&given_key), GUINT_TO_POINTER (MAX (count, 1)));
  return name;
}

LqStyle *
lq_import_begin_style (LqImport *import, const char *given_name)
{
  g_autofree char *name = take_name (import, given_name);
  LqStyle *style = NULL;

  if (import->reader.error
      || (import->wanted
          && (import->styles->len > 0 || (*import->wanted && !lq_style_names_match (import->wanted, name)))))
    return NULL;
  style = lq_style_new ();
  lq_style_set_name (style, name);
  style->options->edges = LQ_EDGES_PHOTOSHOP;
  g_ptr_array_add (import->styles, style);
  return style;
}

void
lq_import_end_style (LqImport *import, const char *name)
{
  lq_notes_flush (&import->notes, name, _ ("left out or approximated"),
                  import->reader.error ? NULL : import->note_lines);
}

gboolean
lq_import_spend (LqImport *import, guint64 bytes)
{
  import->spent += bytes;
  if (import->spent > (guint64) LQ_IMPORT_MAX_MEGABYTES << 20)
    lq_reader_fail (&import->reader, LQ_ERROR_LIMIT, _ ("the styles and their patterns need more than %d MB"),
                    LQ_IMPORT_MAX_MEGABYTES);
  return !import->reader.error;
}

char *
lq_import_pattern (LqImport *import, const char *id)
{
  Pattern *pattern = g_hash_table_lookup (import->patterns, id);
  g_autoptr (LqPattern) pixels = NULL;
  g_autofree char *text = NULL;

  if (!pattern || pattern->tried)
    return pattern ? pattern->text : NULL;
  pattern->tried = TRUE;
  if (MAX (pattern->record.width, pattern->record.height) > LQ_PATTERN_MAX_SIDE
      || !lq_import_spend (import, (guint64) 4 * pattern->record.width * pattern->record.height)
      || !(pixels = lq_pattern_record_decode (&import->reader, &pattern->record)))
    return NULL;
  text = lq_pattern_to_text (pixels);
  pattern->text = g_ref_string_new (text);
  return pattern->text;
}

#include "batch/batch.h"

#include <glib/gstdio.h>
#include <libgimp/gimp.h>

#include "batch/ledger.h"

static gboolean
is_text_file (const char *name)
{
#ifdef G_OS_WIN32 /* its registry knows only the types of the programs that are installed */
  return g_regex_match_simple (
      "\\.(txt|md|json|xml|html?|css|csv|tsv|ini|cfg|toml|ya?ml|log|lua|js|py|scm|bat|sh)$", name,
      G_REGEX_CASELESS, 0);
#else
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);
  g_autofree char *mime = g_content_type_get_mime_type (type);

  return g_content_type_is_mime_type (type, "text/plain") && !(mime && g_str_has_prefix (mime, "image/"));
#endif
}

/* On Windows that is an attribute, which Explorer's Thumbs.db and desktop.ini have. */
static gboolean
is_hidden (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_IS_HIDDEN, 0, NULL, NULL);

  return info && g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_STANDARD_IS_HIDDEN);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *) a, *(char *const *) b);
}

/* As in a shell, hidden files are left out. So are the text files in a folder. */
static GPtrArray *
list_inputs (const char *input, GError **error)
{
  gboolean is_folder = g_file_test (input, G_FILE_TEST_IS_DIR);
  g_autofree char *folder = is_folder ? g_strdup (input) : g_path_get_dirname (input);
  g_autofree char *pattern = g_path_get_basename (input);
  g_autoptr (GDir) names = g_dir_open (folder, 0, error);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  if (!names)
    return NULL;
  for (const char *name = NULL; (name = g_dir_read_name (names));)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      gboolean wanted = is_folder ? !is_text_file (name) : g_pattern_match_simple (pattern, name);

      if (wanted && name[0] != '.' && !is_hidden (path) && g_file_test (path, G_FILE_TEST_IS_REGULAR))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  g_ptr_array_sort (paths, compare_paths);
  if (paths->len > 0)
    return g_steal_pointer (&paths);
  g_set_error (error, LQ_ERROR, LQ_ERROR_NOT_FOUND, _ ("there are no files in “%s”"), input);
  return NULL;
}

/* The same for every path, through any link, to one file. NULL if there is no such file. */
static char *
file_identity (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

  return info ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

static gboolean
check_inputs_are_safe (GPtrArray *inputs, const char *output, GError **error)
{
  g_autoptr (GHashTable) identities = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < inputs->len; i++)
    {
      char *identity = file_identity (inputs->pdata[i]);

      if (identity)
        g_hash_table_add (identities, identity);
    }
  for (guint i = 0; i < inputs->len; i++)
    {
      g_autofree char *name = g_path_get_basename (inputs->pdata[i]);
      g_autofree char *target = g_build_filename (output, name, NULL);
      g_autofree char *identity = file_identity (target), *shown = g_filename_display_name (target);

      if (identity && g_hash_table_contains (identities, identity))
        return lq_fail (error, LQ_ERROR_EXISTS, _ ("“%s” is an input; choose another output folder"), shown);
    }
  return TRUE;
}

typedef struct
{
  const char *drafts, *output; /* folders */
  gboolean overwrite;
  const LqStyle *style;
  LqLedger *ledger;
} Batch;

/* A file gets its place only once it is whole, so a failure leaves an earlier result as it was. */
static gboolean
write_one (const Batch *batch, const char *source, GError **error)
{
  g_autofree char *name = g_path_get_basename (source);
  g_autoptr (GFile) draft = g_file_new_build_filename (batch->drafts, name, NULL);
  g_autoptr (GFile) target = g_file_new_build_filename (batch->output, name, NULL);

  if (!batch->overwrite && g_file_query_exists (target, NULL) && !lq_ledger_lists (batch->ledger, target))
    return lq_fail (error, LQ_ERROR_EXISTS,
                    _ ("the output folder has a file of this name that the batch did not write; turn on "
                       "“overwrite” to replace it"));
  if (lq_batch_convert (source, g_file_peek_path (draft), batch->style, error)
      && lq_ledger_replace (batch->ledger, target, draft, error))
    return TRUE;
  g_file_delete (draft, NULL, NULL);
  return FALSE;
}

static gboolean
write_all (const Batch *batch, GPtrArray *inputs, GError **error)
{
  g_autoptr (GString) failures = g_string_new (NULL);
  guint n_failures = 0;

  for (guint i = 0; i < inputs->len; i++)
    {
      g_autofree char *name = g_filename_display_basename (inputs->pdata[i]);
      g_autoptr (GError) failure = NULL;

      gimp_progress_init_printf (_ ("Styling “%s” (%u of %u)"), name, i + 1, inputs->len);
      gimp_progress_update ((double) i / inputs->len);
      if (!write_one (batch, inputs->pdata[i], &failure))
        {
          g_autofree char *reason = g_utf8_make_valid (failure->message, -1);

          g_string_append_printf (failures, "\n%s: %s", name, reason);
          n_failures++;
        }
    }
  gimp_progress_end ();
  return n_failures == 0
         || lq_fail (error, LQ_ERROR_INVALID,
                     g_dngettext (GETTEXT_PACKAGE, "%u file of %u could not be styled:%s",
                                  "%u files of %u could not be styled:%s", n_failures),
                     n_failures, inputs->len, failures->str);
}

gboolean
lq_batch_run (const char *input, const char *output, gboolean overwrite, const LqStyle *style, GError **error)
{
  if (!input || !*input || !output || !*output)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("both an input and an output folder are needed"));

  g_autoptr (GPtrArray) inputs = list_inputs (input, error);
  g_autofree char *drafts = g_build_filename (output, ".lacquer-XXXXXX", NULL);

  if (!inputs || !check_inputs_are_safe (inputs, output, error))
    return FALSE;
  if (g_mkdir_with_parents (output, 0777) != 0 || !g_mkdtemp (drafts))
    {
      const char *reason = g_strerror (errno);

      return lq_fail (error, LQ_ERROR_INVALID, _ ("cannot write to “%s”: %s"), output, reason);
    }
  /* Otherwise GIMP would open a message for each bad file. */
  gimp_plug_in_set_pdb_error_handler (gimp_get_plug_in (), GIMP_PDB_ERROR_HANDLER_PLUGIN);

  g_autoptr (LqLedger) ledger = lq_ledger_open (output, error);
  gboolean succeeded =
      ledger && write_all (&(Batch) { drafts, output, overwrite, style, ledger }, inputs, error);

  g_rmdir (drafts);
  return succeeded;
}

#include "batch/ledger.h"

#include "library/file.h"

#include <string.h>

struct LqLedger
{
  GFile *file;
  GOutputStream *additions; /* so that a batch that is cut short still knows its results */
  GHashTable *checksums;
};

LqLedger *
lq_ledger_open (const char *folder, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, ".lacquer-results", NULL);
  g_autoptr (GFileOutputStream) additions = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);
  g_autofree char *text = NULL;

  if (!additions || !g_file_load_contents (file, NULL, &text, NULL, NULL, error))
    return NULL;

  g_autofree char **lines = g_strsplit_set (text, "\r\n", -1);
  LqLedger *ledger = g_new (LqLedger, 1);

  *ledger = (LqLedger) { g_steal_pointer (&file), G_OUTPUT_STREAM (g_steal_pointer (&additions)),
                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  for (char **line = lines; *line; line++)
    g_hash_table_add (ledger->checksums, *line);
  g_hash_table_remove (ledger->checksums, "");
  return ledger;
}

/* The list is written anew, without the results that were replaced. If that fails, the longer list serves. */
void
lq_ledger_close (LqLedger *ledger)
{
  g_autofree gpointer *lines = g_hash_table_get_keys_as_array (ledger->checksums, NULL);
  g_autofree char *text = g_strjoinv ("\n", (char **) lines);

  g_object_unref (ledger->additions);
  if (*text)
    lq_file_write (g_file_peek_path (ledger->file), text, strlen (text), NULL);
  else
    g_file_delete (ledger->file, NULL, NULL);
  g_object_unref (ledger->file);
  g_hash_table_unref (ledger->checksums);
  g_free (ledger);
}

/* Of the file's name and contents. One that cannot be read counts as empty, as no result is. */
static char *
checksum_of (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GBytes) contents = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  g_checksum_update (checksum, (const guchar *) name, (gssize) strlen (name) + 1);
  if (contents)
    g_checksum_update (checksum, g_bytes_get_data (contents, NULL), (gssize) g_bytes_get_size (contents));
  return g_strdup (g_checksum_get_string (checksum));
}

gboolean
lq_ledger_lists (LqLedger *ledger, GFile *file)
{
  g_autofree char *checksum = checksum_of (file);

  return g_hash_table_contains (ledger->checksums, checksum);
}

gboolean
lq_ledger_replace (LqLedger *ledger, GFile *target, GFile *draft, GError **error)
{
  g_autofree char *earlier = checksum_of (target), *checksum = checksum_of (draft);

  if (!g_output_stream_printf (ledger->additions, NULL, NULL, error, "\n%s", checksum)
      || !g_file_move (draft, target, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error))
    return FALSE;
  g_hash_table_remove (ledger->checksums, earlier);
  g_hash_table_add (ledger->checksums, g_steal_pointer (&checksum));
  return TRUE;
}

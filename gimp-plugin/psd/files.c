#include "psd/files.h"

#include "library/file.h"

#define MAX_LINES 20

LqPsd *
lq_psd_map (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = lq_file_map (g_file_peek_path (file), error);

  return bytes ? lq_psd_new (bytes, error) : NULL;
}

gboolean
lq_succeeded (GimpValueArray *result)
{
  return g_value_get_enum (gimp_value_array_index (result, 0)) == GIMP_PDB_SUCCESS;
}

void
lq_show_notes (GFile *file, const GString *notes)
{
  g_auto (GStrv) lines = g_strsplit (notes->str, "\n", MAX_LINES + 1);

  if (notes->len == 0)
    return;
  if (g_strv_length (lines) > MAX_LINES)
    {
      g_free (lines[MAX_LINES]);
      lines[MAX_LINES] = g_strdup ("…");
    }

  g_autofree char *shown = g_strjoinv ("\n", lines);
  g_autofree char *message = g_strdup_printf ("%s\n%s", gimp_file_get_utf8_name (file), shown);

  gimp_message (message);
}

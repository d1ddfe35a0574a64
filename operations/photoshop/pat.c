/* A .pat file is a count and that many patterns. */
#include "photoshop/pat.h"

#include <string.h>

#include "photoshop/effects.h"

#define SIGNATURE "8BPT"
#define VERSION 1

gboolean
lq_is_pat (GBytes *file)
{
  return lq_bytes_match (file, 0, SIGNATURE);
}

static void
read_pattern (LqImport *import)
{
  g_autofree char *name = NULL, *id = lq_import_scan_pattern (import, FALSE, &name);
  LqStyle *style = lq_import_begin_style (import, lq_shown_name (name));
  g_autoptr (LqItem) effects = lq_item_add_object (NULL, "", "Lefx");
  LqItem *reference = lq_item_add_object (lq_item_add_object (effects, "patternFill", ""), "Ptrn", "Ptrn");

  if (!style)
    return;
  lq_item_add_text (reference, "Nm  ", name);
  lq_item_add_text (reference, "Idnt", id);
  lq_effects_read (import, effects, NULL, style);
  lq_import_end_style (import, style->options->name);
}

GPtrArray *
lq_pat_read (GBytes *file, const char *name, GString *notes, GError **error)
{
  LqImport import = lq_import_start (file, name, notes);

  lq_read_bytes (&import.reader, strlen (SIGNATURE));
  lq_import_check_version (&import, VERSION);

  guint32 count = lq_read_u32 (&import.reader);

  for (lq_import_limit_count (&import, count); count > 0 && !import.reader.error; count--)
    read_pattern (&import);
  return lq_import_finish (&import, error);
}

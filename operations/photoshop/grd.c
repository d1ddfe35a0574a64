/* A .grd file is one descriptor with a list of gradients. */
#include "photoshop/grd.h"

#include <string.h>

#include "photoshop/import.h"

#define SIGNATURE "8BGR"
#define VERSION 5

gboolean
lq_is_grd (GBytes *file)
{
  return lq_bytes_match (file, 0, SIGNATURE);
}

GPtrArray *
lq_grd_read (GBytes *file, const char *name, GString *notes, GError **error)
{
  static const LqMappedParam fields[] = { { "Grad", "gradient" }, { 0 } };
  LqImport import = lq_import_start (file, name, notes);
  g_autoptr (LqItem) library = NULL;
  guint count = 0;

  lq_read_bytes (&import.reader, strlen (SIGNATURE));
  lq_import_check_version (&import, VERSION);
  library = lq_descriptor_read (&import.reader);
  for (const LqItem *entry = lq_item_first (library, "GrdL"); entry; entry = entry->next)
    {
      LqStyle *style = lq_import_begin_style (&import, lq_item_name (lq_item_find (entry, "Grad")));

      lq_import_limit_count (&import, ++count);
      if (!style)
        continue;
      lq_import_fields (&import, entry, fields, lq_style_add (style, "gradient-overlay"));
      lq_import_end_style (&import, style);
    }
  return lq_import_finish (&import, error);
}

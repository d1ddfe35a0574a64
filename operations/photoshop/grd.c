/* A .grd file is one descriptor with a list of gradients. Version 3 has records of fixed fields instead,
 * which are turned into the same descriptors. */
#include "photoshop/grd.h"

#include <string.h>

#include "effects/gradient-overlay/params.h"
#include "photoshop/colors.h"
#include "photoshop/effects.h"

#define SIGNATURE "8BGR"
#define VERSION 5

gboolean
lq_is_grd (GBytes *file)
{
  return lq_bytes_match (file, 0, SIGNATURE);
}

/* `entry` holds "Grad", as a gradient overlay does. */
static void
read_entry (LqImport *import, const LqItem *entry)
{
  static const LqMappedParam fields[] = { { "Grad", offsetof (LqGradientOverlaySettings, gradient) }, { 0 } };
  LqStyle *style = lq_import_begin_style (import, lq_item_name (lq_item_find (entry, "Grad")));

  if (!style)
    return;
  lq_import_fields (import, entry, fields, lq_style_append (style, &lq_gradient_overlay_schema));
  lq_import_end_style (import, style->options->name);
}

static void
read_old_color (LqReader *reader, LqItem *stop)
{
  LqColor color;
  gboolean known = lq_color_read_record (reader, &color);
  guint64 source = lq_read_integer (reader, 2); /* the stop itself, the foreground or the background */

  lq_item_add_enum (stop, "Type", "Clry", source == 0 ? "UsrS" : source == 1 ? "FrgC" : "BckC");
  if (known && source == 0)
    lq_color_write (stop, "Clr ", color);
}

static void
read_old_stops (LqReader *reader, LqItem *list, gboolean is_opacity)
{
  for (guint64 count = lq_read_integer (reader, 2); count > 0 && !reader->error; count--)
    {
      LqItem *stop = lq_item_add_object (list, "", "");

      lq_item_add_number (stop, "Lctn", LQ_ITEM_INTEGER, lq_read_u32 (reader));
      lq_item_add_number (stop, "Mdpn", LQ_ITEM_INTEGER, lq_read_u32 (reader));
      if (is_opacity)
        lq_item_add_unit (stop, "Opct", "#Prc", (double) lq_read_integer (reader, 2) / 2.55);
      else
        read_old_color (reader, stop);
    }
}

static void
read_version_3 (LqImport *import)
{
  LqReader *reader = &import->reader;
  guint count = (guint) lq_read_integer (reader, 2);

  for (lq_import_limit_count (import, count); count > 0 && !reader->error; count--)
    {
      g_autoptr (LqItem) entry = lq_item_add_object (NULL, "", "Grdn");
      LqItem *gradient = lq_item_add_object (entry, "Grad", "Grdn");
      g_autofree char *name = lq_read_short_string (reader);

      lq_item_add_text (gradient, "Nm  ", name);
      read_old_stops (reader, lq_item_add (gradient, "Clrs", LQ_ITEM_LIST, ""), FALSE);
      read_old_stops (reader, lq_item_add (gradient, "Trns", LQ_ITEM_LIST, ""), TRUE);
      lq_read_bytes (reader, 6); /* unused */
      read_entry (import, entry);
    }
}

static void
read_version_5 (LqImport *import)
{
  g_autoptr (LqItem) library = lq_descriptor_read (&import->reader);
  guint count = 0;

  for (const LqItem *entry = lq_item_first (library, "GrdL"); entry && !import->reader.error;
       entry = entry->next)
    {
      lq_import_limit_count (import, ++count);
      read_entry (import, entry);
    }
}

GPtrArray *
lq_grd_read (GBytes *file, const char *name, GString *notes, GError **error)
{
  LqImport import = lq_import_start (file, name, notes);
  gboolean is_old = lq_bytes_match (file, strlen (SIGNATURE) + 1, "\3");

  lq_read_bytes (&import.reader, strlen (SIGNATURE));
  lq_import_check_version (&import, is_old ? 3 : VERSION);
  (is_old ? read_version_3 : read_version_5) (&import);
  return lq_import_finish (&import, error);
}

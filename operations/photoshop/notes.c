#include "photoshop/notes.h"

/* More than a real style can lose; it keeps a corrupt one from flooding the warning. */
#define MAX_ENTRIES 100

void
lq_note (LqNotes *notes, const char *setting, const char *detail)
{
  g_autoptr (GString) entry = NULL;

  if (notes->muted || (notes->entries && notes->entries->len > MAX_ENTRIES))
    return;
  if (!notes->entries)
    notes->entries = g_ptr_array_new_with_free_func (g_free);

  entry = g_string_new (notes->subject ? _ (notes->subject->label) : NULL);
  if (setting)
    g_string_append_printf (entry, "%s%s", entry->len > 0 ? " > " : "", setting);
  if (detail)
    {
      g_autofree char *start = g_utf8_substring (detail, 0, MIN (g_utf8_strlen (detail, -1), 60));

      g_string_append_printf (entry, " (%s)", start);
    }
  if (notes->entries->len == MAX_ENTRIES)
    g_string_assign (entry, "…");
  if (!g_ptr_array_find_with_equal_func (notes->entries, entry->str, g_str_equal, NULL))
    g_ptr_array_add (notes->entries, g_strdup (entry->str));
}

void
lq_note_param (LqNotes *notes, const LqParam *param, const char *detail)
{
  lq_note (notes, _ (param->label), detail);
}

void
lq_notes_flush (LqNotes *notes, const char *style_name, const char *heading, GString *lines)
{
  g_autoptr (GPtrArray) entries = notes->entries;

  *notes = (LqNotes) { 0 };
  if (!entries || !lines)
    return;
  g_string_append_printf (lines, "%s“%s”: %s", lines->len > 0 ? "\n" : "", style_name, heading);
  for (guint i = 0; i < entries->len; i++)
    g_string_append_printf (lines, "%s%s", i > 0 ? "; " : ": ", (const char *) entries->pdata[i]);
}

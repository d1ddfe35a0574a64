#include "dialog/search.h"

#include <string.h>

/* Unicode's block of combining diacritical marks. */
#define FIRST_ACCENT 0x300
#define LAST_ACCENT 0x36f

char *
lq_search_fold (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1),
                  *decomposed = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  GString *plain = g_string_new (NULL);

  for (const char *next = decomposed; *next; next = g_utf8_next_char (next))
    if (g_utf8_get_char (next) < FIRST_ACCENT || g_utf8_get_char (next) > LAST_ACCENT)
      g_string_append_unichar (plain, g_utf8_get_char (next));
  return g_strstrip (g_string_free (plain, FALSE));
}

gboolean
lq_search_matches (const char *search, const char *text)
{
  g_auto (GStrv) words = g_strsplit (search, " ", 0);
  char **word = words;

  while (*word && strstr (text, *word))
    word++;
  return *word == NULL;
}

#include "style/name.h"

#include <string.h>

char *
lq_style_name_key (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

gboolean
lq_style_names_match (const char *a, const char *b)
{
  g_autofree char *folded_a = lq_style_name_key (a), *folded_b = lq_style_name_key (b);

  return strcmp (folded_a, folded_b) == 0;
}

#include "style/number.h"

#include <math.h>

gboolean
lq_number_parse (const char *text, double *number)
{
  char *end = NULL;

  *number = g_ascii_strtod (text, &end);
  if (end == text)
    return FALSE;
  if (*end == '%')
    {
      *number /= 100;
      end++;
    }
  return *end == '\0' && isfinite (*number);
}

void
lq_number_append (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, "%.15g", number);
  if (g_ascii_strtod (digits, NULL) != number)
    g_ascii_dtostr (digits, sizeof digits, number);
  g_string_append (text, digits);
}

GStrv
lq_split_words (const char *text, const char *separators)
{
  GStrv words = g_strsplit_set (text, separators, -1);
  int count = 0;

  for (char **word = words; *word; word++)
    if (**word)
      words[count++] = *word;
    else
      g_free (*word);
  words[count] = NULL;
  return words;
}

/* Numbers in style text. They never depend on the locale's decimal mark. */
#pragma once

#include <glib.h>

/* Reads all of `text` as a finite number. "40%" is 0.4. */
gboolean lq_number_parse (const char *text, double *number);

/* Appends the shortest text that reads back as exactly `number`. */
void lq_number_append (GString *text, double number);

/* The non-empty words of `text` between any of `separators`. */
GStrv lq_split_words (const char *text, const char *separators);

/* Searching by words, whatever their letter case, accents and order. */
#pragma once

#include <glib.h>

char *lq_search_fold (const char *text);

/* Whether `text` holds every word of `search`. Both are folded. */
gboolean lq_search_matches (const char *search, const char *text);

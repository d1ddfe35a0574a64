#pragma once

#include <glib.h>

/* Style names match whatever their letter case and however their accents are composed. */
gboolean lq_style_names_match (const char *a, const char *b);

/* The same string for all names that match. */
char *lq_style_name_key (const char *name);

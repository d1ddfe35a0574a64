/* What the library knows of a style without reading it whole, which for one with patterns takes long. */
#pragma once

#include "style/style.h"

typedef struct
{
  char *name;
  char *collection; /* "" for none */
  char *tags;       /* between commas */
  char *effects;    /* the names of those that are switched on, between commas */
  char *digest;     /* equal for styles that draw the same, whatever they are called */
  char *path;       /* NULL for a shipped style */
  LqStyle *style;   /* NULL for a saved style */
} LqLibraryEntry;

/* An entry that describes `style`, and has neither a path nor a style yet. */
LqLibraryEntry *lq_library_entry_new (const LqStyle *style);
void lq_library_entry_free (LqLibraryEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqLibraryEntry, lq_library_entry_free)

/* Adds an entry for each JSON file in `folder`. Why one is unreadable goes to `problems`, which may be NULL.
 * An index beside the folder spares reading the files that have not changed. */
void lq_library_scan (const char *folder, GPtrArray *entries, GString *problems);

/* The entry's style, which is the caller's to free. */
LqStyle *lq_library_load (const LqLibraryEntry *entry, GError **error);

/* Clears what only a library needs: the collection, the tags and the thickness. */
void lq_style_unshelve (LqStyle *style);

void lq_style_set_collection (LqStyle *style, const char *collection);

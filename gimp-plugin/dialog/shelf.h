/* The library as its page shows it: by collection, with favorites and recent styles, and through a search. */
#pragma once

#include "library/library.h"

/* Views besides those of the collections, which go by the collection's label after LQ_VIEW_COLLECTION. */
#define LQ_VIEW_ALL "all"
#define LQ_VIEW_FAVORITES "favorites"
#define LQ_VIEW_RECENT "recent"
#define LQ_VIEW_COLLECTION "in "

/* The collection that keeps what was made by hand in a dialog that was then cancelled. */
#define LQ_UNFINISHED NC_ ("style tag", "Unfinished")

typedef struct
{
  GPtrArray *entries; /* of LqLibraryEntry */
  GString *problems;  /* why files could not be read */
  GHashTable *favorites, *recent;
  GHashTable *words; /* what a search finds each entry by, once one has needed that */
} LqShelf;

LqShelf *lq_shelf_new (void);
void lq_shelf_free (LqShelf *shelf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqShelf, lq_shelf_free)

const char *lq_collection_label (const LqLibraryEntry *entry);

/* The labels of the collections, each once: those of the user's styles, then the others. Free the array only.
 */
GPtrArray *lq_shelf_collections (const LqShelf *shelf, gboolean only_saved);

/* The entries of `view`; or, if there is a `search`, those of the whole library that have each of its words.
 * The best come first, and of equals those in the view. Free the array only. */
GPtrArray *lq_shelf_select (LqShelf *shelf, const char *view, const char *search);

/* `entries` holds LqLibraryEntry. */
gboolean lq_shelf_set_favorites (LqShelf *shelf, const GPtrArray *entries, gboolean are_favorites,
                                 GError **error);

/* Favorites and recent styles go by name. A NULL `new_name` forgets the style. */
void lq_shelf_follow_name (const char *name, const char *new_name);
void lq_shelf_note_use (const char *name);

/* Saves the style among the unfinished ones, of which the oldest then go. */
gboolean lq_shelf_keep_unfinished (const LqStyle *style, const char *layer_name, GError **error);

/* The grid of the library's styles. It draws the thumbnails that are in view, and no others. */
#pragma once

#include "dialog/shelf.h"
#include "dialog/widgets.h"

/* A GtkIconView. */
GtkWidget *lq_tiles_new (void);

/* Shows `entries` (LqLibraryEntry) of `shelf`. Both must last until the next call. */
void lq_tiles_show (GtkWidget *view, const LqShelf *shelf, const GPtrArray *entries);

LqLibraryEntry *lq_tiles_entry (GtkWidget *view, GtkTreePath *path);

/* The selected entries, in the grid's order. Free the array only. */
GPtrArray *lq_tiles_selected (GtkWidget *view);

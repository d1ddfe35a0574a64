/* Styles into, within and out of the library, with the questions and messages that this takes. `widget` is
 * any widget of the dialog. Arrays of entries hold saved LqLibraryEntry. */
#pragma once

#include "dialog/widgets.h"
#include "library/library.h"

/* These say whether the library may have changed. The first asks for a name, which it gives to `style`. */
gboolean lq_ask_to_save (GtkWidget *widget, LqStyle *style);
gboolean lq_ask_to_rename (GtkWidget *widget, const LqLibraryEntry *entry);
gboolean lq_ask_to_delete (GtkWidget *widget, const GPtrArray *entries);

/* These return the label of the collection that got styles, or NULL. `labels` are those to offer. */
char *lq_ask_to_move (GtkWidget *widget, const GPtrArray *entries, const GPtrArray *labels);
char *lq_ask_to_import (GtkWidget *widget);

/* Writes `styles` (LqStyle) as a Photoshop library, or each as a JSON file. */
void lq_ask_to_export (GtkWidget *widget, GPtrArray *styles, gboolean for_photoshop);

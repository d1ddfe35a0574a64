/* Styles into and out of the library, with the questions and messages that this takes. `widget` is any widget
 * of the dialog. Those that return a value say whether the library may have changed. */
#pragma once

#include "dialog/widgets.h"
#include "library/library.h"

/* Asks for a name, which it gives to `style`. */
gboolean lq_ask_to_save (GtkWidget *widget, LqStyle *style);
gboolean lq_ask_to_rename (GtkWidget *widget, const LqLibraryEntry *entry);
gboolean lq_ask_to_delete (GtkWidget *widget, const LqLibraryEntry *entry);
gboolean lq_ask_to_import (GtkWidget *widget);

/* Writes `styles` (LqStyle) as a Photoshop library, or the only one of them as JSON. */
void lq_ask_to_export (GtkWidget *widget, GPtrArray *styles, gboolean for_photoshop);

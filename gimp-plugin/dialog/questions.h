/* Message boxes over the window of `widget`. Their text is never markup. */
#pragma once

#include <gtk/gtk.h>

void lq_tell (GtkWidget *widget, GtkMessageType type, const char *headline, const char *details);

/* Says whether all went well, and tells the user if not. */
gboolean lq_report (GtkWidget *widget, const char *headline, const GError *error);

gboolean lq_confirm (GtkWidget *widget, const char *question, const char *verb);

/* NULL if the user cancels. `offers` holds names to choose from, and may be NULL. */
char *lq_ask_for_name (GtkWidget *widget, const char *title, const char *verb, const char *suggestion,
                       const GPtrArray *offers);

/* What all our dialogs do as windows: Help, and keeping their place. */
#pragma once

#include "dialog/widgets.h"

/* A dialog with Help, Cancel and OK. Help opens `page` of the manual, such as "scripting.html#batches". */
GtkWidget *lq_dialog_new (const char *title, const char *role, const char *page);
void lq_dialog_set_help (GtkWidget *dialog, const char *page);

/* The box for its contents. */
GtkWidget *lq_dialog_body (GtkWidget *dialog, GtkOrientation orientation);

/* Shows the dialog where it last was. The first time, that is at the right edge of the screen, over GIMP's
 * docks rather than its canvas, and it takes at most `width` by `height`, which are 0 for what its contents
 * need. Returns the response, once a number that is still being typed has been taken. */
int lq_dialog_run (GtkWidget *dialog, int width, int height);

/* Has `editor` start a step of its history at each click, key or turn of the wheel, while `dialog` lasts.
 * Ctrl+Z and Ctrl+Y travel through it. */
void lq_dialog_keep_history (GtkWidget *dialog, LqEditor *editor);

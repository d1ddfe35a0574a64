/* Work in a dialog that was cancelled. Each layer keeps its part while the image is open, and the library
 * keeps the style that the controls showed. */
#pragma once

#include "dialog/widgets.h"

/* Call this when the dialog closes. Accepting makes the layers forget. */
void lq_note_outcome (LqEditor *editor, gboolean accepted);

/* A button that brings the work back, or NULL if the editor's layers have none. */
GtkWidget *lq_restore_button_new (LqEditor *editor);

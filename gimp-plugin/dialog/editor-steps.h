/* How a change enters the editor's history. Only the editor's own files use this. */
#pragma once

#include "dialog/editor.h"

/* The work on a selected layer; NULL after the last of them. */
LqDraft *lq_editor_selected (const LqEditor *editor, guint index);

/* Call the first before a change, and one of the others after it. The last is for a change to the list, and
 * turns to `page`. */
void lq_editor_begin (LqEditor *editor);
void lq_editor_changed (LqEditor *editor);
void lq_editor_restructured (LqEditor *editor, LqSettings *page);

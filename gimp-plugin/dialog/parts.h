/* The parts of the Layer Style dialog. Each keeps itself in step with the editor. */
#pragma once

#include "dialog/dialogs.h"
#include "dialog/widgets.h"

/* Left: the pages, with tick boxes and the buttons that add, remove and reorder effects. */
GtkWidget *lq_effect_list_new (LqEditor *editor);

/* Middle: the controls of the editor's page, which is not the library; or the library. */
GtkWidget *lq_page_new (LqEditor *editor);
GtkWidget *lq_gallery_new (LqEditor *editor);
void lq_gallery_focus (GtkWidget *page);

/* Asks for a name, and saves the editor's style in the library. */
void lq_gallery_save (GtkWidget *page);

/* Right: the style on a sample or on `layer`, with handles for the page's points. */
GtkWidget *lq_swatch_new (LqEditor *editor, GimpLayer *layer);

/* What GIMP will do to a style on these layers, with tick boxes for the cures, which are kept in `verdict`.
 */
GtkWidget *lq_notices_new (GimpLayer **layers, LqVerdict *verdict);

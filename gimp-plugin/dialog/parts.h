/* The parts of the Layer Style dialog. Each keeps itself in step with the editor. */
#pragma once

#include "dialog/dialogs.h"
#include "dialog/widgets.h"

/* The pages, with tick boxes and the buttons that add, remove and reorder effects. The right arrow key leads
 * from it into `pages`. */
GtkWidget *lq_effect_list_new (LqEditor *editor, GtkWidget *pages);
void lq_effect_list_focus (GtkWidget *column);

/* The controls of the editor's page, which is not the library. */
GtkWidget *lq_page_new (LqEditor *editor);

/* Copy Effect and Paste Effect. `widget` is any of the dialog's. */
void lq_page_copy (LqEditor *editor, GtkWidget *widget);
void lq_page_paste (LqEditor *editor);

/* The mode and opacity of the layers themselves. */
GtkWidget *lq_layer_controls_new (LqEditor *editor, GtkSizeGroup *captions);

/* The library's page. Focusing also turns to it. */
GtkWidget *lq_gallery_new (LqEditor *editor);
void lq_gallery_focus (GtkWidget *page);

/* Asks for a name, and saves the editor's style in the library. */
void lq_gallery_save (GtkWidget *page);

/* The style on a sample or on the first layer. `choice` gets the list that chooses between those. */
GtkWidget *lq_swatch_new (LqEditor *editor, GtkWidget **choice);

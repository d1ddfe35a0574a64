/* Small pieces that the dialog's parts share. */
#pragma once

#include <libgimp/gimp.h>
#include <libgimp/gimpui.h>

#include "dialog/binding.h"
#include "dialog/questions.h"

#define LQ_SPACING 6

/* Marks what is selected, which GIMP's dark theme hardly shows. */
#define LQ_ACCENT "#3d8fed"

GtkWidget *lq_row_new (void);
GtkWidget *lq_column_new (void);

/* These add `child` to a row or column and return it. An expanding one takes the spare room. */
GtkWidget *lq_pack (GtkWidget *box, GtkWidget *child);
GtkWidget *lq_pack_expanding (GtkWidget *box, GtkWidget *child);

/* Shows `child` and keeps gtk_widget_show_all from showing it once it has been hidden. */
GtkWidget *lq_show_on_demand (GtkWidget *child);

GtkWidget *lq_scrolled_new (GtkWidget *child);
void lq_remove_children (GtkWidget *container);

/* Plain text that wraps to any width. */
GtkWidget *lq_paragraph_new (const char *text);
GtkWidget *lq_heading_new (const char *text);

/* `callback` gets `data` as its first argument. */
GtkWidget *lq_button_new (const char *label, GCallback callback, gpointer data);
GtkWidget *lq_icon_button_new (const char *icon, const char *tooltip, GCallback callback, gpointer data);

/* A GtkComboBoxText that shortens its text rather than widen the dialog. */
GtkWidget *lq_choice_new (void);

/* Adds an item to `menu` and returns it. A NULL label makes a separator. */
GtkWidget *lq_menu_add (GtkWidget *menu, const char *label, GCallback callback, gpointer data);
GtkWidget *lq_menu_button_new (const char *label, GtkWidget *menu);

/* Ctrl, or Command on macOS. */
GdkModifierType lq_command_modifier (GtkWidget *widget);
void lq_add_css (const char *rules);

/* A drawing area that reports drags of the first button. `drag` is called for the press and every move. */
typedef void LqDrag (gpointer data, double x, double y, const GdkEventButton *press);
GtkWidget *lq_drag_area_new (int width, int height, GCallback draw, LqDrag *drag, gpointer data);

/* Sets the theme's text color, with `alpha`, as the source. */
void lq_use_ink (GtkWidget *widget, cairo_t *cr, double alpha);
void lq_paint_checks (cairo_t *cr);

/* A zeroed struct of `size` bytes that lives as long as `owner`. The second starts it with a copy of
 * `binding`.
 */
gpointer lq_state_attach (GtkWidget *owner, gsize size);
gpointer lq_binding_attach (GtkWidget *owner, const LqBinding *binding, gsize size);

/* Calls `sync` with `owner` now and after every change to the style. */
void lq_follow (LqEditor *editor, GtkWidget *owner, void (*sync) (GtkWidget *owner));

/* What either of those gave to `owner`. */
gpointer lq_state_of (gpointer owner);

LqColor lq_color_from_gegl (GeglColor *color);
GtkWidget *lq_color_button_new (const char *title, LqColor color);
void lq_color_button_set (GtkWidget *button, LqColor color);
LqColor lq_color_button_get (GtkWidget *button);

/* What the tests of the dialogs share: one image on show at a time, and the places and keys of the Layer
 * Style dialog. */
#pragma once

#include "screen.h"
#include "style/style.h"

#define STYLE_DIALOG "F2", "lacquer-style"
#define GROUND 0x204060ff

/* With GIMP's default theme and font, at the size that start_sitting gives the dialog. */
#define OUTLINE_ROW 100, 102
#define FIRST_SLIDER(x) 210 + (x), 59
#define SLIDER_NUMBER 596, 59
#define SWATCH(x, y) 797 + (x), 116 + (y)

/* Closes the last image, empties the user's library and what the dialogs remember, and returns a new image
 * with a layer of GROUND. */
GimpImage *start_sitting (void);

/* Applies the first style of the library that matches. */
void pick_style (const char *search);

/* Turns to the first page of that kind, if no kind above it in the list is there twice. "style" is Blending
 * Options. */
void turn_to (const char *kind);

/* Types into the page's control of that place, counted from 1, and goes back to the list. */
void type_into (int control, const char *text);

/* Opens a menu with `keys`, and chooses the item that has `letter` underlined. */
void choose_from_menu (const char *keys, const char *letter);

/* Answers the box that asks for a name. */
void give_name (const char *name);

/* Whether the last thumbnail in view shows a style on its ground. */
gboolean thumbnails_are_drawn (void);

/* How many pixels in that part of the dialog are within a level of the color 0xRRGGBB. */
int count_in_dialog (GdkRectangle part, guint32 color);

/* The image was shown with no history, so it counts as saved only if that was its one step. */
void undo_only_step (GimpImage *image, GeglBuffer *before);

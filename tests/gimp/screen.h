/* The user's hands and eyes: xdotool and the X screen. Places are pixels from the dialog's top left corner.
 */
#pragma once

#include <gtk/gtk.h>

#include "driver.h"

/* Waits for a condition, for so long that only a fault runs out of time. */
#define await(condition)                                                                                     \
  for (gint64 deadline = g_get_monotonic_time () + 45 * G_TIME_SPAN_SECOND; !(condition); g_usleep (5000))   \
    if (g_get_monotonic_time () > deadline)                                                                  \
  give_up (G_STRLOC ": " #condition)

/* Ends the run, leaving the screen in the file that LACQUER_FAILURE_PICTURE names. */
G_NORETURN void give_up (const char *reason);

/* Shows the image in GIMP's window, as saved and with no history, with `layer` selected. */
GimpDisplay *show_image (GimpLayer *layer);

/* Keys are xdotool's, with spaces between. */
void press_in_gimp (const char *keys);
void press (const char *keys);
void type_text (const char *text);

/* Presses a shortcut of profile/shortcutsrc and waits for the dialog of that role, which it puts in the top
 * right corner of the screen. */
void open_dialog (const char *key, const char *role);

/* The same in two halves, for timing. */
gboolean dialog_is_open (const char *role);
void adopt_dialog (void);

/* Presses the keys that close the dialog, and waits until the plug-in has finished. */
void close_dialog (const char *keys);
void kill_dialog (void);

/* Waits for the dialog, or a box above it, to have the keyboard. */
void await_focus (gboolean in_dialog);

/* Places in the Layer Style dialog, with GIMP's default theme and font. */
#define STYLES_ROW 90, 27
#define BLENDING_ROW 90, 52
#define OUTLINE_ROW 100, 105
#define FIRST_SLIDER(x) 220 + (x), 67
#define SLIDER_NUMBER 622, 67

/* Applies the first style of the library that matches. */
void pick_style (const char *search);

/* Whether the last thumbnail in view shows a style on its ground. */
gboolean thumbnails_are_drawn (void);

/* Where GIMP's window has its canvas. */
extern const GdkRectangle canvas_area;

GdkRectangle dialog_area (void);
void click (int x, int y);
void move_pointer_away (void);
void drag (int from_x, int from_y, int to_x, int to_y);

/* `area` is on the screen; NULL means all of it. */
GdkPixbuf *grab (const GdkRectangle *area);

/* How many pixels of `area` have exactly the color 0xRRGGBB. */
int count_on_screen (const GdkRectangle *area, guint32 color);

/* Waits until the screen has not changed for a moment. */
void await_rest (void);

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

/* Shows the image in GIMP's window, as saved and with no history, with `layer` selected. The last one closes.
 */
void show_image (GimpLayer *layer);

/* Keys are xdotool's, with spaces between. Each waits until the one before has been dealt with. */
void press_in_gimp (const char *keys);
void press (const char *keys);
void type_text (const char *text);

/* One key at once, to time it or to interrupt. */
void strike (const char *key);

/* Presses a shortcut of profile/shortcutsrc and waits for the dialog of that role. */
void open_dialog (const char *key, const char *role);

/* The same in two halves, for timing. */
gboolean dialog_is_open (const char *role);
void adopt_dialog (void);

/* Presses the keys that close the dialog, and waits until the plug-in has finished. */
void close_dialog (const char *keys);
void kill_dialog (void);

/* Waits for the dialog, or a box above it, to have the keyboard. */
void await_focus (gboolean in_dialog);

gboolean menu_is_open (void);

/* Whether a message box of the dialog has the keyboard. */
gboolean message_is_open (void);
void return_to_dialog (void);
void place_dialog (int x, int y, int width, int height);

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

/* Waits until the screen has not changed for a moment, and GIMP and the dialog have nothing to do. */
void await_rest (void);

#include "screen.h"

#include <gdk/gdkx.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define xdotool(...) g_free (run_program ("xdotool " __VA_ARGS__))

const GdkRectangle canvas_area = { 230, 120, 820, 520 };

static Window dialog_window;
static pid_t dialog_process;

/* Windows can go at any moment, so X errors are ignored. */
static GdkWindow *
root_window (void)
{
  if (!gdk_display_get_default ())
    {
      gdk_init (NULL, NULL);
      gdk_x11_display_error_trap_push (gdk_display_get_default ());
    }
  return gdk_get_default_root_window ();
}

/* The text or the longs of a property of `window`, or of the root for None. They end with a zero. */
static gpointer
read_property (Window window, const char *name)
{
  GdkWindow *root = root_window ();
  unsigned char *items = NULL;
  unsigned long count = 0, left = 0;
  Atom type = None;
  int bits = 0;

  XGetWindowProperty (GDK_WINDOW_XDISPLAY (root), window ? window : GDK_WINDOW_XID (root),
                      gdk_x11_get_xatom_by_name (name), 0, 1000, False, AnyPropertyType, &type, &bits, &count,
                      &left, &items);

  gsize size = count * (bits == 8 ? 1 : sizeof (long));
  gpointer copy = g_malloc0 (size + sizeof (long));

  if (items)
    memcpy (copy, items, size);
  XFree (items);
  return copy;
}

static unsigned long
read_number (Window window, const char *name)
{
  g_autofree unsigned long *numbers = read_property (window, name);

  return *numbers;
}

static Window
find_window (const char *role)
{
  g_autofree Window *windows = read_property (None, "_NET_CLIENT_LIST");

  for (const Window *window = windows; *window; window++)
    {
      g_autofree char *its_role = read_property (*window, "WM_WINDOW_ROLE");

      if (g_str_has_prefix (its_role, role))
        return *window;
    }
  return None;
}

GdkPixbuf *
grab (const GdkRectangle *area)
{
  GdkWindow *root = root_window ();

  if (area)
    return gdk_pixbuf_get_from_window (root, area->x, area->y, area->width, area->height);
  return gdk_pixbuf_get_from_window (root, 0, 0, gdk_window_get_width (root), gdk_window_get_height (root));
}

void
give_up (const char *reason)
{
  const char *path = g_getenv ("LACQUER_FAILURE_PICTURE");

  if (path)
    gdk_pixbuf_save (grab (NULL), path, "png", NULL, NULL);
  g_error ("timed out at %s", reason);
}

int
count_on_screen (const GdkRectangle *area, guint32 color)
{
  g_autoptr (GdkPixbuf) picture = grab (area);
  int count = 0, channels = gdk_pixbuf_get_n_channels (picture), width = gdk_pixbuf_get_width (picture);

  for (int y = 0; y < gdk_pixbuf_get_height (picture); y++)
    {
      const guint8 *pixel = gdk_pixbuf_read_pixels (picture) + (gsize) y * gdk_pixbuf_get_rowstride (picture);

      for (int x = 0; x < width; x++, pixel += channels)
        count += (guint32) (pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == color;
    }
  return count;
}

/* Whether the process's main thread is running, or waiting for a processor. */
static gboolean
is_busy (pid_t process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/status", process), *status = NULL;

  return g_file_get_contents (path, &status, NULL, NULL) && strstr (status, "State:\tR");
}

/* The X server has had its turn once it has told which process manages the windows. */
static gboolean
anything_is_busy (void)
{
  pid_t window_manager = (pid_t) read_number (None, "_OPENBOX_PID");

  return is_busy (window_manager) || is_busy (getppid ()) || is_busy (dialog_process);
}

/* Waits until the last input has had its effect, as a person does: until nothing has run for two of GTK's
 * frames. Otherwise a busy machine would send a key to a popover that is not open yet. */
static void
await_idle (void)
{
  int n_quiet = 0;

  await ((n_quiet = anything_is_busy () ? 0 : n_quiet + 1) > 7);
}

/* The screen is also still while GIMP or the dialog has too much to do to draw. */
static gboolean
is_at_rest (void)
{
  g_autoptr (GdkPixbuf) before = grab (NULL), after = NULL;

  g_usleep (G_USEC_PER_SEC / 3);
  if (anything_is_busy ())
    return FALSE;
  after = grab (NULL);
  for (int y = 0; y < gdk_pixbuf_get_height (after); y++)
    {
      gsize start = (gsize) y * gdk_pixbuf_get_rowstride (after);

      if (memcmp (gdk_pixbuf_read_pixels (before) + start, gdk_pixbuf_read_pixels (after) + start,
                  (gsize) gdk_pixbuf_get_width (after) * gdk_pixbuf_get_n_channels (after))
          != 0)
        return FALSE;
    }
  return TRUE;
}

void
await_rest (void)
{
  await (is_at_rest ());
}

static Window
gimp_window (void)
{
  await (find_window ("gimp-image-window"));
  return find_window ("gimp-image-window");
}

void
show_image (GimpLayer *layer)
{
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (layer));
  static GimpDisplay *display;
  GimpDisplay *old = display;

  gimp_image_set_selected_layers (image, (const GimpLayer *[]) { layer, NULL });
  gimp_image_undo_disable (image);
  gimp_image_undo_enable (image);
  gimp_image_clean_all (image);
  xdotool ("windowmove %lu 0 0 windowsize %lu 1360 740", gimp_window (), gimp_window ());
  display = gimp_display_new (image);
  /* Only now, since an image goes with its last display, and this may be the same one again. */
  if (old)
    gimp_display_delete (old);
  gimp_displays_flush ();
  await_rest ();
}

void
strike (const char *key)
{
  /* Given a function key's name, newer versions of xdotool hold a modifier down with it. */
  if (key[0] == 'F')
    xdotool ("key --delay 0 %d",
             XKeysymToKeycode (GDK_WINDOW_XDISPLAY (root_window ()), XStringToKeysym (key)));
  else
    xdotool ("key --delay 0 %s", key);
}

void
press (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (char **key = each; *key; key++)
    if (**key)
      {
        await_idle ();
        strike (*key);
      }
}

void
type_text (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  await_idle ();
  xdotool ("type --delay 2 %s", quoted);
}

void
press_in_gimp (const char *keys)
{
  xdotool ("windowactivate --sync %lu", gimp_window ());
  press (keys);
}

gboolean
dialog_is_open (const char *role)
{
  dialog_window = find_window (role);
  return dialog_window != 0;
}

GdkRectangle
dialog_area (void)
{
  g_autoptr (GdkWindow) window =
      gdk_x11_window_foreign_new_for_display (gdk_display_get_default (), dialog_window);
  GdkRectangle area = { 0 };

  gdk_window_get_geometry (window, NULL, NULL, &area.width, &area.height);
  gdk_window_get_origin (window, &area.x, &area.y);
  return area;
}

static gboolean
has_focus (gboolean in_dialog)
{
  Window active = read_number (None, "_NET_ACTIVE_WINDOW");

  return (active == dialog_window) == in_dialog
         && (pid_t) read_number (active, "_NET_WM_PID") == dialog_process;
}

void
await_focus (gboolean in_dialog)
{
  await (has_focus (in_dialog));
}

void
adopt_dialog (void)
{
  dialog_process = (pid_t) read_number (dialog_window, "_NET_WM_PID");
  g_assert_cmpint (dialog_process, >, 1);
  return_to_dialog ();
  await_rest ();
}

void
return_to_dialog (void)
{
  xdotool ("windowactivate %lu", dialog_window);
  await_focus (TRUE);
}

void
place_dialog (int x, int y, int width, int height)
{
  xdotool ("windowmove %lu %d %d windowsize %lu %d %d", dialog_window, x, y, dialog_window, width, height);
  await (dialog_area ().width == width && dialog_area ().x - x < 10);
}

/* GTK's message boxes have no title. */
gboolean
message_is_open (void)
{
  g_autofree char *title = read_property (read_number (None, "_NET_ACTIVE_WINDOW"), "_NET_WM_NAME");

  return has_focus (FALSE) && *title == '\0';
}

gboolean
menu_is_open (void)
{
  Display *display = GDK_WINDOW_XDISPLAY (root_window ());
  Window root = None, parent = None, *windows = NULL;
  XWindowAttributes attributes;
  unsigned count = 0;
  gboolean found = FALSE;

  XQueryTree (display, GDK_WINDOW_XID (root_window ()), &root, &parent, &windows, &count);
  for (unsigned i = 0; i < count && !found; i++)
    found = XGetWindowAttributes (display, windows[i], &attributes) && attributes.map_state == IsViewable
            && read_number (windows[i], "_NET_WM_WINDOW_TYPE")
                   == gdk_x11_get_xatom_by_name ("_NET_WM_WINDOW_TYPE_DROPDOWN_MENU");
  XFree (windows);
  return found;
}

void
open_dialog (const char *key, const char *role)
{
  press_in_gimp (key);
  await (dialog_is_open (role));
  adopt_dialog ();
}

/* A process that has ended, even one that GIMP has not yet reaped, has no command line. */
static gboolean
has_ended (pid_t process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/cmdline", process), *command = NULL;

  return !g_file_get_contents (path, &command, NULL, NULL) || *command == '\0';
}

void
close_dialog (const char *keys)
{
  press (keys);
  await (has_ended (dialog_process));
}

void
kill_dialog (void)
{
  if (dialog_process > 1)
    kill (dialog_process, SIGKILL);
  await (has_ended (dialog_process));
}

void
click (int x, int y)
{
  await_idle ();

  GdkRectangle area = dialog_area ();

  xdotool ("mousemove %d %d click 1", area.x + x, area.y + y);
}

void
move_pointer_away (void)
{
  xdotool ("mousemove 0 0");
}

void
drag (int from_x, int from_y, int to_x, int to_y)
{
  await_idle ();

  GdkRectangle area = dialog_area ();

  xdotool ("mousemove %d %d mousedown 1", area.x + from_x, area.y + from_y);
  await_idle ();
  for (int step = 1; step <= 8; step++)
    xdotool ("mousemove %d %d", area.x + from_x + (to_x - from_x) * step / 8,
             area.y + from_y + (to_y - from_y) * step / 8);
  await_idle ();
  xdotool ("mouseup 1");
}

#include "dialog/window.h"

#include "dialog/memory.h"

/* The most of the screen's width that a dialog takes unasked. */
#define SCREEN_SHARE 0.278
/* Room for the title bar and the frame, whose size is not known before the window is shown. */
#define TITLE_HEIGHT 32
#define FRAME_WIDTH 4

/* A per-user installation can be unpacked from an archive, so its folder is not known at build time. */
static void
open_manual (GtkWidget *dialog)
{
  g_autofree char *own = g_build_filename (g_get_user_data_dir (), "lacquer", "manual", NULL);
  g_autofree char *folder =
      g_filename_to_uri (g_file_test (own, G_FILE_TEST_IS_DIR) ? own : LQ_MANUAL_FOLDER, NULL, NULL);
  g_autofree char *uri = g_strconcat (folder, "/", g_object_get_data (G_OBJECT (dialog), "help"), NULL);
  g_autoptr (GError) error = NULL;

  if (!gtk_show_uri_on_window (GTK_WINDOW (dialog), uri, GDK_CURRENT_TIME, &error))
    g_prefix_error (&error, "%s: ", uri);
  lq_report (dialog, _ ("The manual could not be opened"), error);
}

static gboolean
on_key (GtkWidget *dialog, GdkEventKey *key)
{
  if (key->keyval == GDK_KEY_F1)
    open_manual (dialog);
  return key->keyval == GDK_KEY_F1;
}

static void
on_response (GtkWidget *dialog, int response)
{
  if (response != GTK_RESPONSE_HELP)
    return;
  g_signal_stop_emission_by_name (dialog, "response");
  open_manual (dialog);
}

void
lq_dialog_set_help (GtkWidget *dialog, const char *page)
{
  g_object_set_data_full (G_OBJECT (dialog), "help", g_strdup (page), g_free);
}

GtkWidget *
lq_dialog_new (const char *title, const char *role, const char *page)
{
  GtkWidget *dialog = NULL;

  gimp_ui_init ("lacquer");
  dialog = gimp_dialog_new (title, role, NULL, 0, NULL, NULL, _ ("_Help"), GTK_RESPONSE_HELP, _ ("_Cancel"),
                            GTK_RESPONSE_CANCEL, _ ("_OK"), GTK_RESPONSE_OK, NULL);
  gtk_dialog_set_default_response (GTK_DIALOG (dialog), GTK_RESPONSE_OK);
  gimp_window_set_transient (GTK_WINDOW (dialog));
  lq_dialog_set_help (dialog, page);
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), NULL);
  g_signal_connect (dialog, "key-press-event", G_CALLBACK (on_key), NULL);
  return dialog;
}

GtkWidget *
lq_dialog_body (GtkWidget *dialog, GtkOrientation orientation)
{
  GtkWidget *body = gtk_box_new (orientation, LQ_SPACING);

  gtk_container_set_border_width (GTK_CONTAINER (body), LQ_SPACING);
  return lq_pack_expanding (gtk_dialog_get_content_area (GTK_DIALOG (dialog)), body);
}

static GdkRectangle
screen_near (GdkDisplay *display, int x, int y)
{
  GdkRectangle screen;

  gdk_monitor_get_workarea (gdk_display_get_monitor_at_point (display, x, y), &screen);
  return screen;
}

static GdkRectangle
first_place (GdkDisplay *display, int width, int height)
{
  int x = 0, y = 0;

  gdk_device_get_position (gdk_seat_get_pointer (gdk_display_get_default_seat (display)), NULL, &x, &y);

  GdkRectangle screen = screen_near (display, x, y);

  return (GdkRectangle) { screen.x + screen.width - 1, screen.y + 2 * TITLE_HEIGHT,
                          MIN (width, (int) (SCREEN_SHARE * screen.width)), height };
}

/* A place on a screen that has since gone or shrunk moves onto the nearest. */
static void
place (GtkWidget *dialog, int width, int height)
{
  GdkDisplay *display = gtk_widget_get_display (dialog);
  g_autofree char *text = lq_recall (LQ_WINDOW_TOPIC, gtk_window_get_role (GTK_WINDOW (dialog)));
  g_autoptr (GVariant) last =
      text ? g_variant_parse (G_VARIANT_TYPE ("(iiii)"), text, NULL, NULL, NULL) : NULL;
  GdkRectangle box = first_place (display, width, height);
  GtkRequisition least, natural;

  if (last)
    g_variant_get (last, "(iiii)", &box.x, &box.y, &box.width, &box.height);

  GdkRectangle screen = screen_near (display, box.x, box.y);

  gtk_widget_get_preferred_size (dialog, &least, &natural);
  box.width = width ? MAX (least.width, MIN (box.width, screen.width - FRAME_WIDTH)) : natural.width;
  box.height = height ? MAX (least.height, MIN (box.height, screen.height - TITLE_HEIGHT)) : natural.height;
  gtk_window_set_position (GTK_WINDOW (dialog), GTK_WIN_POS_NONE);
  if (width)
    gtk_window_set_default_size (GTK_WINDOW (dialog), box.width, box.height);
  gtk_window_move (GTK_WINDOW (dialog),
                   MAX (screen.x, MIN (box.x, screen.x + screen.width - box.width - FRAME_WIDTH)),
                   MAX (screen.y, MIN (box.y, screen.y + screen.height - box.height - TITLE_HEIGHT)));
}

int
lq_dialog_run (GtkWidget *dialog, int width, int height)
{
  GtkWindow *window = GTK_WINDOW (dialog);
  GdkRectangle box;

  gtk_widget_show_all (gtk_bin_get_child (GTK_BIN (dialog)));
  place (dialog, width, height);

  int response = gimp_dialog_run (GIMP_DIALOG (dialog));
  GtkWidget *focus = gtk_window_get_focus (window);

  if (GTK_IS_SPIN_BUTTON (focus))
    gtk_spin_button_update (GTK_SPIN_BUTTON (focus));
  gtk_window_get_position (window, &box.x, &box.y);
  gtk_window_get_size (window, &box.width, &box.height);

  g_autofree char *text = g_strdup_printf ("(%d, %d, %d, %d)", box.x, box.y, box.width, box.height);

  lq_remember (LQ_WINDOW_TOPIC, gtk_window_get_role (window), text, NULL);
  return response;
}

/* An event passes from widget to widget, and a key that is held down repeats: each counts once. */
static gboolean
end_step_at_gesture (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer editor)
{
  static guint32 last_time;
  static guint held_key;
  const GdkEvent *event = g_value_get_boxed (&values[1]);
  gboolean starts = event->type == GDK_BUTTON_PRESS || event->type == GDK_SCROLL
                    || (event->type == GDK_KEY_PRESS && event->key.keyval != held_key);

  if (event->type == GDK_KEY_PRESS || event->type == GDK_KEY_RELEASE)
    held_key = event->type == GDK_KEY_PRESS ? event->key.keyval : 0;
  if (starts && (event->type == GDK_KEY_PRESS || gdk_event_get_time (event) != last_time))
    lq_editor_end_step (editor);
  last_time = starts ? gdk_event_get_time (event) : last_time;
  return TRUE;
}

static void
remove_hook (gpointer hook)
{
  g_signal_remove_emission_hook (g_signal_lookup ("event", GTK_TYPE_WIDGET), GPOINTER_TO_SIZE (hook));
}

static gboolean
on_history_key (GtkWidget *dialog, GdkEventKey *key, LqEditor *editor)
{
  guint letter = gdk_keyval_to_lower (key->keyval);

  if (!(key->state & lq_command_modifier (dialog)) || (letter != GDK_KEY_z && letter != GDK_KEY_y))
    return FALSE;
  lq_editor_travel (editor, letter == GDK_KEY_y || key->state & GDK_SHIFT_MASK ? 1 : -1);
  return TRUE;
}

void
lq_dialog_keep_history (GtkWidget *dialog, LqEditor *editor)
{
  gulong hook = g_signal_add_emission_hook (g_signal_lookup ("event", GTK_TYPE_WIDGET), 0,
                                            end_step_at_gesture, editor, NULL);

  g_object_set_data_full (G_OBJECT (dialog), "history", GSIZE_TO_POINTER (hook), remove_hook);
  g_signal_connect (dialog, "key-press-event", G_CALLBACK (on_history_key), editor);
}

#include "dialog/widgets.h"

#define MAX_DETAIL_LENGTH 800
#define LIST_WIDTH 520
#define LIST_HEIGHT 320

/* A menu has a window of its own. */
static GtkWindow *
window_of (GtkWidget *widget)
{
  GtkWidget *menu = gtk_widget_get_ancestor (widget, GTK_TYPE_MENU);

  return GTK_WINDOW (gtk_widget_get_toplevel (menu ? gtk_menu_get_attach_widget (GTK_MENU (menu)) : widget));
}

static GtkWidget *
new_message_box (GtkWidget *widget, GtkMessageType type, GtkButtonsType buttons, const char *headline)
{
  return gtk_message_dialog_new (window_of (widget), GTK_DIALOG_MODAL, type, buttons, "%s", headline);
}

void
lq_tell (GtkWidget *widget, GtkMessageType type, const char *headline, const char *details)
{
  GtkWidget *box = new_message_box (widget, type, GTK_BUTTONS_CLOSE, headline);
  g_autofree char *valid = g_utf8_make_valid (details, -1);
  GtkWidget *text =
      g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR, NULL);

  /* A long list scrolls, so that none of it is left out. */
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (text)), valid, -1);
  text = lq_pack_expanding (gtk_message_dialog_get_message_area (GTK_MESSAGE_DIALOG (box)),
                            lq_scrolled_new (text));
  gtk_widget_set_size_request (text, LIST_WIDTH, LIST_HEIGHT);
  if (g_utf8_strlen (valid, -1) > MAX_DETAIL_LENGTH)
    gtk_widget_show_all (text);
  else
    gtk_message_dialog_format_secondary_text (GTK_MESSAGE_DIALOG (box), "%s", valid);
  gtk_dialog_run (GTK_DIALOG (box));
  gtk_widget_destroy (box);
}

gboolean
lq_confirm (GtkWidget *widget, const char *question, const char *verb)
{
  GtkWidget *box = new_message_box (widget, GTK_MESSAGE_QUESTION, GTK_BUTTONS_CANCEL, question);
  int response = 0;

  gtk_dialog_add_button (GTK_DIALOG (box), verb, GTK_RESPONSE_ACCEPT);
  gtk_dialog_set_default_response (GTK_DIALOG (box), GTK_RESPONSE_CANCEL);
  response = gtk_dialog_run (GTK_DIALOG (box));
  gtk_widget_destroy (box);
  return response == GTK_RESPONSE_ACCEPT;
}

char *
lq_ask_for_name (GtkWidget *widget, const char *title, const char *verb, const char *suggestion,
                 const GPtrArray *offers)
{
  GtkWidget *dialog = gtk_dialog_new_with_buttons (title, window_of (widget), GTK_DIALOG_MODAL, _ ("_Cancel"),
                                                   GTK_RESPONSE_CANCEL, verb, GTK_RESPONSE_OK, NULL);
  GtkWidget *row = lq_pack (gtk_dialog_get_content_area (GTK_DIALOG (dialog)), lq_row_new ());
  GtkWidget *field = offers ? gtk_combo_box_text_new_with_entry () : gtk_entry_new ();
  GtkWidget *entry = offers ? gtk_bin_get_child (GTK_BIN (field)) : field;
  char *name = NULL;

  lq_pack (row, gtk_label_new (_ ("Name")));
  lq_pack_expanding (row, field);
  for (guint i = 0; offers && i < offers->len; i++)
    gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (field), offers->pdata[i]);
  g_object_set (entry, "text", suggestion, "activates-default", TRUE, "width-chars", 30, NULL);
  gtk_container_set_border_width (GTK_CONTAINER (row), 2 * LQ_SPACING);
  gtk_dialog_set_default_response (GTK_DIALOG (dialog), GTK_RESPONSE_OK);
  gtk_widget_show_all (dialog);
  if (gtk_dialog_run (GTK_DIALOG (dialog)) == GTK_RESPONSE_OK)
    name = g_strstrip (g_strdup (gtk_entry_get_text (GTK_ENTRY (entry))));
  gtk_widget_destroy (dialog);
  return name;
}

gboolean
lq_report (GtkWidget *widget, const char *headline, const GError *error)
{
  if (error)
    lq_tell (widget, GTK_MESSAGE_ERROR, headline, error->message);
  return !error;
}

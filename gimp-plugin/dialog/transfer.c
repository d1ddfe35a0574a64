#include "dialog/transfer.h"

#include "library/file.h"
#include "photoshop/asl.h"

static const char *
name_of (const LqStyle *style)
{
  return lq_text (style->options, "name");
}

/* NULL if the user cancels. */
static char *
ask_for_name (GtkWidget *widget, const char *title, const char *verb, const char *suggestion)
{
  GtkWidget *dialog =
      gtk_dialog_new_with_buttons (title, GTK_WINDOW (gtk_widget_get_toplevel (widget)), GTK_DIALOG_MODAL,
                                   _ ("_Cancel"), GTK_RESPONSE_CANCEL, verb, GTK_RESPONSE_OK, NULL);
  GtkWidget *row = lq_pack (gtk_dialog_get_content_area (GTK_DIALOG (dialog)), lq_row_new ());
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", suggestion, "activates-default", TRUE, "width-chars", 30, NULL);
  char *name = NULL;

  lq_pack (row, gtk_label_new (_ ("Name")));
  lq_pack_expanding (row, entry);
  gtk_container_set_border_width (GTK_CONTAINER (row), 2 * LQ_SPACING);
  gtk_dialog_set_default_response (GTK_DIALOG (dialog), GTK_RESPONSE_OK);
  gtk_widget_show_all (dialog);
  if (gtk_dialog_run (GTK_DIALOG (dialog)) == GTK_RESPONSE_OK)
    name = g_strstrip (g_strdup (gtk_entry_get_text (GTK_ENTRY (entry))));
  gtk_widget_destroy (dialog);
  return name;
}

/* Says whether all went well, and tells the user if not. */
static gboolean
report (GtkWidget *widget, const char *headline, const GError *error)
{
  if (error)
    lq_tell (widget, GTK_MESSAGE_ERROR, headline, error->message);
  return !error;
}

gboolean
lq_ask_to_save (GtkWidget *widget, LqStyle *style)
{
  g_autofree char *name = ask_for_name (widget, _ ("Save Style"), _ ("_Save"), name_of (style));
  g_autoptr (GError) error = NULL;

  if (!name)
    return FALSE;
  lq_set_text (style->options, "name", name, NULL);
  if (!lq_library_save (style, FALSE, &error) && g_error_matches (error, LQ_ERROR, LQ_ERROR_EXISTS))
    {
      g_autofree char *question = g_strdup_printf (_ ("Replace the saved style “%s”?"), name);

      if (!lq_confirm (widget, question, _ ("_Replace")))
        return FALSE;
      g_clear_error (&error);
      lq_library_save (style, TRUE, &error);
    }
  return report (widget, _ ("The style was not saved"), error);
}

gboolean
lq_ask_to_rename (GtkWidget *widget, const LqLibraryEntry *entry)
{
  g_autofree char *name = ask_for_name (widget, _ ("Rename Style"), _ ("_Rename"), name_of (entry->style));
  g_autoptr (GError) error = NULL;

  if (!name)
    return FALSE;
  lq_library_rename (entry, name, &error);
  return report (widget, _ ("The style was not renamed"), error);
}

gboolean
lq_ask_to_delete (GtkWidget *widget, const LqLibraryEntry *entry)
{
  g_autofree char *question =
      g_strdup_printf (_ ("Delete the saved style “%s” for good?"), name_of (entry->style));
  g_autoptr (GError) error = NULL;

  if (!lq_confirm (widget, question, _ ("_Delete")))
    return FALSE;
  lq_library_delete (entry, &error);
  return report (widget, _ ("The style was not deleted"), error);
}

static GtkFileChooserNative *
new_chooser (GtkWidget *widget, const char *title, GtkFileChooserAction action)
{
  return gtk_file_chooser_native_new (title, GTK_WINDOW (gtk_widget_get_toplevel (widget)), action, NULL,
                                      NULL);
}

static gboolean
run_chooser (GtkFileChooser *chooser)
{
  return gtk_native_dialog_run (GTK_NATIVE_DIALOG (chooser)) == GTK_RESPONSE_ACCEPT;
}

static void
import_file (const char *path, GString *notes, GString *failures)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) styles = lq_styles_load (path, NULL, notes, &error);

  if (!styles || !lq_library_import (styles, &error))
    g_string_append_printf (failures, "%s\n", error->message);
}

gboolean
lq_ask_to_import (GtkWidget *widget)
{
  g_autoptr (GtkFileChooserNative) native =
      new_chooser (widget, _ ("Import Styles"), GTK_FILE_CHOOSER_ACTION_OPEN);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);
  g_autoptr (GString) notes = g_string_new (NULL), failures = g_string_new (NULL);
  GtkFileFilter *filter = gtk_file_filter_new ();
  GSList *paths = NULL;

  gtk_file_filter_set_name (filter, _ ("Styles and gradients (.json, .asl, .grd)"));
  gtk_file_filter_add_pattern (filter, "*.[jJ][sS][oO][nN]");
  gtk_file_filter_add_pattern (filter, "*.[aA][sS][lL]");
  gtk_file_filter_add_pattern (filter, "*.[gG][rR][dD]");
  gtk_file_chooser_add_filter (chooser, filter);
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  if (!run_chooser (chooser))
    return FALSE;
  paths = gtk_file_chooser_get_filenames (chooser);
  for (GSList *path = paths; path; path = path->next)
    import_file (path->data, notes, failures);
  g_slist_free_full (paths, g_free);
  if (failures->len > 0)
    lq_tell (widget, GTK_MESSAGE_ERROR, _ ("Not everything was imported"), failures->str);
  if (notes->len > 0)
    lq_tell (widget, GTK_MESSAGE_INFO, _ ("Some settings did not carry over"), notes->str);
  return TRUE;
}

void
lq_ask_to_export (GtkWidget *widget, GPtrArray *styles, gboolean for_photoshop)
{
  g_autoptr (GtkFileChooserNative) native =
      new_chooser (widget, _ ("Export Styles"), GTK_FILE_CHOOSER_ACTION_SAVE);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);
  const char *stem =
      styles->len == 1 && *name_of (styles->pdata[0]) ? name_of (styles->pdata[0]) : _ ("Styles");
  g_autofree char *suggestion = g_strconcat (stem, for_photoshop ? ".asl" : ".json", NULL);
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  gtk_file_chooser_set_do_overwrite_confirmation (chooser, TRUE);
  gtk_file_chooser_set_current_name (chooser, g_strdelimit (suggestion, "/\\:", '-'));
  if (!run_chooser (chooser))
    return;

  g_autofree char *path = gtk_file_chooser_get_filename (chooser);

  if (for_photoshop)
    {
      g_autoptr (GBytes) bytes = lq_asl_write (styles, notes);

      g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), &error);
    }
  else
    lq_style_write (styles->pdata[0], path, &error);
  if (report (widget, _ ("Nothing was exported"), error) && notes->len > 0)
    lq_tell (widget, GTK_MESSAGE_INFO, _ ("Some settings did not carry over"), notes->str);
}

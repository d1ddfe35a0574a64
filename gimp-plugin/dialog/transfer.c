#include "dialog/transfer.h"

#include <string.h>

#include "dialog/memory.h"
#include "dialog/shelf.h"
#include "library/file.h"
#include "photoshop/asl.h"

static const char *
name_of (const LqStyle *style)
{
  return style->options->name;
}

gboolean
lq_ask_to_save (GtkWidget *widget, LqStyle *style)
{
  g_autofree char *name = lq_ask_for_name (widget, _ ("Save Style"), _ ("_Save"), name_of (style), NULL);
  g_autoptr (GError) error = NULL;

  if (!name)
    return FALSE;
  lq_style_set_name (style, name);
  if (!lq_library_save (style, FALSE, &error) && g_error_matches (error, LQ_ERROR, LQ_ERROR_EXISTS))
    {
      g_autofree char *question = g_strdup_printf (_ ("Replace the saved style “%s”?"), name);

      if (!lq_confirm (widget, question, _ ("_Replace")))
        return FALSE;
      g_clear_error (&error);
      lq_library_save (style, TRUE, &error);
    }
  return lq_report (widget, _ ("The style was not saved"), error);
}

gboolean
lq_ask_to_rename (GtkWidget *widget, const LqLibraryEntry *entry)
{
  g_autofree char *name = lq_ask_for_name (widget, _ ("Rename Style"), _ ("_Rename"), entry->name, NULL);
  g_autoptr (GError) error = NULL;

  if (!name)
    return FALSE;
  if (lq_library_rename (entry, name, &error))
    lq_shelf_follow_name (entry->name, name);
  return lq_report (widget, _ ("The style was not renamed"), error);
}

gboolean
lq_ask_to_delete (GtkWidget *widget, const GPtrArray *entries)
{
  g_autofree char *question =
      entries->len == 1 ? g_strdup_printf (_ ("Delete the saved style “%s” for good?"),
                                           ((LqLibraryEntry *) entries->pdata[0])->name)
                        : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Delete %u saved style for good?",
                                                        "Delete %u saved styles for good?", entries->len),
                                           entries->len);
  g_autoptr (GError) error = NULL;

  if (!lq_confirm (widget, question, _ ("_Delete")))
    return FALSE;
  for (guint i = 0; i < entries->len && lq_library_delete (entries->pdata[i], &error); i++)
    lq_shelf_follow_name (((LqLibraryEntry *) entries->pdata[i])->name, NULL);
  lq_report (widget, _ ("The style was not deleted"), error);
  return TRUE;
}

char *
lq_ask_to_move (GtkWidget *widget, const GPtrArray *entries, const GPtrArray *labels)
{
  g_autofree char *label = lq_ask_for_name (widget, _ ("Move to Collection"), _ ("_Move"), "", labels);
  gboolean is_own = label && (!*label || g_str_equal (label, _ ("My Styles")));
  g_autoptr (GError) error = NULL;

  for (guint i = 0; label && i < entries->len && !error; i++)
    lq_library_move (entries->pdata[i], is_own ? "" : label, &error);
  lq_report (widget, _ ("This could not be saved"), error);
  return g_strdup (is_own ? _ ("My Styles") : label);
}

/* It starts in the folder that was last used. Starting with the recent files instead, GTK 3's chooser logs
 * criticals as soon as a path is typed. */
static GtkFileChooserNative *
new_chooser (GtkWidget *widget, const char *title, GtkFileChooserAction action)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, GTK_WINDOW (gtk_widget_get_toplevel (widget)), action, NULL, NULL);
  g_autofree char *folder = lq_recall (LQ_WINDOW_TOPIC, "folder");

  if (folder)
    gtk_file_chooser_set_current_folder_uri (GTK_FILE_CHOOSER (chooser), folder);
  else
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), g_get_home_dir ());
  return chooser;
}

/* The paths that were chosen, if any. */
static GSList *
run_chooser (GtkFileChooser *chooser)
{
  GSList *paths = gtk_native_dialog_run (GTK_NATIVE_DIALOG (chooser)) == GTK_RESPONSE_ACCEPT
                      ? gtk_file_chooser_get_filenames (chooser)
                      : NULL;
  g_autofree char *folder = paths ? g_path_get_dirname (paths->data) : NULL;
  g_autofree char *uri = folder ? g_filename_to_uri (folder, NULL, NULL) : NULL;

  if (uri)
    lq_remember (LQ_WINDOW_TOPIC, "folder", uri, NULL);
  return paths;
}

typedef struct
{
  GString *notes, *failures;
  char *collection; /* the last that got styles */
} Import;

/* A file gives its name to a collection. Single styles that come together take that of their folder. */
static void
import_file (Import *import, const char *path, gboolean is_alone)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) styles = lq_styles_load (path, NULL, import->notes, &error);
  gboolean by_folder = styles && styles->len == 1 && !is_alone;
  g_autofree char *folder = g_path_get_dirname (path),
                  *collection = g_filename_display_basename (by_folder ? folder : path);
  char *extension = strrchr (collection, '.');

  if (!by_folder && extension && extension != collection)
    *extension = '\0';
  if (styles && lq_library_import (styles, collection, &error) != 0)
    {
      g_free (import->collection);
      import->collection = g_steal_pointer (&collection);
    }
  if (error)
    g_string_append_printf (import->failures, "%s\n", error->message);
}

/* The loader goes by a file's contents, so any file can be tried. */
static void
add_filters (GtkFileChooser *chooser)
{
  static const char *const patterns[] = { "*.[jJ][sS][oO][nN]", "*.[aA][sS][lL]", "*.[gG][rR][dD]",
                                          "*.[pP][aA][tT]", "*.[pP][sS][dDbB]" };
  GtkFileFilter *known = gtk_file_filter_new (), *all = gtk_file_filter_new ();

  gtk_file_filter_set_name (known, _ ("Styles, gradients and patterns"));
  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    gtk_file_filter_add_pattern (known, patterns[i]);
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, known);
  gtk_file_chooser_add_filter (chooser, all);
}

char *
lq_ask_to_import (GtkWidget *widget)
{
  g_autoptr (GtkFileChooserNative) native =
      new_chooser (widget, _ ("Import Styles"), GTK_FILE_CHOOSER_ACTION_OPEN);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);
  g_autoptr (GString) notes = g_string_new (NULL), failures = g_string_new (NULL);
  Import import = { notes, failures };
  GSList *paths = NULL;

  add_filters (chooser);
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  paths = run_chooser (chooser);
  for (GSList *path = paths; path; path = path->next)
    import_file (&import, path->data, !paths->next);
  if (failures->len > 0)
    lq_tell (widget, GTK_MESSAGE_ERROR, _ ("Not everything was imported"), failures->str);
  else if (paths && !import.collection)
    lq_tell (widget, GTK_MESSAGE_INFO, _ ("Nothing was imported"),
             _ ("The library has these styles already."));
  if (notes->len > 0 && import.collection)
    lq_tell (widget, GTK_MESSAGE_INFO, _ ("Some settings did not carry over"), notes->str);
  g_slist_free_full (paths, g_free);
  return import.collection;
}

void
lq_ask_to_export (GtkWidget *widget, GPtrArray *styles, gboolean for_photoshop)
{
  gboolean to_folder = !for_photoshop && styles->len > 1;
  g_autoptr (GtkFileChooserNative) native =
      new_chooser (widget, _ ("Export Styles"),
                   to_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_SAVE);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (native);
  const char *stem =
      styles->len == 1 && *name_of (styles->pdata[0]) ? name_of (styles->pdata[0]) : _ ("Styles");
  g_autofree char *suggestion = g_strconcat (stem, for_photoshop ? ".asl" : ".json", NULL);
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  gtk_file_chooser_set_do_overwrite_confirmation (chooser, TRUE);
  if (!to_folder)
    gtk_file_chooser_set_current_name (chooser, g_strdelimit (suggestion, "/\\:", '-'));

  g_autoptr (GSList) paths = run_chooser (chooser);
  g_autofree char *path = paths ? paths->data : NULL;

  if (!path)
    return;
  if (for_photoshop)
    {
      g_autoptr (GBytes) bytes = lq_asl_write (styles, notes);

      lq_file_write (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error);
    }
  for (guint i = 0; !for_photoshop && i < styles->len && !error; i++)
    (to_folder ? lq_style_write_in : lq_style_write) (styles->pdata[i], path, &error);
  if (lq_report (widget, _ ("Nothing was exported"), error) && notes->len > 0)
    lq_tell (widget, GTK_MESSAGE_INFO, _ ("Some settings did not carry over"), notes->str);
}

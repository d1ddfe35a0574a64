/* The dialog of the batch. */
#include "dialog/controls.h"
#include "dialog/dialogs.h"
#include "dialog/window.h"
#include "library/library.h"

static void
browse (GtkEntry *entry)
{
  g_autoptr (GtkFileChooserNative) chooser = gtk_file_chooser_native_new (
      _ ("Choose a Folder"), GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (entry))),
      GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL);

  if (gtk_native_dialog_run (GTK_NATIVE_DIALOG (chooser)) == GTK_RESPONSE_ACCEPT)
    {
      g_autofree char *folder = gtk_file_chooser_get_filename (GTK_FILE_CHOOSER (chooser));

      gtk_entry_set_text (entry, folder);
    }
}

static GtkWidget *
new_folder_entry (GimpProcedureConfig *config, const char *name)
{
  GtkWidget *row = lq_row_new (), *entry = lq_pack_expanding (row, gtk_entry_new ());
  GParamSpec *argument = g_object_class_find_property (G_OBJECT_GET_CLASS (config), name);

  g_object_set (entry, "width-chars", 40, "placeholder-text", g_param_spec_get_blurb (argument), NULL);
  g_object_bind_property (config, name, entry, "text", G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  lq_pack (row,
           lq_icon_button_new (GIMP_ICON_DOCUMENT_OPEN, _ ("Choose a Folder"), G_CALLBACK (browse), entry));
  return row;
}

static GtkWidget *
new_preset_choice (GimpProcedureConfig *config)
{
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);
  GtkWidget *combo = gtk_combo_box_text_new ();
  g_autofree char *last = NULL;

  for (guint i = 0; i < entries->len; i++)
    {
      const char *name = ((LqLibraryEntry *) entries->pdata[i])->name;

      gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (combo), name, lq_library_label (entries->pdata[i]));
    }
  g_object_get (config, "preset", &last, NULL);
  if (!last || !gtk_combo_box_set_active_id (GTK_COMBO_BOX (combo), last))
    gtk_combo_box_set_active (GTK_COMBO_BOX (combo), 0);
  g_object_bind_property (combo, "active-id", config, "preset", G_BINDING_SYNC_CREATE);
  return combo;
}

gboolean
lq_batch_dialog_run (GimpProcedureConfig *config)
{
  GtkWidget *dialog =
      lq_dialog_new (_ ("Style a Batch of Files"), "lacquer-batch", "scripting.html#a-batch-of-files");
  GtkWidget *column = lq_dialog_body (dialog, GTK_ORIENTATION_VERTICAL), *slider = NULL;
  GtkGrid *grid = GTK_GRID (lq_pack (
      column, g_object_new (GTK_TYPE_GRID, "row-spacing", LQ_SPACING, "column-spacing", LQ_SPACING, NULL)));
  double scale = 1;
  gboolean accepted = FALSE;

  g_object_get (config, "scale", &scale, NULL);
  gimp_grid_attach_aligned (grid, 0, 0, _ ("Input"), 0, 0.5f, new_folder_entry (config, "input"), 1);
  gimp_grid_attach_aligned (grid, 0, 1, _ ("Output"), 0, 0.5f, new_folder_entry (config, "output"), 1);
  gimp_grid_attach_aligned (grid, 0, 2, _ ("Style"), 0, 0.5f, new_preset_choice (config), 1);
  slider = lq_pack (column, lq_scale_slider_new (scale));
  lq_pack (column, gimp_prop_check_button_new (G_OBJECT (config), "overwrite",
                                               _ ("Also replace files that the batch did not write")));
  lq_pack (column, lq_paragraph_new (
                       _ ("Each file keeps its name, format and metadata. The inputs are never changed.")));
  accepted = lq_dialog_run (dialog, 0, 0) == GTK_RESPONSE_OK;
  g_object_set (config, "style", "", "file", "", "scale",
                gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (slider)) / 100.0, NULL);
  gtk_widget_destroy (dialog);
  return accepted;
}

/* The dialogs of Scale Effects and of the batch. */
#include "dialog/canvas.h"
#include "dialog/controls.h"
#include "dialog/dialogs.h"
#include "library/library.h"

typedef struct
{
  LqCanvas *canvas;
  GtkWidget *slider, *preview;
} ScaleDialog;

static double
slider_ratio (GtkWidget *slider)
{
  return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (slider)) / 100.0;
}

static void
preview_scale (ScaleDialog *self)
{
  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->preview)))
    lq_canvas_show (self->canvas, NULL, slider_ratio (self->slider));
  else
    lq_canvas_hide (self->canvas);
}

gboolean
lq_scale_dialog_run (GimpImage *image, GimpLayer **layers, GimpProcedureConfig *config)
{
  GtkWidget *dialog = lq_dialog_new (_ ("Scale Effects"), "lacquer-scale");
  GtkWidget *column = lq_dialog_body (dialog, GTK_ORIENTATION_VERTICAL);
  g_autoptr (LqCanvas) canvas = lq_canvas_new (image, layers);
  ScaleDialog self = { canvas, lq_pack (column, lq_scale_slider_new (1)) };
  gboolean accepted = FALSE;

  self.preview = lq_pack (column, lq_preview_button_new ());
  gtk_widget_set_size_request (self.slider, 320, -1);
  gtk_entry_set_activates_default (GTK_ENTRY (self.slider), TRUE);
  g_signal_connect_swapped (self.slider, "value-changed", G_CALLBACK (preview_scale), &self);
  g_signal_connect_swapped (self.preview, "toggled", G_CALLBACK (preview_scale), &self);
  gtk_widget_show_all (dialog);
  accepted = lq_dialog_run (dialog) == GTK_RESPONSE_OK;
  g_object_set (config, "scale", slider_ratio (self.slider), NULL);
  gtk_widget_destroy (dialog);
  return accepted;
}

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
      const char *name = lq_text (((LqLibraryEntry *) entries->pdata[i])->style->options, "name");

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
  GtkWidget *dialog = lq_dialog_new (_ ("Style a Batch of Files"), "lacquer-batch");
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
  gtk_widget_show_all (dialog);
  accepted = lq_dialog_run (dialog) == GTK_RESPONSE_OK;
  g_object_set (config, "style", "", "file", "", "scale", slider_ratio (slider), NULL);
  gtk_widget_destroy (dialog);
  return accepted;
}

/* The Layer Style dialog. */
#include "dialog/canvas.h"
#include "dialog/controls.h"
#include "dialog/parts.h"
#include "dialog/samples.h"

/* With its title bar and a panel, this fits a screen of 1366 by 768. */
#define WIDTH 940
#define HEIGHT 640
#define RESPONSE_CREATE_LAYERS 1

typedef struct
{
  LqEditor *editor;
  LqCanvas *canvas;
  GtkWidget *middle, *gallery, *page, *preview;
} StyleDialog;

static void
turn_page (StyleDialog *self)
{
  g_clear_pointer (&self->page, gtk_widget_destroy);
  gtk_widget_set_visible (self->gallery, !self->editor->page);
  if (self->editor->page)
    {
      self->page = lq_pack_expanding (self->middle, lq_page_new (self->editor));
      gtk_widget_show_all (self->page);
    }
}

static void
update_canvas (StyleDialog *self)
{
  g_autofree char *json = lq_editor_json (self->editor);

  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->preview)))
    lq_canvas_show (self->canvas, json, 1);
  else
    lq_canvas_hide (self->canvas);
}

static void
on_scale_moved (GtkSpinButton *slider, LqEditor *editor)
{
  lq_editor_set_scale (editor, gtk_spin_button_get_value_as_int (slider) / 100.0);
}

static GtkWidget *
new_right_column (StyleDialog *self, GimpLayer **layers, LqVerdict *verdict)
{
  GtkWidget *column = lq_column_new (), *scale = lq_scale_slider_new (1);

  lq_pack (column, lq_swatch_new (self->editor, layers[0]));
  g_signal_connect (lq_pack (column, scale), "value-changed", G_CALLBACK (on_scale_moved), self->editor);
  lq_pack (column, lq_button_new (_ ("_Save Style…"), G_CALLBACK (lq_gallery_save), self->gallery));
  self->preview = lq_pack (column, lq_preview_button_new ());
  g_signal_connect_swapped (self->preview, "toggled", G_CALLBACK (update_canvas), self);
  lq_pack_expanding (column, lq_scrolled_new (lq_notices_new (layers, verdict)));
  return column;
}

static char *
title_for (GimpLayer **layers)
{
  guint count = g_strv_length ((char **) layers);
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (layers[0]));

  if (count == 1)
    return g_strdup_printf (_ ("Layer Style: %s"), name);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Layer Style: %u layer", "Layer Style: %u layers", count), count);
}

static void
respond_create_layers (GtkDialog *dialog)
{
  gtk_dialog_response (dialog, RESPONSE_CREATE_LAYERS);
}

static void
fill_dialog (StyleDialog *self, GtkWidget *dialog, GimpLayer **layers, LqVerdict *verdict)
{
  GtkWidget *row = lq_dialog_body (dialog, GTK_ORIENTATION_HORIZONTAL);

  lq_pack (row, lq_effect_list_new (self->editor));
  self->middle = lq_pack_expanding (row, lq_column_new ());
  self->gallery = lq_pack_expanding (self->middle, lq_show_on_demand (lq_gallery_new (self->editor)));
  gtk_widget_set_hexpand (lq_pack (row, new_right_column (self, layers, verdict)), FALSE);
  turn_page (self);
  gtk_window_set_default_size (GTK_WINDOW (dialog), WIDTH, HEIGHT);
  gtk_widget_show_all (row);
  if (!self->editor->page)
    lq_gallery_focus (self->gallery);
  g_signal_connect_swapped (self->editor, "turned", G_CALLBACK (turn_page), self);
  g_signal_connect_swapped (self->editor, "changed", G_CALLBACK (update_canvas), self);
  g_signal_connect_swapped (self->editor, "create-layers", G_CALLBACK (respond_create_layers), dialog);
}

gboolean
lq_style_dialog_run (GimpImage *image, GimpLayer **layers, const LqStyle *initial, LqVerdict *verdict)
{
  g_autofree char *title = title_for (layers);
  GtkWidget *dialog = lq_dialog_new (title, "lacquer-style");
  g_autoptr (LqEditor) editor = lq_editor_new (initial);
  g_autoptr (LqCanvas) canvas = lq_canvas_new (image, layers);
  StyleDialog self = { editor, canvas };
  int response = 0;

  fill_dialog (&self, dialog, layers, verdict);
  gtk_widget_show (dialog);
  /* OK gives all the layers this style, so the canvas shows that from the start. */
  if (layers[1] && initial->effects->len > 0)
    update_canvas (&self);
  response = lq_dialog_run (dialog);
  verdict->create_layers = response == RESPONSE_CREATE_LAYERS;
  if (response == GTK_RESPONSE_OK || verdict->create_layers)
    verdict->style = lq_editor_result (editor);
  /* Widgets that lose the focus or the selection as they go would otherwise reach those already gone. */
  g_object_run_dispose (G_OBJECT (editor));
  gtk_widget_destroy (dialog);
  lq_samples_finish ();
  return verdict->style != NULL;
}

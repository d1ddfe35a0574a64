/* The dialogs of the commands that reach across an image. */
#include "dialog/canvas.h"
#include "dialog/controls.h"
#include "dialog/dialogs.h"
#include "dialog/window.h"
#include "image/animate.h"
#include "layers/filter.h"

#define SLIDER_WIDTH 320
#define HELP "whole-image.html"

typedef struct
{
  GimpImage *image;
  GtkWidget *column, *slider, *preview;
  LqEditor *editor;
  GPtrArray *drafts[2]; /* of the selected layers, and of the unscaled ones */
} ScaleDialog;

static gboolean
on_key (GtkWindow *dialog, GdkEventKey *key)
{
  gboolean accepts = (key->keyval == GDK_KEY_Return || key->keyval == GDK_KEY_KP_Enter)
                     && GTK_IS_SPIN_BUTTON (gtk_window_get_focus (dialog));

  if (accepts)
    gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_OK);
  return accepts;
}

/* Enter in a number presses OK. */
static gboolean
is_accepted (GtkWidget *dialog)
{
  g_signal_connect (dialog, "key-press-event", G_CALLBACK (on_key), NULL);
  return lq_dialog_run (dialog, 0, 0) == GTK_RESPONSE_OK;
}

static void
preview_layers (ScaleDialog *self, gboolean unscaled, double factor)
{
  g_clear_pointer (&self->slider, gtk_widget_destroy);
  g_clear_pointer (&self->preview, gtk_widget_destroy);
  g_clear_object (&self->editor);
  self->editor = lq_editor_new (self->drafts[unscaled]);
  self->slider = lq_pack (self->column, lq_editor_scale_slider_new (self->editor));
  self->preview = lq_pack (self->column, lq_preview_new (self->image, self->editor));
  lq_editor_set_scale (self->editor, factor);
  gtk_widget_set_size_request (self->slider, SLIDER_WIDTH, -1);
  gtk_widget_show_all (self->column);
  gtk_widget_grab_focus (self->slider);
}

static void
on_scope_toggled (GtkToggleButton *tick, ScaleDialog *self)
{
  preview_layers (self, gtk_toggle_button_get_active (tick), self->editor->scale);
}

static GtkWidget *
new_scope_tick (ScaleDialog *self)
{
  guint count = lq_drafts_count_selected (self->drafts[TRUE]);
  g_autofree char *label =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "_The %u layer styled before the image was scaled",
                                    "All _the %u layers styled before the image was scaled", count),
                       count);
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "use-underline", TRUE, "active",
                                  TRUE, "sensitive", self->drafts[FALSE] != NULL, NULL);

  g_signal_connect (tick, "toggled", G_CALLBACK (on_scope_toggled), self);
  return tick;
}

gboolean
lq_scale_dialog_run (GimpImage *image, GimpLayer **selected, GimpLayer **unscaled, GimpLayer ***chosen,
                     double *factor, GError **error)
{
  g_autoptr (GPtrArray) of_selected = selected ? lq_drafts_read (image, selected, error) : NULL;
  g_autoptr (GPtrArray) of_unscaled =
      unscaled && (of_selected || !selected) ? lq_drafts_read (image, unscaled, error) : NULL;

  if (unscaled ? !of_unscaled : !of_selected)
    return FALSE;

  GtkWidget *dialog = lq_dialog_new (_ ("Scale Effects"), "lacquer-scale", HELP "#scaling");
  ScaleDialog self = { image, lq_dialog_body (dialog, GTK_ORIENTATION_VERTICAL),
                       .drafts = { of_selected, of_unscaled } };
  GtkWidget *scope = unscaled ? lq_pack (self.column, new_scope_tick (&self)) : NULL;
  gboolean accepted = FALSE;

  preview_layers (&self, unscaled != NULL, CLAMP (*factor, LQ_MIN_SCALE, LQ_MAX_SCALE));
  accepted = is_accepted (dialog);
  *factor = self.editor->scale;
  *chosen = scope && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (scope)) ? unscaled : selected;
  gtk_widget_destroy (dialog);
  g_object_unref (self.editor);
  return accepted;
}

gboolean
lq_scale_image_dialog_run (GimpImage *image, GimpProcedureConfig *config)
{
  GtkWidget *dialog = lq_dialog_new (_ ("Scale Image and Styles"), "lacquer-scale-image", HELP "#scaling");
  int width = gimp_image_get_width (image), height = gimp_image_get_height (image);
  double across = 0, down = 0;
  gboolean accepted = FALSE;

  gimp_image_get_resolution (image, &across, &down);

  GtkWidget *size =
      gimp_coordinates_new (gimp_unit_pixel (), "%a", TRUE, TRUE, 8, GIMP_SIZE_ENTRY_UPDATE_SIZE, TRUE, TRUE,
                            _ ("Width"), width, across, 1, GIMP_MAX_IMAGE_SIZE, 0, width, _ ("Height"),
                            height, down, 1, GIMP_MAX_IMAGE_SIZE, 0, height);

  lq_pack (lq_dialog_body (dialog, GTK_ORIENTATION_VERTICAL), size);
  gtk_grid_set_column_spacing (GTK_GRID (size), LQ_SPACING);
  gimp_size_entry_grab_focus (GIMP_SIZE_ENTRY (size));
  accepted = is_accepted (dialog);
  g_object_set (config, "width", (int) (gimp_size_entry_get_refval (GIMP_SIZE_ENTRY (size), 0) + 0.5),
                "height", (int) (gimp_size_entry_get_refval (GIMP_SIZE_ENTRY (size), 1) + 0.5), NULL);
  gtk_widget_destroy (dialog);
  return accepted;
}

/* Layers that were styled before they shared a light may each have their own. They take the first's from the
 * start. */
gboolean
lq_light_dialog_run (GimpImage *image, GPtrArray *lit_drafts, GimpProcedureConfig *config)
{
  GtkWidget *dialog = lq_dialog_new (_ ("Global Light"), "lacquer-light", HELP "#one-light");
  GtkWidget *column = lq_dialog_body (dialog, GTK_ORIENTATION_VERTICAL);
  g_autoptr (LqEditor) editor = lq_editor_new (lit_drafts);
  LqOptions *options = editor->style->options;
  LqBinding light = { editor, &options->settings, LQ_PARAM_OF (options, light_angle) };
  gboolean accepted = FALSE;

  lq_editor_set (editor, light.settings, light.settings, light.param);
  lq_editor_set (editor, light.settings, light.settings, LQ_PARAM_OF (options, light_altitude));
  gtk_widget_set_size_request (lq_pack (column, lq_light_controls_new (&light, NULL)), SLIDER_WIDTH * 5 / 4,
                               -1);
  lq_pack (column, lq_preview_new (image, editor));
  accepted = is_accepted (dialog);
  g_object_set (config, "angle", options->light_angle, "altitude", options->light_altitude, NULL);
  gtk_widget_destroy (dialog);
  return accepted;
}

typedef struct
{
  GtkWidget *bar;
  gboolean is_cancelled;
} Progress;

static void
cancel (Progress *progress)
{
  progress->is_cancelled = TRUE;
}

static gboolean
show_progress (double share, gpointer data)
{
  Progress *progress = data;

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (progress->bar), share);
  while (gtk_events_pending ())
    gtk_main_iteration ();
  return !progress->is_cancelled;
}

/* GIMP's own Cancel would end the plug-in, and leave its working images behind. */
GimpImage *
lq_animate_dialog_run (GimpImage *image, GimpProcedureConfig *config, GError **error)
{
  GtkWidget *dialog = lq_dialog_new (_ ("Animate"), "lacquer-animate", HELP "#animation");
  GtkWidget *column = lq_dialog_body (dialog, GTK_ORIENTATION_VERTICAL),
            *controls = lq_pack (column, lq_column_new ());
  Progress progress = { lq_pack (column, g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL)) };
  GtkWidget *length = lq_pack (controls, gimp_prop_spin_scale_new (G_OBJECT (config), "seconds", 0.1, 1, 1));
  g_autofree char *caption = g_strdup_printf (_ ("%s (s)"), _ ("Loop length"));
  GimpImage *frames = NULL;
  double seconds = 0, rate = 0;

  gimp_spin_scale_set_label (GIMP_SPIN_SCALE (length), caption);
  gimp_spin_scale_set_scale_limits (GIMP_SPIN_SCALE (length), 0.5, 10);
  lq_pack (controls, gimp_prop_spin_scale_new (G_OBJECT (config), "rate", 1, 5, 0));
  lq_pack (controls,
           lq_paragraph_new (
               _ ("The frames open as the layers of a new image, to export as an animated GIF or WebP.")));
  gtk_widget_set_size_request (controls, SLIDER_WIDTH, -1);
  if (is_accepted (dialog) && gimp_image_is_valid (image))
    {
      g_object_get (config, "seconds", &seconds, "rate", &rate, NULL);
      gtk_widget_set_sensitive (controls, FALSE);
      gtk_dialog_set_response_sensitive (GTK_DIALOG (dialog), GTK_RESPONSE_OK, FALSE);
      g_signal_connect_swapped (dialog, "response", G_CALLBACK (cancel), &progress);
      g_signal_connect (dialog, "delete-event", G_CALLBACK (gtk_true), NULL);
      frames = lq_image_animate (image, seconds, rate, show_progress, &progress, error);
    }
  gtk_widget_destroy (dialog);
  return frames;
}

#include "dialog/controls.h"

#include <math.h>

#include "layers/filter.h"

/* What a value is multiplied by for showing. */
static double
unit_factor (LqUnit unit)
{
  return unit == LQ_UNIT_RATIO || unit == LQ_UNIT_ZOOM || unit == LQ_UNIT_BOX_X || unit == LQ_UNIT_BOX_Y ? 100
                                                                                                         : 1;
}

static char *
caption_with_unit (const char *label, LqUnit unit)
{
  if (unit_factor (unit) == 100)
    return g_strdup_printf (_ ("%s (%%)"), label);
  if (unit == LQ_UNIT_PIXELS)
    return g_strdup_printf (_ ("%s (px)"), label);
  if (unit == LQ_UNIT_SECONDS)
    return g_strdup_printf (_ ("%s (s)"), label);
  return unit == LQ_UNIT_DEGREES ? g_strdup_printf (_ ("%s (°)"), label) : g_strdup (label);
}

static gboolean
scroll_page_instead (GtkWidget *control, GdkEvent *event)
{
  GtkWidget *page = gtk_widget_get_ancestor (control, GTK_TYPE_SCROLLED_WINDOW);

  if (!page || gtk_widget_has_focus (control))
    return FALSE;
  gtk_widget_event (page, event);
  return TRUE;
}

GtkWidget *
lq_slider_new (const char *label, LqUnit unit, double value, double min, double max)
{
  double factor = unit_factor (unit), step = (max - min) * factor <= 20 ? 0.1 : 1;
  int digits = factor == 100 || unit == LQ_UNIT_DEGREES ? 0 : unit == LQ_UNIT_PIXELS ? 1 : 2;
  g_autofree char *caption = caption_with_unit (label, unit);
  GtkWidget *slider = gimp_spin_scale_new (
      gtk_adjustment_new (value * factor, min * factor, max * factor, digits ? step : 1, 10 * step, 0),
      caption, digits);

  g_signal_connect (slider, "scroll-event", G_CALLBACK (scroll_page_instead), NULL);
  return slider;
}

static void
on_slider_moved (GtkSpinButton *slider)
{
  const LqBinding *binding = lq_state_of (slider);
  double steps = pow (10, gtk_spin_button_get_digits (slider)), factor = unit_factor (binding->param->unit);
  double shown = round (gtk_spin_button_get_value (slider) * steps);

  /* A spin button also reports its rounded value when it merely loses the focus. */
  if (fabs (shown - lq_binding_number (binding) * factor * steps) > 0.5001)
    lq_binding_set_number (binding, shown / (steps * factor));
}

static void
sync_slider (GtkWidget *slider)
{
  const LqBinding *binding = lq_state_of (slider);

  gtk_adjustment_set_value (gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (slider)),
                            lq_binding_number (binding) * unit_factor (binding->param->unit));
}

static void
bind_slider (GtkWidget *slider, const LqBinding *binding)
{
  lq_binding_attach (slider, binding, sizeof *binding);
  lq_follow (binding->editor, slider, sync_slider);
  g_signal_connect (slider, "value-changed", G_CALLBACK (on_slider_moved), NULL);
}

static GtkWidget *
new_number (const LqBinding *binding)
{
  const LqParam *param = binding->param;
  GtkWidget *slider = lq_slider_new (_ (param->label), param->unit, param->min, param->min, param->max);
  double min = 0, max = 0, factor = unit_factor (param->unit);

  lq_param_slider_range (param, &min, &max);
  gimp_spin_scale_set_scale_limits (GIMP_SPIN_SCALE (slider), min * factor, max * factor);
  /* Small sizes are the common ones, and need the finer control. */
  if (param->unit == LQ_UNIT_PIXELS && min == 0)
    gimp_spin_scale_set_gamma (GIMP_SPIN_SCALE (slider), 1.5);
  if (param->type == LQ_PARAM_INTEGER)
    {
      gtk_spin_button_set_digits (GTK_SPIN_BUTTON (slider), 0);
      gtk_spin_button_set_increments (GTK_SPIN_BUTTON (slider), 1, 1);
    }
  bind_slider (slider, binding);
  return slider;
}

static void
roll_seed (GtkWidget *spin)
{
  lq_binding_set_number (lq_state_of (spin), g_random_int_range (0, 100000));
}

static GtkWidget *
new_seed (const LqBinding *binding)
{
  GtkWidget *row = lq_row_new ();
  GtkWidget *spin = lq_pack_expanding (row, gtk_spin_button_new_with_range (0, binding->param->max, 1));

  bind_slider (spin, binding);
  lq_pack (row, lq_button_new (_ ("New Seed"), G_CALLBACK (roll_seed), spin));
  return row;
}

static void
on_flag_toggled (GtkToggleButton *button)
{
  lq_binding_set_number (lq_state_of (button), gtk_toggle_button_get_active (button));
}

static GtkWidget *
new_flag (const LqBinding *binding)
{
  GtkWidget *button = gtk_check_button_new_with_label (_ (binding->param->label));

  lq_binding_attach (button, binding, sizeof *binding);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), lq_binding_number (binding) != 0);
  g_signal_connect (button, "toggled", G_CALLBACK (on_flag_toggled), NULL);
  return button;
}

static void
on_choice_changed (GtkComboBox *combo)
{
  lq_binding_set_number (lq_state_of (combo), gtk_combo_box_get_active (combo));
}

static GtkWidget *
new_choice (const LqBinding *binding)
{
  GtkWidget *combo = lq_choice_new ();

  for (const LqChoice *choice = binding->param->choices; choice->nick; choice++)
    gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (combo), _ (choice->label));
  lq_binding_attach (combo, binding, sizeof *binding);
  gtk_combo_box_set_active (GTK_COMBO_BOX (combo), (int) lq_binding_number (binding));
  g_signal_connect (combo, "changed", G_CALLBACK (on_choice_changed), NULL);
  g_signal_connect (combo, "scroll-event", G_CALLBACK (scroll_page_instead), NULL);
  return combo;
}

static void
on_color_changed (GtkWidget *button)
{
  lq_binding_set_color (lq_state_of (button), lq_color_button_get (button));
}

static GtkWidget *
new_color (const LqBinding *binding)
{
  GtkWidget *button =
      lq_color_button_new (_ (binding->param->label), lq_param_color (binding->param, binding->settings));

  lq_binding_attach (button, binding, sizeof *binding);
  g_signal_connect (button, "color-changed", G_CALLBACK (on_color_changed), NULL);
  return button;
}

static void
on_text_changed (GtkEntry *entry)
{
  lq_binding_set_text (lq_state_of (entry), gtk_entry_get_text (entry));
}

static GtkWidget *
new_text (const LqBinding *binding)
{
  GtkWidget *entry = gtk_entry_new ();

  lq_binding_attach (entry, binding, sizeof *binding);
  gtk_entry_set_text (GTK_ENTRY (entry), lq_binding_text (binding));
  g_signal_connect (entry, "changed", G_CALLBACK (on_text_changed), NULL);
  return entry;
}

GtkWidget *
lq_captioned (const char *label, GtkSizeGroup *captions, GtkWidget *control)
{
  GtkWidget *row = lq_row_new ();
  GtkWidget *caption = lq_pack (row, gtk_label_new (label));

  gtk_label_set_xalign (GTK_LABEL (caption), 0);
  gtk_label_set_mnemonic_widget (GTK_LABEL (caption), control);
  gtk_size_group_add_widget (captions, caption);
  lq_pack_expanding (row, control);
  return row;
}

static GtkWidget *
new_line (const LqBinding *binding, GtkSizeGroup *captions)
{
  const char *label = _ (binding->param->label);

  switch (binding->param->type)
    {
    case LQ_PARAM_NUMBER:
    case LQ_PARAM_INTEGER:
      return new_number (binding);
    case LQ_PARAM_FLAG:
      return new_flag (binding);
    case LQ_PARAM_SEED:
      return lq_captioned (label, captions, new_seed (binding));
    case LQ_PARAM_CHOICE:
      return lq_captioned (label, captions, new_choice (binding));
    case LQ_PARAM_COLOR:
      return lq_captioned (label, captions, new_color (binding));
    case LQ_PARAM_CURVE:
      return lq_captioned (label, captions, lq_curve_editor_new (binding));
    case LQ_PARAM_GRADIENT:
      return lq_gradient_editor_new (binding);
    case LQ_PARAM_PATTERN:
      return lq_captioned (label, captions, lq_pattern_picker_new (binding));
    default:
      return lq_captioned (label, captions, new_text (binding));
    }
}

GtkWidget *
lq_control_new (const LqBinding *binding, GtkSizeGroup *captions)
{
  GtkWidget *line = new_line (binding, captions);

  /* The help of a curve, a gradient or a pattern is about its text, which the dialog never shows. */
  if (binding->param->help && binding->param->type <= LQ_PARAM_TEXT)
    gtk_widget_set_tooltip_text (line, _ (binding->param->help));
  return line;
}

GtkWidget *
lq_scale_slider_new (double scale)
{
  GtkWidget *slider = lq_slider_new (_ ("Scale"), LQ_UNIT_RATIO, scale, LQ_MIN_SCALE, LQ_MAX_SCALE);

  gimp_spin_scale_set_scale_limits (GIMP_SPIN_SCALE (slider), 10, 600);
  gimp_spin_scale_set_gamma (GIMP_SPIN_SCALE (slider), 2);
  gtk_widget_set_tooltip_text (slider, _ ("Multiplies every size and distance"));
  return slider;
}

static void
on_scale_moved (GtkSpinButton *slider, LqEditor *editor)
{
  double scale = gtk_spin_button_get_value_as_int (slider) / 100.0;

  /* A spin button also reports its rounded value when it merely loses the focus. */
  if (fabs (scale - editor->scale) > 0.00501)
    lq_editor_set_scale (editor, scale);
}

static void
sync_scale (GtkWidget *slider)
{
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (slider),
                             100 * ((LqBinding *) lq_state_of (slider))->editor->scale);
}

GtkWidget *
lq_editor_scale_slider_new (LqEditor *editor)
{
  GtkWidget *slider = lq_scale_slider_new (editor->scale);

  lq_binding_attach (slider, &(LqBinding) { editor }, sizeof (LqBinding));
  lq_follow (editor, slider, sync_scale);
  g_signal_connect (slider, "value-changed", G_CALLBACK (on_scale_moved), editor);
  return slider;
}

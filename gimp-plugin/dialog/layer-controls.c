/* The layers' own mode and opacity, on the page of Blending Options. */
#include "dialog/controls.h"
#include "dialog/parts.h"
#include "layers/modes.h"
#include "style/controls.h"

static void
on_mode_changed (GimpIntComboBox *combo, LqEditor *editor)
{
  int mode = 0;

  gimp_int_combo_box_get_active (combo, &mode);
  lq_editor_set_mode (editor, mode);
}

/* GIMP gives plug-ins no names for its modes, so these are the ones that effects have too. */
static GtkWidget *
new_mode_choice (LqEditor *editor)
{
  GtkWidget *combo = g_object_new (GIMP_TYPE_INT_COMBO_BOX, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GimpLayerMode first = ((LqDraft *) editor->initial->pdata[0])->mode;
  gboolean is_listed = FALSE;

  for (const LqChoice *choice = lq_blend_mode_choices; choice->nick; choice++)
    {
      GimpLayerMode mode = lq_layer_mode ((LqBlendMode) (choice - lq_blend_mode_choices))->mode;

      is_listed |= mode == first;
      gimp_int_combo_box_append (GIMP_INT_COMBO_BOX (combo), GIMP_INT_STORE_VALUE, mode, GIMP_INT_STORE_LABEL,
                                 _ (choice->label), -1);
    }
  if (!is_listed)
    gimp_int_combo_box_prepend (GIMP_INT_COMBO_BOX (combo), GIMP_INT_STORE_VALUE, first, GIMP_INT_STORE_LABEL,
                                _ ("As in the Layers dock"), -1);
  gimp_int_combo_box_set_active (GIMP_INT_COMBO_BOX (combo), lq_editor_result (editor)->mode);
  g_signal_connect (combo, "changed", G_CALLBACK (on_mode_changed), editor);
  return combo;
}

static void
on_opacity_moved (GtkSpinButton *slider, LqEditor *editor)
{
  /* A spin button also reports its rounded value when it merely loses the focus. */
  if (ABS (gtk_spin_button_get_value_as_int (slider) - lq_editor_result (editor)->opacity) > 0.5)
    lq_editor_set_opacity (editor, gtk_spin_button_get_value_as_int (slider));
}

GtkWidget *
lq_layer_controls_new (LqEditor *editor, GtkSizeGroup *captions)
{
  GtkWidget *column = lq_column_new ();

  lq_pack (column, lq_captioned (_ ("Layer mode"), captions, new_mode_choice (editor)));
  g_signal_connect (lq_pack (column, lq_slider_new (_ ("Layer opacity"), LQ_UNIT_RATIO,
                                                    lq_editor_result (editor)->opacity / 100, 0, 1)),
                    "value-changed", G_CALLBACK (on_opacity_moved), editor);
  return column;
}

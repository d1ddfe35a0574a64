/* A page of controls, made from the declarations of the parameters. */
#include <string.h>

#include "dialog/controls.h"
#include "dialog/parts.h"

static void
sync_visibility (GtkWidget *line)
{
  const LqBinding *binding = lq_state_of (line);

  gtk_widget_set_visible (line, lq_settings_uses (binding->settings, binding->param));
}

/* Shows `control` only while the parameter has any effect. */
static GtkWidget *
when_used (const LqBinding *binding, GtkWidget *control)
{
  GtkWidget *line = lq_column_new ();

  lq_pack (line, control);
  lq_binding_attach (lq_show_on_demand (line), binding, sizeof *binding);
  lq_follow (binding->editor, line, sync_visibility);
  return line;
}

static gboolean
takes_dial (const LqParam *param)
{
  return param->unit == LQ_UNIT_DEGREES
         && (strcmp (param->name, "angle") == 0 || g_pattern_match_simple ("light*-angle", param->name));
}

/* The dial of an angle, beside its slider and those of the altitude and the global light if they come next.
 * Leaves `binding` at the last of them. */
static GtkWidget *
new_light_controls (LqBinding *binding, GtkSizeGroup *captions)
{
  const LqSchema *schema = binding->settings->schema;
  const LqParam *end = schema->params + schema->n_params;
  gboolean has_altitude = binding->param + 1 < end && g_str_has_suffix (binding->param[1].name, "altitude");
  GtkWidget *row = lq_row_new (), *sliders = lq_column_new ();

  lq_pack (row, lq_dial_new (binding, has_altitude ? binding->param + 1 : NULL));
  gtk_widget_set_valign (lq_pack_expanding (row, sliders), GTK_ALIGN_CENTER);
  lq_pack (sliders, lq_control_new (binding, captions));
  if (has_altitude)
    {
      binding->param++;
      lq_pack (sliders, lq_control_new (binding, captions));
    }
  if (binding->param + 1 < end && strcmp (binding->param[1].name, "global-light") == 0)
    {
      binding->param++;
      lq_pack (sliders, lq_control_new (binding, captions));
    }
  return row;
}

/* Returns how many lines it added to `column`. */
static int
add_controls (GtkWidget *column, LqEditor *editor, gboolean advanced)
{
  const LqSchema *schema = editor->page->schema;
  g_autoptr (GtkSizeGroup) captions = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  int count = 0;

  for (LqBinding binding = { editor, editor->page, schema->params };
       binding.param < schema->params + schema->n_params; binding.param++)
    if (binding.param->advanced == advanced && strcmp (binding.param->name, "enabled") != 0)
      {
        LqBinding first = binding;
        GtkWidget *control = takes_dial (binding.param) ? new_light_controls (&binding, captions)
                                                        : lq_control_new (&binding, captions);

        lq_pack (column, when_used (&first, control));
        count++;
      }
  return count;
}

static void
scroll_into_view (GtkWidget *fold, const GdkRectangle *place)
{
  GtkWidget *page = gtk_widget_get_ancestor (fold, GTK_TYPE_SCROLLED_WINDOW);

  g_signal_handlers_disconnect_by_func (fold, scroll_into_view, NULL);
  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (page)), place->y,
                             place->y + place->height);
}

/* The fold stays open or shut from page to page. */
static void
remember_fold (GtkExpander *fold, GParamSpec *unused, LqEditor *editor)
{
  editor->unfolded = gtk_expander_get_expanded (fold);
  if (editor->unfolded)
    g_signal_connect_after (fold, "size-allocate", G_CALLBACK (scroll_into_view), NULL);
}

static void
add_fold (GtkWidget *column, LqEditor *editor)
{
  GtkWidget *fold = lq_pack (column, gtk_expander_new_with_mnemonic (_ ("_More Options")));
  GtkWidget *folded = lq_column_new ();

  gtk_widget_set_margin_top (folded, LQ_SPACING);
  gtk_container_add (GTK_CONTAINER (fold), folded);
  gtk_expander_set_expanded (GTK_EXPANDER (fold), editor->unfolded);
  g_signal_connect (fold, "notify::expanded", G_CALLBACK (remember_fold), editor);
  if (add_controls (folded, editor, TRUE) == 0)
    gtk_widget_destroy (fold);
}

GtkWidget *
lq_page_new (LqEditor *editor)
{
  GtkWidget *page = lq_column_new (), *top = lq_pack (page, lq_row_new ()), *column = lq_column_new ();

  lq_pack_expanding (top, lq_heading_new (_ (editor->page->schema->label)));
  gtk_widget_set_tooltip_text (
      lq_pack (top, lq_button_new (_ ("_Reset"), G_CALLBACK (lq_editor_reset), editor)),
      _ ("Put this page’s settings back to their defaults"));
  gtk_widget_set_margin_end (column, LQ_SPACING);
  add_controls (column, editor, FALSE);
  add_fold (column, editor);
  lq_pack_expanding (page, lq_scrolled_new (column));
  return page;
}

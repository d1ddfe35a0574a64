/* A page of controls, made from the declarations of the parameters. */
#include "dialog/controls.h"
#include "dialog/kept-effects.h"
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
         && (g_str_equal (param->name, "angle") || g_pattern_match_simple ("light*-angle", param->name));
}

/* Returns how many lines it added to `column`. */
static int
add_controls (GtkWidget *column, LqEditor *editor, gboolean advanced)
{
  const LqSchema *schema = editor->page->schema;
  g_autoptr (GtkSizeGroup) captions = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  int count = 0;

  if (!advanced && !lq_editor_shows_effect (editor))
    lq_pack (column, lq_layer_controls_new (editor, captions));
  for (LqBinding binding = { editor, editor->page, schema->params };
       binding.param < schema->params + schema->n_params; binding.param++)
    if (binding.param->advanced == advanced && !binding.param->hidden && !lq_param_is_switch (binding.param))
      {
        LqBinding first = binding;
        GtkWidget *control = takes_dial (binding.param) ? lq_light_controls_new (&binding, captions)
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

void
lq_page_copy (LqEditor *editor, GtkWidget *widget)
{
  g_autoptr (GError) error = NULL;

  if (lq_editor_shows_effect (editor) && !lq_copy_effect (editor->page, &error))
    lq_report (widget, _ ("This could not be saved"), error);
}

void
lq_page_paste (LqEditor *editor)
{
  g_autoptr (LqSettings) effect = lq_copied_effect ();

  if (effect)
    lq_editor_paste (editor, effect);
}

static void
set_default (LqEditor *editor, GtkWidget *item, const LqSettings *effect)
{
  g_autoptr (GError) error = NULL;

  lq_set_default (editor->page->schema, effect, &error);
  lq_report (item, _ ("This could not be saved"), error);
}

static void
make_default (LqEditor *editor, GtkWidget *item)
{
  set_default (editor, item, editor->page);
}

static void
forget_default (LqEditor *editor, GtkWidget *item)
{
  set_default (editor, item, NULL);
}

/* Each time it opens, since what is copied and what is the default can change. */
static void
fill_menu (GtkWidget *menu, LqEditor *editor)
{
  g_autoptr (LqSettings) copied = lq_copied_effect ();
  gboolean is_effect = lq_editor_shows_effect (editor);

  lq_remove_children (menu);
  gtk_widget_set_sensitive (lq_menu_add (menu, _ ("_Copy Effect"), G_CALLBACK (lq_page_copy), editor),
                            is_effect);
  gtk_widget_set_sensitive (lq_menu_add (menu, _ ("_Paste Effect"), G_CALLBACK (lq_page_paste), editor),
                            copied != NULL);
  lq_menu_add (menu, NULL, NULL, NULL);
  lq_menu_add (menu, _ ("_Reset to Default"), G_CALLBACK (lq_editor_reset), editor);
  gtk_widget_set_sensitive (lq_menu_add (menu, _ ("Make _Default"), G_CALLBACK (make_default), editor),
                            is_effect);
  gtk_widget_set_sensitive (lq_menu_add (menu, _ ("_Forget My Default"), G_CALLBACK (forget_default), editor),
                            lq_has_own_default (editor->page->schema));
}

GtkWidget *
lq_page_new (LqEditor *editor)
{
  GtkWidget *page = lq_column_new (), *top = lq_pack (page, lq_row_new ()), *column = lq_column_new ();
  GtkWidget *menu = gtk_menu_new ();

  lq_pack_expanding (top, lq_heading_new (_ (editor->page->schema->label)));
  lq_pack (top, lq_menu_button_new (_ ("_Effect"), menu));
  fill_menu (menu, editor);
  g_signal_connect (menu, "show", G_CALLBACK (fill_menu), editor);
  gtk_widget_set_margin_end (column, LQ_SPACING);
  add_controls (column, editor, FALSE);
  add_fold (column, editor);
  lq_pack_expanding (page, lq_scrolled_new (column));
  return page;
}

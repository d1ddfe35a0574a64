#include "dialog/parts.h"

typedef struct
{
  LqEditor *editor;
  GtkWidget *list, *duplicate, *remove, *up, *down;
  gboolean syncing;
} EffectList;

static LqSettings *
page_of (gpointer row)
{
  return g_object_get_data (row, "page");
}

static void
on_ticked (GtkToggleButton *tick, EffectList *self)
{
  if (self->syncing)
    return;
  lq_editor_enable (self->editor, page_of (tick), gtk_toggle_button_get_active (tick));
  if (gtk_toggle_button_get_active (tick))
    lq_editor_show (self->editor, page_of (tick));
}

static void
on_row_selected (GtkListBox *list, GtkListBoxRow *row, EffectList *self)
{
  if (row && !self->syncing)
    lq_editor_show (self->editor, page_of (row));
}

/* As in Photoshop, a click on an effect's name also switches it on. */
static void
on_row_activated (GtkListBox *list, GtkListBoxRow *row, EffectList *self)
{
  if (g_object_get_data (G_OBJECT (row), "tick"))
    lq_editor_enable (self->editor, page_of (row), TRUE);
}

static void
sync_row (GtkWidget *row, gpointer data)
{
  EffectList *self = data;
  GtkToggleButton *tick = g_object_get_data (G_OBJECT (row), "tick");

  if (tick)
    gtk_toggle_button_set_active (tick, lq_int (page_of (row), "enabled"));
  if (page_of (row) == self->editor->page)
    gtk_list_box_select_row (GTK_LIST_BOX (self->list), GTK_LIST_BOX_ROW (row));
}

static void
sync_list (EffectList *self)
{
  self->syncing = TRUE;
  gtk_container_foreach (GTK_CONTAINER (self->list), sync_row, self);
  self->syncing = FALSE;
  gtk_widget_set_sensitive (self->duplicate, lq_editor_shows_effect (self->editor));
  gtk_widget_set_sensitive (self->remove, lq_editor_shows_effect (self->editor));
  gtk_widget_set_sensitive (self->up, lq_editor_can_move (self->editor, -1));
  gtk_widget_set_sensitive (self->down, lq_editor_can_move (self->editor, 1));
}

static void
add_row (EffectList *self, LqSettings *page, const char *label, gboolean starts_section)
{
  GtkWidget *row = gtk_list_box_row_new (), *line = lq_row_new ();

  if (page && page != &self->editor->style->options->settings)
    {
      GtkWidget *tick = lq_pack (line, gtk_check_button_new ());

      gtk_widget_set_can_focus (tick, FALSE);
      atk_object_set_name (gtk_widget_get_accessible (tick), label);
      g_object_set_data (G_OBJECT (tick), "page", page);
      g_object_set_data (G_OBJECT (row), "tick", tick);
      g_signal_connect (tick, "toggled", G_CALLBACK (on_ticked), self);
      gtk_widget_set_tooltip_text (row, _ (page->schema->help));
    }
  lq_pack (line, gtk_label_new (label));
  g_object_set (line, "margin-start", LQ_SPACING, "margin-end", LQ_SPACING, "height-request", 22, NULL);
  g_object_set_data (G_OBJECT (row), "page", page);
  g_object_set_data (G_OBJECT (row), "starts-section", GINT_TO_POINTER (starts_section));
  gtk_container_add (GTK_CONTAINER (row), line);
  gtk_widget_show_all (row);
  gtk_container_add (GTK_CONTAINER (self->list), row);
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer unused)
{
  if (g_object_get_data (G_OBJECT (row), "starts-section") && !gtk_list_box_row_get_header (row))
    gtk_list_box_row_set_header (
        row, g_object_new (GTK_TYPE_SEPARATOR, "margin-top", 2, "margin-bottom", 2, NULL));
}

static void
rebuild (EffectList *self)
{
  const LqStyle *style = self->editor->style;
  LqTier previous = LQ_TIER_NODE;

  self->syncing = TRUE;
  lq_remove_children (self->list);
  add_row (self, NULL, _ ("Styles"), FALSE);
  add_row (self, &style->options->settings, _ (style->options->settings.schema->label), FALSE);
  for (guint i = 0; i < style->effects->len; i++)
    {
      LqSettings *effect = style->effects->pdata[i];
      LqTier tier = effect->schema->tier;

      add_row (self, effect, _ (effect->schema->label),
               i == 0 || (tier == LQ_TIER_REPAINT && tier != previous));
      previous = tier;
    }
  sync_list (self);
}

static void
on_add (GtkWidget *item, LqEditor *editor)
{
  lq_editor_add (editor, g_object_get_data (G_OBJECT (item), "schema"));
}

static GtkWidget *
new_add_button (LqEditor *editor)
{
  GtkWidget *menu = gtk_menu_new ();

  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    if ((*schema)->tier != LQ_TIER_NODE)
      {
        GtkWidget *item = gtk_menu_item_new_with_label (_ ((*schema)->label));

        g_object_set_data (G_OBJECT (item), "schema", (gpointer) *schema);
        g_signal_connect (item, "activate", G_CALLBACK (on_add), editor);
        gtk_container_add (GTK_CONTAINER (menu), item);
      }
  gtk_widget_show_all (menu);
  return g_object_new (GTK_TYPE_MENU_BUTTON, "popup", menu, "direction", GTK_ARROW_UP, "image",
                       gtk_image_new_from_icon_name (GIMP_ICON_LIST_ADD, GTK_ICON_SIZE_BUTTON),
                       "tooltip-text", _ ("Add an effect"), NULL);
}

static void
move_up (LqEditor *editor)
{
  lq_editor_move (editor, -1);
}

static void
move_down (LqEditor *editor)
{
  lq_editor_move (editor, 1);
}

static GtkWidget *
add_button (EffectList *self, GtkWidget *row, const char *icon, const char *tooltip,
            void (*action) (LqEditor *))
{
  return lq_pack_expanding (row, lq_icon_button_new (icon, tooltip, G_CALLBACK (action), self->editor));
}

/* GIMP's dark theme hardly shows which row is selected. */
static void
mark_selected_row (GtkWidget *list)
{
  g_autoptr (GtkCssProvider) rule = gtk_css_provider_new ();

  gtk_widget_set_name (list, "effects");
  gtk_css_provider_load_from_data (rule, "#effects row:selected { box-shadow: inset 4px 0 #3d8fed; }", -1,
                                   NULL);
  gtk_style_context_add_provider_for_screen (gtk_widget_get_screen (list), GTK_STYLE_PROVIDER (rule),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

GtkWidget *
lq_effect_list_new (LqEditor *editor)
{
  GtkWidget *column = lq_column_new (), *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
  EffectList *self = lq_state_attach (column, sizeof *self);

  self->editor = editor;
  self->list = gtk_list_box_new ();
  mark_selected_row (self->list);
  gtk_list_box_set_selection_mode (GTK_LIST_BOX (self->list), GTK_SELECTION_BROWSE);
  gtk_list_box_set_header_func (GTK_LIST_BOX (self->list), update_header, NULL, NULL);
  gtk_scrolled_window_set_shadow_type (
      GTK_SCROLLED_WINDOW (lq_pack_expanding (column, lq_scrolled_new (self->list))), GTK_SHADOW_IN);
  lq_pack_expanding (lq_pack (column, buttons), new_add_button (editor));
  self->duplicate = add_button (self, buttons, GIMP_ICON_OBJECT_DUPLICATE, _ ("Duplicate this effect"),
                                lq_editor_duplicate);
  self->up = add_button (self, buttons, GIMP_ICON_GO_UP, _ ("Move this effect up among its kind"), move_up);
  self->down =
      add_button (self, buttons, GIMP_ICON_GO_DOWN, _ ("Move this effect down among its kind"), move_down);
  self->remove =
      add_button (self, buttons, GIMP_ICON_EDIT_DELETE, _ ("Remove this effect"), lq_editor_remove);
  rebuild (self);
  g_signal_connect (self->list, "row-selected", G_CALLBACK (on_row_selected), self);
  g_signal_connect (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  g_signal_connect_swapped (editor, "restructured", G_CALLBACK (rebuild), self);
  g_signal_connect_swapped (editor, "turned", G_CALLBACK (sync_list), self);
  g_signal_connect_swapped (editor, "changed", G_CALLBACK (sync_list), self);
  return column;
}

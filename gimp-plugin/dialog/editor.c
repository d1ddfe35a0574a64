#include "dialog/editor.h"

#include <string.h>

#include "style/json.h"

G_DEFINE_TYPE (LqEditor, lq_editor, G_TYPE_OBJECT)

static void
finalize (GObject *object)
{
  lq_style_free (LQ_EDITOR (object)->style);
  g_ptr_array_unref (LQ_EDITOR (object)->unused);
  G_OBJECT_CLASS (lq_editor_parent_class)->finalize (object);
}

static void
lq_editor_class_init (LqEditorClass *class)
{
  static const char *const signals[] = { "changed", "restructured", "turned", "create-layers" };

  G_OBJECT_CLASS (class)->finalize = finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
}

static void
lq_editor_init (LqEditor *editor)
{
  editor->style = lq_style_new ();
  editor->unused = g_ptr_array_new ();
  editor->scale = 1;
}

static void
changed (LqEditor *editor)
{
  lq_style_apply_global_light (editor->style);
  g_signal_emit_by_name (editor, "changed");
}

static LqSettings *
effect_at (const LqStyle *style, guint index)
{
  return style->effects->pdata[index];
}

/* The list has Photoshop's effects from the top of the stack down, then the repainting ones as they run.
 * Going from a style to the list, or back, reverses each stacked tier. */
static void
reorder_between_list_and_style (LqStyle *style, gboolean to_list)
{
  GPtrArray *ordered = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_settings_free);
  guint count = style->effects->len;

  for (int step = LQ_TIER_REPAINT; step < LQ_N_TIERS; step++)
    {
      LqTier tier = to_list ? LQ_N_TIERS - step : step;

      for (guint i = 0; i < count; i++)
        {
          LqSettings *effect = effect_at (style, tier == LQ_TIER_REPAINT ? i : count - 1 - i);

          if (effect->schema->tier == tier)
            g_ptr_array_add (ordered, lq_settings_copy (effect));
        }
    }
  g_ptr_array_unref (style->effects);
  style->effects = ordered;
}

static gboolean
is_of_kind (gconstpointer effect, gconstpointer schema)
{
  return ((const LqSettings *) effect)->schema == schema;
}

/* As in Photoshop, a new effect follows the global light. */
static LqSettings *
new_settings (const LqSchema *schema, gboolean enabled)
{
  LqSettings *settings = lq_settings_new (schema);

  if (schema->tier > LQ_TIER_REPAINT && lq_schema_find (schema, "global-light"))
    lq_set_number (settings, "global-light", TRUE, NULL);
  if (lq_schema_find (schema, "enabled"))
    lq_set_number (settings, "enabled", enabled, NULL);
  return settings;
}

/* Puts `effect` last in its tier. */
static void
insert_effect (LqEditor *editor, LqSettings *effect)
{
  guint index = 0;

  while (index < editor->style->effects->len
         && effect_at (editor->style, index)->schema->tier >= effect->schema->tier)
    index++;
  g_ptr_array_insert (editor->style->effects, (int) index, effect);
}

static void
mark_unused (LqEditor *editor, LqSettings *effect)
{
  g_ptr_array_add (editor->unused, effect);
  insert_effect (editor, effect);
}

static void
restructured (LqEditor *editor, LqSettings *page)
{
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    if ((*schema)->tier != LQ_TIER_NODE
        && !g_ptr_array_find_with_equal_func (editor->style->effects, *schema, is_of_kind, NULL))
      mark_unused (editor, new_settings (*schema, FALSE));
  lq_style_apply_global_light (editor->style);
  editor->page = page;
  g_signal_emit_by_name (editor, "restructured");
  g_signal_emit_by_name (editor, "turned");
  changed (editor);
}

LqEditor *
lq_editor_new (const LqStyle *style)
{
  LqEditor *editor = g_object_new (lq_editor_get_type (), NULL);

  lq_editor_load (editor, style);
  for (guint i = 0; !editor->page && i < editor->style->effects->len; i++)
    if (lq_int (effect_at (editor->style, i), "enabled"))
      editor->page = effect_at (editor->style, i);
  return editor;
}

void
lq_editor_load (LqEditor *editor, const LqStyle *style)
{
  g_autoptr (LqStyle) old = editor->style;

  editor->style = lq_style_copy (style);
  g_ptr_array_set_size (editor->unused, 0);
  lq_style_scale (editor->style, editor->scale);
  reorder_between_list_and_style (editor->style, TRUE);
  restructured (editor, NULL);
}

LqStyle *
lq_editor_result (LqEditor *editor)
{
  LqStyle *result = lq_style_copy (editor->style);

  for (guint i = result->effects->len; i-- > 0;)
    if (g_ptr_array_find (editor->unused, effect_at (editor->style, i), NULL))
      g_ptr_array_remove_index (result->effects, i);
  reorder_between_list_and_style (result, FALSE);
  return result;
}

char *
lq_editor_json (LqEditor *editor)
{
  g_autoptr (LqStyle) result = lq_editor_result (editor);

  return lq_style_to_json (result);
}

void
lq_editor_show (LqEditor *editor, LqSettings *page)
{
  if (page == editor->page)
    return;
  editor->page = page;
  g_signal_emit_by_name (editor, "turned");
}

void
lq_editor_set_scale (LqEditor *editor, double scale)
{
  lq_style_scale (editor->style, scale / editor->scale);
  editor->scale = scale;
  changed (editor);
}

static gboolean
is_untouched (const LqSettings *effect)
{
  for (int i = 0; i < effect->schema->n_params; i++)
    {
      const LqParam *param = &effect->schema->params[i];

      if (!param->style_only && !lq_settings_is_default (effect, param))
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_room (LqEditor *editor)
{
  return editor->style->effects->len - editor->unused->len < LQ_STYLE_MAX_EFFECTS;
}

static void
switch_on (LqEditor *editor, LqSettings *settings)
{
  if (settings == &editor->style->options->settings
      || (g_ptr_array_find (editor->unused, settings, NULL) && !has_room (editor)))
    return;
  g_ptr_array_remove (editor->unused, settings);
  lq_set_number (settings, "enabled", TRUE, NULL);
}

/* An effect that is switched off stays in the style only if that keeps some work. */
void
lq_editor_enable (LqEditor *editor, LqSettings *effect, gboolean enabled)
{
  if (enabled == lq_int (effect, "enabled"))
    return;
  if (enabled)
    switch_on (editor, effect);
  else
    lq_set_number (effect, "enabled", FALSE, NULL);
  if (!enabled && is_untouched (effect))
    g_ptr_array_add (editor->unused, effect);
  changed (editor);
}

static void
insert_above (LqEditor *editor, guint index, LqSettings *effect)
{
  g_autoptr (LqSettings) added = effect;

  if (!has_room (editor))
    return;
  g_ptr_array_insert (editor->style->effects, (int) index, g_steal_pointer (&added));
  restructured (editor, effect);
}

void
lq_editor_add (LqEditor *editor, const LqSchema *schema)
{
  guint index = 0;

  g_ptr_array_find_with_equal_func (editor->style->effects, schema, is_of_kind, &index);
  if (g_ptr_array_find (editor->unused, effect_at (editor->style, index), NULL))
    {
      switch_on (editor, effect_at (editor->style, index));
      restructured (editor, effect_at (editor->style, index));
    }
  else
    insert_above (editor, index, new_settings (schema, TRUE));
}

static guint
page_index (LqEditor *editor)
{
  guint index = 0;

  g_ptr_array_find (editor->style->effects, editor->page, &index);
  return index;
}

gboolean
lq_editor_shows_effect (LqEditor *editor)
{
  return editor->page && editor->page != &editor->style->options->settings;
}

gboolean
lq_editor_can_move (LqEditor *editor, int step)
{
  guint neighbor = page_index (editor) + step;

  return lq_editor_shows_effect (editor) && neighbor < editor->style->effects->len
         && effect_at (editor->style, neighbor)->schema->tier == editor->page->schema->tier;
}

void
lq_editor_move (LqEditor *editor, int step)
{
  guint index = page_index (editor);

  g_ptr_array_insert (editor->style->effects, (int) index + step,
                      g_ptr_array_steal_index (editor->style->effects, index));
  restructured (editor, editor->page);
}

void
lq_editor_duplicate (LqEditor *editor)
{
  switch_on (editor, editor->page);
  insert_above (editor, page_index (editor), lq_settings_copy (editor->page));
}

void
lq_editor_remove (LqEditor *editor)
{
  g_autoptr (LqSettings) removed = g_ptr_array_steal_index (editor->style->effects, page_index (editor));
  guint index = 0;
  gboolean has_sibling =
      g_ptr_array_find_with_equal_func (editor->style->effects, removed->schema, is_of_kind, &index);

  g_ptr_array_remove (editor->unused, removed);
  restructured (editor, has_sibling ? effect_at (editor->style, index) : &editor->style->options->settings);
}

void
lq_editor_reset (LqEditor *editor)
{
  LqSettings *page = editor->page;
  g_autoptr (LqSettings) fresh =
      new_settings (page->schema, lq_editor_shows_effect (editor) && lq_int (page, "enabled"));

  for (int i = 0; i < page->schema->n_params; i++)
    if (strcmp (page->schema->params[i].name, "name") != 0)
      lq_param_copy (&page->schema->params[i], page, fresh);
  restructured (editor, page);
}

double
lq_binding_number (const LqBinding *binding)
{
  return lq_number (binding->settings, binding->param->name);
}

const char *
lq_binding_text (const LqBinding *binding)
{
  return lq_text (binding->settings, binding->param->name);
}

static void
binding_changed (const LqBinding *binding)
{
  switch_on (binding->editor, binding->settings);
  changed (binding->editor);
}

void
lq_binding_set_number (const LqBinding *binding, double number)
{
  g_autofree char *global = g_strconcat ("light-", binding->param->name, NULL);
  gboolean is_global = lq_schema_find (binding->settings->schema, "global-light")
                       && lq_int (binding->settings, "global-light")
                       && lq_schema_find (&lq_style_schema, global);

  if (binding->param->type == LQ_PARAM_NUMBER)
    number = CLAMP (number, binding->param->min, binding->param->max);
  lq_set_number (is_global ? &binding->editor->style->options->settings : binding->settings,
                 is_global ? global : binding->param->name, number, NULL);
  binding_changed (binding);
}

void
lq_binding_set_text (const LqBinding *binding, const char *text)
{
  if (lq_set_text (binding->settings, binding->param->name, text, NULL))
    binding_changed (binding);
}

void
lq_binding_set_color (const LqBinding *binding, LqColor color)
{
  lq_set_color (binding->settings, binding->param->name, color);
  binding_changed (binding);
}

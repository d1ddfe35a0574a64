/* The changes that the editor makes to each selected layer. */
#include "dialog/editor-steps.h"
#include "dialog/kept-effects.h"
#include "dialog/listing.h"
#include "image/light.h"

/* What stands for the first layer's `settings` in a selected layer, or NULL. */
static LqSettings *
counterpart (const LqEditor *editor, guint index, const LqSettings *settings)
{
  return lq_listing_find (lq_editor_selected (editor, index)->style, settings->schema,
                          lq_listing_rank (editor->style, settings));
}

void
lq_editor_set_scale (LqEditor *editor, double scale)
{
  gboolean by_hand = editor->by_hand;

  lq_editor_begin (editor);
  editor->by_hand = by_hand;
  for (guint i = 0; lq_editor_selected (editor, i); i++)
    lq_style_scale (lq_editor_selected (editor, i)->style, scale / editor->scale);
  editor->scale = scale;
  lq_editor_changed (editor);
}

void
lq_editor_set_mode (LqEditor *editor, GimpLayerMode mode)
{
  lq_editor_begin (editor);
  for (guint i = 0; lq_editor_selected (editor, i); i++)
    if (mode != GIMP_LAYER_MODE_PASS_THROUGH || GIMP_IS_GROUP_LAYER (lq_editor_selected (editor, i)->layer))
      lq_editor_selected (editor, i)->mode = mode;
  lq_editor_changed (editor);
}

void
lq_editor_set_opacity (LqEditor *editor, double opacity)
{
  lq_editor_begin (editor);
  for (guint i = 0; lq_editor_selected (editor, i); i++)
    lq_editor_selected (editor, i)->opacity = opacity;
  lq_editor_changed (editor);
}

static gboolean
has_room (const LqEditor *editor, const LqStyle *style)
{
  return style->effects->len - (style == editor->style ? editor->unused->len : 0) < LQ_STYLE_MAX_EFFECTS;
}

/* Adds a copy of `effect` to a selected layer, with a seed of its own. NULL adds nothing. */
static void
insert_copy (LqEditor *editor, guint index, const LqSettings *effect, guint rank)
{
  LqStyle *style = lq_editor_selected (editor, index)->style;
  LqSettings *copy = effect && has_room (editor, style) ? lq_settings_copy (effect) : NULL;

  if (!copy)
    return;
  lq_listing_insert (style, copy, rank);
  lq_style_reseed (style, copy);
}

/* Layers that lack the effect get the first layer's. */
static void
switch_on (LqEditor *editor, LqSettings *effect)
{
  if (effect == &editor->style->options->settings || effect->enabled
      || (g_ptr_array_find (editor->unused, effect, NULL) && !has_room (editor, editor->style)))
    return;
  g_ptr_array_remove (editor->unused, effect);
  for (guint i = 0; lq_editor_selected (editor, i); i++)
    if (counterpart (editor, i, effect))
      counterpart (editor, i, effect)->enabled = TRUE;
    else
      insert_copy (editor, i, effect, G_MAXUINT);
}

/* The effect stays in a style only if that keeps some work. */
static void
switch_off (LqEditor *editor, LqSettings *effect)
{
  g_autoptr (LqSettings) fresh = lq_default_settings (effect->schema);

  fresh->enabled = FALSE;
  for (guint i = 0; lq_editor_selected (editor, i); i++)
    {
      LqSettings *own = counterpart (editor, i, effect);

      if (!own)
        continue;
      own->enabled = FALSE;
      lq_effect_follow_light (fresh, lq_editor_selected (editor, i)->style);
      if (!lq_settings_equal (own, fresh))
        continue;
      if (i == 0)
        g_ptr_array_add (editor->unused, own);
      else
        g_ptr_array_remove (lq_editor_selected (editor, i)->style->effects, own);
    }
}

void
lq_editor_enable (LqEditor *editor, LqSettings *effect, gboolean enabled)
{
  if (enabled == effect->enabled)
    return;
  lq_editor_begin (editor);
  (enabled ? switch_on : switch_off) (editor, effect);
  lq_editor_changed (editor);
}

void
lq_editor_add (LqEditor *editor, const LqSettings *effect)
{
  LqSettings *first = lq_listing_find (editor->style, effect->schema, 0);
  g_autoptr (LqSettings) placeholder = NULL;

  lq_editor_begin (editor);
  if (g_ptr_array_remove (editor->unused, first))
    placeholder = g_ptr_array_steal_index (editor->style->effects, lq_listing_index (editor->style, first));
  for (guint i = 0; lq_editor_selected (editor, i); i++)
    insert_copy (editor, i, effect, 0);
  lq_editor_restructured (editor, lq_listing_find (editor->style, effect->schema, 0));
}

gboolean
lq_editor_shows_effect (LqEditor *editor)
{
  return editor->page && editor->page != &editor->style->options->settings;
}

static LqSettings *
neighbor (LqEditor *editor, int step)
{
  guint index = lq_listing_index (editor->style, editor->page) + step;

  return lq_editor_shows_effect (editor) && index < editor->style->effects->len
             ? editor->style->effects->pdata[index]
             : NULL;
}

gboolean
lq_editor_can_move (LqEditor *editor, int step)
{
  return neighbor (editor, step) && neighbor (editor, step)->schema->tier == editor->page->schema->tier;
}

/* Changes to the list take the first layer last, since counterparts are found by its ranks. */
void
lq_editor_move (LqEditor *editor, int step)
{
  lq_editor_begin (editor);
  for (guint i = lq_drafts_count_selected (editor->work); i-- > 0;)
    {
      const LqStyle *style = lq_editor_selected (editor, i)->style;
      LqSettings *moved = counterpart (editor, i, editor->page),
                 *passed = counterpart (editor, i, neighbor (editor, step));
      guint from = lq_listing_index (style, moved), to = lq_listing_index (style, passed);

      if (moved && passed && (to > from) == (step > 0))
        g_ptr_array_insert (style->effects, (int) to, g_ptr_array_steal_index (style->effects, from));
    }
  lq_editor_restructured (editor, editor->page);
}

void
lq_editor_duplicate (LqEditor *editor)
{
  guint rank = lq_listing_rank (editor->style, editor->page);

  lq_editor_begin (editor);
  switch_on (editor, editor->page);
  for (guint i = lq_drafts_count_selected (editor->work); i-- > 0;)
    insert_copy (editor, i, counterpart (editor, i, editor->page), rank);
  lq_editor_restructured (editor, lq_listing_find (editor->style, editor->page->schema, rank));
}

void
lq_editor_remove (LqEditor *editor)
{
  g_autoptr (LqSettings) removed = NULL;
  LqSettings *sibling = NULL;

  lq_editor_begin (editor);
  for (guint i = lq_drafts_count_selected (editor->work); i-- > 1;)
    g_ptr_array_remove (lq_editor_selected (editor, i)->style->effects,
                        counterpart (editor, i, editor->page));
  removed = g_ptr_array_steal_index (editor->style->effects, lq_listing_index (editor->style, editor->page));
  g_ptr_array_remove (editor->unused, removed);
  sibling = lq_listing_find (editor->style, removed->schema, 0);
  lq_editor_restructured (editor, sibling ? sibling : &editor->style->options->settings);
}

/* Gives the other layers the first one's value. */
static void
spread (LqEditor *editor, const LqSettings *settings, const LqParam *param)
{
  gboolean is_light = settings == &editor->style->options->settings && lq_param_is_light (param);

  for (guint i = 1; i < editor->work->len; i++)
    if (is_light)
      lq_param_copy (param, &((LqDraft *) editor->work->pdata[i])->style->options->settings, settings);
    else if (lq_editor_selected (editor, i) && counterpart (editor, i, settings))
      lq_param_copy (param, counterpart (editor, i, settings), settings);
}

/* The name, the switch, the global light and hidden options are no part of a page's own settings. */
static void
fill_page (LqEditor *editor, const LqSettings *source)
{
  for (const LqParam *param = source->schema->params;
       param < source->schema->params + source->schema->n_params; param++)
    if (lq_editor_shows_effect (editor) ? !lq_param_is_switch (param)
                                        : param != LQ_PARAM_OF (editor->style->options, name)
                                              && !lq_param_is_light (param) && !param->hidden)
      {
        lq_param_copy (param, editor->page, source);
        spread (editor, editor->page, param);
      }
  lq_editor_restructured (editor, editor->page);
}

void
lq_editor_reset (LqEditor *editor)
{
  g_autoptr (LqSettings) fresh = lq_default_settings (editor->page->schema);

  lq_editor_begin (editor);
  fill_page (editor, fresh);
}

void
lq_editor_paste (LqEditor *editor, const LqSettings *effect)
{
  if (!editor->page || editor->page->schema != effect->schema)
    {
      lq_editor_add (editor, effect);
      return;
    }
  lq_editor_begin (editor);
  switch_on (editor, editor->page);
  fill_page (editor, effect);
}

void
lq_editor_set (LqEditor *editor, LqSettings *settings, const LqSettings *source, const LqParam *param)
{
  lq_editor_begin (editor);
  lq_param_copy (param, settings, source);
  spread (editor, settings, param);
  switch_on (editor, lq_editor_shows_effect (editor) ? editor->page : settings);
  lq_editor_changed (editor);
}

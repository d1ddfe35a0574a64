#include "dialog/editor.h"

#include "dialog/kept-effects.h"
#include "dialog/listing.h"
#include "image/light.h"
#include "library/entry.h"

/* A state of the history, with the page on which the step from it was made. */
typedef struct
{
  GPtrArray *drafts;
  double scale;
  const LqSchema *page; /* NULL for the library */
  guint rank;
} Moment;

G_DEFINE_TYPE (LqEditor, lq_editor, G_TYPE_OBJECT)

static void
free_moment (gpointer moment)
{
  g_ptr_array_unref (((Moment *) moment)->drafts);
  g_free (moment);
}

static void
finalize (GObject *object)
{
  LqEditor *editor = LQ_EDITOR (object);
  GPtrArray *arrays[] = { editor->initial, editor->drafts, editor->unused,
                          editor->work,    editor->past,   editor->future };

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_ptr_array_unref (arrays[i]);
  g_clear_pointer (&editor->handmade, g_ptr_array_unref);
  G_OBJECT_CLASS (lq_editor_parent_class)->finalize (object);
}

static void
lq_editor_class_init (LqEditorClass *class)
{
  static const char *const signals[] = { "changed", "restructured", "turned" };

  G_OBJECT_CLASS (class)->finalize = finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
}

static void
lq_editor_init (LqEditor *editor)
{
  editor->unused = g_ptr_array_new ();
  editor->past = g_ptr_array_new_with_free_func (free_moment);
  editor->future = g_ptr_array_new_with_free_func (free_moment);
  editor->scale = 1;
}

/* The selected layers come first. NULL after the last of them. */
static LqDraft *
selected (const LqEditor *editor, guint index)
{
  LqDraft *draft = index < editor->work->len ? editor->work->pdata[index] : NULL;

  return draft && draft->selected ? draft : NULL;
}

/* What stands for the first layer's `settings` in a selected layer, or NULL. */
static LqSettings *
counterpart (const LqEditor *editor, guint index, const LqSettings *settings)
{
  return lq_listing_find (selected (editor, index)->style, settings->schema,
                          lq_listing_rank (editor->style, settings));
}

static gboolean
is_unused (const LqEditor *editor, const LqSettings *effect)
{
  return g_ptr_array_find (editor->unused, effect, NULL);
}

static GPtrArray *
new_drafts (LqEditor *editor)
{
  GPtrArray *drafts = NULL;

  for (guint i = 0; i < editor->work->len; i++)
    lq_style_apply_global_light (((LqDraft *) editor->work->pdata[i])->style);
  drafts = lq_drafts_copy (editor->work);
  for (guint i = editor->style->effects->len; i-- > 0;)
    if (is_unused (editor, editor->style->effects->pdata[i]))
      g_ptr_array_remove_index (((LqDraft *) drafts->pdata[0])->style->effects, i);
  for (guint i = 0; i < drafts->len; i++)
    lq_listing_to_style (((LqDraft *) drafts->pdata[i])->style);
  return drafts;
}

static void
offer_every_kind (LqEditor *editor)
{
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    if ((*schema)->tier != LQ_TIER_NODE && !lq_listing_find (editor->style, *schema, 0))
      {
        LqSettings *effect = lq_default_settings (*schema);

        effect->enabled = FALSE;
        g_ptr_array_add (editor->unused, effect);
        lq_listing_insert (editor->style, effect, 0);
      }
  lq_style_apply_global_light (editor->style);
}

/* Returns the former work, to which widgets may point until "restructured". */
static GPtrArray *
start_from (LqEditor *editor, GPtrArray *drafts)
{
  GPtrArray *former = editor->work;

  editor->work = lq_drafts_copy (drafts);
  for (guint i = 0; i < drafts->len; i++)
    lq_style_to_listing (((LqDraft *) editor->work->pdata[i])->style);
  editor->style = ((LqDraft *) editor->work->pdata[0])->style;
  g_ptr_array_set_size (editor->unused, 0);
  offer_every_kind (editor);
  return former;
}

static Moment *
present_moment (const LqEditor *editor)
{
  Moment moment = { g_ptr_array_ref (editor->drafts), editor->scale,
                    editor->page ? editor->page->schema : NULL,
                    editor->page ? lq_listing_rank (editor->style, editor->page) : 0 };

  return g_memdup2 (&moment, sizeof moment);
}

/* Call this before each change. */
static void
begin (LqEditor *editor)
{
  if (!editor->step_is_open)
    g_ptr_array_add (editor->past, present_moment (editor));
  g_ptr_array_set_size (editor->future, 0);
  editor->step_is_open = editor->by_hand = TRUE;
}

static void
changed (LqEditor *editor)
{
  g_autoptr (GPtrArray) former = editor->drafts;

  editor->drafts = new_drafts (editor);
  if (editor->by_hand)
    {
      g_clear_pointer (&editor->handmade, g_ptr_array_unref);
      editor->handmade = g_ptr_array_ref (editor->drafts);
    }
  /* A step that has come to nothing is none. */
  if (editor->step_is_open
      && lq_drafts_equal (editor->drafts, ((Moment *) editor->past->pdata[editor->past->len - 1])->drafts))
    {
      g_ptr_array_remove_index (editor->past, editor->past->len - 1);
      editor->step_is_open = FALSE;
    }
  g_signal_emit_by_name (editor, "changed");
}

static void
restructured (LqEditor *editor, LqSettings *page)
{
  offer_every_kind (editor);
  editor->page = page;
  g_ptr_array_unref (editor->drafts);
  editor->drafts = new_drafts (editor);
  g_signal_emit_by_name (editor, "restructured");
  g_signal_emit_by_name (editor, "turned");
  changed (editor);
}

LqEditor *
lq_editor_new (GPtrArray *drafts)
{
  LqEditor *editor = g_object_new (lq_editor_get_type (), NULL);

  start_from (editor, drafts);
  editor->drafts = new_drafts (editor);
  editor->initial = g_ptr_array_ref (editor->drafts);
  for (guint i = 0; !editor->page && i < editor->style->effects->len; i++)
    if (((LqSettings *) editor->style->effects->pdata[i])->enabled)
      editor->page = editor->style->effects->pdata[i];
  return editor;
}

const LqDraft *
lq_editor_result (LqEditor *editor)
{
  return editor->drafts->pdata[0];
}

static void
return_to (LqEditor *editor, const Moment *moment)
{
  g_autoptr (GPtrArray) former = start_from (editor, moment->drafts);
  LqSettings *page = moment->page ? lq_listing_find (editor->style, moment->page, moment->rank) : NULL;

  editor->scale = moment->scale;
  restructured (editor, page || !moment->page ? page : lq_listing_find (editor->style, moment->page, 0));
}

void
lq_editor_replace (LqEditor *editor, GPtrArray *drafts)
{
  begin (editor);
  return_to (editor, &(Moment) { drafts, 1, editor->page ? editor->page->schema : NULL });
}

void
lq_editor_load (LqEditor *editor, const LqStyle *style, LqFit *fit)
{
  g_autoptr (GPtrArray) drafts = lq_drafts_copy (editor->drafts);
  gboolean light_is_shared = !((LqDraft *) drafts->pdata[drafts->len - 1])->selected;

  begin (editor);
  for (guint i = 0; selected (editor, i); i++)
    {
      LqDraft *draft = drafts->pdata[i];
      g_autoptr (LqStyle) former = draft->style;

      draft->style = lq_style_copy (style);
      lq_style_unshelve (draft->style);
      lq_style_scale (draft->style, fit (style, draft->layer));
      if (light_is_shared)
        lq_style_set_light (draft->style, lq_style_light (editor->style));
    }
  editor->by_hand = FALSE;
  return_to (editor, &(Moment) { drafts, fit (style, selected (editor, 0)->layer) });
}

void
lq_editor_end_step (LqEditor *editor)
{
  editor->step_is_open = FALSE;
}

gboolean
lq_editor_can_travel (LqEditor *editor, int direction)
{
  return (direction < 0 ? editor->past : editor->future)->len > 0;
}

void
lq_editor_travel (LqEditor *editor, int direction)
{
  GPtrArray *from = direction < 0 ? editor->past : editor->future;

  if (from->len == 0)
    return;

  Moment *moment = g_ptr_array_steal_index (from, from->len - 1), *back = present_moment (editor);

  back->page = moment->page;
  back->rank = moment->rank;
  g_ptr_array_add (direction < 0 ? editor->future : editor->past, back);
  editor->step_is_open = editor->by_hand = FALSE;
  return_to (editor, moment);
  free_moment (moment);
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
  gboolean by_hand = editor->by_hand;

  begin (editor);
  editor->by_hand = by_hand;
  for (guint i = 0; selected (editor, i); i++)
    lq_style_scale (selected (editor, i)->style, scale / editor->scale);
  editor->scale = scale;
  changed (editor);
}

void
lq_editor_set_mode (LqEditor *editor, GimpLayerMode mode)
{
  begin (editor);
  for (guint i = 0; selected (editor, i); i++)
    if (mode != GIMP_LAYER_MODE_PASS_THROUGH || GIMP_IS_GROUP_LAYER (selected (editor, i)->layer))
      selected (editor, i)->mode = mode;
  changed (editor);
}

void
lq_editor_set_opacity (LqEditor *editor, double opacity)
{
  begin (editor);
  for (guint i = 0; selected (editor, i); i++)
    selected (editor, i)->opacity = opacity;
  changed (editor);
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
  LqStyle *style = selected (editor, index)->style;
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
      || (is_unused (editor, effect) && !has_room (editor, editor->style)))
    return;
  g_ptr_array_remove (editor->unused, effect);
  for (guint i = 0; selected (editor, i); i++)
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
  for (guint i = 0; selected (editor, i); i++)
    {
      LqSettings *own = counterpart (editor, i, effect);

      if (!own)
        continue;
      own->enabled = FALSE;
      lq_effect_follow_light (fresh, selected (editor, i)->style);
      if (!lq_settings_equal (own, fresh))
        continue;
      if (i == 0)
        g_ptr_array_add (editor->unused, own);
      else
        g_ptr_array_remove (selected (editor, i)->style->effects, own);
    }
}

void
lq_editor_enable (LqEditor *editor, LqSettings *effect, gboolean enabled)
{
  if (enabled == effect->enabled)
    return;
  begin (editor);
  (enabled ? switch_on : switch_off) (editor, effect);
  changed (editor);
}

void
lq_editor_add (LqEditor *editor, const LqSettings *effect)
{
  LqSettings *first = lq_listing_find (editor->style, effect->schema, 0);
  g_autoptr (LqSettings) placeholder = NULL;

  begin (editor);
  if (g_ptr_array_remove (editor->unused, first))
    placeholder = g_ptr_array_steal_index (editor->style->effects, lq_listing_index (editor->style, first));
  for (guint i = 0; selected (editor, i); i++)
    insert_copy (editor, i, effect, 0);
  offer_every_kind (editor);
  restructured (editor, lq_listing_find (editor->style, effect->schema, 0));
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
  begin (editor);
  for (guint i = lq_drafts_count_selected (editor->work); i-- > 0;)
    {
      const LqStyle *style = selected (editor, i)->style;
      LqSettings *moved = counterpart (editor, i, editor->page),
                 *passed = counterpart (editor, i, neighbor (editor, step));
      guint from = lq_listing_index (style, moved), to = lq_listing_index (style, passed);

      if (moved && passed && (to > from) == (step > 0))
        g_ptr_array_insert (style->effects, (int) to, g_ptr_array_steal_index (style->effects, from));
    }
  restructured (editor, editor->page);
}

void
lq_editor_duplicate (LqEditor *editor)
{
  guint rank = lq_listing_rank (editor->style, editor->page);

  begin (editor);
  switch_on (editor, editor->page);
  for (guint i = lq_drafts_count_selected (editor->work); i-- > 0;)
    insert_copy (editor, i, counterpart (editor, i, editor->page), rank);
  restructured (editor, lq_listing_find (editor->style, editor->page->schema, rank));
}

void
lq_editor_remove (LqEditor *editor)
{
  g_autoptr (LqSettings) removed = NULL;
  LqSettings *sibling = NULL;

  begin (editor);
  for (guint i = lq_drafts_count_selected (editor->work); i-- > 1;)
    g_ptr_array_remove (selected (editor, i)->style->effects, counterpart (editor, i, editor->page));
  removed = g_ptr_array_steal_index (editor->style->effects, lq_listing_index (editor->style, editor->page));
  g_ptr_array_remove (editor->unused, removed);
  sibling = lq_listing_find (editor->style, removed->schema, 0);
  restructured (editor, sibling ? sibling : &editor->style->options->settings);
}

/* Gives the other layers the first one's value. */
static void
spread (LqEditor *editor, const LqSettings *settings, const LqParam *param)
{
  gboolean is_light = settings == &editor->style->options->settings && lq_param_is_light (param);

  for (guint i = 1; i < editor->work->len; i++)
    if (is_light)
      lq_param_copy (param, &((LqDraft *) editor->work->pdata[i])->style->options->settings, settings);
    else if (selected (editor, i) && counterpart (editor, i, settings))
      lq_param_copy (param, counterpart (editor, i, settings), settings);
}

/* The name, the switch and the global light are no part of a page's own settings. */
static void
fill_page (LqEditor *editor, const LqSettings *source)
{
  for (const LqParam *param = source->schema->params;
       param < source->schema->params + source->schema->n_params; param++)
    if (lq_editor_shows_effect (editor)
            ? !lq_param_is_switch (param)
            : param != LQ_PARAM_OF (editor->style->options, name) && !lq_param_is_light (param))
      {
        lq_param_copy (param, editor->page, source);
        spread (editor, editor->page, param);
      }
  restructured (editor, editor->page);
}

void
lq_editor_reset (LqEditor *editor)
{
  g_autoptr (LqSettings) fresh = lq_default_settings (editor->page->schema);

  begin (editor);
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
  begin (editor);
  switch_on (editor, editor->page);
  fill_page (editor, effect);
}

void
lq_editor_set (LqEditor *editor, LqSettings *settings, const LqSettings *source, const LqParam *param)
{
  begin (editor);
  lq_param_copy (param, settings, source);
  spread (editor, settings, param);
  switch_on (editor, lq_editor_shows_effect (editor) ? editor->page : settings);
  changed (editor);
}

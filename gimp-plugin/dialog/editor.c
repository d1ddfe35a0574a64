#include "dialog/editor-steps.h"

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

LqDraft *
lq_editor_selected (const LqEditor *editor, guint index)
{
  LqDraft *draft = index < editor->work->len ? editor->work->pdata[index] : NULL;

  return draft && draft->selected ? draft : NULL;
}

static GPtrArray *
new_drafts (LqEditor *editor)
{
  GPtrArray *drafts = NULL;

  for (guint i = 0; i < editor->work->len; i++)
    lq_style_apply_global_light (((LqDraft *) editor->work->pdata[i])->style);
  drafts = lq_drafts_copy (editor->work);
  for (guint i = editor->style->effects->len; i-- > 0;)
    if (g_ptr_array_find (editor->unused, editor->style->effects->pdata[i], NULL))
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

void
lq_editor_begin (LqEditor *editor)
{
  if (!editor->step_is_open)
    g_ptr_array_add (editor->past, present_moment (editor));
  g_ptr_array_set_size (editor->future, 0);
  editor->step_is_open = editor->by_hand = TRUE;
}

void
lq_editor_changed (LqEditor *editor)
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

void
lq_editor_restructured (LqEditor *editor, LqSettings *page)
{
  offer_every_kind (editor);
  editor->page = page;
  g_ptr_array_unref (editor->drafts);
  editor->drafts = new_drafts (editor);
  g_signal_emit_by_name (editor, "restructured");
  g_signal_emit_by_name (editor, "turned");
  lq_editor_changed (editor);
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
  lq_editor_restructured (editor,
                          page || !moment->page ? page : lq_listing_find (editor->style, moment->page, 0));
}

void
lq_editor_replace (LqEditor *editor, GPtrArray *drafts)
{
  lq_editor_begin (editor);
  return_to (editor, &(Moment) { drafts, 1, editor->page ? editor->page->schema : NULL });
}

void
lq_editor_load (LqEditor *editor, const LqStyle *style, LqFit *fit)
{
  g_autoptr (GPtrArray) drafts = lq_drafts_copy (editor->drafts);
  gboolean light_is_shared = !((LqDraft *) drafts->pdata[drafts->len - 1])->selected;

  lq_editor_begin (editor);
  for (guint i = 0; lq_editor_selected (editor, i); i++)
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
  return_to (editor, &(Moment) { drafts, fit (style, lq_editor_selected (editor, 0)->layer) });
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

/* The styles that a dialog is editing, with their history.
 *
 * The controls show the first layer's style. Each change is also made to the other selected layers, in the
 * effect of the same kind and rank where they have one. A turn of the global light reaches the unselected
 * layers too.
 *
 * The signals have no arguments:
 * - "changed": `drafts` is new. This also follows "restructured".
 * - "restructured": effects came, went or moved, so pointers to them are stale.
 * - "turned": another page is shown. */
#pragma once

#include "image/drafts.h"

G_DECLARE_FINAL_TYPE (LqEditor, lq_editor, LQ, EDITOR, GObject)

struct _LqEditor
{
  GObject parent;
  GPtrArray *initial, *drafts; /* of LqDraft: the layers at the start, and as they are to be stored now */

  /* The first layer's style in the order of the dialog's list, where every kind is at least once. */
  LqStyle *style;
  GPtrArray *unused;   /* those of its effects that are only there to be switched on */
  LqSettings *page;    /* one of its effects, its options, or NULL for the library */
  double scale;        /* where the slider of Scale Effects stands */
  gboolean unfolded;   /* whether pages show their advanced controls */
  GPtrArray *handmade; /* the drafts after the last change made by hand; NULL if there was none */

  /* Private. */
  GPtrArray *work; /* the drafts in the list's order; the first holds `style` */
  GPtrArray *past, *future;
  gboolean step_is_open, by_hand;
};

/* `drafts` holds at least one. */
LqEditor *lq_editor_new (GPtrArray *drafts);

/* The first layer as it is to be stored. */
const LqDraft *lq_editor_result (LqEditor *editor);

/* Starts over from other drafts of the same layers. */
void lq_editor_replace (LqEditor *editor, GPtrArray *drafts);

/* Gives the selected layers a style of the library, each at the scale that `fit` returns for it. */
typedef double LqFit (const LqStyle *style, GimpLayer *layer);
void lq_editor_load (LqEditor *editor, const LqStyle *style, LqFit *fit);

/* Changes make one step of the history until this is called. */
void lq_editor_end_step (LqEditor *editor);

/* `direction` is -1 to undo and 1 to redo. */
gboolean lq_editor_can_travel (LqEditor *editor, int direction);
void lq_editor_travel (LqEditor *editor, int direction);

void lq_editor_show (LqEditor *editor, LqSettings *page);
void lq_editor_set_scale (LqEditor *editor, double scale);
void lq_editor_set_mode (LqEditor *editor, GimpLayerMode mode);
void lq_editor_set_opacity (LqEditor *editor, double opacity);
void lq_editor_enable (LqEditor *editor, LqSettings *effect, gboolean enabled);

/* Adds a copy of `effect` above those of its kind. */
void lq_editor_add (LqEditor *editor, const LqSettings *effect);

/* These act on the page that is shown. `step` is -1 for up the list and 1 for down. */
gboolean lq_editor_shows_effect (LqEditor *editor);
gboolean lq_editor_can_move (LqEditor *editor, int step);
void lq_editor_move (LqEditor *editor, int step);
void lq_editor_duplicate (LqEditor *editor);
void lq_editor_remove (LqEditor *editor);
void lq_editor_reset (LqEditor *editor);

/* Puts `effect` in place of the page's if that is of its kind, and adds it otherwise. */
void lq_editor_paste (LqEditor *editor, const LqSettings *effect);

/* Gives `settings`, which is the page or the style's options, the value that `source` has. That switches the
 * page's effect on. */
void lq_editor_set (LqEditor *editor, LqSettings *settings, const LqSettings *source, const LqParam *param);

/* The parameter that the list's tick boxes stand for. */
static inline gboolean
lq_param_is_switch (const LqParam *param)
{
  return param->offset == offsetof (LqSettings, enabled);
}

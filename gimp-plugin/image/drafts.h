/* What a dialog means to give each layer. An array of drafts has the selected layers first. */
#pragma once

#include <libgimp/gimp.h>

#include "style/style.h"

typedef struct
{
  GimpLayer *layer; /* never a holder, which can come and go */
  LqStyle *style;
  gboolean selected; /* if not, it only shares the global light */
  gboolean hidden;   /* its style is not on show */
  GimpLayerMode mode;
  double opacity; /* percent */
} LqDraft;

/* An empty array that owns its drafts. */
GPtrArray *lq_drafts_new (void);

/* Adds a copy of `draft` and of its style, and returns it. */
LqDraft *lq_drafts_add (GPtrArray *drafts, const LqDraft *draft);
GPtrArray *lq_drafts_copy (const GPtrArray *drafts);

guint lq_drafts_count_selected (const GPtrArray *drafts);

/* Both are of the same layers. */
gboolean lq_drafts_equal (const GPtrArray *a, const GPtrArray *b);

/* The layers as they are: `selected`, which ends with NULL and may be empty, with a styled one first; then
 * the image's others that use the global light. */
GPtrArray *lq_drafts_read (GimpImage *image, GimpLayer **selected, GError **error);

/* Makes those changes that lie between `before` and `after`, as one undo step. */
gboolean lq_drafts_apply (GimpImage *image, const GPtrArray *before, const GPtrArray *after, GError **error);

/* Gives `host` the mode and the opacity of `after`, where they differ from those of `before`. */
void lq_draft_blend (GimpLayer *host, const LqDraft *before, const LqDraft *after);

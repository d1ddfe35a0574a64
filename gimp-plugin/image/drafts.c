#include "image/drafts.h"

#include "image/light.h"
#include "layers/edit.h"
#include "layers/host.h"
#include "layers/styles.h"
#include "layers/tree.h"

static void
free_draft (gpointer draft)
{
  lq_style_free (((LqDraft *) draft)->style);
  g_free (draft);
}

GPtrArray *
lq_drafts_new (void)
{
  return g_ptr_array_new_with_free_func (free_draft);
}

LqDraft *
lq_drafts_add (GPtrArray *drafts, const LqDraft *draft)
{
  LqDraft *copy = g_memdup2 (draft, sizeof *draft);

  copy->style = lq_style_copy (draft->style);
  g_ptr_array_add (drafts, copy);
  return copy;
}

GPtrArray *
lq_drafts_copy (const GPtrArray *drafts)
{
  GPtrArray *copy = lq_drafts_new ();

  for (guint i = 0; i < drafts->len; i++)
    lq_drafts_add (copy, drafts->pdata[i]);
  return copy;
}

guint
lq_drafts_count_selected (const GPtrArray *drafts)
{
  guint count = 0;

  while (count < drafts->len && ((LqDraft *) drafts->pdata[count])->selected)
    count++;
  return count;
}

static gboolean
is_same (const LqDraft *a, const LqDraft *b)
{
  return a->mode == b->mode && a->opacity == b->opacity && lq_style_equal (a->style, b->style);
}

gboolean
lq_drafts_equal (const GPtrArray *a, const GPtrArray *b)
{
  for (guint i = 0; i < a->len; i++)
    if (!is_same (a->pdata[i], b->pdata[i]))
      return FALSE;
  return TRUE;
}

static gboolean
is_of_layer (gconstpointer draft, gconstpointer layer)
{
  return ((const LqDraft *) draft)->layer == layer;
}

/* A layer that is not selected is left out unless its style can be read and uses the global light. */
static gboolean
read_draft (GPtrArray *drafts, GimpLayer *layer, gboolean selected, GError **error)
{
  GimpLayer *host = lq_layer_host (layer);
  GimpDrawableFilter *filter = lq_layer_style_filter (host);

  layer = lq_host_base (host);
  if (g_ptr_array_find_with_equal_func (drafts, layer, is_of_layer, NULL))
    return TRUE;

  g_autoptr (LqStyle) style = filter ? lq_filter_get_style (filter, error) : lq_style_new ();

  if (style && (selected || lq_style_uses_light (style)))
    lq_drafts_add (drafts,
                   &(LqDraft) { layer, style, selected, filter && !gimp_drawable_filter_get_visible (filter),
                                gimp_layer_get_mode (host), gimp_layer_get_opacity (host) });
  return style != NULL;
}

/* Styles that have no use for the light yet start from the image's. */
static void
share_light (GPtrArray *drafts)
{
  const LqStyle *lit = NULL;

  for (guint i = drafts->len; i-- > 0;)
    if (lq_style_uses_light (((LqDraft *) drafts->pdata[i])->style))
      lit = ((LqDraft *) drafts->pdata[i])->style;
  for (guint i = 0; lit && i < drafts->len; i++)
    if (!lq_style_uses_light (((LqDraft *) drafts->pdata[i])->style))
      lq_style_set_light (((LqDraft *) drafts->pdata[i])->style, lq_style_light (lit));
}

GPtrArray *
lq_drafts_read (GimpImage *image, GimpLayer **selected, GError **error)
{
  g_autoptr (GPtrArray) drafts = lq_drafts_new ();
  g_autofree GimpLayer **all = lq_image_layers (image);

  for (int styled = 1; styled >= 0; styled--)
    for (GimpLayer **layer = selected; *layer; layer++)
      if (lq_layer_has_style (*layer) == styled && !read_draft (drafts, *layer, TRUE, error))
        return NULL;
  for (GimpLayer **layer = all; *layer; layer++)
    if (lq_layer_style_filter (*layer))
      read_draft (drafts, *layer, FALSE, NULL);
  share_light (drafts);
  return g_steal_pointer (&drafts);
}

void
lq_draft_blend (GimpLayer *host, const LqDraft *before, const LqDraft *after)
{
  LqBlending blending = lq_layer_get_blending (host);

  blending.mode = after->mode != before->mode ? after->mode : blending.mode;
  blending.opacity = after->opacity != before->opacity ? after->opacity : blending.opacity;
  if (after->mode != before->mode || after->opacity != before->opacity)
    lq_layer_set_blending (host, blending);
}

/* With no effects, only the light and the name are left, and they draw nothing. */
static gboolean
is_blank (const LqStyle *style)
{
  g_autoptr (LqStyle) blank = lq_style_new ();

  lq_style_set_light (blank, lq_style_light (style));
  lq_style_set_name (blank, style->options->name);
  return lq_style_equal (style, blank);
}

static GimpLayer *
apply_draft (GimpLayer *host, gconstpointer data, GError **error)
{
  const GPtrArray *const *both = data;
  guint index = 0;

  g_ptr_array_find_with_equal_func ((GPtrArray *) both[0], lq_host_base (host), is_of_layer, &index);

  const LqDraft *before = both[0]->pdata[index], *after = both[1]->pdata[index];
  LqLight light = lq_style_light (after->style);

  lq_draft_blend (host, before, after);
  if (lq_style_equal (before->style, after->style))
    return host;
  if (!after->selected)
    return lq_layer_turn_light (host, &light, error);
  return is_blank (after->style) ? lq_layer_clear_style (host)
                                 : lq_layer_set_style (host, after->style, error);
}

gboolean
lq_drafts_apply (GimpImage *image, const GPtrArray *before, const GPtrArray *after, GError **error)
{
  g_autoptr (GPtrArray) layers = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; i < after->len; i++)
    if (!is_same (before->pdata[i], after->pdata[i]))
      g_ptr_array_add (layers, ((LqDraft *) after->pdata[i])->layer);
  return layers->len == 0
         || lq_edit_layers (image, (GimpLayer **) layers->pdata, NULL, apply_draft,
                            (const GPtrArray *[]) { before, after }, error);
}

/* How regions travel through a graph: down from a request, and up from a change. */
#include "compute/footprint.h"

static LqRect
clamp_rect (LqRect rect, LqRect limit)
{
  return (LqRect) { CLAMP (rect.left, limit.left, limit.right - 1),
                    CLAMP (rect.top, limit.top, limit.bottom - 1),
                    CLAMP (rect.right, limit.left + 1, limit.right),
                    CLAMP (rect.bottom, limit.top + 1, limit.bottom) };
}

LqRect
lq_input_footprint (const LqField *field, const LqInput *input, LqRect rect)
{
  rect = lq_rect_at_level (rect, field->recipe.level, input->field->recipe.level);
  if (input->footprint)
    rect = input->footprint (field->recipe.params, rect);
  rect = clamp_rect (lq_rect_grow (rect, input->reach_x, input->reach_y),
                     lq_rect_is_empty (input->limit) ? LQ_EVERYWHERE : input->limit);
  return lq_rect_move (rect, input->shift_x, input->shift_y);
}

/* For each field by index, the most that `rect` of the result reads of it. */
static LqRect *
all_needs (const LqGraph *graph, LqRect rect)
{
  LqRect *needs = g_new0 (LqRect, graph->fields->len);

  needs[graph->result->index] = rect;
  for (int i = graph->result->index; i >= 0; i--)
    {
      const LqField *field = lq_graph_field (graph, i);

      if (lq_rect_is_empty (needs[i]) || !field->recipe.kernel)
        continue;

      /* The most that a schedule widens a need, or that the cache rounds it. */
      LqRect fetched = lq_rect_grow (needs[i], LQ_FETCH_MARGIN, LQ_FETCH_MARGIN);

      needs[i] = field->kept
                     ? lq_rect_snap (field->recipe.level ? needs[i] : fetched, LQ_TILE_WIDTH, LQ_TILE_HEIGHT)
                     : lq_rect_snap (needs[i], LQ_LANES, 1);
      for (int k = 0; k < field->recipe.n_inputs; k++)
        {
          const LqInput *input = &field->recipe.inputs[k];
          LqRect *need = &needs[input->field->index];

          *need = lq_rect_union (*need, lq_input_footprint (field, input, needs[i]));
        }
    }
  return needs;
}

LqRect
lq_graph_needs (const LqGraph *graph, LqSource source, LqRect rect)
{
  g_autofree LqRect *needs = all_needs (graph, rect);

  for (guint i = 0; i < graph->fields->len; i++)
    if (lq_graph_field (graph, i)->recipe.source == source)
      return needs[i];
  return (LqRect) { 0 };
}

gint64
lq_graph_kept_bytes (const LqGraph *graph, LqRect rect)
{
  g_autofree LqRect *needs = all_needs (graph, rect);
  double bytes = 0;

  for (guint i = 0; i < graph->fields->len; i++)
    if (lq_graph_field (graph, i)->kept)
      bytes += (double) lq_rect_area (needs[i]) * lq_graph_field (graph, i)->recipe.channels * sizeof (float);
  return (gint64) MIN (bytes, 0x1p60);
}

/* The pixels of `field` that read `changed` of `input`. */
static LqRect
readers (const LqField *field, const LqInput *input, LqRect changed)
{
  LqRect limit = lq_rect_is_empty (input->limit) ? LQ_EVERYWHERE : input->limit;
  LqRect seen = lq_rect_intersect (lq_rect_move (changed, -input->shift_x, -input->shift_y), limit);

  if (lq_rect_is_empty (changed) || lq_rect_is_empty (seen))
    return (LqRect) { 0 };
  if (input->footprint)
    return LQ_EVERYWHERE;

  /* A pixel on the limit's border stands for all those beyond it. */
  seen = (LqRect) { seen.left == limit.left ? -LQ_FAR : seen.left, seen.top == limit.top ? -LQ_FAR : seen.top,
                    seen.right == limit.right ? LQ_FAR : seen.right,
                    seen.bottom == limit.bottom ? LQ_FAR : seen.bottom };
  seen = lq_rect_intersect (lq_rect_grow (seen, input->reach_x, input->reach_y), LQ_EVERYWHERE);
  return lq_rect_at_level (seen, input->field->recipe.level, field->recipe.level);
}

LqRect *
lq_graph_spread (const LqGraph *graph, LqSource source, LqRect rect)
{
  LqRect *changed = g_new0 (LqRect, graph->fields->len);

  for (guint i = 0; i < graph->fields->len; i++)
    {
      const LqField *field = lq_graph_field (graph, i);

      if (field->recipe.source == source)
        changed[i] = rect;
      for (int k = 0; k < field->recipe.n_inputs; k++)
        {
          const LqInput *input = &field->recipe.inputs[k];

          changed[i] = lq_rect_union (changed[i], readers (field, input, changed[input->field->index]));
        }
    }
  return changed;
}

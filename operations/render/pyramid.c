#include "render/pyramid.h"

#include "kernels/pyramid.h"
#include "kernels/resample.h"

/* As far as the filter spreads the rectangle's content, level after level. */
#define MARGIN 2

#define SMALL_PIXELS (1 << 14)

/* Up to this level a tile covers few enough of the layer's pixels that reading them needs no limit. */
#define UNBOUNDED_LEVELS 2

gboolean
lq_is_small (LqRect rect, int level)
{
  return lq_rect_area (lq_rect_at_level (rect, 0, level)) <= SMALL_PIXELS;
}

LqField *
lq_coarsen (LqPlan *plan, LqField *field, LqRect rect, float gain, float outside)
{
  int level = field->recipe.level + 1;
  LqRect cells = lq_rect_grow (lq_rect_at_level (rect, 0, level), MARGIN, MARGIN);
  LqRect read = lq_rect_grow (lq_rect_at_level (lq_rect_grow (cells, LQ_LANES, 0), 1, 0), 1, 1);
  LqCoarsenParams params = { gain, outside, cells.left, cells.top, cells.right, cells.bottom };

  LqField *coarse =
      lq_field (plan->graph, LQ_RUN (coarsen, params, .values = { field, LQ_AROUND (1), .limit = read }),
                .level = level);

  return lq_is_small (rect, level - 1) ? coarse : lq_keep (coarse);
}

static LqField *
halve (LqPlan *plan, LqField *field)
{
  LqResampleParams params = { field->recipe.channels };

  return lq_field (plan->graph, LQ_RUN (halve, params, .values = { field }), .channels = params.channels,
                   .level = field->recipe.level + 1);
}

LqField *
lq_reduce (LqPlan *plan, LqField *field, int level, LqRect rect)
{
  for (int next = field->recipe.level + 1; next <= level; next++)
    {
      field = halve (plan, lq_extend (plan, field, rect));
      if (next % 2 == 0 || next == level)
        lq_keep (field);
    }
  return lq_extend (plan, field, rect);
}

LqField *
lq_shrink (LqPlan *plan, LqField *field, int level, LqRect rect)
{
  while (field->recipe.level < MIN (level, UNBOUNDED_LEVELS))
    field = halve (plan, field);
  if (level > 0)
    lq_keep (field);
  return field->recipe.level == level
             ? field
             : lq_reduce (plan, field, level, lq_rect_grow (rect, 2 << level, 2 << level));
}

LqField *
lq_refine (LqPlan *plan, LqField *field, int level)
{
  LqResampleParams params = { field->recipe.channels };

  while (field->recipe.level > level)
    field = lq_field (plan->graph, LQ_RUN (refine, params, .values = { field, LQ_AROUND (1) }),
                      .channels = params.channels, .level = field->recipe.level - 1);
  return field;
}

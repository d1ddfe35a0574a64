#include "compute/schedule.h"

void
lq_goals_add (GArray *goals, LqGoal added)
{
  for (guint i = 0; i < goals->len; i++)
    {
      LqGoal *goal = &g_array_index (goals, LqGoal, i);

      if (goal->field == added.field)
        {
          goal->rect = lq_rect_union (goal->rect, added.rect);
          return;
        }
    }
  g_array_append_val (goals, added);
}

/* One reader's claim on a field. A field's claims form a list. */
typedef struct
{
  LqRect rect;
  int next;   /* -1 ends the list */
  int reader; /* a step, or -1 for a goal */
  int slot;   /* the reader's link, or the goal */
} Claim;

typedef struct
{
  GArray *steps; /* readers first, until the schedule is turned round */
  GArray *links;
  GArray *claims;
  int *first_claim; /* by field */
} Builder;

static void
claim (Builder *builder, const LqField *field, LqRect rect, int reader, int slot)
{
  Claim added = { rect, builder->first_claim[field->index], reader, slot };

  builder->first_claim[field->index] = (int) builder->claims->len;
  g_array_append_val (builder->claims, added);
}

/* Claims share a step where that costs no more than two steps would: a far shadow must not drag in the gap.
 */
static int
step_for_claim (Builder *builder, const LqField *field, int first_step, LqRect rect)
{
  LqStep added = { field, rect, .goal = -1, .last_reader = G_MAXINT };

  for (int i = first_step; i < (int) builder->steps->len; i++)
    {
      LqStep *step = &g_array_index (builder->steps, LqStep, i);
      LqRect both = lq_rect_union (step->rect, rect);

      if (lq_rect_area (both) <= lq_rect_area (step->rect) + lq_rect_area (rect))
        {
          step->rect = both;
          return i;
        }
    }
  g_array_append_val (builder->steps, added);
  return (int) builder->steps->len - 1;
}

static void
add_steps (Builder *builder, const LqField *field, gboolean uses_cache)
{
  int first_step = (int) builder->steps->len;

  for (int at = builder->first_claim[field->index]; at >= 0;
       at = g_array_index (builder->claims, Claim, at).next)
    {
      Claim wanted = g_array_index (builder->claims, Claim, at);
      int index = step_for_claim (builder, field, first_step, wanted.rect);
      LqStep *step = &g_array_index (builder->steps, LqStep, index);

      step->last_reader = MIN (step->last_reader, wanted.reader);
      if (wanted.reader < 0)
        step->goal = wanted.slot;
      else
        g_array_index (builder->links, int, wanted.slot) = index;
    }
  for (int index = first_step; index < (int) builder->steps->len; index++)
    {
      LqStep *step = &g_array_index (builder->steps, LqStep, index);

      step->is_given = !field->recipe.kernel || (uses_cache && field->kept && step->goal < 0);
      if (step->is_given)
        continue;
      if (lq_rect_width (step->rect) < LQ_LANES)
        step->rect = lq_rect_snap (step->rect, LQ_LANES, 1);
      step->first_link = (int) builder->links->len;
      g_array_set_size (builder->links, builder->links->len + field->recipe.n_inputs);
      for (int k = 0; k < field->recipe.n_inputs; k++)
        {
          const LqInput *input = &field->recipe.inputs[k];

          claim (builder, input->field, lq_input_footprint (field, input, step->rect), index,
                 step->first_link + k);
        }
    }
}

static gint64
count_values (const LqStep *step)
{
  return lq_rect_area (step->rect) * step->field->recipe.channels * step->field->recipe.interleaved;
}

LqSchedule *
lq_schedule_new (const LqGraph *graph, const LqGoal *goals, int n_goals, gboolean uses_cache)
{
  guint n_fields = graph->fields->len;
  g_autoptr (GArray) steps = g_array_sized_new (FALSE, FALSE, sizeof (LqStep), n_fields);
  g_autoptr (GArray) claims = g_array_sized_new (FALSE, FALSE, sizeof (Claim), 2 * n_fields);
  g_autofree int *first_claim = g_new (int, n_fields);
  Builder builder = { steps, g_array_sized_new (FALSE, TRUE, sizeof (int), 2 * n_fields), claims,
                      first_claim };
  LqSchedule *schedule = g_new0 (LqSchedule, 1);

  for (guint i = 0; i < n_fields; i++)
    first_claim[i] = -1;
  for (int i = 0; i < n_goals; i++)
    claim (&builder, goals[i].field, goals[i].rect, -1, i);
  for (int i = (int) n_fields - 1; i >= 0; i--)
    add_steps (&builder, lq_graph_field (graph, i), uses_cache);

  int last = (int) steps->len - 1;

  schedule->n_steps = last + 1;
  schedule->steps = g_new (LqStep, steps->len);
  for (int i = 0; i <= last; i++)
    {
      schedule->steps[i] = g_array_index (steps, LqStep, last - i);
      schedule->steps[i].last_reader = last - schedule->steps[i].last_reader;
      schedule->work += count_values (&schedule->steps[i]);
    }
  for (guint i = 0; i < builder.links->len; i++)
    g_array_index (builder.links, int, i) = last - g_array_index (builder.links, int, i);
  schedule->links = (int *) g_array_free (builder.links, FALSE);
  return schedule;
}

void
lq_schedule_free (LqSchedule *schedule)
{
  g_free (schedule->steps);
  g_free (schedule->links);
  g_free (schedule);
}

typedef struct
{
  gint64 start, end;
  int last_reader;
} Block;

/* Takes the first gap that is large enough among `blocks`, which are in order. */
static gint64
allocate (GArray *blocks, gint64 size, int now, int last_reader)
{
  Block block = { 0, size, last_reader };
  guint at = 0;

  while (at < blocks->len)
    {
      Block other = g_array_index (blocks, Block, at);

      if (other.last_reader < now)
        g_array_remove_index (blocks, at);
      else if (block.end <= other.start)
        break;
      else
        block.start = other.end, block.end = other.end + size, at++;
    }
  g_array_insert_val (blocks, at, block);
  return block.start;
}

/* Distances of a multiple of 1 KB would put a column's pixels in a few sets of the processor's cache. */
static gint64
pad (gint64 values)
{
  return values % 256 ? values : values + LQ_PLANE_ALIGNMENT;
}

gint64
lq_schedule_lay_out (LqSchedule *schedule)
{
  g_autoptr (GArray) blocks = g_array_sized_new (FALSE, FALSE, sizeof (Block), schedule->n_steps);
  gint64 total = 0;

  for (int i = 0; i < schedule->n_steps; i++)
    {
      LqStep *step = &schedule->steps[i];
      const LqRecipe *recipe = &step->field->recipe;
      LqRect room = lq_rect_snap (step->rect, LQ_PLANE_ALIGNMENT, 1);
      gint64 stride = pad ((gint64) lq_rect_width (room) * recipe->interleaved);
      gint64 channel_stride = pad (stride * lq_rect_height (room)), size = channel_stride * recipe->channels;
      gint64 start = allocate (blocks, size, i, step->last_reader);

      /* Kernels index a plane with an int. */
      if (size > G_MAXINT)
        return G_MAXINT64 / 8;
      step->plane = (LqPlane) { start - room.top * stride - (gint64) room.left * recipe->interleaved,
                                (int) stride, (int) channel_stride };
      total = MAX (total, start + size);
    }
  return total;
}

void
lq_step_planes (const LqSchedule *schedule, const LqStep *step, LqPlane *planes)
{
  const LqRecipe *recipe = &step->field->recipe;

  planes[0] = step->plane;
  for (int k = 0; k < recipe->n_inputs; k++)
    {
      const LqStep *input = &schedule->steps[schedule->links[step->first_link + k]];

      planes[k + 1] = input->plane;
      planes[k + 1].origin = lq_step_offset (input, 0, recipe->inputs[k].shift_x, recipe->inputs[k].shift_y);
    }
}

/* Drops heavy enough to run. Each has a track: its place, and the time at which it gets there, for every row
 * that it will cross. Its head, rivulet, beads and wiped trail at any moment are read off that. */
#include <math.h>

#include "effects/rain/pane.h"

typedef struct
{
  float cell; /* each cell of a grid starts at most one runner in a period */
  float smallest, largest;
  float speed;   /* between sticking points */
  float longest; /* its run */
  float rivulet; /* the width of the water that it leaves, as a share of its own */
} Size;

/* The first size swallows any other that it meets. */
static const Size sizes[] = {
  { 18, 2.2f, 3.0f, 80, 200, 0.3f },
  { 14, 1.4f, 1.9f, 45, 80, 0.24f },
};

#define LANDING_SECONDS 0.2f
#define RUN_SECONDS 11.0f /* from landing to the last move, at most */
#define REST_SECONDS 1.0f /* before the fog starts to return round a runner that has stopped */
#define LIFE_SECONDS (RUN_SECONDS + REST_SECONDS + LQ_TRAIL_SECONDS)
#define JOINING_SECONDS 0.15f
#define WANDER_REACH 30.0f /* no runner strays further from the wind's course */
#define UNSEEN 16.0f       /* nothing this far above or below the view shows in it */
#define WIND_SLOPE 0.8f
#define BIN_SIDE 8

typedef struct
{
  float x, radius;
  float age;  /* since the head got here; negative if it has yet to */
  float pace; /* from 0 where it sticks to 1 at full speed */
} Step;

typedef struct
{
  const Size *size;
  LqDice dice;
  int first_row, n_steps;
  Step *steps;     /* one more than n_steps: the last gives only the time of leaving */
  float grown;     /* from 0 to 1 as it lands */
  float swallowed; /* from 0 to 1 as a larger one takes it */
  float x, y;      /* of the head, now */
} Runner;

struct LqRunners
{
  GArray *all;
  LqBins *bins;
};

/* Smooth, from -1 to 1, with a new value at each whole `position`. */
static float
noise (LqDice dice, int stream, float position)
{
  int whole = lq_floor_int (position);

  return 2
             * lq_mix (lq_random (whole, stream, dice.key), lq_random (whole + 1, stream, dice.key),
                       lq_ease (position - (float) whole))
         - 1;
}

static int
step_in_row (const Runner *runner, int row)
{
  return CLAMP (row - runner->first_row, 0, runner->n_steps - 1);
}

/* Dirt on the glass pins a drop's edge: there it slows to a creep and turns aside, and then it breaks free.
 */
static void
lay_track (const LqPane *pane, Runner *runner, float x, float radius, float age, int length)
{
  float elapsed = 0, speed = runner->size->speed * lq_roll (&runner->dice, 0.7f, 1.3f), start = x;
  float wait = lq_roll (&runner->dice, 0.3f, 1.2f), wander = lq_roll (&runner->dice, 0.6f, 1.2f);
  int i = 0, rows_left = MAX ((int) (pane->view.bottom + UNSEEN) - runner->first_row, 1);

  runner->steps = g_new (Step, length + 1);
  for (; i < MIN (length, rows_left) && elapsed < RUN_SECONDS; i++)
    {
      float along = (float) i, to_go = MIN ((float) (length - i) / 8, (RUN_SECONDS - elapsed) / 2);
      float spent = MAX (along / (float) length, elapsed / RUN_SECONDS);
      float grip =
          0.75f * noise (runner->dice, 1, along / 11) + 0.45f * noise (runner->dice, 2, along / 4.3f);
      float pace = lq_ease (MIN (along / 4, to_go)) * lq_ease (0.8f - 0.9f * grip);
      float veer = 0.2f * noise (runner->dice, 3, along / 17)
                   + (0.6f - 0.3f * pace) * noise (runner->dice, 4, along / 3.3f);

      runner->steps[i] = (Step) { x + along * pane->wind * WIND_SLOPE,
                                  radius * (1 - 0.4f * spent * spent + 0.08f * grip), age - elapsed, pace };
      x = CLAMP (x + wander * veer, start - WANDER_REACH, start + WANDER_REACH);
      elapsed += 1 / (speed * (0.035f + pace * pace)) + (i == 0 ? wait : 0);
    }
  runner->n_steps = i;
  runner->steps[i] = runner->steps[i - 1];
  runner->steps[i].age -= REST_SECONDS;
}

/* Ends the track where a larger runner first touches the head. */
static void
meet (Runner *runner, const Runner *larger)
{
  int first = MAX (larger->first_row - runner->first_row, 0);

  for (int i = first; i < MIN (runner->n_steps, larger->first_row + larger->n_steps - runner->first_row); i++)
    {
      const Step *step = &runner->steps[i];
      int row = runner->first_row + i, reach = (int) step->radius + 1;
      const Step *beside = &larger->steps[step_in_row (larger, row)];

      if (fabsf (beside->x - step->x) > beside->radius + step->radius)
        continue;

      float arrival = larger->steps[step_in_row (larger, row - reach)].age;
      float departure = larger->steps[step_in_row (larger, row + reach) + 1].age;
      float stay = i + 1 < runner->n_steps ? step[1].age : step->age - LQ_TRAIL_SECONDS;

      if (arrival >= stay && departure <= step->age)
        {
          runner->swallowed = MAX (runner->swallowed, lq_ease (MIN (arrival, step->age) / JOINING_SECONDS));
          runner->n_steps = i + 1;
        }
    }
}

static void
start_runner (const LqPane *pane, GArray *all, const Size *size, LqEvent life, LqArea cell, float presence)
{
  Runner runner = { size, life.dice, .grown = lq_ease (life.age / LANDING_SECONDS) };
  float x = lq_roll (&runner.dice, cell.left, cell.right), y = lq_roll (&runner.dice, cell.top, cell.bottom);
  float radius = lq_roll (&runner.dice, size->smallest, size->largest) * pane->size * presence;
  float length = size->longest * lq_roll (&runner.dice, 0.4f, 1);

  if (y + length + 4 * radius < pane->view.top)
    return;
  runner.first_row = lq_floor_int (y);
  lay_track (pane, &runner, x, radius, life.age, (int) length);
  for (guint i = 0; size != sizes && i < all->len && g_array_index (all, Runner, i).size == sizes; i++)
    meet (&runner, &g_array_index (all, Runner, i));
  g_array_append_val (all, runner);
}

/* A loop shorter than a life has several runners on each track at once, and fewer tracks. */
static void
start_runners (const LqPane *pane, GArray *all, int kind)
{
  const Size *size = &sizes[kind];
  double period = lq_pane_period (pane, LIFE_SECONDS);
  float chance = pane->amount * pane->running * MIN ((float) period / LIFE_SECONDS, 1);
  float drift = size->longest * pane->wind * WIND_SLOPE;
  /* A runner that has gone may still be why another's trail ends. */
  float remembered = LIFE_SECONDS + (kind == 0 ? RUN_SECONDS + REST_SECONDS : 0);
  LqArea area = lq_area_grow (pane->view, 4 * size->largest * pane->size);
  LqRect cells =
      lq_area_cells ((LqArea) { area.left - WANDER_REACH - MAX (drift, 0), area.top - size->longest,
                                area.right + WANDER_REACH - MIN (drift, 0), area.bottom },
                     size->cell);

  for (int row = cells.top; row < cells.bottom; row++)
    for (int column = cells.left; column < cells.right; column++)
      {
        LqDice series = lq_dice (pane, LQ_DICE_RUNNERS + kind, column, row);
        float left = (float) column * size->cell, top = (float) row * size->cell,
              phase = lq_roll (&series, 0, 1);

        for (int back = 0; back * period < remembered; back++)
          {
            LqEvent life = lq_pane_event (pane, series, period, phase, back);
            float presence = lq_roll_presence (&life.dice, chance);

            if (presence > 0 && life.age < remembered)
              start_runner (pane, all, size, life,
                            (LqArea) { left, top, left + size->cell, top + size->cell }, presence);
          }
      }
}

/* Also notes where the head is. It is round while it sticks and long while it slips. */
static void
add_head (LqPane *pane, Runner *runner)
{
  int i = 0, last = runner->n_steps - 1;

  while (i < last && runner->steps[i + 1].age >= 0)
    i++;

  const Step *from = &runner->steps[i], *to = &runner->steps[MIN (i + 1, last)];
  const Step *earlier = &runner->steps[MAX (i - 3, 0)],
             *later = &runner->steps[MAX (MIN (i + 1, last) - 3, 0)];
  float share = i < last ? from->age / (from->age - to->age) : 0, pace = lq_mix (from->pace, to->pace, share);
  float radius = lq_mix (from->radius, to->radius, share), along = (float) i + share;
  float left = (1 - runner->swallowed) * lq_drop_drying (MAX (runner->steps[last].age, 0) / LQ_TRAIL_SECONDS);

  runner->x = lq_mix (from->x, to->x, share);
  runner->y = (float) runner->first_row + along;

  LqRainDrop head =
      lq_drop_new (lq_dice_branch (runner->dice, -1), runner->x, runner->y, radius / pane->size);

  head.radius = radius * runner->grown * left;
  head.stretch = 1.08f + 0.17f * pace;
  head.sag = 0.3f + 0.15f * pace;
  head.lean = (runner->x - lq_mix (earlier->x, later->x, share)) * (0.12f + 0.16f * pace);
  for (int lobe = 0; lobe < LQ_RAIN_LOBES; lobe++)
    {
      head.lobes[lobe][0] = 0.3f * head.lobes[lobe][0]
                            + 0.1f / (float) (1 + 2 * lobe) * noise (runner->dice, 8 + lobe, along / 4);
      head.lobes[lobe][1] *= 0.4f;
    }
  if (head.radius > 0)
    g_array_append_val (pane->drops, head);
}

/* The head draws out a tail, and that a rivulet, which drains and pinches off at its narrows. */
static LqRainKnot
make_knot (const Runner *runner, int i)
{
  const Step *step = &runner->steps[i];
  float along = (float) i, behind = (runner->y - (float) runner->first_row - along) / step->radius;
  float age = MAX (step[1].age, 0), fresh = lq_saturate (1 - age / LQ_TRAIL_SECONDS),
        begun = lq_ease (along / 3);
  float tail = 0.5f * lq_exp2 (-MAX (behind, 0) * 0.7f - 0.7f * age) * (1 - runner->swallowed);
  float width =
      1 + 0.45f * noise (runner->dice, 5, along / 7) + 0.35f * noise (runner->dice, 6, along / 1.9f);
  float drained = runner->size->rivulet * (0.45f + 1.6f * lq_ease (age / (0.6f * LQ_TRAIL_SECONDS)));
  float filled = (tail + runner->size->rivulet * width) * lq_ease (behind + 0.2f) * begun;

  return (LqRainKnot) {
    .x = step->x,
    .water = step->radius * step->radius * (filled * filled - drained * drained),
    .swath = step->radius * (0.75f + 0.35f * width) * (0.45f + 0.55f * fresh)
             * sqrtf (lq_saturate (behind + 0.5f) * begun),
    .wipe = lq_ease (1.1f * fresh),
  };
}

static void
add_trail (LqPane *pane, const Runner *runner)
{
  int first = MAX ((int) (pane->view.top - UNSEEN) - runner->first_row, -1);
  LqTrail trail = { runner->first_row + first, 0, (int) pane->knots->len };
  int end = MIN (step_in_row (runner, lq_floor_int (runner->y)) + 4, runner->n_steps);

  /* Bare knots at both ends bring the spline down to nothing. */
  for (int i = first; i < end + 2; i++, trail.n_knots++)
    {
      LqRainKnot knot = i >= 0 && i < end ? make_knot (runner, i)
                                          : (LqRainKnot) { runner->steps[CLAMP (i, 0, end - 1)].x,
                                                           -0.2f * pane->size * pane->size };

      g_array_append_val (pane->knots, knot);
    }
  if (trail.n_knots > 0)
    g_array_append_val (pane->trails, trail);
}

/* A thread of water is unstable, and gathers into beads (Plateau and Rayleigh). */
static void
add_beads (LqPane *pane, const LqRunners *runners, const Runner *runner)
{
  for (int i = 0; i + 2 < runner->n_steps && runner->steps[i].age > 0;)
    {
      const Step *step = &runner->steps[i];
      LqDice dice = lq_dice_branch (runner->dice, i);
      float rank = lq_roll (&dice, 0, 1), radius = step->radius * (0.16f + 0.34f * rank * rank),
            share = lq_roll (&dice, 0, 1);
      float x = lq_mix (step->x, step[1].x, share) + lq_roll (&dice, -0.12f, 0.12f) * step->radius;
      float y = (float) (runner->first_row + i) + share, life = (0.85f + 0.15f * rank) * LQ_TRAIL_SECONDS;
      float left =
          lq_ease ((runner->y - y) / step->radius) * lq_drop_drying (MAX (2 * step[1].age / life - 1, 0));

      i += 1 + (int) (2.6f * radius + 4 * lq_roll (&dice, 0, 1) * step->pace);
      if (left <= 0 || y < pane->view.top - UNSEEN)
        continue;

      LqRainDrop bead = lq_drop_new (lq_dice_branch (dice, 0), x, y, radius / pane->size);

      bead.stretch += 0.12f;
      bead.radius = radius;
      bead.radius = radius * left * lq_runners_sweep (runners, &bead, MIN (step[2].age, LQ_TRAIL_SECONDS));
      if (bead.radius > 0)
        g_array_append_val (pane->drops, bead);
    }
}

/* Lists the runner wherever it touches a droplet, one row of bins at a time. */
static void
list_runner (const LqPane *pane, LqBins *bins, const Runner *runner, int index)
{
  float reach = 1.5f * (runner->size->largest + LQ_LARGEST_DROPLET) * pane->size;
  LqRect rows =
      lq_area_cells (lq_area_grow ((LqArea) { 0, (float) runner->first_row, 0, runner->y }, reach), BIN_SIDE);

  for (int row = rows.top; row < rows.bottom; row++)
    {
      LqArea area = { G_MAXFLOAT, 0, -G_MAXFLOAT, 0 };

      for (int i = step_in_row (runner, row * BIN_SIDE); i <= step_in_row (runner, (row + 1) * BIN_SIDE); i++)
        {
          area.left = MIN (area.left, runner->steps[i].x);
          area.right = MAX (area.right, runner->steps[i].x);
        }

      LqRect cells = lq_area_cells (lq_area_grow (area, reach), BIN_SIDE);

      lq_bins_add (bins, (LqRect) { cells.left, row, cells.right, row + 1 }, index);
    }
}

static gboolean
is_gone (const Runner *runner)
{
  return runner->steps[runner->n_steps].age > LQ_TRAIL_SECONDS;
}

static void
clear_runner (gpointer runner)
{
  g_free (((Runner *) runner)->steps);
}

LqRunners *
lq_pane_add_runners (LqPane *pane)
{
  LqRunners *runners = g_new (LqRunners, 1);

  runners->all = g_array_new (FALSE, FALSE, sizeof (Runner));
  runners->bins = lq_bins_new (lq_area_cells (lq_area_grow (pane->view, BIN_SIDE), BIN_SIDE));
  g_array_set_clear_func (runners->all, clear_runner);
  for (int kind = 0; kind < (int) G_N_ELEMENTS (sizes); kind++)
    start_runners (pane, runners->all, kind);
  for (guint i = 0; i < runners->all->len; i++)
    {
      Runner *runner = &g_array_index (runners->all, Runner, i);

      if (is_gone (runner))
        continue;
      add_head (pane, runner);
      add_trail (pane, runner);
      list_runner (pane, runners->bins, runner, (int) i);
    }
  for (guint i = 0; i < runners->all->len; i++)
    if (!is_gone (&g_array_index (runners->all, Runner, i)))
      add_beads (pane, runners, &g_array_index (runners->all, Runner, i));
  return runners;
}

void
lq_runners_free (LqRunners *runners)
{
  g_array_unref (runners->all);
  lq_bins_free (runners->bins);
  g_free (runners);
}

float
lq_runners_sweep (const LqRunners *runners, LqRainDrop *drop, float memory)
{
  const LqBins *bins = runners->bins;
  float x = drop->x, y = drop->y, left = 1;

  for (int link = lq_bins_first (bins, lq_floor_int (x / BIN_SIDE), lq_floor_int (y / BIN_SIDE)); link;
       link = bins->links[link].next)
    {
      const Runner *runner = &g_array_index (runners->all, Runner, bins->links[link].item);
      int i = step_in_row (runner, lq_floor_int (y + 0.5f));
      const Step *step = &runner->steps[i];
      float miss = lq_length (x - step->x, y - (float) (runner->first_row + i)),
            touch = 1.1f * step->radius + drop->radius;

      if (miss >= touch)
        continue;

      float distance = runner->y < y ? lq_length (x - runner->x, y - runner->y) : miss;
      float nearness = lq_saturate (4 * (runner->y - y) + 1);
      float taken = MAX (lq_ease (1.5f * (1.15f * touch - distance) / (1.15f * touch - miss)), nearness);
      float absent = runner->grown * lq_ease ((memory - step[1].age) / JOINING_SECONDS);
      float pull = 0.5f * taken * absent * lq_saturate (1 - step[1].age);

      left *= 1 - taken * absent;
      drop->x += pull * (step->x - x);
    }
  return left;
}

/* Droplets that land, sit and dry. */
#include "effects/rain/pane.h"

/* Each cell of a grid has at most one droplet at a time, anywhere in it. */
typedef struct
{
  float cell, smallest, largest;
} Size;

static const Size sizes[] = {
  { 9.0f, 1.1f, LQ_LARGEST_DROPLET },
  { 4.0f, 0.6f, 1.1f },
  { 2.3f, 0.33f, 0.6f },
  { 1.6f, 0.17f, 0.33f },
};

#define LANDING_SECONDS 0.12f
#define BIN_SIDE 2.0f
/* The share of droplets that hang on to a neighbor instead of giving way to it. */
#define CLINGING 0.3f
/* The share that were once two. */
#define MERGED 0.45f

/* Rain falls in gusts, so that some patches of the glass are wetter than others. */
static float
wetness (const LqPane *pane, float x, float y)
{
  float phase = lq_random (pane->seed, 0, 0);

  return 1
         + 0.25f
               * (lq_sin_turns (0.0164f * x + 0.0047f * y + phase)
                  + lq_sin_turns (0.0131f * y - 0.0071f * x + 7 * phase));
}

/* In a loop shorter than their lives, most droplets stand still so that the others need not hurry. */
static LqEvent
find_life (const LqPane *pane, LqDice series, float *seconds)
{
  float life = lq_roll (&series, 15, 45), phase = lq_roll (&series, 0, 1);

  if (pane->loop > 0 && pane->loop < life * lq_roll (&series, 0, 1))
    {
      *seconds = life;
      return (LqEvent) { MAX (phase * life, LANDING_SECONDS), lq_dice_branch (series, 0) };
    }

  double period = lq_pane_period (pane, life);

  *seconds = (float) period;
  return lq_pane_event (pane, series, period, phase, 0);
}

/* Water that touches a larger drop drains into it. Returns the radius that is left. */
static float
give_way (const LqPane *pane, const LqBins *bins, const LqRainDrop *drop, float radius, gboolean clings)
{
  float left = radius;

  for (int link = lq_bins_first (bins, lq_floor_int (drop->x / BIN_SIDE), lq_floor_int (drop->y / BIN_SIDE));
       link; link = bins->links[link].next)
    {
      const LqRainDrop *other = &g_array_index (pane->drops, LqRainDrop, bins->links[link].item);
      float distance =
          lq_length ((drop->x - other->x) * other->stretch, (drop->y - other->y) / other->stretch);
      float room = clings ? 3 * (distance - 0.7f * other->radius) : 0.8f * (distance - 1.2f * other->radius);

      if (room < radius)
        left = MIN (left, lq_mix (radius, MAX (room, 0), lq_saturate (3 * other->radius / radius)));
    }
  return left;
}

/* Two drops that have run together stay pinned where both lay, and so keep an uneven outline. */
static void
add_lobe (LqPane *pane, LqRainDrop *drop, LqDice dice)
{
  float turns = lq_roll (&dice, 0, 1), distance = lq_roll (&dice, 0.25f, 0.55f) * drop->radius;
  float x = 0.75f * distance * lq_sin_turns (turns), y = distance * lq_sin_turns (turns + 0.25f);
  LqRainDrop lobe = lq_drop_new (lq_dice_branch (dice, 1), drop->x + 1.3f * x, drop->y + 1.3f * y, 1);

  lobe.radius = drop->radius * lq_roll (&dice, 0.55f, 0.8f);
  g_array_append_val (pane->drops, lobe);
  drop->x -= 0.6f * x;
  drop->y -= 0.6f * y;
  drop->radius *= 0.9f;
}

static void
add_droplet (LqPane *pane, const LqRunners *runners, const LqBins *bins, int kind, int column, int row,
             float chance)
{
  const Size *size = &sizes[kind];
  LqDice series = lq_dice (pane, LQ_DICE_DROPLETS + kind, column, row);
  float presence = lq_roll_presence (&series, chance);

  if (presence <= 0)
    return;

  float seconds;
  LqEvent life = find_life (pane, series, &seconds);
  float x = ((float) column + lq_roll (&life.dice, 0, 1)) * size->cell,
        y = ((float) row + lq_roll (&life.dice, 0, 1)) * size->cell;
  float rank = lq_roll (&life.dice, 0, 1), radius = lq_mix (size->smallest, size->largest, rank * rank);
  LqRainDrop drop = lq_drop_new (lq_dice_branch (life.dice, 0), x, y, radius);

  drop.radius *= pane->size;
  radius =
      drop.radius * presence * lq_ease (life.age / LANDING_SECONDS) * lq_drop_drying (life.age / seconds);
  radius = give_way (pane, bins, &drop, radius, kind < 2 && lq_roll (&life.dice, 0, 1) < CLINGING);
  if (radius <= 0)
    return;
  drop.radius = radius * lq_runners_sweep (runners, &drop, lq_roll (&life.dice, 0.1f, 1) * LQ_TRAIL_SECONDS);
  if (drop.radius <= 0)
    return;
  if (kind < 2 && lq_roll (&life.dice, 0, 1) < MERGED)
    add_lobe (pane, &drop, life.dice);
  g_array_append_val (pane->drops, drop);
}

/* Lists the drops from `first` on, wherever a droplet of up to `radius` would have to give way to them. */
static guint
list_drops (const LqPane *pane, LqBins *bins, guint first, float radius)
{
  for (guint i = first; i < pane->drops->len; i++)
    {
      const LqRainDrop *drop = &g_array_index (pane->drops, LqRainDrop, i);
      float reach = (1.2f * drop->radius + 1.25f * radius) * MAX (drop->stretch, 1 / drop->stretch);
      LqArea area = lq_area_grow ((LqArea) { drop->x, drop->y, drop->x, drop->y }, reach);

      lq_bins_add (bins, lq_area_cells (area, BIN_SIDE), (int) i);
    }
  return pane->drops->len;
}

void
lq_pane_add_droplets (LqPane *pane, const LqRunners *runners)
{
  for (int kind = 0; kind < (int) G_N_ELEMENTS (sizes); kind++)
    {
      float largest = sizes[kind].largest * pane->size;
      LqArea area = lq_area_grow (pane->view, 2 * largest);
      LqRect cells = lq_area_cells (area, sizes[kind].cell);
      g_autoptr (LqBins) bins = lq_bins_new (lq_area_cells (area, BIN_SIDE));
      guint listed = 0;

      for (int row = cells.top; row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column++)
          {
            float chance =
                pane->amount
                * wetness (pane, (float) column * sizes[kind].cell, (float) row * sizes[kind].cell);

            listed = list_drops (pane, bins, listed, largest);
            add_droplet (pane, runners, bins, kind, column, row, chance);
          }
    }
}

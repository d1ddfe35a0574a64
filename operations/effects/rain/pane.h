/* The water on a pane at one moment. Nothing is carried from frame to frame: every drop has a life that
 * follows from its own random numbers, and is looked up at the time asked for.
 *
 * Lengths are millimeters from the middle of the pane, with y downwards, and times are seconds. */
#pragma once

#include "compute/rect.h"
#include "effects/rain/kernels.h"

typedef struct
{
  float left, top, right, bottom;
} LqArea;

/* The knots of trails lie in rows at whole millimeters. */
typedef struct
{
  int first_row, n_knots;
  int first_knot; /* in the pane's `knots` */
} LqTrail;

typedef struct
{
  LqArea view;
  double time, loop; /* `loop` is 0 if the rain never repeats */
  int seed;
  float amount, running, size, wind;

  GArray *drops, *trails, *knots; /* of LqRainDrop, LqTrail and LqRainKnot */
} LqPane;

/* A stream of random numbers. */
typedef struct
{
  int key;
  LqWord state;
} LqDice;

static inline LqDice
lq_dice_from (LqWord bits)
{
  return (LqDice) { (int) bits, bits };
}

/* Each kind of thing has its own streams. A kind with several sizes takes the numbers that follow its own
 * too. */
typedef enum
{
  LQ_DICE_LIGHTNING = 0,
  LQ_DICE_RUNNERS = 8,
  LQ_DICE_DROPLETS = 16,
} LqDiceKind;

static inline LqDice
lq_dice (const LqPane *pane, int kind, int column, int row)
{
  return lq_dice_from (lq_hash (column, row, (int) lq_hash (pane->seed, kind, 0)));
}

/* Another stream, which does not depend on how far this one has been read. */
static inline LqDice
lq_dice_branch (LqDice dice, int branch)
{
  return lq_dice_from (lq_hash (dice.key, branch, 1));
}

/* Streams are short and start from a hash, so a linear congruential step is random enough. */
static inline float
lq_roll (LqDice *dice, float low, float high)
{
  dice->state = dice->state * 0xadb4a92dU + 1;
  return low + (high - low) * 0x1p-24f * (float) (int) (dice->state >> 8);
}

/* How fully a thing that has this `chance` of existing does so. It grows in as the chance rises. */
static inline float
lq_roll_presence (LqDice *dice, float chance)
{
  return lq_saturate ((chance - lq_roll (dice, 0, 1)) * 50);
}

/* One of a series of events, which in a loop come round again. */
typedef struct
{
  float age;
  LqDice dice;
} LqEvent;

/* The period nearest to `period` that divides the loop. */
double lq_pane_period (const LqPane *pane, double period);

/* The event that started `back` periods before the latest. At time 0 the latest is `phase` periods old. */
LqEvent lq_pane_event (const LqPane *pane, LqDice series, double period, float phase, int back);

/* A drop with an outline of its own. The larger it is, the more gravity and dirt deform it. */
LqRainDrop lq_drop_new (LqDice dice, float x, float y, float radius);

/* The share of its radius that a drop keeps when `spent` of its life is over. */
float lq_drop_drying (float spent);

/* The cells, `side` wide, that an area touches. */
static inline LqRect
lq_area_cells (LqArea area, float side)
{
  return (LqRect) { lq_floor_int (area.left / side), lq_floor_int (area.top / side),
                    lq_floor_int (area.right / side) + 1, lq_floor_int (area.bottom / side) + 1 };
}

static inline LqArea
lq_area_grow (LqArea area, float by)
{
  return (LqArea) { area.left - by, area.top - by, area.right + by, area.bottom + by };
}

/* Finds things by place. Each cell of a grid has a list of numbers, the latest first. */
typedef struct
{
  int item, next; /* `next` is an index into `links`, or 0 */
} LqLink;

typedef struct
{
  LqRect cells;
  int *heads;
  LqLink *links;
  int n_links, capacity;
} LqBins;

LqBins *lq_bins_new (LqRect cells);
void lq_bins_free (LqBins *bins);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqBins, lq_bins_free)

/* Returns whether any of `cells` is in the grid. */
gboolean lq_bins_add (LqBins *bins, LqRect cells, int item);

/* The first link of a cell, or 0 if it is empty or outside the grid. */
int lq_bins_first (const LqBins *bins, int column, int row);

/* The drops that run, with their pasts. */
typedef struct LqRunners LqRunners;

/* How long a trail lasts. */
#define LQ_TRAIL_SECONDS 14.0f
/* No droplet is larger, at a size of 1. */
#define LQ_LARGEST_DROPLET 2.0f

/* Adds the running drops, their trails and their beads to the pane. */
LqRunners *lq_pane_add_runners (LqPane *pane);
void lq_runners_free (LqRunners *runners);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LqRunners, lq_runners_free)

/* Draws the drop into any runner that touches it, and returns the share of its radius that is left. Runners
 * that passed more than `memory` seconds ago, at most LQ_TRAIL_SECONDS, do not count. */
float lq_runners_sweep (const LqRunners *runners, LqRainDrop *drop, float memory);

/* Adds the droplets that stay where they land. */
void lq_pane_add_droplets (LqPane *pane, const LqRunners *runners);

/* The rain kernel's table. It reads the size and samples from `params`, and sets the grid and the lattice. */
GBytes *lq_pane_table (const LqPane *pane, float pixels_per_mm, LqRainParams *params);

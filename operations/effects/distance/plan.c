#include "effects/distance/kernels.h"
#include "effects/distance/params.h"

#include <math.h>

#include "kernels/surface.h"
#include "render/edges.h"

/* In cells. What a longer jump reads is not worth computing again for each block. */
#define LONG_JUMP 32

static LqField *
jump (LqPlan *plan, LqField *feet, LqRect cells, int length)
{
  LqDistanceJumpParams params = { length, cells.left, cells.top, cells.right, cells.bottom };

  return lq_field (plan->graph,
                   LQ_RUN (distance_jump, params,
                           .feet = { feet, LQ_AROUND (length), .limit = lq_rect_grow (cells, LQ_LANES, 0) }),
                   .level = LQ_DISTANCE_LEVEL);
}

/* The signed distance within `rect`, right as far as `range`. */
static LqField *
measure (LqPlan *plan, LqField *shape, LqRect rect, double range)
{
  LqField *exact = lq_distance (plan, shape, MIN (range, LQ_DISTANCE_EXACT), MIN (range, LQ_DISTANCE_EXACT));

  if (range <= LQ_DISTANCE_EXACT)
    {
      exact->kept = FALSE; /* it is read once, and a second copy would cost as much as the output */
      return exact;
    }

  LqRect cells = lq_rect_grow (lq_rect_at_level (rect, 0, LQ_DISTANCE_LEVEL), 1, 1);
  LqField *feet = lq_keep (lq_field (plan->graph, LQ_RUN (distance_feet, lq_no_params, .exact = { exact }),
                                     .level = LQ_DISTANCE_LEVEL));

  for (int length = 1 << (g_bit_storage ((gulong) (range / LQ_DISTANCE_CELL)) - 1); length >= 1; length /= 2)
    {
      feet = jump (plan, feet, cells, length);
      if (length >= LONG_JUMP)
        lq_keep (feet);
    }
  /* Two more short jumps mend nearly all that flooding gets wrong. */
  feet = lq_keep (jump (plan, jump (plan, feet, cells, 2), cells, 1));
  return lq_field (plan->graph,
                   LQ_RUN (distance_far, lq_no_params, .exact = { exact }, .feet = { feet, LQ_AROUND (2) }));
}

LQ_PLAN_EFFECT (distance)
{
  float range = (float) effect->range, sign = effect->invert ? -1 : 1;
  int margin = effect->expand ? (int) ceilf (range) : 0;
  gboolean is_texture = effect->units == LQ_DISTANCE_IN_TEXTURE;
  LqRect extent = lq_rect_grow (plan->extent, margin, margin);
  LqField *shape =
      effect->source == LQ_DISTANCE_TO_ALPHA
          ? lq_shape (plan, plan->alpha, LQ_DEFAULT_TOLERANCE)
          : lq_mask_field (plan, lq_mask (lq_field (plan->graph, LQ_RUN (brightness_height, lq_no_params,
                                                                         .picture = { plan->picture }))));

  LqMask value = lq_mask_map (lq_mask (measure (plan, shape, extent, range)),
                              is_texture ? sign / (2 * range) : sign, is_texture ? 0.5 : 0);

  /* GEGL's arithmetic is in linear light, and would bend numbers that came labelled as gamma-encoded. */
  plan->format = is_texture ? "Y' float" : "Y float";
  plan->data = lq_sum (plan, &value, 1, is_texture ? 0 : -range, is_texture ? 1 : range);
  plan->bounds = extent;
}

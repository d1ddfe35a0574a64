/* Thin paint between stronger paint is glass if it is enclosed, and part of the shape. If it leads outside,
 * it is the tip of a crack, as where two strokes meet at a sharp angle. */
#pragma once

#include "kernels/shape-dust.h"

/* Looks from each pixel along a ray, a step `ahead` at a time, for a rim: paint that rises again, or that
 * ends abruptly. A lane's `leeway` falls by 2 if the paint fades to nothing first, and by 1 if it only thins.
 */
LQ_INLINE void
look_for_rim (LQ_GLOBAL const float *alpha, int ahead, float tolerance, int *leeway)
{
  LQ_EACH_LANE (i)
    {
      float own = alpha[i], least = lq_min (own, alpha[i + ahead]), rim = -1.0f;

      LQ_UNROLLED for (int step = 2; step < LQ_SHAPE_REACH - 1; step++)
      {
        float here = alpha[i + step * ahead], beyond = alpha[i + (step + 2) * ahead];

        least = lq_min (least, here);
        rim = lq_max (rim,
                      lq_min (least - tolerance, lq_max (here - 1.3f * least - 0.04f,
                                                         lq_min (here - 0.8f * own, 0.25f * own - beyond))));
      }
      leeway[i] -= lq_max (rim, least - 0.75f * own) > 0.0f ? 0 : least > tolerance ? 1 : 2;
    }
}

/* Whether paint falls steadily to nothing within 6 pixels, as on most soft edges. That settles it quickly. */
LQ_INLINE int
falls_away (LQ_GLOBAL const float *alpha, int i, int ahead, float tolerance)
{
  return (alpha[i + 2 * ahead] < 0.8f * alpha[i]) & (alpha[i + 4 * ahead] <= alpha[i + 2 * ahead])
         & (alpha[i + 6 * ahead] <= lq_min (alpha[i + 4 * ahead], tolerance));
}

/* Fills the lanes of `shape` that are enclosed in eight directions. Only those set in `is_glass` are judged.
 */
LQ_INLINE void
fill_glass (LQ_GLOBAL const float *alpha, int stride, int *is_glass, float tolerance, float full,
            LQ_GLOBAL float *shape)
{
  const int steps[] = { stride, -stride, 1, -1, stride + 1, -stride - 1, stride - 1, 1 - stride };
  int leeway[LQ_LANES];

  if (!lq_any_lane (is_glass))
    return;
  LQ_EACH_LANE (i)
    {
      int is_edge = falls_away (alpha, i, 1, tolerance) | falls_away (alpha, i, -1, tolerance)
                    | falls_away (alpha, i, stride, tolerance) | falls_away (alpha, i, -stride, tolerance);

      leeway[i] = 1;
      is_glass[i] = is_edge ? 0 : is_glass[i];
    }
  for (int k = 0; k < 8 && lq_any_lane (is_glass); k++)
    {
      look_for_rim (alpha, steps[k], tolerance, leeway);
      LQ_EACH_LANE (i)
        is_glass[i] = leeway[i] < 0 ? 0 : is_glass[i];
    }
  LQ_EACH_LANE (i)
    shape[i] = is_glass[i] ? full : shape[i];
}

/* Whether paint that is opaque, or twice as strong, lies within two pixels on both sides along one line. */
LQ_INLINE int
is_flanked (LQ_GLOBAL const float *alpha, int i, int step)
{
  return lq_min (lq_max (alpha[i - step], alpha[i - 2 * step]), lq_max (alpha[i + step], alpha[i + 2 * step]))
         >= lq_min (2.0f * alpha[i], OPAQUE);
}

/* Whether a crack leads from the pixel to an empty one, in any of four directions, each step going to the
 * clearest of three. They take their steps together and without branches, since each step must wait for the
 * last. */
LQ_INLINE int
leads_out (LQ_GLOBAL const float *alpha, int stride, float tolerance)
{
  int places[4] = { 0 }, open = 15, is_out = 0; /* a bit for each direction that is still in a crack */

  for (int step = 2; step < LQ_SHAPE_REACH && (open != 0) & !is_out; step++)
    LQ_UNROLLED for (int way = 0; way < 4; way++)
    {
      int ahead = (way < 2 ? 1 : stride) * (way % 2 ? -1 : 1), aside = way < 2 ? stride : 1,
          at = places[way] + ahead;
      float left = alpha[at - aside], middle = alpha[at], right = alpha[at + aside];

      at += aside * (((right < middle) & (right <= left)) - ((left < middle) & (left < right)));
      is_out |= (open >> way) & (alpha[at] <= tolerance);
      open &= ~(((alpha[at] >= SOLID) | !is_flanked (alpha, at, aside)) << way);
      places[way] = at;
    }
  return is_out;
}

/* Gives the lanes of `shape` that lie in such a crack what they have as the edge of paint, which is in
 * `covered`. Only those for which `is_soft` is set are judged. */
LQ_INLINE void
open_cracks (LQ_GLOBAL const float *alpha, int stride, const int *is_soft, float tolerance,
             const float *covered, LQ_GLOBAL float *shape)
{
  int masks[LQ_LANES];

  LQ_EACH_LANE (i)
    masks[i] = ((is_flanked (alpha, i, 1) | is_flanked (alpha, i, stride)) & (shape[i] > covered[i]))
                   ? is_soft[i]
                   : 0;
  LQ_EACH_CHOSEN (i, lq_lane_bits (masks))
    shape[i] = lq_select (-leads_out (alpha + i, stride, tolerance), covered[i], shape[i]);
}

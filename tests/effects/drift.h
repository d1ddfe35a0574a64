/* Measures how a texture moves between two frames. */
#pragma once

#include "support/picture.h"

#define DRIFT_SEARCH 10

/* Asserts that, of all moves by up to DRIFT_SEARCH pixels, the one by (x, y) best takes the red of `before`
 * to that of `after`. */
static inline void
assert_drift (const Picture *before, const Picture *after, int x, int y)
{
  double least = G_MAXDOUBLE;
  int best_x = 0, best_y = 0;

  for (int down = -DRIFT_SEARCH; down <= DRIFT_SEARCH; down++)
    for (int right = -DRIFT_SEARCH; right <= DRIFT_SEARCH; right++)
      {
        double error = 0;

        for (int v = 2 * DRIFT_SEARCH; v < before->height - 2 * DRIFT_SEARCH; v += 2)
          for (int u = 2 * DRIFT_SEARCH; u < before->width - 2 * DRIFT_SEARCH; u += 2)
            error += ABS (picture_at (after, u + right, v + down)[0] - picture_at (before, u, v)[0]);
        if (error < least)
          least = error, best_x = right, best_y = down;
      }
  g_assert_cmpint (best_x, ==, x);
  g_assert_cmpint (best_y, ==, y);
}

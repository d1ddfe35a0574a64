#include "effects/distance/kernels.h"

#include "kernels/maths.h"

/* The offset of a foot that is not known: beyond any range, however far it jumps. */
#define NOWHERE 1e4f

#define CELL LQ_DISTANCE_CELL

LQ_SPAN_KERNEL (distance_feet)
{
  /* The four pixels round each cell's center. */
  LQ_GLOBAL const float *upper = LQ_IN (inputs.exact, 0, CELL * x, CELL * y + CELL / 2 - 1),
                        *lower = upper + LQ_STRIDE (inputs.exact);
  LQ_GLOBAL float *foot_x = LQ_OUT (0, x, y), *foot_y = LQ_OUT (1, x, y);

  LQ_EACH_LANE (i)
    {
      int at = CELL * i + CELL / 2 - 1;
      float a = upper[at], b = upper[at + 1], c = lower[at], d = lower[at + 1];
      float distance = 0.25f * ((a + b) + (c + d)), across = 0.5f * ((b - a) + (d - c)),
            down = 0.5f * ((c - a) + (d - b));
      float slope = lq_length (across, down), scale = -distance / lq_max (slope, 0.5f);
      /* A distance has a slope of 1, except where two parts of the contour are equally near. */
      int is_sure = (slope > 0.98f) & (lq_abs (distance) < 2.0f * CELL);

      foot_x[i] = is_sure ? scale * across : NOWHERE;
      foot_y[i] = is_sure ? scale * down : NOWHERE;
    }
}

LQ_SPAN_KERNEL (distance_jump)
{
  LQ_GLOBAL float *out_x = LQ_OUT (0, x, y), *out_y = LQ_OUT (1, x, y);
  float best_x[LQ_LANES], best_y[LQ_LANES], best[LQ_LANES];

  LQ_EACH_LANE (i)
    best_x[i] = best_y[i] = NOWHERE, best[i] = 0.25f * NOWHERE * NOWHERE;
  for (int row = y - p->jump; row <= y + p->jump; row += p->jump)
    for (int column = x - p->jump; column <= x + p->jump; column += p->jump)
      {
        LQ_GLOBAL const float *foot_x = LQ_IN (inputs.feet, 0, column, row),
                              *foot_y = LQ_IN (inputs.feet, 1, column, row);
        float away_x = (float) (CELL * (column - x)), away_y = (float) (CELL * (row - y));

        if (row >= p->top && row < p->bottom && column < p->right && column + LQ_LANES > p->left)
          LQ_EACH_LANE (i)
            {
              float to_x = foot_x[i] + away_x, to_y = foot_y[i] + away_y, squared = to_x * to_x + to_y * to_y;
              int is_nearer = (squared < best[i]) & (column + i >= p->left) & (column + i < p->right);

              best_x[i] = is_nearer ? to_x : best_x[i];
              best_y[i] = is_nearer ? to_y : best_y[i];
              best[i] = is_nearer ? squared : best[i];
            }
      }
  LQ_EACH_LANE (i)
    out_x[i] = best_x[i], out_y[i] = best_y[i];
}

/* The cells that the pixels of a span lie between. */
#define N_CELLS ((LQ_LANES + CELL - 2) / CELL + 2)

LQ_SPAN_KERNEL (distance_far)
{
  LQ_GLOBAL const float *exact = LQ_IN (inputs.exact, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  int column = (x - CELL / 2) >> LQ_DISTANCE_LEVEL, top = (y - CELL / 2) >> LQ_DISTANCE_LEVEL,
      skipped = (x - CELL / 2) & (CELL - 1);
  float best[LQ_LANES];

  LQ_EACH_LANE (i)
    best[i] = NOWHERE * NOWHERE;
  LQ_ANY_LANE (is_far, i, lq_abs (exact[i]) >= (float) LQ_DISTANCE_EXACT);
  for (int row = top; is_far && row < top + 2; row++)
    {
      LQ_GLOBAL const float *foot_x = LQ_IN (inputs.feet, 0, column, row),
                            *foot_y = LQ_IN (inputs.feet, 1, column, row);
      float center = 0.5f * (CELL - 1), down = (float) (CELL * row - y) + center, to_x[CELL * N_CELLS],
            to_y[CELL * N_CELLS];

      /* Each foot is repeated for the pixels after its cell's center, which then read it as a vector. */
      for (int cell = 0; cell < N_CELLS; cell++)
        LQ_EACH (k, CELL)
          to_x[CELL * cell + k] = foot_x[cell], to_y[CELL * cell + k] = foot_y[cell];
      for (int next = 0; next <= CELL; next += CELL)
        LQ_EACH_LANE (i)
          {
            float dx = to_x[skipped + next + i] + ((float) (next - ((skipped + i) & (CELL - 1))) - 0.5f);
            float dy = to_y[skipped + next + i] + down;

            best[i] = lq_min (dx * dx + dy * dy, best[i]);
          }
    }
  LQ_EACH_LANE (i)
    {
      float far = lq_max (lq_sqrt (best[i]), (float) LQ_DISTANCE_EXACT);

      out[i] = lq_abs (exact[i]) < (float) LQ_DISTANCE_EXACT ? exact[i] : exact[i] < 0.0f ? -far : far;
    }
}

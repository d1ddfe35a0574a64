/* Cuts an area into jobs of a size that suits the halo of what they compute. */
#pragma once

#include "compute/schedule.h"

typedef struct
{
  int left, top;     /* of the first cell */
  int width, height; /* of each */
  int n_columns, n_rows;
} LqJobGrid;

/* Starts from cells of `width` by `height`, and doubles a side while that saves enough of the work for the
 * fields of `goals` and leaves a job for each thread. The goals' rectangles are overwritten. */
LqJobGrid lq_job_grid (const LqGraph *graph, GArray *goals, LqRect area, int width, int height,
                       int n_threads);

/* The columns and rows that `rect` touches. */
static inline LqRect
lq_job_grid_cells (const LqJobGrid *grid, LqRect rect)
{
  return lq_rect_cells (lq_rect_move (rect, -grid->left, -grid->top), grid->width, grid->height);
}

static inline LqRect
lq_job_grid_cell (const LqJobGrid *grid, int column, int row)
{
  return lq_rect_move (lq_cell_rect (column, row, grid->width, grid->height), grid->left, grid->top);
}

/* Rectangles of whole pixels. */
#pragma once

#include <glib.h>

#include "kernels/input.h"

/* Far beyond any picture, yet safe to add to itself. */
#define LQ_FAR (1 << 28)
#define LQ_EVERYWHERE ((LqRect) { -LQ_FAR, -LQ_FAR, LQ_FAR, LQ_FAR })

static inline int
lq_rect_width (LqRect rect)
{
  return rect.right - rect.left;
}
static inline int
lq_rect_height (LqRect rect)
{
  return rect.bottom - rect.top;
}
static inline gboolean
lq_rect_is_empty (LqRect rect)
{
  return rect.right <= rect.left || rect.bottom <= rect.top;
}

static inline gint64
lq_rect_area (LqRect rect)
{
  return lq_rect_is_empty (rect) ? 0 : (gint64) lq_rect_width (rect) * lq_rect_height (rect);
}

static inline gboolean
lq_rect_equal (LqRect a, LqRect b)
{
  return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static inline LqRect
lq_rect_intersect (LqRect a, LqRect b)
{
  return (LqRect) { MAX (a.left, b.left), MAX (a.top, b.top), MIN (a.right, b.right),
                    MIN (a.bottom, b.bottom) };
}

static inline gboolean
lq_rect_contains (LqRect outer, LqRect inner)
{
  return lq_rect_equal (lq_rect_intersect (outer, inner), inner);
}

static inline LqRect
lq_rect_union (LqRect a, LqRect b)
{
  if (lq_rect_is_empty (a) || lq_rect_is_empty (b))
    return lq_rect_is_empty (a) ? b : a;
  return (LqRect) { MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                    MAX (a.bottom, b.bottom) };
}

static inline LqRect
lq_rect_move (LqRect rect, int x, int y)
{
  return (LqRect) { rect.left + x, rect.top + y, rect.right + x, rect.bottom + y };
}

static inline LqRect
lq_rect_grow (LqRect rect, int x, int y)
{
  return (LqRect) { rect.left - x, rect.top - y, rect.right + x, rect.bottom + y };
}

static inline int
lq_floor_divide (int value, int divisor)
{
  return value / divisor - (value % divisor < 0);
}

/* The columns and rows of the cells that `rect` touches, in a grid that starts at (0, 0). */
static inline LqRect
lq_rect_cells (LqRect rect, int width, int height)
{
  return (LqRect) { lq_floor_divide (rect.left, width), lq_floor_divide (rect.top, height),
                    lq_floor_divide (rect.right - 1, width) + 1,
                    lq_floor_divide (rect.bottom - 1, height) + 1 };
}

static inline LqRect
lq_cell_rect (int column, int row, int width, int height)
{
  return (LqRect) { column * width, row * height, (column + 1) * width, (row + 1) * height };
}

/* Grown to the lines of such a grid. */
static inline LqRect
lq_rect_snap (LqRect rect, int width, int height)
{
  LqRect cells = lq_rect_cells (rect, width, height);

  return (LqRect) { cells.left * width, cells.top * height, cells.right * width, cells.bottom * height };
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names that get declared. */
#define LQ_EACH_CELL(column, row, cells)                                                                     \
  for (int row = (cells).top; row < (cells).bottom; row++)                                                   \
    for (int column = (cells).left; column < (cells).right; column++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The pixels of pyramid level `to` that cover `rect`, which is at level `from`. */
static inline LqRect
lq_rect_at_level (LqRect rect, int from, int to)
{
  if (to >= from)
    return to == from ? rect : lq_rect_cells (rect, 1 << (to - from), 1 << (to - from));

  int scale = 1 << (from - to), far = LQ_FAR / scale;

  return (LqRect) { CLAMP (rect.left, -far, far) * scale, CLAMP (rect.top, -far, far) * scale,
                    CLAMP (rect.right, -far, far) * scale, CLAMP (rect.bottom, -far, far) * scale };
}

/* Finds the corners of miter.h: sites from which the contour runs straight both ways, at an angle. */
#include "kernels/gather.h"
#include "kernels/miter-point.h"

#define MARK_SPACING 1.35f /* pixels between the three points that show whether an arm is straight */

/* A site for each lane. */
typedef struct
{
  int x[LQ_LANES], y[LQ_LANES], column[LQ_LANES];
} Sites;

typedef struct
{
  float x[LQ_LANES], y[LQ_LANES];
} Points;

/* The contour on one side of each site, relative to the site's pixel. */
typedef struct
{
  Points tip, next; /* the site, and its neighbour */
  Points marks[3];  /* the first is clear of the corner's anti-aliasing */
  int n_marks[LQ_LANES];
} Arms;

/* How far each lane has followed the contour. */
typedef struct
{
  int dx[LQ_LANES], dy[LQ_LANES], column[LQ_LANES], side[LQ_LANES];
  int start[LQ_LANES], at[LQ_LANES]; /* in values of the sites */
  LqWord site[LQ_LANES];
  int is_going[LQ_LANES]; /* -1 or 0 */
} Walks;

LQ_INLINE Point
point_of (const Points *points, int i)
{
  return (Point) { points->x[i], points->y[i] };
}

LQ_INLINE void
set_point (Points *points, int i, int mask, Point point)
{
  points->x[i] = lq_select (mask, point.x, points->x[i]);
  points->y[i] = lq_select (mask, point.y, points->y[i]);
}

LQ_INLINE Point
site_point (LqWord site, int column, int dx, int dy)
{
  float along = (float) lq_site_position (site) * (1.0f / LQ_STEPS);

  return (Point) { (float) dx + lq_select (-column, 0.0f, along),
                   (float) dy + lq_select (-column, along, 0.0f) };
}

/* Moves the lanes that are going to their next site. */
LQ_INLINE void
follow_links (Walks *walks, int stride, int to_columns)
{
  LQ_EACH_LANE (i)
    {
      int is_before = walks->side[i] >> 31, is_column = -walks->column[i], is_going = walks->is_going[i];
      int link =
          (lq_site_link (walks->site[i], -1) & is_before) | (lq_site_link (walks->site[i], 1) & ~is_before);
      int along = link > 2 * LQ_STEPS, turns = -((link < LQ_STEPS) | along) & is_going;
      int across = walks->side[i] & (is_before | ~turns);
      int dx = ((across & is_column) | (along & ~is_column)) & is_going,
          dy = ((along & is_column) | (across & ~is_column)) & is_going;

      walks->dx[i] += dx, walks->dy[i] += dy;
      walks->side[i] += (2 * along - 1 - walks->side[i]) & turns;
      walks->column[i] ^= turns & 1;
      walks->at[i] += dx + dy * stride + ((to_columns - (2 * to_columns & is_column)) & turns);
      /* A speck's contour closes before an arm is long enough. */
      walks->is_going[i] &= -(walks->at[i] != walks->start[i]);
    }
}

LQ_INLINE void
leave_marks (Walks *walks, int is_first, Arms *arms)
{
  LQ_EACH_LANE (i)
    {
      Point here = site_point (walks->site[i], walks->column[i], walks->dx[i], walks->dy[i]),
            from_tip = minus (here, point_of (&arms->tip, i));
      int n_marks = arms->n_marks[i];
      int marks = walks->is_going[i]
                  & -(inner (from_tip, from_tip)
                      >= MARK_SPACING * MARK_SPACING * (float) ((n_marks + 1) * (n_marks + 1)));

      set_point (&arms->next, i, -is_first, here);
      set_point (&arms->marks[0], i, marks & -(n_marks == 0), here);
      set_point (&arms->marks[1], i, marks & -(n_marks == 1), here);
      set_point (&arms->marks[2], i, marks, here);
      arms->n_marks[i] = n_marks - marks;
      walks->is_going[i] &= -((n_marks - marks < 3) & (walks->site[i] != 0));
    }
}

/* Follows the links from each site until it is four pixels away. */
LQ_INLINE void
follow_arms (LqCall call, int input, const Sites *from, int side, Arms *arms)
{
  LQ_GLOBAL const LqWord *sites = LQ_IN_WORDS (input, 0, from->x[0], from->y[0]);
  int stride = LQ_STRIDE (input), to_columns = LQ_CHANNEL_STRIDE (input);
  Walks walks;

  LQ_EACH_LANE (i)
    {
      walks.dx[i] = walks.dy[i] = 0, walks.column[i] = from->column[i], walks.side[i] = side,
      walks.is_going[i] = -1;
      walks.at[i] = walks.start[i] =
          from->column[i] * to_columns + (from->y[i] - from->y[0]) * stride + from->x[i] - from->x[0];
    }
  LQ_EACH_ALONE (i, LQ_LANES)
    walks.site[i] = sites[walks.at[i]];
  LQ_EACH_LANE (i)
    {
      Point tip = site_point (walks.site[i], walks.column[i], 0, 0);

      arms->tip.x[i] = arms->next.x[i] = arms->marks[0].x[i] = arms->marks[1].x[i] = arms->marks[2].x[i] =
          tip.x;
      arms->tip.y[i] = arms->next.y[i] = arms->marks[0].y[i] = arms->marks[1].y[i] = arms->marks[2].y[i] =
          tip.y;
      arms->n_marks[i] = 0;
    }
  for (int step = 0; step < 16 && lq_any_lane (walks.is_going); step++)
    {
      follow_links (&walks, stride, to_columns);
      LQ_EACH_ALONE (i, LQ_LANES)
        walks.site[i] = sites[walks.at[i]];
      leave_marks (&walks, step == 0, arms);
    }
}

/* A unit vector away from the corner. */
LQ_INLINE Point
direction_of (const Arms *arms, int i)
{
  return unit (minus (point_of (&arms->marks[2], i), point_of (&arms->marks[0], i)));
}

LQ_INLINE int
is_straight (const Arms *arms, int i)
{
  return (arms->n_marks[i] == 3)
         & (lq_abs (outer (direction_of (arms, i),
                           minus (point_of (&arms->marks[1], i), point_of (&arms->marks[0], i))))
            < 0.08f);
}

/* Writes the corner between two straight arms, if site `i` is its tip and it is on the wanted side. */
LQ_INLINE void
write_corner (LqCall call, const LqMiterParams *p, lq_corners_indices inputs, const Sites *sites,
              const Arms *arms, int i)
{
  int x = sites->x[i], y = sites->y[i], column = sites->column[i];
  Point a = direction_of (&arms[0], i), b = direction_of (&arms[1], i), tip = point_of (&arms[0].tip, i);
  Point start = point_of (&arms[0].marks[0], i);
  float sine = outer (a, b), back = outer (minus (point_of (&arms[1].marks[0], i), start), b) / sine;
  Point apex = { start.x + back * a.x, start.y + back * a.y }, gap = minus (apex, tip);
  Point inward = unit ((Point) { a.x + b.x, a.y + b.y });

  if (inner (gap, gap) > 9.0f
      || lq_min (inner (minus (point_of (&arms[0].next, i), tip), inward),
                 inner (minus (point_of (&arms[1].next, i), tip), inward))
             < -0.05f)
    return;

  float beyond = *LQ_IN (inputs.shape, 0, x + lq_floor_int (tip.x - 1.5f * inward.x + 0.5f),
                         y + lq_floor_int (tip.y - 1.5f * inward.y + 0.5f));

  /* A pixel has room for one corner, and its row's comes first. */
  if ((beyond >= 0.5f) != p->inside || *LQ_OUT_WORDS (0, x, y))
    return;
  *LQ_OUT_WORDS (p->all_on_rows ? 0 : column, x, y) = *LQ_IN_WORDS (inputs.sites, column, x, y);
  *LQ_OUT_WORDS (2, x, y) = pack_point (apex, APEX_UNIT);
  *LQ_OUT_WORDS (3, x, y) = pack_point (sine > 0.0f ? a : b, ARM_UNIT);
  *LQ_OUT_WORDS (4, x, y) = pack_point (sine > 0.0f ? b : a, ARM_UNIT);
}

/* Of the first `count` sites. */
LQ_INLINE void
find_corners (LqCall call, const LqMiterParams *p, lq_corners_indices inputs, Sites *sites, int count)
{
  Arms arms[2];

  for (int i = count; i < LQ_LANES; i++)
    sites->x[i] = sites->x[0], sites->y[i] = sites->y[0], sites->column[i] = sites->column[0];
  for (int k = 0; k < 2; k++)
    follow_arms (call, inputs.sites, sites, 2 * k - 1, &arms[k]);
  LQ_LANE_BITS (bent, i,
                (i < count) & is_straight (&arms[0], i) & is_straight (&arms[1], i)
                    & (inner (direction_of (&arms[0], i), direction_of (&arms[1], i)) >= -0.87f)
                    & (lq_abs (outer (direction_of (&arms[0], i), direction_of (&arms[1], i))) >= 0.25f));
  LQ_EACH_CHOSEN (i, bent)
    write_corner (call, p, inputs, sites, arms, i);
}

LQ_SIEVE (corners)
{
  LQ_GLOBAL const LqWord *on_row = LQ_IN_WORDS (inputs.sites, 0, x, y),
                         *on_column = LQ_IN_WORDS (inputs.sites, 1, x, y);

  for (int c = 0; c < LQ_CORNER_CHANNELS; c++)
    lq_clear_span (LQ_OUT (c, x, y));
  LQ_ANY_LANE (has_site, i, (on_row[i] | on_column[i]) != 0);
  return has_site;
}

/* Sites are few, so they are picked until they fill the lanes. */
LQ_BATCH_KERNEL (corners)
{
  Sites sites;
  int count = 0;

  for (int k = 0; k < spans->count; k++)
    for (int column = 0; column < 2; column++)
      {
        LQ_GLOBAL const LqWord *words = LQ_IN_WORDS (inputs.sites, column, spans->x[k], spans->y[k]);

        LQ_LANE_BITS (lanes, i, words[i] != 0);
        LQ_EACH_CHOSEN (i, lanes)
          {
            sites.x[count] = spans->x[k] + i, sites.y[count] = spans->y[k], sites.column[count] = column;
            if (++count == LQ_LANES)
              find_corners (call, p, inputs, &sites, count), count = 0;
          }
      }
  if (count > 0)
    find_corners (call, p, inputs, &sites, count);
}

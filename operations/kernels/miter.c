#include "kernels/miter.h"

#define MARK_SPACING 1.35f /* pixels between the three points that show whether an arm is straight */
#define APEX_UNIT 4096.0f
#define ARM_UNIT 32767.0f

typedef struct
{
  float x, y;
} Point;

/* The contour on one side of a site, relative to the site's pixel. */
typedef struct
{
  Point next;      /* the neighbouring site */
  Point start;     /* clear of the corner's anti-aliasing */
  Point direction; /* a unit vector away from the corner */
  int is_straight;
} Arm;

LQ_INLINE Point
minus (Point a, Point b)
{
  return (Point) { a.x - b.x, a.y - b.y };
}
LQ_INLINE float
inner (Point a, Point b)
{
  return a.x * b.x + a.y * b.y;
}
LQ_INLINE float
outer (Point a, Point b)
{
  return a.x * b.y - a.y * b.x;
}

LQ_INLINE Point
unit (Point a)
{
  float length = lq_max (lq_length (a.x, a.y), 1e-6f);

  return (Point) { a.x / length, a.y / length };
}

LQ_INLINE LqWord
pack_point (Point a, float scale)
{
  return ((LqWord) lq_floor_int (a.x * scale + 0.5f) & 0xffff)
         | (LqWord) lq_floor_int (a.y * scale + 0.5f) << 16;
}

LQ_INLINE Point
unpack_point (LqWord word, float scale)
{
  return (Point) { (float) ((int) (word << 16) >> 16) / scale, (float) ((int) word >> 16) / scale };
}

LQ_INLINE Point
site_point (LqWord site, int column, int dx, int dy)
{
  float along = (float) lq_site_position (site) * (1.0f / LQ_STEPS);

  return (Point) { (float) dx + (column ? 0.0f : along), (float) dy + (column ? along : 0.0f) };
}

/* Follows the links from the site at (x, y) until it is four pixels away. */
LQ_INLINE Arm
follow_arm (LqCall call, int x, int y, int column, int side)
{
  LQ_GLOBAL const LqWord *sites = LQ_IN_WORDS (LQ_INPUTS_OF (corners).sites, 0, x, y);
  int stride = LQ_STRIDE (LQ_INPUTS_OF (corners).sites),
      to_columns = LQ_CHANNEL_STRIDE (LQ_INPUTS_OF (corners).sites);
  int start = column * to_columns;
  LqWord site = sites[start];
  Point origin = site_point (site, column, 0, 0), marks[3] = { origin, origin, origin };
  Arm arm = { origin, origin, origin, 0 };
  int dx = 0, dy = 0, n_marks = 0;

  for (int step = 0; step < 16 && n_marks < 3 && site; step++)
    {
      int link = lq_site_link (site, side), turns = link < LQ_STEPS || link > 2 * LQ_STEPS;
      int along = link > 2 * LQ_STEPS, across = turns ? lq_min_int (side, 0) : side;

      dx += column ? across : along;
      dy += column ? along : across;
      side = turns ? 2 * along - 1 : side;
      column ^= turns;

      int at = column * to_columns + dy * stride + dx;

      /* A speck's contour closes before an arm is long enough. */
      if (at == start)
        return arm;
      site = sites[at];

      Point here = site_point (site, column, dx, dy), from_origin = minus (here, origin);

      arm.next = step == 0 ? here : arm.next;
      if (inner (from_origin, from_origin)
          >= MARK_SPACING * MARK_SPACING * (float) ((n_marks + 1) * (n_marks + 1)))
        marks[n_marks++] = here;
    }
  arm.start = marks[0];
  arm.direction = unit (minus (marks[2], marks[0]));
  arm.is_straight = n_marks == 3 && lq_abs (outer (arm.direction, minus (marks[1], marks[0]))) < 0.08f;
  return arm;
}

/* Writes the corner whose tip is the site at (x, y), if there is one on the wanted side. */
LQ_INLINE int
write_corner (LqCall call, const LqMiterParams *p, int x, int y, int column)
{
  LqWord site = *LQ_IN_WORDS (LQ_INPUTS_OF (corners).sites, column, x, y);
  Arm a = follow_arm (call, x, y, column, -1), b = a.is_straight ? follow_arm (call, x, y, column, 1) : a;
  float sine = outer (a.direction, b.direction);

  if (!a.is_straight || !b.is_straight || inner (a.direction, b.direction) < -0.87f || lq_abs (sine) < 0.25f)
    return 0;

  float back = outer (minus (b.start, a.start), b.direction) / sine;
  Point tip = site_point (site, column, 0, 0);
  Point apex = { a.start.x + back * a.direction.x, a.start.y + back * a.direction.y },
        gap = minus (apex, tip);
  Point inward = unit ((Point) { a.direction.x + b.direction.x, a.direction.y + b.direction.y });

  if (inner (gap, gap) > 9.0f
      || lq_min (inner (minus (a.next, tip), inward), inner (minus (b.next, tip), inward)) < -0.05f)
    return 0;

  float beyond = *LQ_IN (LQ_INPUTS_OF (corners).shape, 0, x + lq_floor_int (tip.x - 1.5f * inward.x + 0.5f),
                         y + lq_floor_int (tip.y - 1.5f * inward.y + 0.5f));

  if ((beyond >= 0.5f) != p->inside)
    return 0;
  *LQ_OUT_WORDS (p->all_on_rows ? 0 : column, x, y) = site;
  *LQ_OUT_WORDS (2, x, y) = pack_point (apex, APEX_UNIT);
  *LQ_OUT_WORDS (3, x, y) = pack_point (sine > 0.0f ? a.direction : b.direction, ARM_UNIT);
  *LQ_OUT_WORDS (4, x, y) = pack_point (sine > 0.0f ? b.direction : a.direction, ARM_UNIT);
  return 1;
}

LQ_SPAN_KERNEL (corners)
{
  LQ_GLOBAL const LqWord *on_row = LQ_IN_WORDS (inputs.sites, 0, x, y),
                         *on_column = LQ_IN_WORDS (inputs.sites, 1, x, y);

  for (int c = 0; c < LQ_CORNER_CHANNELS; c++)
    {
      LQ_GLOBAL LqWord *out = LQ_OUT_WORDS (c, x, y);

      LQ_EACH_LANE (i)
        out[i] = 0;
    }
  LQ_ANY_LANE (has_site, i, (on_row[i] | on_column[i]) != 0);
  for (int i = 0; has_site && i < LQ_LANES; i++)
    for (int column = 0; column < 2; column++)
      if ((column ? on_column : on_row)[i] && write_corner (call, p, x + i, y, column))
        break;
}

LQ_SPAN_KERNEL (miter)
{

  LQ_GLOBAL const float *rounded = LQ_IN (inputs.shape, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);

  float sign = p->inside ? 1.0f : -1.0f, limit = (float) (p->reach - 1), best[LQ_LANES];
  LqWord found[LQ_LANES], corner[LQ_CORNER_WORDS][LQ_LANES];

  LQ_EACH_LANE (i)
    best[i] = sign * rounded[i] > 0.0f ? limit * limit : 0.0f;

  LQ_EACH_LANE (i)
    out[i] = rounded[i];

  if (lq_find_sites (call, x, y, p->reach, 2, LQ_CORNER_WORDS, best, found, corner))
    LQ_EACH_LANE (i)
      {
        int dx = lq_found_x (found[i]), dy = lq_found_y (found[i]);
        Point apex = unpack_point (corner[0][i], APEX_UNIT),
              v = { (float) -dx - apex.x, (float) -dy - apex.y };
        Point a = unpack_point (corner[1][i], ARM_UNIT);
        Point b = unpack_point (corner[2][i], ARM_UNIT);
        float to_cut = -inner (v, unit ((Point) { a.x + b.x, a.y + b.y })) / LQ_MITER_LIMIT;
        float sharp = lq_max (lq_max (outer (v, a), outer (b, v)), to_cut);
        float ahead = lq_max (inner (v, a), inner (v, b));
        int is_beyond = (found[i] != 0) & (ahead <= 1.0f) & (to_cut > -0.5f);

        out[i] = is_beyond ? sign * lq_min (sharp, sign * rounded[i]) : rounded[i];
      }
}

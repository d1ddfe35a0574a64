/* Points and directions, and how a word holds one, for the kernels of miter.h. */
#pragma once

#include "kernels/miter.h"

#define APEX_UNIT 4096.0f
#define ARM_UNIT 32767.0f

typedef struct
{
  float x, y;
} Point;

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

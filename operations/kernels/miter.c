#include "kernels/miter-point.h"

LQ_SIEVE (miter)
{
  LQ_GLOBAL const float *rounded = LQ_IN (inputs.shape, 0, x, y);
  LQ_GLOBAL float *out = LQ_OUT (0, x, y);
  LQ_GLOBAL const int *middle = (LQ_GLOBAL const int *) LQ_IN (inputs.rows, 0, x + LQ_LANES / 2, y);
  int stride = LQ_STRIDE (inputs.rows), least = 1 << 30;

  LQ_EACH_LANE (i)
    out[i] = rounded[i];
  if (lq_may_be_near (call, x, y, p->reach, p->reach))
    return 1;
  LQ_EACH_ALONE (k, p->reach)
    least = lq_min_int (least, lq_min_int (middle[-k * stride], middle[k * stride]));
  return least < 8 * LQ_STEPS * (p->reach + LQ_LANES / 2);
}
LQ_BATCH_KERNEL (miter)
{
  float sign = p->inside ? 1.0f : -1.0f, limit = (float) ((p->reach - 1) * (p->reach - 1));
  LqWord found[LQ_BATCH][LQ_LANES], corner[LQ_CORNER_WORDS][LQ_BATCH][LQ_LANES];

  LqWord near =
      lq_find_sites (call, spans, p->reach, 0.0f, p->inside ? limit : 0.0f, p->inside ? 0.0f : limit, found);
  for (int c = 0; c < LQ_CORNER_WORDS; c++)
    lq_fetch_cargo (call, spans, near, p->reach, 2, c, found, corner[c]);
  LQ_EACH_CHOSEN (k, near)
    {
      LQ_GLOBAL const float *rounded = LQ_IN (inputs.shape, 0, spans->x[k], spans->y[k]);
      LQ_GLOBAL float *out = LQ_OUT (0, spans->x[k], spans->y[k]);

      LQ_EACH_LANE (i)
        {
          int dx = lq_found_x (found[k][i]), dy = lq_found_y (found[k][i]);
          Point apex = unpack_point (corner[0][k][i], APEX_UNIT),
                v = { (float) -dx - apex.x, (float) -dy - apex.y };
          Point a = unpack_point (corner[1][k][i], ARM_UNIT);
          Point b = unpack_point (corner[2][k][i], ARM_UNIT);
          float to_cut = -inner (v, unit ((Point) { a.x + b.x, a.y + b.y })) / LQ_MITER_LIMIT;
          float sharp = lq_max (lq_max (outer (v, a), outer (b, v)), to_cut);
          float ahead = lq_max (inner (v, a), inner (v, b));
          int is_beyond = (found[k][i] != 0) & (ahead <= 1.0f) & (to_cut > -0.5f);

          out[i] = is_beyond ? sign * lq_min (sharp, sign * rounded[i]) : rounded[i];
        }
    }
}

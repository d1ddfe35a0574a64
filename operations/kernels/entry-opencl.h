/* The loops round a kernel's body on an OpenCL device: each work item takes one pixel, or one run. */
#pragma once

#define lq_any_lane(masks) ((masks)[0] != 0)
#define lq_lane_bits(masks) ((LqWord) (masks)[0] & 1)
#define lq_lowest_bit(bits) (31 - (int) clz ((bits) & (0 - (bits))))
#define lq_stay_scalar() (void) 0

#define LQ_DECLARE_HANDLE(...)

/* `launches` holds, from the value `start` on, the planes and then the parameters, and elsewhere the table.
 */
#define LQ_ENTRY(name, shape, driver)                                                                        \
  __kernel void lq_##name (__global float *arena, __global const int *launches, int start, int n_planes,     \
                           int table_start, int left, int top, int right, int bottom)                        \
  {                                                                                                          \
    LqCall call = { arena, (__global const LqPlane *) (launches + start),                                    \
                    (__global const float *) (launches + table_start) };                                     \
    lq_##name##_params p = *(__global const lq_##name##_params *) (call.planes + n_planes);                  \
    lq_##name##_indices inputs = LQ_INPUTS_OF (name);                                                        \
    int u = (int) get_global_id (0), v = (int) get_global_id (1);                                            \
    driver (name);                                                                                           \
  }

#define LQ_DRIVE_SPANS(name)                                                                                 \
  if (left + u < right && top + v < bottom)                                                                  \
  name##_body (call, &p, inputs, left + u, top + v)

#define LQ_DRIVE_COLUMNS(name)                                                                               \
  if (left + u < right && top + v * LQ_DEVICE_RUN < bottom)                                                  \
  name##_body (call, &p, inputs, left + u, top + v * LQ_DEVICE_RUN,                                          \
               min (top + (v + 1) * LQ_DEVICE_RUN, bottom))

#define LQ_DRIVE_ROWS(name)                                                                                  \
  if (top + u < bottom && left + v * LQ_DEVICE_RUN < right)                                                  \
  name##_body (call, &p, inputs, top + u, left + v * LQ_DEVICE_RUN,                                          \
               min (left + (v + 1) * LQ_DEVICE_RUN, right))

#define LQ_EACH_BATCH(name, statement)                                                                       \
  LqSpans spans = { 1, { left + u }, { top + v } };                                                          \
  if (left + u < right && top + v < bottom && name##_sieve (call, &p, inputs, left + u, top + v))            \
  statement

/* What a kernel is, in the common subset of C and OpenCL C.
 *
 * A kernel fills one output plane from input planes, a struct of parameters and a table. It works on a span
 * of LQ_LANES neighbouring pixels: many on the CPU, where each LQ_EACH_LANE loop becomes vector code, and one
 * on an OpenCL device. Keep branches and `switch` outside those loops, and use only ternaries inside them. A
 * branch on LQ_ANY_LANE may skip work but must not change any lane's result, or pixels would depend on the
 * request. */
#pragma once

#ifdef LQ_OPENCL
#pragma OPENCL FP_CONTRACT OFF
#define LQ_GLOBAL __global
#define LQ_INLINE static inline
#define LQ_LANES 1
#define LQ_BATCH 1
typedef long LqLong;
typedef ulong LqUnsignedLong;
#else
#include <stdint.h>
#define LQ_GLOBAL
#define LQ_INLINE static inline __attribute__ ((always_inline, unused))
/* A file whose kernels work only along edges defines LQ_NARROW first, since an edge fills few lanes. */
#ifdef LQ_NARROW
#define LQ_LANES 16
#else
#define LQ_LANES 32
#endif
#define LQ_BATCH (512 / LQ_LANES)
typedef int64_t LqLong;
typedef uint64_t LqUnsignedLong;
#endif

#ifdef LQ_VECTORS
#define LQ_INDEPENDENT _Pragma ("omp simd")
#define LQ_UNROLLED _Pragma ("GCC unroll 32")
#define LQ_UNROLLED_A_LITTLE _Pragma ("GCC unroll 4")
#else
#define LQ_UNROLLED_A_LITTLE
#define LQ_INDEPENDENT
#define LQ_UNROLLED
#endif

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names that get declared. */
#define LQ_EACH(i, count) LQ_INDEPENDENT for (int i = 0; i < (count); i++)
/* For loads from scattered places, which are quicker one by one than as the vectors that a compiler would
 * build. */
#define LQ_EACH_ALONE(i, count) LQ_UNROLLED_A_LITTLE for (int i = 0; i < (count); i++, lq_stay_scalar ())
#define LQ_EACH_LANE(i) LQ_EACH (i, LQ_LANES)
#define LQ_EACH_LANE_IN_TURN(i)                                                                              \
  LQ_UNROLLED for (int i = 0; i < LQ_LANES; i++) /* where a lane needs the last */

/* Declares `found`, which tells whether `condition` holds for any lane `i`. */
#define LQ_ANY_LANE(found, i, condition)                                                                     \
  int found##_in_lane[LQ_LANES];                                                                             \
  LQ_EACH_LANE (i)                                                                                           \
    found##_in_lane[i] = (condition) ? -1 : 0;                                                               \
  int found = lq_any_lane (found##_in_lane)

/* Declares `bits`, which has a bit for each lane where `condition` holds. */
#define LQ_LANE_BITS(bits, i, condition)                                                                     \
  int bits##_in_lane[LQ_LANES];                                                                              \
  LQ_EACH_LANE (i)                                                                                           \
    bits##_in_lane[i] = (condition) ? -1 : 0;                                                                \
  LqWord bits = lq_lane_bits (bits##_in_lane)

/* Sets `k` to the place of each bit that is set in `bits`, from the lowest. LQ_EACH_CHOSEN is for bits that
 * stand for lanes or spans. A device has one of each, and keeps an array in registers only if its index is
 * constant. */
#define LQ_EACH_BIT(k, bits)                                                                                 \
  for (int k = 0, k##_rest = (int) (bits); k##_rest && (k = lq_lowest_bit ((LqWord) k##_rest), 1);           \
       k##_rest &= (int) ((LqWord) k##_rest - 1))
#ifdef LQ_OPENCL
#define LQ_EACH_CHOSEN(k, bits) for (int k = 0, k##_rest = (bits) != 0; k##_rest; k##_rest = 0)
#else
#define LQ_EACH_CHOSEN LQ_EACH_BIT
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

typedef unsigned int LqWord;

/* A rectangle of 32-bit values in the arena, one channel after another. All members count values. */
typedef struct
{
  LqLong origin; /* where pixel (0, 0) of channel 0 would be */
  int stride;    /* 0 if every row is the same */
  int channel_stride;
} LqPlane;

typedef struct
{
  LQ_GLOBAL float *arena;
  LQ_GLOBAL const LqPlane *planes; /* the output, then the inputs */
  LQ_GLOBAL const float *table;
} LqCall;

/* Coordinates are pixels from the top left of the layer's box. */
LQ_INLINE LQ_GLOBAL float *
lq_plane_at (LqCall call, int plane, int channel, int x, int y)
{
  LqPlane at = call.planes[plane];

  return call.arena + (at.origin + (LqLong) channel * at.channel_stride + (LqLong) y * at.stride + x);
}

#define LQ_OUT(channel, x, y) lq_plane_at (call, 0, channel, x, y)
#define LQ_IN(input, channel, x, y) ((LQ_GLOBAL const float *) lq_plane_at (call, (input) + 1, channel, x, y))
#define LQ_OUT_WORDS(channel, x, y) ((LQ_GLOBAL LqWord *) LQ_OUT (channel, x, y))
#define LQ_IN_WORDS(input, channel, x, y) ((LQ_GLOBAL const LqWord *) LQ_IN (input, channel, x, y))
#define LQ_STRIDE(input) (call.planes[(input) + 1].stride)
#define LQ_CHANNEL_STRIDE(input) (call.planes[(input) + 1].channel_stride)

/* The spans that a sieve has held back. Two of them may overlap. */
typedef struct
{
  int count;
  int x[LQ_BATCH], y[LQ_BATCH];
} LqSpans;

/* For a kernel that has no parameters. Parameter structs hold only 32-bit members, so that both sides lay
 * them out alike and they can be compared as bytes. */
typedef struct
{
  int unused;
} LqNoParams;

/* A device cuts rows and columns into runs of this many pixels, one to a work item. */
#define LQ_DEVICE_RUN 128

#ifdef LQ_OPENCL
#include "kernels/entry-opencl.h"
#else
#include "kernels/entry-cpu.h"
#endif

/* A kernel's one declaration, in its header: its name, its parameters' type, how many channels it gives, and
 * the names of its inputs. The last name may be an array, and a planner may leave out the last inputs.
 *
 * A positional kernel's result depends on x and y themselves, not only on its inputs there. Any other runs on
 * a single row wherever all its inputs are flat. */
#define LQ_DECLARE_KERNEL(name, ...) LQ_DECLARE_KERNEL_WITH (name, 0, __VA_ARGS__)
#define LQ_DECLARE_POSITIONAL_KERNEL(name, ...) LQ_DECLARE_KERNEL_WITH (name, 1, __VA_ARGS__)
#define LQ_ANY_CHANNELS 0 /* each field's recipe says how many */

/* clang-format off */
#define LQ_DECLARE_KERNEL_WITH(name, is_positional, Params, channels, ...) \
  LQ_DECLARE_HANDLE (name, is_positional, channels, __VA_ARGS__) \
  typedef struct { int __VA_ARGS__; } lq_##name##_indices; \
  typedef Params lq_##name##_params

/* The number of each input, by its name. It costs nothing at run time. */
#define LQ_INPUTS_OF(name) \
  (((union { int all[12]; lq_##name##_indices named; }) { { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 } }).named)
/* clang-format on */

/* A kernel's body follows one of these, and sees `call`, its parameters `p`, and LQ_INPUTS_OF it as `inputs`:
 *   LQ_SPAN_KERNEL    fills the span that starts at (x, y);
 *   LQ_COLUMN_KERNEL  fills the spans at x in rows `first` to `end` - 1;
 *   LQ_ROW_KERNEL     fills pixels `first` to `end` - 1 of row y. */
#define LQ_SPAN_KERNEL(name) LQ_KERNEL_WITH (name, LQ_SPANS, LQ_DRIVE_SPANS, int x, int y)
#define LQ_COLUMN_KERNEL(name) LQ_KERNEL_WITH (name, LQ_COLUMNS, LQ_DRIVE_COLUMNS, int x, int first, int end)
#define LQ_ROW_KERNEL(name) LQ_KERNEL_WITH (name, LQ_ROWS, LQ_DRIVE_ROWS, int y, int first, int end)

/* Where most spans have a plain result, a kernel starts with LQ_SIEVE. That writes the plain result for the
 * span at (x, y), and returns 1 if it may be wrong for a lane, or else 0. It should not branch on pixels: the
 * processor would often guess wrong, and could not overlap one span's work with the next. The body follows:
 *   LQ_SIEVED_KERNEL  fills such a span, at (x, y);
 *   LQ_BATCH_KERNEL   fills `spans`, so that each step of a long chain can go over many before the next. */
#define LQ_SIEVE(name)                                                                                       \
  LQ_INLINE int name##_sieve (LqCall call, const lq_##name##_params *p, lq_##name##_indices inputs, int x,   \
                              int y)
#define LQ_NO_SIEVE(name)                                                                                    \
  LQ_SIEVE (name) { return 1; }
#define LQ_SIEVED_KERNEL(name) LQ_KERNEL_WITH (name, LQ_SPANS, LQ_DRIVE_SIEVED, int x, int y)
#define LQ_BATCH_KERNEL(name) LQ_KERNEL_WITH (name, LQ_SPANS, LQ_DRIVE_BATCHES, const LqSpans *spans)

#define LQ_DRIVE_SIEVED(name)                                                                                \
  LQ_EACH_BATCH (name, for (int k = 0; k < spans.count; k++)                                                 \
                           name##_body (call, &p, inputs, spans.x[k], spans.y[k]))
#define LQ_DRIVE_BATCHES(name) LQ_EACH_BATCH (name, name##_body (call, &p, inputs, &spans))

#define LQ_KERNEL_WITH(name, shape, driver, ...)                                                             \
  LQ_INLINE void name##_body (LqCall call, const lq_##name##_params *p, lq_##name##_indices inputs,          \
                              __VA_ARGS__);                                                                  \
  LQ_ENTRY (name, shape, driver)                                                                             \
  LQ_INLINE void name##_body (LqCall call, const lq_##name##_params *p, lq_##name##_indices inputs,          \
                              __VA_ARGS__)

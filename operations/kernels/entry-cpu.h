/* The loops round a kernel's body on the CPU, and the handle by which the host names a kernel. Each kernel
 * file is compiled once for each instruction set, with LQ_THIS_ISA naming it. */
#pragma once

#include "kernels/input.h"

#if defined(LQ_VECTORS) && defined(__AVX512F__)
#define LQ_VECTOR_BYTES 64
#define LQ_TEST_VECTOR(masks) __builtin_ia32_cvtd2mask512 (masks)
#elif defined(LQ_VECTORS) && defined(__AVX2__)
#define LQ_VECTOR_BYTES 32
#define LQ_TEST_VECTOR(masks) __builtin_ia32_movmskps256 ((float __attribute__ ((vector_size (32)))) (masks))
#else
#define LQ_VECTOR_BYTES 16
#define LQ_TEST_VECTOR(masks) (((masks)[0] & 1) | ((masks)[1] & 2) | ((masks)[2] & 4) | ((masks)[3] & 8))
#endif

typedef int LqMasks __attribute__ ((vector_size (LQ_VECTOR_BYTES), aligned (4)));

/* Each mask is 0 or -1. A compiler's own reduction takes a dozen shuffles, and kernels branch on this often.
 */
LQ_INLINE int
lq_any_lane (const int *masks)
{
  LqMasks all = { 0 };

  for (int i = 0; i < LQ_LANES; i += LQ_VECTOR_BYTES / 4)
    all |= *(const LqMasks *) (masks + i);
  return LQ_TEST_VECTOR (all) != 0;
}

LQ_INLINE LqWord
lq_lane_bits (const int *masks)
{
  LqWord bits = 0;

  for (int i = 0; i < LQ_LANES; i += LQ_VECTOR_BYTES / 4)
    bits |= (LqWord) LQ_TEST_VECTOR (*(const LqMasks *) (masks + i)) << i;
  return bits;
}

LQ_INLINE void
lq_stay_scalar (void)
{
  __asm__ volatile ("");
}

#define lq_lowest_bit(bits) __builtin_ctz (bits)

/* Fills left <= x < right, top <= y < bottom, which is at least LQ_LANES wide. `restrict` lets the compiler
 * find a plane's address once for each row, instead of again after every store. */
#define LQ_ENTRY_ARGUMENTS                                                                                   \
  float *arena, const LqPlane *restrict planes, const float *restrict table, const void *params, int left,   \
      int top, int right, int bottom
typedef void LqKernelEntry (LQ_ENTRY_ARGUMENTS);

#ifdef __x86_64__
#define LQ_EACH_ISA(X, name) X (name, scalar) X (name, baseline) X (name, avx2) X (name, avx512)
#else
#define LQ_EACH_ISA(X, name) X (name, scalar) X (name, baseline)
#endif

#define LQ_ISA_ENUMERATOR(name, isa) name##_##isa,
typedef enum
{
  LQ_EACH_ISA (LQ_ISA_ENUMERATOR, LQ_ISA) LQ_N_ISAS
} LqIsa;

typedef enum
{
  LQ_SPANS,
  LQ_COLUMNS,
  LQ_ROWS,
} LqKernelShape;

typedef struct
{
  const char *name;
  LqKernelShape shape;
  int channels, is_positional;
  LqKernelEntry *entries[LQ_N_ISAS];
} LqKernel;

#define LQ_ENTRY_PROTOTYPE(name, isa) LqKernelEntry lq_##name##_##isa;
#define LQ_ENTRY_POINTER(name, isa) lq_##name##_##isa,

/* The host gets the handle `lq_NAME_kernel`, and the struct `lq_NAME_inputs` for what it reads. */
/* clang-format off */
#define LQ_DECLARE_HANDLE(name, is_positional, channels, ...) \
  LQ_EACH_ISA (LQ_ENTRY_PROTOTYPE, name) \
  enum { lq_##name##_channels = (channels), lq_##name##_is_positional = (is_positional) }; \
  typedef struct { LqInput __VA_ARGS__; } lq_##name##_inputs; \
  extern const LqKernel lq_##name##_kernel;
/* clang-format on */

/* Of a file's builds, the scalar one holds the handles. */
#ifdef LQ_VECTORS
#define LQ_DEFINE_HANDLE(name, shape)
#else
#define LQ_DEFINE_HANDLE(name, shape)                                                                        \
  const LqKernel lq_##name##_kernel = { "lq_" #name,                                                         \
                                        shape,                                                               \
                                        lq_##name##_channels,                                                \
                                        lq_##name##_is_positional,                                           \
                                        { LQ_EACH_ISA (LQ_ENTRY_POINTER, name) } };
#endif

#define LQ_JOIN(a, b) a##_##b
#define LQ_FOR_ISA(name, isa) LQ_JOIN (name, isa)

#define LQ_ENTRY(name, shape, driver)                                                                        \
  LQ_DEFINE_HANDLE (name, shape)                                                                             \
  void LQ_FOR_ISA (lq_##name, LQ_THIS_ISA) (LQ_ENTRY_ARGUMENTS)                                              \
  {                                                                                                          \
    LqCall call = { arena, planes, table };                                                                  \
    lq_##name##_params p = *(const lq_##name##_params *) params;                                             \
    lq_##name##_indices inputs = LQ_INPUTS_OF (name);                                                        \
    driver (name);                                                                                           \
  }

/* Planes put x = 0 on a cache line, so every span but the first and last starts on one. Those two overlap
 * their neighbours instead of being short. */
#define LQ_PLANE_ALIGNMENT 16
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name that gets declared. */
#define LQ_EACH_SPAN(x) for (int x = left; (x) < right; (x) = lq_next_span (x, right))

static inline int
lq_next_span (int x, int right)
{
  int next = (x + LQ_LANES) & -LQ_PLANE_ALIGNMENT, last = right - LQ_LANES;

  return x == last ? right : next < last ? next : last;
}

#define LQ_DRIVE_SPANS(name)                                                                                 \
  for (int y = top; y < bottom; y++)                                                                         \
    LQ_EACH_SPAN (x)                                                                                         \
  name##_body (call, &p, inputs, x, y)

#define LQ_DRIVE_COLUMNS(name)                                                                               \
  LQ_EACH_SPAN (x)                                                                                           \
  name##_body (call, &p, inputs, x, top, bottom)

#define LQ_DRIVE_ROWS(name)                                                                                  \
  for (int y = top; y < bottom; y++)                                                                         \
  name##_body (call, &p, inputs, y, left, right)

/* The spans of a row are sieved into a word of bits, and only then listed: a store whose place depends on
 * pixels would hold up the loads after it. */
#define LQ_EACH_BATCH(name, ...)                                                                             \
  int x = left, y = top, xs[32], row = top;                                                                  \
  for (LqWord held = 0; held || y < bottom;)                                                                 \
    {                                                                                                        \
      LqSpans spans;                                                                                         \
      for (spans.count = 0; spans.count < LQ_BATCH && (held || y < bottom);)                                 \
        {                                                                                                    \
          if (!held)                                                                                         \
            {                                                                                                \
              for (int k = 0; k < 32 && x < right; k++, x = lq_next_span (x, right))                         \
                xs[k] = x, held |= (LqWord) name##_sieve (call, &p, inputs, x, y) << k;                      \
              row = y;                                                                                       \
              if (x == right)                                                                                \
                x = left, y++;                                                                               \
            }                                                                                                \
          for (; held && spans.count < LQ_BATCH; held &= held - 1)                                           \
            spans.x[spans.count] = xs[lq_lowest_bit (held)], spans.y[spans.count++] = row;                   \
        }                                                                                                    \
      if (spans.count > 0)                                                                                   \
        __VA_ARGS__;                                                                                         \
    }

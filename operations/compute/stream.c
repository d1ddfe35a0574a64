#include "compute/stream.h"

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

static void
stream_row (char *to, const char *from, gsize length)
{
  gsize done = 0;

#ifdef __SSE2__
  done = MIN (-(guintptr) to % sizeof (__m128i), length);
  if (done > 0)
    memcpy (to, from, done);
  for (; done + sizeof (__m128i) <= length; done += sizeof (__m128i))
    _mm_stream_si128 ((gpointer) (to + done), _mm_loadu_si128 ((gconstpointer) (from + done)));
#endif
  if (done < length)
    memcpy (to + done, from + done, length - done);
}

void
lq_stream_rows (gpointer to, gsize to_stride, gconstpointer from, gsize from_stride, gsize length, int n_rows)
{
  for (gsize row = 0; row < (gsize) n_rows; row++)
    stream_row ((char *) to + row * to_stride, (const char *) from + row * from_stride, length);
#ifdef __SSE2__
  _mm_sfence ();
#endif
}

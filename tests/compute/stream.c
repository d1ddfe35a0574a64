/* Streaming against memcpy, for rows that start and end anywhere in a vector. */
#include "compute/stream.h"

#include <string.h>

#define N_ROWS 3
#define FROM_STRIDE 83
#define TO_STRIDE 100

static void
test_every_alignment (void)
{
  guchar from[N_ROWS * FROM_STRIDE];

  for (gsize i = 0; i < sizeof from; i++)
    from[i] = (guchar) (i + 1);
  for (gsize offset = 0; offset < 16; offset++)
    for (gsize length = 0; length <= 70; length++)
      {
        guchar streamed[N_ROWS * TO_STRIDE] = { 0 }, copied[N_ROWS * TO_STRIDE] = { 0 };

        lq_stream_rows (streamed + offset, TO_STRIDE, from, FROM_STRIDE, length, N_ROWS);
        for (gsize row = 0; row < N_ROWS; row++)
          memcpy (copied + offset + row * TO_STRIDE, from + row * FROM_STRIDE, length);
        g_assert_cmpmem (streamed, sizeof streamed, copied, sizeof copied);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stream/every-alignment", test_every_alignment);
  return g_test_run ();
}

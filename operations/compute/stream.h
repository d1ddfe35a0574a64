/* Copying that passes by the processor's caches. It suits what would be evicted before it is read: the old
 * contents are not fetched first, and the rest of the request keeps the caches. */
#pragma once

#include <glib.h>

/* Copies `n_rows` rows of `length`. Strides and the length are in bytes. */
void lq_stream_rows (gpointer to, gsize to_stride, gconstpointer from, gsize from_stride, gsize length,
                     int n_rows);

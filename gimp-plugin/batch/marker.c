#include "batch/marker.h"

#include <string.h>

gsize
lq_marked_offset (gconstpointer bytes, gsize size, const LqMarkedValue *value)
{
  gsize offset = value->marker_size + value->gap;

  for (gsize i = 0; i + offset + value->value_size <= size; i++)
    if (memcmp ((const char *) bytes + i, value->marker, value->marker_size) == 0)
      return i + offset;
  return 0;
}

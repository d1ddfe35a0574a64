#include "photoshop/grd.h"
#include "harness.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  check_library (lq_grd_read, data, size);
  return 0;
}

#include "photoshop/pat.h"
#include "harness.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  check_library (lq_pat_read, data, size);
  return 0;
}

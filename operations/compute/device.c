#include "compute/device.h"

#include "compute/cpu.h"

gboolean
lq_device_render (const LqGraph *graph, LqRect rect, const LqHost *host, LqCache *cache)
{
  return lq_cpu_render (graph, rect, host, cache);
}

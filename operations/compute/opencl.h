/* The OpenCL back end. It runs a request as one schedule, with one upload and one download, and caches
 * nothing. */
#pragma once

#include "compute/host.h"
#include "compute/opencl-program.h"

/* Writes `rect` of the graph's result to the host. Its kernels must be built. If it returns FALSE with no
 * error, the device has too little memory for this graph. */
gboolean lq_opencl_render (LqOpenclDevice *device, const LqGraph *graph, LqRect rect, const LqHost *host,
                           GError **error);

/* Builds kernels for a device, through a cache on disk. */
#pragma once

#include "compute/opencl-device.h"

/* The kernel if it is built, or else NULL. */
cl_kernel lq_opencl_find_kernel (const LqOpenclDevice *device, const LqKernel *kernel);

/* Builds it unless it is built. That can take seconds. */
gboolean lq_opencl_build_kernel (LqOpenclDevice *device, const LqKernel *kernel, GError **error);

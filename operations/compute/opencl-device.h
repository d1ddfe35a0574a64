/* A private context on one device, with the kernels built for it. It lasts as long as the process, and one
 * thread at a time may use it. */
#pragma once

#include "compute/opencl-api.h"
#include "kernels/kernel.h"

typedef struct
{
  cl_mem memory;
  gsize size;
  gpointer mapped; /* the host's view of pinned memory */
} LqDeviceBuffer;

typedef struct
{
  cl_device_id id;
  cl_context context;
  cl_command_queue queue;
  char name[256], driver[256];
  gboolean rounds_correctly; /* it can divide and take roots as the CPU does */
  gsize max_arena;           /* in bytes */

  GHashTable *programs, *kernels; /* by their source's address, and by name */
  LqDeviceBuffer arena, launches, staging;
} LqOpenclDevice;

/* Takes the GPU with the most compute units among those that round correctly or, if `takes_any` and there is
 * none, any other device. */
LqOpenclDevice *lq_opencl_device_open (gboolean takes_any, GError **error);

/* Makes a buffer at least `size` bytes large. What it held is lost. */
gboolean lq_device_buffer_reserve (const LqOpenclDevice *device, LqDeviceBuffer *buffer, gsize size,
                                   gboolean is_pinned, GError **error);

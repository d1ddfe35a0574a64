/* OpenCL's functions, from a loader that is opened at run time: most systems have none. */
#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <glib.h>

/* clang-format off */
#define LQ_EACH_CL_FUNCTION(X) \
  X (GetPlatformIDs) X (GetDeviceIDs) X (GetDeviceInfo) X (CreateContext) X (CreateCommandQueue) \
  X (CreateProgramWithSource) X (CreateProgramWithBinary) X (BuildProgram) X (GetProgramInfo) \
  X (GetProgramBuildInfo) X (ReleaseProgram) X (CreateKernel) X (GetKernelWorkGroupInfo) \
  X (SetKernelArg) X (CreateBuffer) \
  X (ReleaseMemObject) X (EnqueueMapBuffer) X (EnqueueUnmapMemObject) X (EnqueueWriteBuffer) \
  X (EnqueueReadBuffer) X (EnqueueNDRangeKernel)
/* clang-format on */

#define LQ_CL_MEMBER(name) __typeof__ (cl##name) *name; /* NOLINT(bugprone-macro-parentheses) */

typedef struct
{
  LQ_EACH_CL_FUNCTION (LQ_CL_MEMBER)
} LqOpenclApi;

extern LqOpenclApi lq_cl;

#define LQ_OPENCL_ERROR (g_quark_from_static_string ("lacquer-opencl-error"))

typedef enum
{
  LQ_OPENCL_ABSENT, /* no loader, or no suitable device */
  LQ_OPENCL_FAILED,
} LqOpenclError;

/* Fills lq_cl. */
gboolean lq_opencl_load (GError **error);

/* Whether `status` is success. If not, the error names `function`. */
gboolean lq_cl_check (cl_int status, const char *function, GError **error);

/* Calls a function that returns a status. */
#define LQ_CL(error, function, ...) lq_cl_check (lq_cl.function (__VA_ARGS__), #function, error)

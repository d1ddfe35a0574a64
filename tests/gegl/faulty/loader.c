/* Stands in for libOpenCL.so.1. It passes calls on to the real one, but fails call number
 * LACQUER_FAILING_CALL, and then sets LACQUER_FAILED_CALL to its name. Every argument of OpenCL's is an
 * integer or a pointer. */
#include <gmodule.h>

#define OUT_OF_RESOURCES (-5)
#define PARAMETERS gsize a, gsize b, gsize c, gsize d, gsize e, gsize f, gsize g, gsize h, gsize i, gsize j

typedef gssize Function (PARAMETERS);

/* `status` is the index of the argument that takes the status, or -1 if the function returns it. */
static gssize
forward (const char *name, int status, const gsize *at)
{
  static gint64 n_calls;
  Function *real = NULL;

  if (++n_calls != g_ascii_strtoll (g_getenv ("LACQUER_FAILING_CALL"), NULL, 10))
    {
      g_module_symbol (g_module_open (REAL_LOADER, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL), name,
                       (gpointer *) &real);
      return real (at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], at[8], at[9]);
    }
  g_setenv ("LACQUER_FAILED_CALL", name, TRUE);
  if (status >= 0 && at[status])
    *(int *) GSIZE_TO_POINTER (at[status]) = OUT_OF_RESOURCES;
  return status < 0 ? OUT_OF_RESOURCES : 0;
}

#define FORWARD(name, status)                                                                                \
  G_MODULE_EXPORT Function cl##name;                                                                         \
  gssize cl##name (PARAMETERS)                                                                               \
  {                                                                                                          \
    return forward ("cl" #name, status, (gsize[]) { a, b, c, d, e, f, g, h, i, j });                         \
  }

FORWARD (GetPlatformIDs, -1)
FORWARD (GetDeviceIDs, -1)
FORWARD (GetDeviceInfo, -1)
FORWARD (CreateContext, 5)
FORWARD (CreateCommandQueue, 3)
FORWARD (CreateProgramWithSource, 4)
FORWARD (CreateProgramWithBinary, 6)
FORWARD (BuildProgram, -1)
FORWARD (GetProgramInfo, -1)
FORWARD (GetProgramBuildInfo, -1)
FORWARD (ReleaseProgram, -1)
FORWARD (CreateKernel, 2)
FORWARD (GetKernelWorkGroupInfo, -1)
FORWARD (SetKernelArg, -1)
FORWARD (CreateBuffer, 4)
FORWARD (ReleaseMemObject, -1)
FORWARD (EnqueueMapBuffer, 9)
FORWARD (EnqueueUnmapMemObject, -1)
FORWARD (EnqueueWriteBuffer, -1)
FORWARD (EnqueueReadBuffer, -1)
FORWARD (EnqueueNDRangeKernel, -1)

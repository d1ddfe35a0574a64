#include "compute/opencl-api.h"

#include <gmodule.h>

#if defined(G_OS_WIN32)
#define LOADER "OpenCL.dll"
#elif defined(__APPLE__)
#define LOADER "/System/Library/Frameworks/OpenCL.framework/OpenCL"
#else
#define LOADER "libOpenCL.so.1"
#endif

LqOpenclApi lq_cl;

#define FIND(name) &&g_module_symbol (loader, "cl" #name, (gpointer *) &lq_cl.name)

gboolean
lq_opencl_load (GError **error)
{
  GModule *loader = g_module_open (LOADER, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  if (loader LQ_EACH_CL_FUNCTION (FIND))
    return TRUE;
  g_set_error_literal (error, LQ_OPENCL_ERROR, LQ_OPENCL_ABSENT, g_module_error ());
  return FALSE;
}

gboolean
lq_cl_check (cl_int status, const char *function, GError **error)
{
  if (status != CL_SUCCESS)
    g_set_error (error, LQ_OPENCL_ERROR, LQ_OPENCL_FAILED, "cl%s returned %d", function, status);
  return status == CL_SUCCESS;
}

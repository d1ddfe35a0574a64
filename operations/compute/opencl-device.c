#include "compute/opencl-device.h"

#define MAX_CHOICES 16
#define MAX_ARENA ((cl_ulong) 4 << 30)

#define GET_INFO(id, what, into, error) LQ_CL (error, GetDeviceInfo, id, what, sizeof (into), &(into), NULL)

/* The higher the better; 0 if it will not do. */
static guint
rate (cl_device_id id, gboolean takes_any)
{
  cl_device_type type = 0;
  cl_device_fp_config arithmetic = 0;
  cl_uint units = 0;
  cl_bool is_available = CL_FALSE, is_little_endian = CL_FALSE, shares_memory = CL_FALSE;

  if (!GET_INFO (id, CL_DEVICE_TYPE, type, NULL) || !GET_INFO (id, CL_DEVICE_MAX_COMPUTE_UNITS, units, NULL)
      || !GET_INFO (id, CL_DEVICE_AVAILABLE, is_available, NULL)
      || !GET_INFO (id, CL_DEVICE_ENDIAN_LITTLE, is_little_endian, NULL)
      || !GET_INFO (id, CL_DEVICE_HOST_UNIFIED_MEMORY, shares_memory, NULL)
      || !GET_INFO (id, CL_DEVICE_SINGLE_FP_CONFIG, arithmetic, NULL) || !is_available || !is_little_endian)
    return 0;
  /* A picture is drawn partly on the CPU, and other arithmetic would show as seams. */
  if (!(type & CL_DEVICE_TYPE_GPU) || !(arithmetic & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT))
    return !takes_any ? 0 : type & CL_DEVICE_TYPE_GPU ? 2 : 1;
  /* An integrated GPU counts many small units. */
  return 3 + units + (shares_memory ? 0 : 100000);
}

static cl_device_id
choose_device (gboolean takes_any)
{
  cl_platform_id platforms[MAX_CHOICES];
  cl_device_id best = NULL;
  cl_uint n_platforms = 0;
  guint best_rating = 0;

  if (!LQ_CL (NULL, GetPlatformIDs, MAX_CHOICES, platforms, &n_platforms))
    return NULL;
  for (cl_uint p = 0; p < MIN (n_platforms, MAX_CHOICES); p++)
    {
      cl_device_id ids[MAX_CHOICES];
      cl_uint n_ids = 0;

      if (!LQ_CL (NULL, GetDeviceIDs, platforms[p], takes_any ? CL_DEVICE_TYPE_ALL : CL_DEVICE_TYPE_GPU,
                  MAX_CHOICES, ids, &n_ids))
        continue;
      for (cl_uint d = 0; d < MIN (n_ids, MAX_CHOICES); d++)
        {
          guint rating = rate (ids[d], takes_any);

          if (rating > best_rating)
            best = ids[d], best_rating = rating;
        }
    }
  return best;
}

LqOpenclDevice *
lq_opencl_device_open (gboolean takes_any, GError **error)
{
  g_autofree LqOpenclDevice *device = g_new0 (LqOpenclDevice, 1);
  cl_ulong memory = 0, largest = 0;
  cl_device_fp_config arithmetic = 0;
  cl_int status = CL_SUCCESS;

  if (!lq_opencl_load (error))
    return NULL;
  device->id = choose_device (takes_any);
  if (!device->id)
    {
      g_set_error_literal (error, LQ_OPENCL_ERROR, LQ_OPENCL_ABSENT, "there is no device");
      return NULL;
    }
  if (!GET_INFO (device->id, CL_DEVICE_NAME, device->name, error)
      || !GET_INFO (device->id, CL_DRIVER_VERSION, device->driver, error)
      || !GET_INFO (device->id, CL_DEVICE_GLOBAL_MEM_SIZE, memory, error)
      || !GET_INFO (device->id, CL_DEVICE_MAX_MEM_ALLOC_SIZE, largest, error)
      || !GET_INFO (device->id, CL_DEVICE_SINGLE_FP_CONFIG, arithmetic, error))
    return NULL;
  device->max_arena = MIN (MIN (largest, memory / 4), MIN (MAX_ARENA, G_MAXSSIZE));
  device->rounds_correctly = (arithmetic & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;

  device->context = lq_cl.CreateContext (NULL, 1, &device->id, NULL, NULL, &status);
  if (!lq_cl_check (status, "CreateContext", error))
    return NULL;
  device->queue = lq_cl.CreateCommandQueue (device->context, device->id, 0, &status);
  if (!lq_cl_check (status, "CreateCommandQueue", error))
    return NULL;
  device->programs = g_hash_table_new (NULL, NULL);
  device->kernels = g_hash_table_new (g_str_hash, g_str_equal);
  return g_steal_pointer (&device);
}

gboolean
lq_device_buffer_reserve (const LqOpenclDevice *device, LqDeviceBuffer *buffer, gsize size,
                          gboolean is_pinned, GError **error)
{
  cl_int status = CL_SUCCESS;

  if (size <= buffer->size)
    return TRUE;
  if (buffer->mapped
      && !LQ_CL (error, EnqueueUnmapMemObject, device->queue, buffer->memory, buffer->mapped, 0, NULL, NULL))
    return FALSE;
  if (buffer->memory && !LQ_CL (error, ReleaseMemObject, buffer->memory))
    return FALSE;

  *buffer =
      (LqDeviceBuffer) { lq_cl.CreateBuffer (device->context,
                                             CL_MEM_READ_WRITE | (is_pinned ? CL_MEM_ALLOC_HOST_PTR : 0),
                                             size, NULL, &status),
                         size };
  if (!lq_cl_check (status, "CreateBuffer", error))
    return FALSE;
  if (is_pinned)
    buffer->mapped = lq_cl.EnqueueMapBuffer (device->queue, buffer->memory, CL_TRUE,
                                             CL_MAP_READ | CL_MAP_WRITE, 0, size, 0, NULL, NULL, &status);
  return lq_cl_check (status, "EnqueueMapBuffer", error);
}

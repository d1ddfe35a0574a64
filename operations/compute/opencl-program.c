#include "compute/opencl-program.h"

#include <string.h>

#include "kernels/opencl-programs.h"

/* A cached file starts with a digest of the rest, since a driver may crash on a damaged binary. */
#define DIGEST_LENGTH 64

#define PROGRAMS "/lacquer/programs/"

static const char *
build_options (const LqOpenclDevice *device)
{
  return device->rounds_correctly ? "-w -cl-std=CL1.2 -cl-fp32-correctly-rounded-divide-sqrt"
                                  : "-w -cl-std=CL1.2";
}

static char *
cache_path (const LqOpenclDevice *device, const char *source)
{
  g_autofree char *identity =
      g_strjoin ("\n", device->name, device->driver, build_options (device), source, NULL);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, identity, -1);

  return g_build_filename (g_get_user_cache_dir (), "lacquer", "kernels", name, NULL);
}

static cl_program
load_binary (const LqOpenclDevice *device, const char *path)
{
  g_autofree char *contents = NULL;
  gsize size = 0;

  if (!g_file_get_contents (path, &contents, &size, NULL) || size <= DIGEST_LENGTH)
    return NULL;

  const guchar *binary = (const guchar *) contents + DIGEST_LENGTH;
  size_t binary_size = size - DIGEST_LENGTH;
  g_autofree char *digest = g_compute_checksum_for_data (G_CHECKSUM_SHA256, binary, binary_size);
  cl_program program =
      memcmp (digest, contents, DIGEST_LENGTH) == 0
          ? lq_cl.CreateProgramWithBinary (device->context, 1, &device->id, &binary_size, &binary, NULL, NULL)
          : NULL;

  if (!program || LQ_CL (NULL, BuildProgram, program, 1, &device->id, build_options (device), NULL, NULL))
    return program;
  lq_cl.ReleaseProgram (program);
  return NULL;
}

/* A cache that cannot be written only costs time. */
static void
save_binary (cl_program program, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  size_t size = 0;

  if (!LQ_CL (NULL, GetProgramInfo, program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL))
    return;

  g_autofree char *contents = g_malloc (DIGEST_LENGTH + size);
  guchar *binary = (guchar *) contents + DIGEST_LENGTH;

  if (!LQ_CL (NULL, GetProgramInfo, program, CL_PROGRAM_BINARIES, sizeof binary, (gpointer) &binary, NULL))
    return;

  g_autofree char *digest = g_compute_checksum_for_data (G_CHECKSUM_SHA256, binary, size);

  memcpy (contents, digest, DIGEST_LENGTH);
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (path, contents, (gssize) (DIGEST_LENGTH + size), G_FILE_SET_CONTENTS_CONSISTENT,
                            0600, NULL);
}

static cl_program
build_source (const LqOpenclDevice *device, const char *source, GError **error)
{
  cl_int status = CL_SUCCESS;
  cl_program program = lq_cl.CreateProgramWithSource (device->context, 1, &source, NULL, &status);
  char log[8192] = "";

  if (!lq_cl_check (status, "CreateProgramWithSource", error))
    return NULL;
  if (LQ_CL (error, BuildProgram, program, 1, &device->id, build_options (device), NULL, NULL))
    return program;
  lq_cl.GetProgramBuildInfo (program, device->id, CL_PROGRAM_BUILD_LOG, sizeof log - 1, log, NULL);
  g_debug ("build log: %s", log);
  lq_cl.ReleaseProgram (program);
  return NULL;
}

/* The text of the program that defines `kernel`, which lasts as long as the process. */
static const char *
find_source (const LqKernel *kernel)
{
  GResource *programs = lq_programs_get_resource ();
  g_auto (GStrv) names =
      g_resource_enumerate_children (programs, PROGRAMS, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *entry = g_strdup_printf ("__kernel void %s (", kernel->name);

  for (char **name = names; *name; name++)
    {
      g_autofree char *path = g_strconcat (PROGRAMS, *name, NULL);
      g_autoptr (GBytes) source = g_resource_lookup_data (programs, path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

      if (strstr (g_bytes_get_data (source, NULL), entry))
        return g_bytes_get_data (source, NULL);
    }
  return "";
}

static cl_program
build_program (const LqOpenclDevice *device, const char *source, GError **error)
{
  g_autofree char *path = cache_path (device, source);
  cl_program program = load_binary (device, path);

  if (program)
    return program;
  g_debug ("building a program");
  program = build_source (device, source, error);
  if (program)
    save_binary (program, path);
  return program;
}

cl_kernel
lq_opencl_find_kernel (const LqOpenclDevice *device, const LqKernel *kernel)
{
  return g_hash_table_lookup (device->kernels, kernel->name);
}

gboolean
lq_opencl_build_kernel (LqOpenclDevice *device, const LqKernel *kernel, GError **error)
{
  if (lq_opencl_find_kernel (device, kernel))
    return TRUE;

  const char *source = find_source (kernel);
  cl_program program = g_hash_table_lookup (device->programs, source);
  cl_int status = CL_SUCCESS;

  program = program ? program : build_program (device, source, error);
  if (!program)
    return FALSE;
  g_hash_table_insert (device->programs, (gpointer) source, program);
  g_hash_table_insert (device->kernels, (gpointer) kernel->name,
                       lq_cl.CreateKernel (program, kernel->name, &status));
  return lq_cl_check (status, "CreateKernel", error);
}

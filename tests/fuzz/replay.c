/* Stands in for libFuzzer in an ordinary build: runs a harness once on each file in a folder. */
#include "harness.h"

int
main (int argc, char **argv)
{
  g_autoptr (GDir) folder = argc == 2 ? g_dir_open (argv[1], 0, NULL) : NULL;
  int count = 0;

  LLVMFuzzerInitialize (&argc, &argv);
  for (const char *name = NULL; folder && (name = g_dir_read_name (folder)); count++)
    {
      g_autofree char *path = g_build_filename (argv[1], name, NULL), *contents = NULL;
      gsize size = 0;

      g_assert_true (g_file_get_contents (path, &contents, &size, NULL));
      LLVMFuzzerTestOneInput ((const uint8_t *) contents, size);
    }
  return count > 0 ? 0 : 1;
}

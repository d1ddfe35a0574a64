#include "support/generated.h"

/* Prints the lines of `from` that `in` lacks, and counts them. */
static int
print_missing (const char *sign, const char *from, const char *in)
{
  g_auto (GStrv) wanted = g_strsplit (from, "\n", -1);
  g_auto (GStrv) present = g_strsplit (in, "\n", -1);
  int count = 0;

  for (char **line = wanted; *line; line++)
    if (!g_strv_contains ((const char *const *) present, *line))
      {
        g_printerr ("%s %s\n", sign, *line);
        count++;
      }
  return count;
}

int
check_generated (const char *path, const char *text, const char *option, gboolean only_grows)
{
  g_autofree char *full_path = g_build_filename (g_getenv ("LACQUER_PROJECT"), path, NULL), *stored = NULL;

  if (g_file_get_contents (full_path, &stored, NULL, NULL) && g_str_equal (stored, text))
    return 0;
  if (print_missing ("-", stored ? stored : "", text) > 0 && only_grows)
    g_printerr ("Saved work depends on these lines of %s, so the code must keep them.\n", path);
  else if (g_strcmp0 (option, "--write") == 0)
    return !g_file_set_contents (full_path, text, -1, NULL);
  else
    {
      print_missing ("+", text, stored ? stored : "");
      g_printerr ("%s differs from the code. If the change is meant, run tools/update-generated.\n", path);
    }
  return 1;
}

/* Under wine, runs the Linux program that this file has been named after, and prints what it printed. The
 * tests inside GIMP have ImageMagick and others as their witnesses, and wine neither waits for a Linux
 * program nor gives it a pipe. */
#include <glib.h>

#ifdef G_OS_WIN32
#include <fcntl.h>
#include <gmodule.h>
#include <io.h>
#include <stdio.h>

#define OUTPUT ".printed"

int
main (void)
{
  g_auto (GStrv) given = g_win32_get_command_line ();
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *name = g_path_get_basename (given[0]), *output = NULL;
  int (*spawn) (char **arguments, int wait) = NULL;
  gsize length = 0;

  g_module_symbol (g_module_open ("ntdll.dll", 0), "__wine_unix_spawnvp", (gpointer *) &spawn);
  g_strv_builder_add_many (builder, "/bin/sh", "-c", "exec \"${0%.exe}\" \"$@\" >" OUTPUT, name, NULL);
  g_strv_builder_addv (builder, (const char **) given + 1);

  g_auto (GStrv) arguments = g_strv_builder_end (builder);
  int status = spawn (arguments, TRUE);

  g_file_get_contents (OUTPUT, &output, &length, NULL);
  remove (OUTPUT);
  _setmode (_fileno (stdout), _O_BINARY);
  fwrite (output, 1, length, stdout);
  return status;
}
#endif

/* Runs a program with Windows pipes in place of standard input and output, which under wine are Linux's.
 * libgimp cannot read from those. */
#include <fcntl.h>
#include <glib.h>
#include <unistd.h>

static void
pass_on (int from, int to)
{
  char bytes[65536];
  gssize length = 0;

#ifdef G_OS_WIN32
  _setmode (from, _O_BINARY);
  _setmode (to, _O_BINARY);
#endif
  while ((length = read (from, bytes, sizeof bytes)) > 0 && write (to, bytes, (unsigned) length) == length)
    continue;
  close (to);
}

static gpointer
pass_input (gpointer to)
{
  pass_on (STDIN_FILENO, GPOINTER_TO_INT (to));
  return NULL;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  int input = -1, output = -1;

  g_spawn_async_with_pipes (NULL, argv + 1, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, &input, &output, NULL,
                            &error);
  g_assert_no_error (error);
  g_thread_unref (g_thread_new (NULL, pass_input, GINT_TO_POINTER (input)));
  pass_on (output, STDOUT_FILENO);
  _exit (0); /* exit would wait for the thread's read */
}

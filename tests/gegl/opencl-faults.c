/* Whatever goes wrong with OpenCL, the picture is right and there is at most one warning. A failure lasts for
 * the process, so each is tried in a child: this program with the argument "draw". */
#include <glib/gstdio.h>

#include "support/draw.h"
#include "support/log.h"

/* It needs only the smallest program, so that few calls are made and little is built. */
#define PLAIN_STYLE "{'effects':[]}"

typedef struct
{
  int n_warnings, n_device_renders, n_builds, has_failed;
} Outcome;

static const char *self;
static char *cache;

static int
draw_in_child (void)
{
  const Heard *heard = listen_to_log ();

  /* The second picture is larger, so that the buffers are made again; the third is one that `auto` might
   * send. */
  for (int side = 40; side <= 1000; side *= 5)
    {
      g_autoptr (Picture) layer = picture_new (side, side);

      picture_paint (layer, "#ff8000", shape_disc, 20, 20, 15);

      g_autoptr (Picture) result = picture_draw (layer, NULL, PLAIN_STYLE);

      g_assert_cmpfloat (picture_difference (result, layer), ==, 0);
    }
  g_printerr ("%d %d %d %d\n", heard->n_warnings, heard->n_device_renders, heard->n_builds,
              g_getenv ("LACQUER_FAILED_CALL") != NULL);
  return 0;
}

static Outcome
run_child (const char *device, const char *variable, const char *value, int failing_call)
{
  g_auto (GStrv) env = g_get_environ ();
  g_autofree char *call = g_strdup_printf ("%d", failing_call), *report = NULL;
  g_autoptr (GError) error = NULL;
  int status = 0;

  env = g_environ_setenv (env, "LACQUER_DEVICE", device, TRUE);
  env = g_environ_setenv (env, "LACQUER_FAILING_CALL", call, TRUE);
  env = g_environ_setenv (env, "XDG_CACHE_HOME", cache, TRUE);
  env = g_environ_setenv (env, variable, value, TRUE);
  g_spawn_sync (NULL, (char *[]) { (char *) self, "draw", NULL }, env, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL,
                NULL, &report, &status, &error);
  g_assert_no_error (error);
  g_test_message ("%s=%s, call %d: %s", variable, value, failing_call, g_strchomp (report));
  g_assert_cmpint (status, ==, 0);

  g_auto (GStrv) words = g_strsplit (report, " ", 4);

  return (Outcome) { words[0][0] - '0', words[1][0] - '0', words[2][0] - '0', words[3][0] - '0' };
}

static Outcome
run_failing (int call)
{
  return run_child ("opencl", "LD_LIBRARY_PATH", FAULTY_FOLDER, call);
}

/* Replaces each cached kernel by `contents`, or removes it for NULL. */
static void
spoil_cache (const char *contents)
{
  g_autofree char *folder = g_build_filename (cache, "lacquer", "kernels", NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name = NULL; files && (name = g_dir_read_name (files));)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_true (contents ? g_file_set_contents (path, contents, -1, NULL) : g_remove (path) == 0);
    }
}

static void
test_kernel_cache (void)
{
  g_autofree char *garbage = g_strnfill (5000, 'x');

  spoil_cache (NULL);
  g_assert_cmpint (run_failing (0).n_builds, ==, 1);
  g_assert_cmpint (run_failing (0).n_builds, ==, 0);
  spoil_cache (garbage);

  Outcome rebuilt = run_failing (0);

  g_assert_cmpint (rebuilt.n_builds, ==, 1);
  g_assert_cmpint (rebuilt.n_device_renders, ==, 3);
  g_assert_cmpint (rebuilt.n_warnings, ==, 0);
}

static void
test_every_call_fails_in_turn (void)
{
  const int calls_to_build = 20;
  int call = 1;

  for (Outcome outcome = { .has_failed = TRUE }; outcome.has_failed && outcome.n_device_renders != 2; call++)
    for (int is_cold = call <= calls_to_build; is_cold >= 0; is_cold--)
      {
        if (is_cold)
          spoil_cache (NULL);
        outcome = run_failing (call);
        g_assert_cmpint (outcome.n_warnings, ==, outcome.n_device_renders < 3);
      }
  g_assert_cmpint (call, >, 2 * (gint64) calls_to_build);
}

static void
test_no_loader_or_device (void)
{
  const char *const lacks[][2] = { { "LD_LIBRARY_PATH", EMPTY_FOLDER }, { "OCL_ICD_VENDORS", EMPTY_FOLDER } };

  for (guint i = 0; i < G_N_ELEMENTS (lacks); i++)
    {
      Outcome asked = run_child ("opencl", lacks[i][0], lacks[i][1], 0);

      g_assert_cmpint (asked.n_warnings, ==, 1);
      g_assert_cmpint (asked.n_device_renders, ==, 0);
      g_assert_cmpint (run_child ("auto", lacks[i][0], lacks[i][1], 0).n_warnings, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  if (g_strcmp0 (argv[1], "draw") == 0)
    return draw_in_child ();
  self = argv[0];
  cache = g_build_filename (g_get_user_cache_dir (), "opencl-faults", NULL);
  g_test_add_func ("/opencl-faults/kernel-cache", test_kernel_cache);
  g_test_add_func ("/opencl-faults/every-call-fails-in-turn", test_every_call_fails_in_turn);
  g_test_add_func ("/opencl-faults/no-loader-or-device", test_no_loader_or_device);
  return g_test_run ();
}

/* Photoshop's own files, from the shared folder: they draw, survive our export and our JSON, and look the
 * same on OpenCL. */
#include <glib/gstdio.h>

#include "case.h"
#include "library/file.h"
#include "photoshop/asl.h"
#include "style/json.h"
#include "support/log.h"

#define EXIT_SKIPPED 77

static char *scratch_path;

/* Some of the files have settings that we warn of. */
static Picture *
draw_file (const Case *self, const char *path, const char *preset)
{
  listen_to_log ();
  return case_draw (self, path, preset);
}

static Picture *
draw_bytes (const Case *self, GBytes *file)
{
  g_assert_true (g_file_set_contents_full (scratch_path, g_bytes_get_data (file, NULL),
                                           (gssize) g_bytes_get_size (file), G_FILE_SET_CONTENTS_NONE, 0600,
                                           NULL));
  return case_draw (self, scratch_path, "");
}

/* `style` is what was read from the file that drew `expected`. */
static void
expect_round_trips (const Case *self, LqStyle *style, const Picture *expected)
{
  g_autoptr (GPtrArray) styles = g_ptr_array_new ();
  char *json = lq_style_to_json (style);

  g_ptr_array_add (styles, style);

  g_autoptr (GBytes) as_asl = lq_asl_write (styles, NULL), as_json = g_bytes_new_take (json, strlen (json));
  g_autoptr (Picture) from_asl = draw_bytes (self, as_asl), from_json = draw_bytes (self, as_json);

  g_assert_cmpfloat (picture_difference (from_asl, expected), ==, 0);
  g_assert_cmpfloat (picture_difference (from_json, expected), ==, 0);
}

static void
test_round_trips (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (GPtrArray) styles = lq_styles_load (self->style_path, NULL, NULL, NULL);
  g_autoptr (Picture) expected = draw_file (self, self->style_path, "");

  expect_round_trips (self, styles->pdata[0], expected);
}

static void
test_opencl (gconstpointer data)
{
  const Case *self = data;
  g_autoptr (Picture) on_cpu = draw_file (self, self->style_path, "");
  const Heard *heard = listen_to_log ();

  g_setenv ("LACQUER_DEVICE", "opencl", TRUE);

  g_autoptr (Picture) on_device = draw_file (self, self->style_path, "");

  g_setenv ("LACQUER_DEVICE", "cpu", TRUE);
  g_assert_cmpint (heard->n_device_renders, >, 0);
  g_assert_cmpint (heard->n_cpu_renders, ==, 0);
  g_test_message ("%g levels", picture_difference (on_cpu, on_device));
  g_assert_cmpfloat (picture_difference (on_cpu, on_device), <=, 1);
}

static void
test_library (gconstpointer path)
{
  g_autoptr (Picture) layer = picture_new_artwork (200, 130),
                      backdrop = picture_new_filled (200, 130, "#789");
  g_autoptr (Picture) plain = picture_draw (layer, backdrop, "{ 'effects': [] }");
  g_autoptr (GPtrArray) styles = lq_styles_load (path, NULL, NULL, NULL);
  const Case artwork = { .layer = layer, .backdrop = backdrop };

  g_assert_nonnull (styles);
  for (guint i = 0; i < styles->len; i++)
    {
      LqStyle *style = styles->pdata[i];
      g_autoptr (Picture) drawn = draw_file (&artwork, path, style->options->name);

      g_test_message ("%s", style->options->name);
      g_assert_cmpint (picture_difference (drawn, plain) > 10, ==, style->effects->len > 0);
      expect_round_trips (&artwork, style, drawn);
    }
}

static void
add_test (const char *kind, const char *name, gpointer data, GTestDataFunc test, GDestroyNotify free_data)
{
  g_autofree char *path = g_strconcat ("/real-files/", kind, "/", name, NULL);

  g_test_add_data_func_full (path, data, test, free_data);
}

int
main (int argc, char **argv)
{
  g_autofree char *cases_path = g_build_filename (g_getenv ("LACQUER_SHARED"), "photoshop", "cases", NULL);
  g_autofree char *libraries_path = g_build_filename (cases_path, "..", "asl", NULL);
  g_autoptr (GDir) libraries = g_dir_open (libraries_path, 0, NULL);

  if (!libraries)
    return EXIT_SKIPPED;
  tests_init (&argc, &argv);

  g_autoptr (GPtrArray) cases = cases_load (cases_path, "");

  g_close (g_file_open_tmp (NULL, &scratch_path, NULL), NULL);
  for (guint i = 0; i < cases->len; i++)
    {
      Case *self = cases->pdata[i];

      add_test ("round-trips", self->name, self, test_round_trips, NULL);
      add_test ("opencl", self->name, self, test_opencl, NULL);
    }
  for (const char *name = NULL; (name = g_dir_read_name (libraries));)
    if (!g_str_has_suffix (name, ".tsv"))
      add_test ("library", name, g_build_filename (libraries_path, name, NULL), test_library, g_free);

  int status = g_test_run ();

  g_remove (scratch_path);
  g_free (scratch_path);
  return status;
}

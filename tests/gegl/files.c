/* Style files as people save them, and bad ones, under a 4 GB memory cap. */
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/stat.h>
#ifdef G_OS_UNIX
#include <sys/resource.h>
#endif

#include "photoshop/asl.h"
#include "support/by-name.h"
#include "support/draw.h"
#include "support/log.h"

#define CLEAN                                                                                                \
  "{ \"lacquer\": 1, \"name\": \"Caf\xc3\xa9 <b>\\\"&\",\n  \"effects\": [ { \"effect\": \"outline\", "      \
  "\"size\": 3.5 } ] }\n"

static char *folder;

static char *
write_file (const char *name, const char *contents, gssize length)
{
  char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents_full (path, contents, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return path;
}

/* Draws in two requests, which must not give two warnings. `preset` is set first, while it is still wrong. */
static Picture *
draw_file (const Picture *layer, const char *path, const char *preset)
{
  GeglNode *styler = NULL;
  g_autoptr (GeglNode) graph = picture_graph (layer, NULL, &styler);

  gegl_node_set (styler, "preset", preset, NULL);
  gegl_node_get_bounding_box (styler);
  gegl_node_set (styler, "file", path, NULL);
  g_free (picture_from_node (styler, 10, 10));
  return picture_from_node (styler, layer->width, layer->height);
}

static void
expect_refusal (char *path, const char *cause)
{
  g_autoptr (Picture) layer = picture_new_artwork (60, 40);
  const Heard *heard = listen_to_log ();
  g_autoptr (Picture) result = draw_file (layer, path, "");

  g_test_message ("%s", heard->warning);
  g_assert_cmpint (heard->n_warnings, ==, 1);
  g_assert_nonnull (strstr (heard->warning, path));
  g_assert_nonnull (strstr (heard->warning, cause));
  g_assert_cmpfloat (picture_difference (result, layer), ==, 0);
  g_remove (path);
  g_free (path);
}

static void
test_damaged_asl (void)
{
  g_autoptr (GPtrArray) styles = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_style_free);

  g_ptr_array_add (styles, lq_style_new ());
  lq_style_add (styles->pdata[0], "outline");

  gsize size = 0;
  g_autofree char *bytes = g_bytes_unref_to_data (lq_asl_write (styles, NULL), &size);

  expect_refusal (write_file ("cut.asl", bytes, (gssize) size / 2), "cut short");
  memset (bytes + size / 2, 0xff, size - size / 2);
  expect_refusal (write_file ("corrupt.asl", bytes, (gssize) size), "byte");
}

static void
test_bad_contents (void)
{
  const char *const cases[][2] = {
    { "", "empty" },
    { "{ \"effects\": [ { \"effect\": \"outl", "JSON" },
    { "{ \"effects\": [ { \"effect\": \"sparkle\" } ] }", "sparkle" },
    { "{ \"effects\": [ { \"effect\": \"outline\", \"width\": 3 } ] }", "width" },
    { "{ \"effects\": [ { \"effect\": \"outline\", \"size\": 1e300 } ] }", "1e+300" },
    { "{ \"effects\": [ { \"effect\": \"outline\", \"size\": \"big\" } ] }", "size" },
    { "{ \"effects\": [ { \"effect\": \"pattern-overlay\", \"pattern\": \"99999x99999:AAAA\" } ] }",
      "pattern" },
    { "{ \"lacquer\": 2, \"effects\": [] }", "version" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    expect_refusal (write_file ("bad %s.json", cases[i][0], -1), cases[i][1]);
}

static void
test_past_the_limits (void)
{
  g_autofree char *brackets = g_strnfill (200000, '[');
  g_autoptr (GString) many = g_string_new ("{\"effects\":[{\"effect\":\"bevel\"}");
  g_autoptr (GString) hidden = g_string_new (NULL); /* closing brackets that close nothing */
  char *huge = write_file ("huge.json", CLEAN, -1);
  g_autoptr (GFile) file = g_file_new_for_path (huge);
  GFileIOStream *stream = g_file_open_readwrite (file, NULL, NULL);

  for (int i = 0; i < 100; i++)
    g_string_append (many, ",{\"effect\":\"bevel\"}");
  g_string_append (many, "]}");
  for (int i = 0; i < 2000; i++)
    g_string_append (hidden, i < 1000 ? "[\"\\\"]\"," : "[/*]*/");
  g_assert_true (
      g_seekable_truncate (G_SEEKABLE (stream), (goffset) 21 << 30, NULL, NULL)); /* Windows: 1 GB */
  g_object_unref (stream);

  expect_refusal (write_file ("deep.json", brackets, -1), "values");
  expect_refusal (write_file ("deep.json", brackets, 50000), "nested");
  expect_refusal (write_file ("deep.json", hidden->str, -1), "nested");
  expect_refusal (write_file ("many.json", many->str, -1), "100 effects");
  expect_refusal (huge, "256 MB");
}

static void
test_not_a_file (void)
{
  char *inner = g_build_filename (folder, "folder.json", NULL);

#ifdef G_OS_UNIX
  char *pipe = g_build_filename (folder, "pipe.json", NULL);

  g_assert_no_errno (mkfifo (pipe, 0600));
  expect_refusal (pipe, "regular file");
#endif
  g_assert_no_errno (g_mkdir (inner, 0700));
  expect_refusal (inner, "regular file");
  expect_refusal (g_build_filename (folder, "missing.json", NULL), "No such file");
}

/* A stranger's XCF holds such text, and so may a single effect's property. */
static void
test_bad_properties (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (60, 40);
  const Heard *heard = listen_to_log ();
  g_autoptr (Picture) styled = picture_draw (layer, NULL, "{'effects':[{'effect':'outline','size':-1}]}");
  g_autoptr (Picture) filled = picture_filter (layer, "lacquer:gradient-overlay gradient=nonsense");
  g_autoptr (Picture) unknown = picture_filter (layer, "lacquer:style preset=Unheard-of");

  g_assert_cmpint (heard->n_warnings, ==, 3);
  g_assert_nonnull (strstr (heard->warning, "Unheard-of"));
  g_assert_cmpfloat (picture_difference (styled, layer) + picture_difference (filled, layer)
                         + picture_difference (unknown, layer),
                     ==, 0);
}

static void
test_as_people_save_them (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (60, 40);
  g_autoptr (Picture) expected = picture_filter (layer, "lacquer:outline size=3.5");
  g_autoptr (GString) windows = g_string_new ("\xef\xbb\xbf" CLEAN);
  const Heard *heard = listen_to_log ();

  g_string_replace (windows, "\n", "\r\n", 0);

  char *paths[] = { write_file ("clean.json", CLEAN, -1),
                    write_file ("Mon \xc3\xa9t\xc3\xa9 100%.JSON", windows->str, -1) };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (Picture) result = draw_file (layer, paths[i], "CAFE\xcc\x81 <b>\"&");

      g_assert_cmpfloat (picture_difference (result, expected), ==, 0);
      g_remove (paths[i]);
      g_free (paths[i]);
    }
  g_assert_cmpint (heard->n_warnings, ==, 0);
}

int
main (int argc, char **argv)
{
#if defined(G_OS_UNIX) && !defined(__SANITIZE_ADDRESS__)
  g_assert_no_errno (setrlimit (RLIMIT_AS, &(struct rlimit) { (rlim_t) 4 << 30, (rlim_t) 4 << 30 }));
#endif
  tests_init (&argc, &argv);
  g_object_set (gegl_config (), "threads", 2, NULL);
  folder = g_dir_make_tmp (NULL, NULL);
  g_test_add_func ("/files/bad-contents", test_bad_contents);
  g_test_add_func ("/files/damaged-asl", test_damaged_asl);
  g_test_add_func ("/files/past-the-limits", test_past_the_limits);
  g_test_add_func ("/files/not-a-file", test_not_a_file);
  g_test_add_func ("/files/bad-properties", test_bad_properties);
  g_test_add_func ("/files/as-people-save-them", test_as_people_save_them);

  int status = g_test_run ();

  g_rmdir (folder);
  return status;
}

/* What differs about files on Windows. */
#include <glib/gstdio.h>

#include "library/library.h"
#include "style/json.h"
#include "support/draw.h"

static LqStyle *
outline_style (int size)
{
  g_autofree char *json = g_strdup_printf (
      "{\"name\": \"金: a/b\", \"effects\": [{\"effect\": \"outline\", \"size\": %d}]}", size);

  return lq_style_from_json (json, -1, NULL);
}

static void
write_outline (const char *path, int size)
{
  g_autoptr (LqStyle) style = outline_style (size);

  g_assert_true (lq_style_write (style, path, NULL));
}

/* Returns the graph, which still has the style loaded. */
static GeglNode *
expect_outline (const char *property, const char *value, int size)
{
  g_autoptr (Picture) layer = picture_new_artwork (60, 40);
  g_autoptr (Picture) expected = picture_filter (layer, "lacquer:outline size=%d", size);
  GeglNode *styler = NULL;
  GeglNode *graph = picture_graph (layer, NULL, &styler);

  gegl_node_set (styler, property, value, NULL);

  g_autoptr (Picture) result = picture_from_node (styler, layer->width, layer->height);

  g_assert_cmpfloat (picture_difference (expected, layer), >, 0.1);
  g_assert_cmpfloat (picture_difference (result, expected), ==, 0);
  return graph;
}

static char *
new_path (void)
{
  g_autofree char *folder = g_dir_make_tmp ("my 書類 XXXXXX", NULL);

  return g_build_filename (folder, "新しい style.JSON", NULL);
}

static void
test_paths (void)
{
  g_autofree char *path = new_path ();

  write_outline (path, 3);
  g_assert_true (path[1] == ':');
  g_object_unref (expect_outline ("file", g_strdelimit (path, "/", '\\'), 3));
  g_object_unref (expect_outline ("file", g_strdelimit (path, "\\", '/'), 3));
}

static void
test_library (void)
{
  g_autofree char *folder = lq_library_folder ();
  g_autoptr (LqStyle) first = outline_style (2);
  g_autoptr (LqStyle) second = outline_style (4);
  GError *error = NULL;

  g_assert_false (g_str_is_ascii (folder));
  g_assert_true (lq_library_save (first, TRUE, NULL));
  lq_library_save (second, TRUE, &error);
  g_assert_no_error (error);
  g_object_unref (expect_outline ("preset", "金: a/b", 4));
}

static void
test_saving_over_a_loaded_style (void)
{
  g_autofree char *path = new_path ();

  write_outline (path, 2);

  GeglNode *graph = expect_outline ("file", path, 2);

  write_outline (path, 5);
  g_object_unref (expect_outline ("file", path, 5));
  g_object_unref (graph);
}

/* Windows does not replace a file that a program holds open. */
static void
test_saving_over_an_open_file (void)
{
  g_autofree char *path = new_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (LqStyle) style = outline_style (5);
  g_autoptr (GError) error = NULL;

  write_outline (path, 2);

  FILE *held = g_fopen (path, "rb");

  g_assert_false (lq_style_write (style, path, &error));
  g_assert_nonnull (error);
  g_assert_no_errno (fclose (held));
  g_object_unref (expect_outline ("file", path, 2));
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder)); /* nothing else was left in it */
}

int
main (int argc, char **argv)
{
  g_unsetenv ("XDG_DATA_HOME"); /* so that the library is under the user's name */
  tests_init (&argc, &argv);
  g_test_add_func ("/windows/paths", test_paths);
  g_test_add_func ("/windows/library", test_library);
  g_test_add_func ("/windows/saving-over-a-loaded-style", test_saving_over_a_loaded_style);
  g_test_add_func ("/windows/saving-over-an-open-file", test_saving_over_an_open_file);
  return g_test_run ();
}

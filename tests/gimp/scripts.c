/* The example scripts, and the commands that the manual shows. */
#include <glib/gstdio.h>

#include "driver.h"

static gboolean
run_scheme (const char *script)
{
  GimpValueArray *result =
      gimp_procedure_run (gimp_pdb_lookup_procedure (gimp_get_pdb (), "plug-in-script-fu-eval"), "run-mode",
                          GIMP_RUN_NONINTERACTIVE, "script", script, NULL);
  gboolean succeeded = GIMP_VALUES_GET_ENUM (result, 0) == GIMP_PDB_SUCCESS;

  if (!succeeded)
    g_test_message ("%s", gimp_pdb_get_last_error (gimp_get_pdb ()));
  gimp_value_array_unref (result);
  return succeeded;
}

static gboolean
evaluate (const char *example, const char *expression)
{
  g_autofree char *path = g_build_filename (g_getenv ("LACQUER_PROJECT"), "data/scripts", example, NULL);
  g_autofree char *definitions = read_text (path), *script = g_strconcat (definitions, expression, NULL);

  return run_scheme (script);
}

static void
test_title_script (void)
{
  g_assert_false (
      evaluate ("title.scm", "(lacquer-title \"I\" \"No such style\" \"title.png\" \"title.xcf\")"));
  g_assert_false (g_file_test ("title.xcf", G_FILE_TEST_EXISTS));
  g_assert_true (evaluate ("title.scm", "(lacquer-title \"I\" \"Gold\" \"title.png\" \"title.xcf\")"));

  GimpImage *image = load_image ("title.xcf");
  g_autoptr (GeglBuffer) picture = load_picture ("title.png");
  g_autoptr (GeglBuffer) expected = render_with_gegl (top_layer (image), "preset=Gold");

  g_assert_true (gimp_item_is_text_layer (GIMP_ITEM (top_layer (image))));
  g_assert_cmpint (count_filters (top_layer (image)), ==, 1);
  g_assert_cmpint (levels_from (image, expected), <=, 2);
  g_assert_cmpint (levels_from (image, picture), <=, 2);
}

static void
test_sprite_script (void)
{
  write_sprites ("pixels", 1, 32);
  g_assert_true (
      evaluate ("outline-sprites.scm", "(lacquer-outline-sprites \"pixels\" \"outlined\" \"#f00\")"));

  g_autoptr (GeglBuffer) picture = load_picture ("outlined/héros n° 0.png");
  int middle = gegl_buffer_get_width (picture) / 2;

  g_assert_cmphex (pixel_at (picture, middle + 15, middle), ==, RED);
  g_assert_cmphex (pixel_at (picture, middle + 16, middle), ==, 0);
}

/* Runs each block of code in the page, in order. */
static void
run_page (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("LACQUER_PROJECT"), "docs", name, NULL);
  g_autofree char *page = read_text (path);
  g_auto (GStrv) parts = g_strsplit (page, "```", -1);

  for (guint i = 1; i < g_strv_length (parts); i += 2)
    if (g_str_has_prefix (parts[i], "scheme\n"))
      g_assert_true (run_scheme (parts[i] + sizeof "scheme"));
    else
      {
        g_assert_true (g_str_has_prefix (parts[i], "sh\n"));
        g_assert_true (g_file_set_contents ("block.sh", parts[i] + sizeof "sh", -1, NULL));
        g_free (run_program ("sh -e block.sh"));
      }
}

/* `gegl` succeeds whatever happens, so the results must show that a style grew the picture. */
static void
test_manual (void)
{
  static const char *const results[] = { "gold.png", "outlined.png", "on-paper.png", "merged.png",
                                         "stickers/héros n° 0.png" };

  write_sprites ("sprites", 1, 64);
  g_free (run_program ("cp 'sprites/héros n° 0.png' logo.png"));
  g_free (run_program ("gegl -o paper.png -- gegl:color value=white gegl:crop width=100 height=100"));
  run_page ("scripting.md");
  for (gsize i = 0; i < G_N_ELEMENTS (results); i++)
    {
      g_autoptr (GeglBuffer) result = load_picture (results[i]), paper = load_picture ("paper.png");

      g_assert_cmpint (gegl_buffer_get_width (result), >, 64);
      g_assert_cmpint (levels_between (result, paper), >, 100);
    }
  assert_mentions (style_text (top_layer (load_image ("logo.xcf"))), "Chrome");
}

void
add_script_tests (void)
{
  g_test_add_func ("/scripts/title", test_title_script);
  g_test_add_func ("/scripts/sprites", test_sprite_script);
  g_test_add_func ("/scripts/manual", test_manual);
}

/* Saved work must go on giving the pixels that it gave when it was saved. There is a picture of each effect's
 * operation at its defaults, and of a frozen copy of each shipped style. With --write this adds those that
 * are missing, and never redraws one. */
#include <string.h>

#include "library/file.h"
#include "library/library.h"
#include "style/json.h"
#include "support/by-name.h"
#include "support/draw.h"

#define WIDTH 128
#define HEIGHT 96

/* Of every-effect.png. */
#define CELL 80
#define COLUMNS 6

static gboolean adds_records;

static char *
stored_path (const char *folder, const char *name, const char *extension)
{
  return g_strconcat (g_getenv ("LACQUER_PROJECT"), "/tests/stored/", folder, name, extension, NULL);
}

static gboolean
is_recorded (const char *path)
{
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!adds_records)
    g_test_fail_printf ("%s is missing: run tools/update-generated", path);
  return FALSE;
}

static void
expect_stored_picture (const char *folder, const char *name, const Picture *drawn)
{
  g_autofree char *path = stored_path (folder, name, ".png");
  g_autoptr (GeglNode) graph = gegl_node_new ();
  g_autoptr (Picture) clipped =
      picture_from_node (picture_source (graph, drawn, "R'G'B'A u16"), drawn->width, drawn->height);

  if (!is_recorded (path))
    {
      if (adds_records)
        picture_save (clipped, path);
      return;
    }

  g_autoptr (Picture) stored = picture_load (path);

  g_assert_cmpint (stored->height, ==, drawn->height);
  if (!adds_records && picture_difference (clipped, stored) > 1)
    {
      g_test_message ("%s differs by %g levels", path, picture_difference (clipped, stored));
      g_test_fail ();
    }
}

static void
test_operations (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (WIDTH, HEIGHT);

  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    {
      g_autoptr (Picture) drawn = picture_filter (layer, "lacquer:%s", (*schema)->name);

      expect_stored_picture ("effects/", (*schema)->name, drawn);
    }
}

static void
freeze_shipped_styles (void)
{
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const LqLibraryEntry *entry = entries->pdata[i];
      g_autofree char *name =
          g_strdelimit (g_ascii_strdown (lq_text (entry->style->options, "name"), -1), " ", '-');
      g_autofree char *path = stored_path ("styles/", name, ".json"), *json = lq_style_to_json (entry->style);

      if (!entry->path && !is_recorded (path) && adds_records)
        g_assert_true (g_file_set_contents (path, json, -1, NULL));
    }
}

static void
test_frozen_styles (void)
{
  g_autoptr (Picture) layer = picture_new_artwork (WIDTH, HEIGHT);
  g_autofree char *folder = stored_path ("styles", "", "");

  freeze_shipped_styles ();

  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *file = NULL; (file = g_dir_read_name (files));)
    if (g_str_has_suffix (file, ".json"))
      {
        g_autofree char *name = g_strndup (file, strlen (file) - strlen (".json"));
        g_autofree char *path = stored_path ("styles/", name, ".json"), *json = NULL;

        g_assert_true (g_file_get_contents (path, &json, NULL, NULL));

        g_autoptr (Picture) drawn = picture_draw (layer, NULL, json);

        expect_stored_picture ("styles/", name, drawn);
      }
}

static void
draw_cell (Picture *sheet, int index, const LqStyle *style)
{
  g_autoptr (Picture) layer = picture_new_artwork (CELL, CELL);
  g_autofree char *json = lq_style_to_json (style);
  g_autoptr (Picture) cell = picture_draw (layer, NULL, json);

  for (int y = 0; y < CELL; y++)
    memcpy (picture_at (sheet, index % COLUMNS * CELL, index / COLUMNS * CELL + y), picture_at (cell, 0, y),
            sizeof (float[CELL][4]));
}

/* The first release's effects in one style, and then each alone under both edge rules. */
static void
test_every_effect (void)
{
  g_autofree char *path = stored_path ("", "every-effect", ".json");
  g_autoptr (GPtrArray) styles = lq_styles_load (path, "", NULL, NULL);
  const LqStyle *all = styles->pdata[0];
  int count = (int) all->effects->len;
  g_autoptr (Picture) sheet = picture_new (COLUMNS * CELL, (2 * count / COLUMNS + 1) * CELL);

  draw_cell (sheet, 0, all);
  for (int i = 0; i < 2 * count; i++)
    {
      g_autoptr (LqStyle) alone = lq_style_new ();

      g_ptr_array_add (alone->effects, lq_settings_copy (all->effects->pdata[i / 2]));
      lq_set_text (alone->options, "edges", i % 2 ? "photoshop" : "exact", NULL);
      draw_cell (sheet, i + 1, alone);
    }
  expect_stored_picture ("", "every-effect", sheet);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  adds_records = g_strcmp0 (argv[1], "--write") == 0;
  g_test_add_func ("/stored/operations", test_operations);
  g_test_add_func ("/stored/frozen-styles", test_frozen_styles);
  g_test_add_func ("/stored/every-effect", test_every_effect);
  return g_test_run ();
}

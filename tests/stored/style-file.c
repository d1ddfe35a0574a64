/* A style file with every effect must go on giving the pixels that it gave when it was saved: all its effects
 * together, and each alone. With --write it draws every-effect.png, which is right only for a new effect. */
#include <string.h>

#include "library/library.h"
#include "style/json.h"
#include "support/draw.h"

#define CELL 80
#define COLUMNS 6

static char *
stored_path (const char *extension)
{
  return g_strconcat (g_getenv ("LACQUER_PROJECT"), "/tests/stored/every-effect", extension, NULL);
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

static Picture *
draw_sheet (void)
{
  g_autofree char *path = stored_path (".json");
  g_autoptr (LqStyle) all = lq_style_resolve (NULL, path, NULL, NULL, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  g_assert_nonnull (all);

  int count = (int) all->effects->len;
  Picture *sheet = picture_new (COLUMNS * CELL, (2 * count / COLUMNS + 1) * CELL);

  draw_cell (sheet, 0, all);
  for (int i = 0; i < 2 * count; i++)
    {
      g_autoptr (LqStyle) alone = lq_style_new ();
      const LqSettings *effect = all->effects->pdata[i / 2];

      g_hash_table_add (seen, (gpointer) effect->schema);
      g_ptr_array_add (alone->effects, lq_settings_copy (effect));
      lq_set_text (alone->options, "edges", i % 2 ? "photoshop" : "exact", NULL);
      draw_cell (sheet, i + 1, alone);
    }
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    if ((*schema)->tier != LQ_TIER_NODE && !g_hash_table_contains (seen, *schema))
      g_test_fail_printf ("every-effect.json lacks %s", (*schema)->name);
  return sheet;
}

static void
test_every_effect (gconstpointer option)
{
  g_autofree char *path = stored_path (".png");
  g_autoptr (Picture) drawn = draw_sheet ();
  g_autoptr (GeglNode) graph = gegl_node_new ();
  g_autoptr (Picture) sheet =
      picture_from_node (picture_source (graph, drawn, "R'G'B'A u16"), drawn->width, drawn->height);

  if (g_strcmp0 (option, "--write") == 0)
    picture_save (sheet, path);

  g_autoptr (Picture) stored = picture_load (path);

  g_assert_cmpint (stored->height, ==, sheet->height);
  g_assert_cmpfloat (picture_difference (sheet, stored), <=, 1);
}

int
main (int argc, char **argv)
{
  tests_init (&argc, &argv);
  g_test_add_data_func ("/stored/style-file", argv[1], test_every_effect);
  return g_test_run ();
}

/* A GIMP file with every effect, one to a layer, must go on opening with the pixels that it was saved with.
 */
#include "driver.h"
#include "style/style.h"

#define CELL 96
#define COLUMNS 6

static char *
stored_path (const char *extension)
{
  return g_strconcat (g_getenv ("LACQUER_PROJECT"), "/tests/gimp/stored/every-effect", extension, NULL);
}

static void
test_every_effect (void)
{
  g_autofree char *xcf = stored_path (".xcf"), *png = stored_path (".png");
  GimpImage *image = load_image (xcf);
  g_autofree GimpLayer **layers = gimp_image_get_layers (image);
  g_autoptr (GeglBuffer) expected = load_picture (png);

  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    {
      GimpLayer *layer = gimp_image_get_layer_by_name (image, (*schema)->name);

      g_assert_cmpstr (layer && count_filters (layer) == 1 ? (*schema)->name : NULL, ==, (*schema)->name);
    }
  for (GimpLayer **layer = layers; *layer; layer++)
    g_assert_cmpint (count_filters (*layer), ==, 1);
  g_assert_cmpint (levels_from (image, expected), <=, 1);
}

/* A disc with a lighter spot, so that effects which read colors have something to read. */
static GimpLayer *
add_cell (GimpImage *image, int index, const char *name)
{
  int x = CELL * (index % COLUMNS) + CELL / 2, y = CELL * (index / COLUMNS) + CELL / 2;
  GimpLayer *disc = add_disc (image, NULL, x, y, 30);

  gimp_item_set_name (GIMP_ITEM (disc), name);
  gimp_image_select_ellipse (image, GIMP_CHANNEL_OP_REPLACE, x - 18, y - 20, 18, 14);
  gimp_drawable_edit_fill (GIMP_DRAWABLE (disc), GIMP_FILL_WHITE);
  gimp_selection_none (image);
  return disc;
}

/* Each effect is there as its own operation, whose properties the file stores, and then some as whole styles.
 */
static void
store_every_effect (void)
{
  static const char *const presets[] = { "Gold", "Glass", "Stone", "Neon Pink", "Comic" };
  g_autofree char *xcf = stored_path (".xcf"), *png = stored_path (".png");
  GimpImage *image = gimp_image_new (1, 1, GIMP_RGB);
  int count = 0, n_cells = (int) (g_strv_length ((char **) lq_effect_schemas) + G_N_ELEMENTS (presets));

  gimp_image_resize (image, CELL * COLUMNS, CELL * ((n_cells + COLUMNS - 1) / COLUMNS), 0, 0);
  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    {
      g_autofree char *operation = g_strconcat ("lacquer:", (*schema)->name, NULL);
      GimpDrawable *cell = GIMP_DRAWABLE (add_cell (image, count++, (*schema)->name));
      GimpDrawableFilter *filter = gimp_drawable_filter_new (cell, operation, "");

      gimp_drawable_append_filter (cell, filter);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++)
    run_on ("style", add_cell (image, count++, presets[i]), "preset", presets[i], "scale", 0.5, NULL);
  save_image (image, xcf);

  g_autoptr (GeglBuffer) shown = look_at (image);

  save_picture (shown, png);
}

void
add_stored_tests (void)
{
  g_test_add_func ("/stored/every-effect", test_every_effect);
}

/* Run this only when an effect is added: a change in the others' pixels would alter users' saved pictures.
 *   tests/gimp/in-gimp build console storing */
void
add_storing (void)
{
  g_test_add_func ("/storing/every-effect", store_every_effect);
}

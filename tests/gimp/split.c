/* Create Layers against lacquer:composite, which sees the backdrop. */
#include "layers/split.h"

#include "driver.h"
#include "layers/filter.h"
#include "library/library.h"
#include "style/controls.h"
#include "style/json.h"

static void
check_split (const char *json, GimpPrecision precision)
{
  GimpImage *image = new_image (precision);
  GimpLayer *ground = add_filled_layer (image, "#5a9678"), *disc = add_disc (image, NULL, 120, 90, 40);
  g_autoptr (GeglBuffer) below = own_pixels (ground), above = own_pixels (disc),
                         expected = composite_of (below, above, json);

  /* Starting the plug-in twice for each case would take most of the time. */
  lq_layer_append_style (disc, json, NULL);
  g_assert_nonnull (lq_layer_split (disc, NULL));
  g_assert_true (gimp_item_is_group (GIMP_ITEM (top_layer (image))));
  g_assert_false (gimp_item_get_visible (GIMP_ITEM (disc)));
  g_assert_cmpint (levels_from (image, expected), <=, 1);
  gimp_image_delete (image);
}

static void
test_style (gconstpointer json)
{
  check_split (json, GIMP_PRECISION_U8_NON_LINEAR);
}

/* Integer layers are rounded, which a tall stack adds up, and clip a raindrop's glint at white. */
static void
test_tall_style (gconstpointer json)
{
  check_split (json, GIMP_PRECISION_FLOAT_NON_LINEAR);
}

/* The layers are live against the backdrop: 0x80 times 0x80 is 0x40 whatever was there when they were made.
 */
static void
test_modes_reach_the_backdrop (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *disc = add_disc (image, NULL, 120, 90, 40);

  run_on (
      "style", disc, "style",
      STYLE (
          "{ \"effect\": \"outline\", \"size\": 9, \"color\": \"#ff8000\", \"blend-mode\": \"multiply\" }"),
      NULL);
  run_on ("create-layers", disc, NULL);
  gimp_image_lower_item_to_bottom (image, GIMP_ITEM (add_filled_layer (image, "#808080")));
  g_assert_cmphex (shown_at (image, 120 + 44, 90), ==, 0x804000ff);
}

static void
add_style (const char *name, GTestDataFunc test, char *json)
{
  g_autofree char *path = g_strconcat ("/split/", name, NULL);

  g_test_add_data_func_full (g_strdelimit (path, " ", '-'), json, test, g_free);
}

void
add_split_tests (void)
{
  static const char *const cases[][2] = {
    { "bevel",
      STYLE ("{ \"effect\": \"drop-shadow\", \"color\": \"#603010\", \"blend-mode\": \"multiply\" },"
             "{ \"effect\": \"outer-glow\", \"blend-mode\": \"screen\" }, { \"effect\": \"bevel\" }") },
    { "pillow", STYLE ("{ \"effect\": \"bevel\", \"kind\": \"pillow\", \"size\": 14 }") },
    { "faint-outline",
      STYLE ("{ \"effect\": \"drop-shadow\" },"
             "{ \"effect\": \"outline\", \"position\": \"center\", \"size\": 9, \"opacity\": 0.5 }") },
    { "faint-fill", "{ \"lacquer\": 1, \"fill-opacity\": 0.4, \"effects\": [ { \"effect\": \"drop-shadow\" },"
                    "{ \"effect\": \"bevel\" } ] }" },
    { "no-knock-out",
      "{ \"lacquer\": 1, \"fill-opacity\": 0.4, \"interior-group\": true, \"effects\": ["
      "{ \"effect\": \"drop-shadow\", \"knock-out\": false }, { \"effect\": \"inner-glow\" } ] }" },
  };
  /* GIMP has formulas of its own for these, as the manual says. */
  static const char *const approximate_modes[] = { "dissolve",   "soft-light", "hard-mix",   "subtract",
                                                   "divide",     "hue",        "saturation", "color",
                                                   "luminosity", NULL };
  g_autoptr (GPtrArray) shipped = lq_library_list (NULL);

  g_test_add_func ("/split/modes-reach-the-backdrop", test_modes_reach_the_backdrop);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    add_style (cases[i][0], test_style, g_strdup (cases[i][1]));
  for (const LqChoice *mode = lq_blend_mode_choices; mode->nick; mode++)
    if (!g_strv_contains (approximate_modes, mode->nick))
      add_style (
          mode->nick, test_style,
          g_strdup_printf (STYLE ("{ \"effect\": \"inner-glow\", \"color\": \"#4090d0\", \"size\": 20, "
                                  "\"blend-mode\": \"%s\" }"),
                           mode->nick));
  for (guint i = 0; i < shipped->len; i++)
    {
      const LqStyle *style = ((LqLibraryEntry *) shipped->pdata[i])->style;

      add_style (lq_text (style->options, "name"), test_tall_style, lq_style_to_json (style));
    }
}

/* Create Layers against lacquer:composite, which sees the backdrop. */
#include "layers/split.h"

#include "../support/by-name.h"
#include "driver.h"
#include "layers/filter.h"
#include "layers/host.h"
#include "layers/tree.h"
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
  append_style (lq_layer_ready (disc).host, json);
  lq_host_split (disc);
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

static GimpLayer *
new_styled_disc (GimpImage *image)
{
  add_disc (image, NULL, 100, 100, 60);
  gimp_drawable_invert (GIMP_DRAWABLE (top_layer (image)), FALSE);

  GimpLayer *disc = add_disc (image, NULL, 120, 90, 40);

  run_on ("style", disc, "style",
          STYLE ("{ \"effect\": \"drop-shadow\", \"distance\": 20 }, { \"effect\": \"bevel\" },"
                 "{ \"effect\": \"pattern-overlay\", \"opacity\": 0.5 },"
                 "{ \"effect\": \"gradient-overlay\", \"opacity\": 0.5, \"align\": false },"
                 "{ \"effect\": \"outline\", \"size\": 6, \"color\": \"#20c040\" }"),
          NULL);
  return disc;
}

static void
check_same_picture (GimpLayer *layer)
{
  g_autoptr (GeglBuffer) live = look_at (lq_layer_image (layer));

  run_on ("create-layers", layer, NULL);
  g_assert_false (gimp_item_get_visible (GIMP_ITEM (lq_layer_host (layer))));
  g_assert_cmpint (levels_from (lq_layer_image (layer), live), <=, 2);
  g_assert_cmpint (levels_from (save_and_reopen (lq_layer_image (layer)), live), <=, 2);
}

static void
test_states (void)
{
  GimpLayer *discs[7];

  for (gsize i = 0; i < G_N_ELEMENTS (discs); i++)
    discs[i] = new_styled_disc (new_image (GIMP_PRECISION_U8_NON_LINEAR));
  gimp_layer_set_composite_mode (discs[0], GIMP_LAYER_COMPOSITE_CLIP_TO_BACKDROP);
  gimp_item_set_lock_visibility (GIMP_ITEM (discs[1]), TRUE);
  gimp_layer_set_mode (discs[2], GIMP_LAYER_MODE_DIFFERENCE);
  gimp_layer_set_opacity (discs[3], 50);
  add_mask (discs[4], 120);
  run_on ("refresh", discs[4], NULL);
  append_style (discs[5], RED_OUTLINE (4));
  gimp_layer_set_composite_space (discs[6], GIMP_LAYER_COLOR_SPACE_AUTO);
  for (gsize i = 0; i < G_N_ELEMENTS (discs); i++)
    check_same_picture (discs[i]);
}

/* The layers hold what the effects showed of the backdrop, and nothing of what lies above. */
static void
test_effects_that_show_the_backdrop (void)
{
  for (int is_empty = 0; is_empty < 2; is_empty++)
    {
      GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);

      add_filled_layer (image, "#5a9678");
      add_disc (image, NULL, 90, 90, 30);

      GimpLayer *pane = add_disc (image, NULL, 120, 90, 40);

      if (is_empty)
        gimp_drawable_edit_clear (GIMP_DRAWABLE (pane));
      add_disc (image, NULL, 140, 90, 10);
      run_on ("style", pane, "style",
              is_empty ? STYLE ("{ \"effect\": \"haze\" }")
                       : STYLE ("{ \"effect\": \"glass\" }, { \"effect\": \"extrude\" }"),
              NULL);
      check_same_picture (pane);
    }
}

static void
test_profiles (void)
{
  GimpColorProfile *profiles[] = { gimp_color_profile_new_rgb_adobe (),
                                   gimp_color_profile_new_rgb_srgb_linear () };

  for (gsize i = 0; i < G_N_ELEMENTS (profiles); i++)
    {
      GimpImage *image = new_image (GIMP_PRECISION_U16_NON_LINEAR);

      gimp_image_set_color_profile (image, profiles[i]);
      check_same_picture (new_styled_disc (image));
    }
}

/* The disc crosses the border between two strips, which are 128 rows high at this width. */
static void
test_strips (void)
{
  GimpLayer *disc = new_styled_disc (new_image (GIMP_PRECISION_U8_NON_LINEAR));

  gimp_layer_resize (disc, 17000, 200, 200, 60);
  check_same_picture (disc);
}

static void
check_refused (GimpLayer *layer, const char *reason)
{
  gimp_image_clean_all (lq_layer_image (layer));
  assert_mentions (try_on ("create-layers", layer, NULL), reason);
  g_assert_false (gimp_image_is_dirty (lq_layer_image (layer)));
}

static void
test_refusals (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *disc = new_styled_disc (image);
  GimpDrawableFilter *style = lq_layer_style_filter (disc);

  gimp_image_set_component_active (image, GIMP_CHANNEL_RED, FALSE);
  check_refused (disc, "channels");
  gimp_drawable_filter_set_visible (style, FALSE);
  check_refused (disc, "is hidden");
  gimp_drawable_filter_set_opacity (style, 0.5);
  gimp_drawable_filter_update (style);
  check_refused (disc, "opacity");
  add_filter (disc, "gegl:invert-gamma");
  check_refused (disc, "above its style");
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

  g_test_add_func ("/split/states", test_states);
  g_test_add_func ("/split/effects-that-show-the-backdrop", test_effects_that_show_the_backdrop);
  g_test_add_func ("/split/profiles", test_profiles);
  g_test_add_func ("/split/strips", test_strips);
  g_test_add_func ("/split/refusals", test_refusals);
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

/* A filter looks as lacquer:composite draws it where GIMP mixes in linear light, unless the first release
 * saved it. */
#include "driver.h"
#include "layers/filter.h"
#include "layers/pixels.h"
#include "layers/tree.h"

#define SHADOW "{ \"effect\": \"drop-shadow\", \"opacity\": 0.95, \"distance\": 16, \"size\": 12 }"
#define GLOW "{ \"effect\": \"outer-glow\" }"
#define CRIMSON                                                                                              \
  "{ \"effect\": \"drop-shadow\", \"color\": \"#b0104a\", \"blend-mode\": \"multiply\", \"distance\": 30 }"

static GimpImage *image;

static GimpLayer *
start (Ground kind)
{
  image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  return add_ground (image, kind);
}

static GimpLayer *
put_in_group (GimpLayer *layer, GimpLayerMode mode)
{
  GimpLayer *group = GIMP_LAYER (gimp_group_layer_new (image, "Group"));

  gimp_layer_set_mode (group, mode);
  lq_layer_insert_above (group, layer);
  gimp_image_reorder_item (image, GIMP_ITEM (layer), GIMP_ITEM (group), 0);
  return group;
}

/* `layer` with that style, over all else that the image shows. A copy is looked at, so that the image keeps
 * what it has cached. */
static GeglBuffer *
swatch_of (GimpLayer *layer, const char *json)
{
  GimpImage *copy = gimp_image_duplicate (image);
  g_autofree char *name = gimp_item_get_name (GIMP_ITEM (layer));

  gimp_item_set_visible (GIMP_ITEM (gimp_image_get_layer_by_name (copy, name)), FALSE);

  g_autoptr (GeglBuffer) below = look_at (copy), above = own_pixels (layer);

  gimp_image_delete (copy);
  return composite_of (below, above, json);
}

#define assert_as_swatch(layer, json) g_assert_cmpint (levels_from (image, swatch_of (layer, json)), <=, 2)

static void
test_each_effect (gconstpointer kind)
{
  start (GPOINTER_TO_INT (kind));

  GimpLayer *disc = add_disc (image, NULL, 110, 80, 40);

  for (const LqSchema *const *effect = lq_effect_schemas; *effect; effect++)
    {
      g_autofree char *operation = g_strconcat ("lacquer:", (*effect)->name, NULL);
      g_autofree char *json = g_strdup_printf (STYLE ("{ \"effect\": \"%s\" }"), (*effect)->name);
      GimpDrawableFilter *filter = (*effect)->tier == LQ_TIER_NODE ? NULL : add_filter (disc, operation);

      if (!filter)
        continue;
      g_test_message ("%s", operation);
      assert_as_swatch (disc, json);
      gimp_drawable_filter_delete (filter);
    }
}

/* Each takes the one below for its layer, so only the upper one may make up for linear light. */
static void
test_two_effects (void)
{
  start (OPAQUE_GROUND);

  GimpLayer *disc = add_disc (image, NULL, 110, 80, 40);

  add_filter (disc, "lacquer:drop-shadow");

  GimpDrawableFilter *upper = add_filter (disc, "lacquer:outer-glow");
  g_autoptr (GeglBuffer) by_default = look_at (image);

  gimp_layer_set_composite_space (disc, GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL);
  g_assert_cmpint (levels_from (image, by_default), <=, 2);
  gimp_layer_set_composite_space (disc, GIMP_LAYER_COLOR_SPACE_AUTO);
  assert_kept (image, by_default, 1);
  gimp_drawable_filter_delete (upper);
  assert_as_swatch (disc, STYLE ("{ \"effect\": \"drop-shadow\" }"));
}

static void
test_in_normal_groups (void)
{
  const char *json = STYLE (SHADOW "," GLOW);
  GimpLayer *ground = start (OPAQUE_GROUND), *disc = add_disc (image, NULL, 110, 80, 40);

  run_on ("style", disc, "style", json, NULL);

  GimpLayer *inner = put_in_group (disc, GIMP_LAYER_MODE_NORMAL);

  assert_as_swatch (disc, json);

  /* A translucent layer in the group keeps its own look, and the shadow falls on it. */
  GimpLayer *sibling = add_disc (image, inner, 150, 110, 40);

  gimp_layer_set_opacity (sibling, 50);
  gimp_image_lower_item (image, GIMP_ITEM (sibling));
  assert_as_swatch (disc, json);
  gimp_drawable_invert (GIMP_DRAWABLE (ground), FALSE);
  assert_as_swatch (disc, json);

  GimpLayer *passing = put_in_group (inner, GIMP_LAYER_MODE_PASS_THROUGH);
  GimpLayer *outer = put_in_group (passing, GIMP_LAYER_MODE_NORMAL);

  gimp_pencil (GIMP_DRAWABLE (ground), 4, (double[]) { 20, 125, 200, 125 });
  assert_as_swatch (disc, json);
  gimp_item_transform_translate (GIMP_ITEM (outer), -30, 11);
  assert_as_swatch (disc, json);
  gimp_item_set_visible (GIMP_ITEM (ground), FALSE);
  assert_as_swatch (disc, json);
  gimp_item_set_visible (GIMP_ITEM (ground), TRUE);
  gimp_item_set_visible (GIMP_ITEM (outer), FALSE);
  gimp_drawable_invert (GIMP_DRAWABLE (ground), FALSE);
  gimp_item_set_visible (GIMP_ITEM (outer), TRUE);
  assert_kept (image, swatch_of (disc, json), 2);

  /* Below the groups that it was in, it must not read itself. */
  gimp_item_set_visible (GIMP_ITEM (sibling), FALSE);
  gimp_image_reorder_item (image, GIMP_ITEM (disc), NULL, 1);
  assert_as_swatch (disc, json);
}

/* Saving draws the group before GIMP has put it on its ground. */
static void
test_saved_before_it_is_drawn (void)
{
  GimpLayer *ground = start (OPAQUE_GROUND), *disc = add_disc (image, add_group (image), 110, 80, 40);

  run_on ("style", disc, "style", STYLE (SHADOW), NULL);
  save_image (image, "unseen.xcf");
  g_assert_cmpint (levels_from (image, composite_of (own_pixels (ground), own_pixels (disc), STYLE (SHADOW))),
                   <=, 2);
}

/* GIMP 3.0 isolates such a group. */
static void
test_pass_through_group_made_later (void)
{
  GimpLayer *ground = start (OPAQUE_GROUND), *disc = add_disc (image, NULL, 110, 80, 40);

  run_on ("style", disc, "style", STYLE (CRIMSON), NULL);

  GimpLayer *group = put_in_group (disc, GIMP_LAYER_MODE_PASS_THROUGH);

  assert_as_swatch (disc, STYLE (CRIMSON));
  put_in_group (group, GIMP_LAYER_MODE_PASS_THROUGH);
  gimp_drawable_invert (GIMP_DRAWABLE (ground), FALSE);
  assert_kept (image, swatch_of (disc, STYLE (CRIMSON)), 2);
}

static void
test_commands_keep_the_picture (void)
{
  static const char *const commands[] = { "rasterize", "create-layers" };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (commands); i++)
    {
      start (OPAQUE_GROUND);

      GimpLayer *disc = add_disc (image, i % 2 ? add_group (image) : NULL, 110, 80, 40);

      append_style (disc, STYLE (SHADOW));

      g_autoptr (GeglBuffer) expected = swatch_of (disc, STYLE (SHADOW));

      run_on (commands[i / 2], disc, NULL);
      g_assert_cmpint (levels_from (image, expected), <=, 3);
    }
}

/* A sprite is often drawn over a ground that is not part of it. */
static void
test_merging_takes_nothing_from_the_ground (void)
{
  start (OPAQUE_GROUND);

  g_file_set_contents ("shadow.json", STYLE (SHADOW), -1, NULL);

  GimpLayer *disc = add_disc (image, NULL, 110, 80, 40);
  g_autoptr (GeglBuffer) alone = render_with_gegl (disc, "file=shadow.json"), shown = look_at (image);
  GimpDrawableFilter *filter = lq_filter_new (disc, NULL, NULL);

  lq_filter_set_json (filter, STYLE (SHADOW));
  gimp_drawable_merge_filter (GIMP_DRAWABLE (disc), filter);
  g_assert_cmpint (levels_between (alone, own_pixels (disc)), <=, 2);
}

/* Black at 0.6 leaves 0.4 of white's light, which is 170 in sRGB. */
static void
assert_light_shadows (GimpImage *shown)
{
  for (int x = 20; x < 120; x += 40)
    g_assert_cmphex (shown_at (shown, x, 25), ==, 0xaaaaaaff);
}

/* The file has a style, a single effect, and a style in a group. */
static void
test_first_release (void)
{
  g_autofree char *path =
      g_strconcat (g_getenv ("LACQUER_PROJECT"), "/tests/gimp/stored/black-shadows.xcf", NULL);

  image = load_image (path);
  assert_light_shadows (image);
  assert_light_shadows (gimp_image_duplicate (image));
  run_on (
      "style", gimp_image_get_layer_by_name (image, "Style"), "style",
      STYLE (
          "{ \"effect\": \"drop-shadow\", \"distance\": 15, \"angle\": 90, \"size\": 0, \"opacity\": 0.6 },"
          "{ \"effect\": \"outer-glow\", \"size\": 2, \"blend-mode\": \"multiply\" }"),
      NULL);
  image = save_and_reopen (image);
  assert_light_shadows (image);
  run_on ("rasterize", gimp_image_get_layer_by_name (image, "Grouped"), NULL);
  assert_light_shadows (image);
}

/* 0.4 of white's gamma-encoded value is 102. */
static void
test_linear_light_by_choice (void)
{
  image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  add_filled_layer (image, "white");

  GimpLayer *group = add_group (image), *disc = add_disc (image, group, 100, 90, 30);

  append_style (disc, STYLE ("{ \"effect\": \"drop-shadow\", \"distance\": 50, \"angle\": 180, \"size\": 0, "
                             "\"opacity\": 0.6 }"));
  g_assert_cmphex (shown_at (image, 160, 90), ==, 0x666666ff);
  gimp_layer_set_composite_space (group, GIMP_LAYER_COLOR_SPACE_RGB_LINEAR);
  g_assert_cmphex (shown_at (image, 160, 90), ==, 0xaaaaaaff);
}

/* A style sets its layer to the curve of the image's profile, which may become another. */
static void
test_converted_to_a_linear_profile (void)
{
  image = new_image (GIMP_PRECISION_FLOAT_NON_LINEAR);
  add_filled_layer (image, "white");
  run_on ("style", add_disc (image, NULL, 100, 90, 30), "style", STYLE (SHADOW), NULL);

  g_autoptr (GeglBuffer) before = look_at (image);
  g_autoptr (GimpColorProfile) linear = gimp_color_profile_new_rgb_srgb_linear ();

  gimp_image_convert_color_profile (image, linear, GIMP_COLOR_RENDERING_INTENT_RELATIVE_COLORIMETRIC, FALSE);
  g_assert_cmpint (levels_from (image, before), <=, 2);
}

void
add_lightness_tests (void)
{
  g_test_add_data_func ("/lightness/each-effect/opaque", GINT_TO_POINTER (OPAQUE_GROUND), test_each_effect);
  g_test_add_data_func ("/lightness/each-effect/translucent", GINT_TO_POINTER (TRANSLUCENT_GROUND),
                        test_each_effect);
  g_test_add_func ("/lightness/two-effects", test_two_effects);
  g_test_add_func ("/lightness/in-normal-groups", test_in_normal_groups);
  g_test_add_func ("/lightness/saved-before-it-is-drawn", test_saved_before_it_is_drawn);
  g_test_add_func ("/lightness/pass-through-group-made-later", test_pass_through_group_made_later);
  g_test_add_func ("/lightness/commands-keep-the-picture", test_commands_keep_the_picture);
  g_test_add_func ("/lightness/merging-takes-nothing-from-the-ground",
                   test_merging_takes_nothing_from_the_ground);
  g_test_add_func ("/lightness/converted-to-a-linear-profile", test_converted_to_a_linear_profile);
  g_test_add_func ("/lightness/first-release", test_first_release);
  g_test_add_func ("/lightness/linear-light-by-choice", test_linear_light_by_choice);
}

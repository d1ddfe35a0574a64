/* The menu's entries, run as a script runs them. Discs have their middle at (X, Y) and a radius of 40. */
#include <glib/gstdio.h>
#include <string.h>

#include "../support/by-name.h"
#include "driver.h"
#include "style/json.h"

#define X 120
#define Y 90

static GimpLayer *
new_disc (GimpImage **image)
{
  *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  return add_disc (*image, NULL, X, Y, 40);
}

/* Gold is right live, after a round trip through XCF, and rasterized. */
static void
check_gold (GimpLayer *layer, GeglBuffer *expected)
{
  GimpImage *image = gimp_item_get_image (GIMP_ITEM (layer)), *reopened = NULL;

  run_on ("style", layer, "preset", "Chrome", NULL);
  run_on ("style", layer, "preset", "Gold", NULL);
  g_assert_cmpint (levels_from (image, expected), <=, 2);
  reopened = save_and_reopen (image);
  g_assert_cmpint (count_filters (top_layer (reopened)), ==, 1);
  g_assert_cmpint (levels_from (reopened, expected), <=, 2);
  run_on ("rasterize", layer, NULL);
  g_assert_cmpint (count_filters (top_layer (image)), ==, 0);
  g_assert_cmpint (levels_from (image, expected), <=, 2);
}

static void
check_gold_against_gegl (GimpLayer *layer)
{
  g_autoptr (GeglBuffer) expected = render_with_gegl (layer, "preset=Gold");

  g_assert_cmpint (levels_from (gimp_item_get_image (GIMP_ITEM (layer)), expected), >, 100);
  check_gold (layer, expected);
}

static void
test_depth (gconstpointer precision)
{
  check_gold_against_gegl (add_disc (new_image (GPOINTER_TO_INT (precision)), NULL, X, Y, 40));
}

static void
test_text (void)
{
  check_gold_against_gegl (add_text (new_image (GIMP_PRECISION_U8_NON_LINEAR), "Ag", 100, 40, 30));
}

static void
test_selection (void)
{
  GimpImage *image = NULL;
  GimpLayer *disc = new_disc (&image);
  g_autofree GimpChannel **channels = NULL;
  g_autofree GimpLayer **selected = NULL;

  gimp_image_select_rectangle (image, GIMP_CHANNEL_OP_REPLACE, 100, 70, 30, 20);
  check_gold_against_gegl (disc);
  g_assert_cmpint (gimp_selection_value (image, 100, 70), ==, 255);
  g_assert_cmpint (gimp_selection_value (image, 99, 70), ==, 0);
  channels = gimp_image_get_channels (image);
  g_assert_null (channels[0]);
  selected = gimp_image_get_selected_layers (image);
  g_assert_true (selected[0] == disc);
}

static void
test_without_alpha (void)
{
  GimpLayer *layer = add_filled_layer (new_image (GIMP_PRECISION_U8_NON_LINEAR), "#4080c0");

  gimp_layer_resize (layer, 100, 60, -50, -50);
  g_assert_false (gimp_drawable_has_alpha (GIMP_DRAWABLE (layer)));
  check_gold_against_gegl (layer);
}

static void
test_group (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *group = add_group (image);

  add_disc (image, group, 95, Y, 40);
  add_disc (image, group, 145, Y, 40);
  check_gold_against_gegl (group);
}

/* Each disc has a red ring out to 45, and their union a blue one out to 51. */
static void
check_rings (GimpImage *image)
{
  g_assert_cmphex (shown_at (image, 80 - 43, Y), ==, RED);
  g_assert_cmphex (shown_at (image, 80 - 49, Y), ==, 0x0000ffff);
  g_assert_cmphex (shown_at (image, 80, Y - 49), ==, 0x0000ffff);
  g_assert_cmphex (shown_at (image, 160 + 48, Y), ==, 0x0000ffff);
  g_assert_cmphex (shown_at (image, 80 - 54, Y), ==, 0);
  g_assert_cmphex (shown_at (image, 80 + 32, Y), ==, ORANGE);
}

static void
test_styled_group_of_styled_discs (gconstpointer group_first)
{
  const char *blue = STYLE ("{ \"effect\": \"outline\", \"color\": \"#00f\", \"size\": 6 }");
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *group = add_group (image);
  GimpLayer *discs[] = { add_disc (image, group, 80, Y, 40), add_disc (image, group, 160, Y, 40), NULL };

  if (group_first)
    run_on ("style", group, "style", blue, NULL);
  g_assert_null (try_on_layers ("style", discs, "style", RED_OUTLINE (5), NULL));
  if (!group_first)
    run_on ("style", group, "style", blue, NULL);
  check_rings (image);
  check_rings (save_and_reopen (image));
  run_on ("rasterize", group, NULL);
  check_rings (image);
}

static void
test_merging_keeps_the_light (void)
{
  GimpImage *image = NULL;
  GimpLayer *disc = new_disc (&image);
  g_autoptr (GeglBuffer) live = NULL;

  run_on ("style", disc, "style",
          "{ \"lacquer\": 1, \"light-angle\": 45, \"effects\": ["
          "{ \"effect\": \"drop-shadow\", \"global-light\": true, \"color\": \"#f00\", \"opacity\": 1, "
          "\"size\": 0, \"distance\": 20 },"
          "{ \"effect\": \"drop-shadow\", \"angle\": 120, \"color\": \"#00f\", \"opacity\": 1, \"size\": 0, "
          "\"distance\": 20 } ] }",
          NULL);
  live = look_at (image);
  run_on ("rasterize", disc, NULL);
  g_assert_cmpint (levels_from (image, live), ==, 0);
  /* 55 pixels from the middle, away from a light at 45 degrees and from one at 120. */
  g_assert_cmphex (shown_at (image, X - 39, Y + 39), ==, RED);
  g_assert_cmphex (shown_at (image, X + 27, Y + 48), ==, 0x0000ffff);
}

static void
test_rasterizing_another_filter_too (void)
{
  GimpImage *image = NULL;
  GimpLayer *disc = new_disc (&image);
  g_autoptr (GeglBuffer) live = NULL;

  gimp_drawable_append_new_filter (GIMP_DRAWABLE (disc), "gegl:invert-gamma", "Invert",
                                   GIMP_LAYER_MODE_REPLACE, 1, NULL);
  gimp_layer_set_opacity (disc, 60);
  run_on ("style", disc, "style", RED_OUTLINE (8), NULL);
  g_assert_cmpint (count_filters (disc), ==, 2);
  live = look_at (image);
  run_on ("rasterize", disc, NULL);
  g_assert_cmpint (levels_from (image, live), <=, 1);
  g_assert_cmphex (shown_at (image, X, Y), ==, 0x1f7fdf99);
}

static void
test_rasterizing_a_pass_through_group (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *ground = add_filled_layer (image, "#ffffff"), *group = add_group (image);

  add_disc (image, group, X, Y, 40);
  gimp_layer_set_mode (group, GIMP_LAYER_MODE_PASS_THROUGH);
  run_on ("style", group, "style", RED_OUTLINE (8), NULL);
  run_on ("rasterize", group, NULL);
  g_assert_true (gimp_item_is_valid (GIMP_ITEM (ground)));
  g_assert_cmphex (shown_at (image, X - 45, Y), ==, RED);
  g_assert_cmphex (shown_at (image, 2, 2), ==, 0xffffffff);
}

static void
test_copy_paste_clear (void)
{
  GimpImage *image = NULL;
  GimpLayer *source = new_disc (&image);
  GimpLayer *targets[] = { add_disc (image, NULL, 25, 25, 10), add_disc (image, NULL, 25, 90, 10),
                           add_disc (image, NULL, 25, 150, 10), NULL };

  assert_mentions (try_on ("paste", source, NULL), "no style has been copied");
  assert_mentions (try_on ("copy", source, NULL), "has a style");
  run_on ("style", source, "style",
          STYLE ("{ \"effect\": \"outline\", \"color\": \"#123456\", \"size\": 6 }"), NULL);
  run_on ("copy", source, NULL);
  g_assert_null (try_on_layers ("paste", targets, NULL));
  for (GimpLayer **target = targets; *target; target++)
    g_assert_cmpstr (style_text (*target), ==, style_text (source));
  g_assert_cmphex (shown_at (image, 25 + 13, 150), ==, 0x123456ff);
  g_assert_null (try_on_layers ("clear", targets, NULL));
  g_assert_cmpint (count_filters (targets[2]), ==, 0);
  g_assert_cmphex (shown_at (image, 25 + 13, 150), ==, 0);
}

static void
test_scale (void)
{
  GimpImage *image = NULL;
  GimpLayer *disc = new_disc (&image);
  g_autoptr (LqStyle) style = NULL;

  run_on ("style", disc, "style",
          STYLE ("{ \"effect\": \"outline\", \"size\": 16 }, { \"effect\": \"drop-shadow\", \"size\": 20, "
                 "\"angle\": 33 }"),
          NULL);
  run_on ("scale", disc, "scale", 0.125, NULL);
  style = lq_style_from_json (style_text (disc), -1, NULL);
  g_assert_cmpfloat (lq_number (style->effects->pdata[0], "size"), ==, 2);
  g_assert_cmpfloat (lq_number (style->effects->pdata[1], "size"), ==, 2.5);
  g_assert_cmpfloat (lq_number (style->effects->pdata[1], "angle"), ==, 33);
  run_on ("style", disc, "style", RED_OUTLINE (4), "scale", 3.0, NULL);
  g_assert_cmphex (shown_at (image, X + 50, Y), ==, RED);
  g_assert_cmphex (shown_at (image, X + 53, Y), ==, 0);
}

static void
test_white_shadow (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);

  add_filled_layer (image, "#101010");
  run_on ("style", add_disc (image, NULL, X, Y, 40), "style",
          STYLE ("{ \"effect\": \"drop-shadow\", \"color\": \"#fff\", \"angle\": 180, \"distance\": 30 }"),
          NULL);
  /* Half of white, in linear light or not, is at least 128. */
  g_assert_cmpuint (shown_at (image, X + 55, Y) >> 24, >=, 128);
}

static void
test_bad_calls (void)
{
  GimpImage *image = NULL;
  GimpLayer *disc = new_disc (&image);

  run_on ("style", disc, "style", RED_OUTLINE (5), NULL);
  assert_mentions (try_on ("style", disc, "preset", "No <b>such</b> %s", NULL), "No <b>such</b> %s");
  assert_mentions (try_on ("style", disc, "file", "absent.json", NULL), "absent.json");
  assert_mentions (try_on ("style", disc, "style", STYLE ("{ \"effect\": \"bevvel\" }"), NULL), "bevvel");
  g_assert_nonnull (try_on ("style", disc, "style", "{ \"lacquer\": 1, ", NULL));
  gimp_item_set_lock_content (GIMP_ITEM (disc), TRUE);
  assert_mentions (try_on ("rasterize", disc, NULL), "Disc <b>\"&");
  g_assert_cmpint (count_filters (disc), ==, 1);
  g_assert_cmphex (shown_at (image, X + 42, Y), ==, RED);
}

static void
test_style_outlives_its_file (void)
{
  GimpImage *image = NULL;
  GimpLayer *disc = new_disc (&image);

  g_assert_true (g_file_set_contents ("red.json", RED_OUTLINE (5), -1, NULL));
  run_on ("style", disc, "file", "red.json", NULL);
  g_remove ("red.json");
  g_assert_cmphex (shown_at (save_and_reopen (image), X + 42, Y), ==, RED);
}

void
add_procedure_tests (void)
{
  g_test_add_data_func ("/procedures/8-bit", GINT_TO_POINTER (GIMP_PRECISION_U8_NON_LINEAR), test_depth);
  g_test_add_data_func ("/procedures/16-bit", GINT_TO_POINTER (GIMP_PRECISION_U16_NON_LINEAR), test_depth);
  g_test_add_data_func ("/procedures/linear-float", GINT_TO_POINTER (GIMP_PRECISION_FLOAT_LINEAR),
                        test_depth);
  g_test_add_func ("/procedures/text", test_text);
  g_test_add_func ("/procedures/selection", test_selection);
  g_test_add_func ("/procedures/without-alpha", test_without_alpha);
  g_test_add_func ("/procedures/group", test_group);
  g_test_add_data_func ("/procedures/discs-then-group", NULL, test_styled_group_of_styled_discs);
  g_test_add_data_func ("/procedures/group-then-discs", "", test_styled_group_of_styled_discs);
  g_test_add_func ("/procedures/merging-keeps-the-light", test_merging_keeps_the_light);
  g_test_add_func ("/procedures/other-filter", test_rasterizing_another_filter_too);
  g_test_add_func ("/procedures/pass-through-group", test_rasterizing_a_pass_through_group);
  g_test_add_func ("/procedures/copy-paste-clear", test_copy_paste_clear);
  g_test_add_func ("/procedures/scale", test_scale);
  g_test_add_func ("/procedures/white-shadow", test_white_shadow);
  g_test_add_func ("/procedures/bad-calls", test_bad_calls);
  g_test_add_func ("/procedures/style-outlives-its-file", test_style_outlives_its_file);
}

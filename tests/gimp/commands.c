/* Commands change nothing that they were not asked to, and one that cannot do its job changes nothing. Discs
 * have their middle at (X, Y) and a radius of 40. */
#include <glib/gstdio.h>
#include <string.h>

#include "driver.h"
#include "layers/pixels.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "style/json.h"
#include "style/pattern.h"

#define X 120
#define Y 90
#define BLUE 0x0000ffff
#define BLUE_OUTLINE STYLE ("{ \"effect\": \"outline\", \"color\": \"#00f\", \"size\": 6 }")

static GimpImage *image;

static GimpLayer *
new_styled_disc (void)
{
  image = new_image (GIMP_PRECISION_U8_NON_LINEAR);

  GimpLayer *disc = add_disc (image, NULL, X, Y, 40);

  run_on ("style", disc, "style", RED_OUTLINE (6), NULL);
  return disc;
}

/* The command fails with `reason`, and has not so much as marked the image unsaved. */
#define assert_refused(reason, name, layers, ...)                                                            \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    gimp_image_clean_all (image);                                                                            \
    assert_mentions (try_on_layers (name, layers, __VA_ARGS__), reason);                                     \
    g_assert_false (gimp_image_is_dirty (image));                                                            \
  }                                                                                                          \
  G_STMT_END
#define LAYERS(...) ((GimpLayer *[]) { __VA_ARGS__, NULL })

static void
test_two_styles (void)
{
  GimpLayer *disc = new_styled_disc (), *other = add_disc (image, NULL, 20, 20, 10);

  append_style (disc, BLUE_OUTLINE);
  run_on ("refresh", other, NULL);
  run_on ("scale", disc, "scale", 2.0, NULL);
  g_assert_cmpint (count_filters (disc), ==, 2);
  g_assert_cmphex (shown_at (image, X + 50, Y), ==, RED);
  g_assert_cmphex (shown_at (image, X + 62, Y), ==, BLUE);
  run_on ("style", disc, "style", BLUE_OUTLINE, NULL);
  g_assert_cmphex (shown_at (image, X + 50, Y), ==, RED);
  g_assert_cmphex (shown_at (image, X + 62, Y), ==, 0);

  g_autoptr (GeglBuffer) live = look_at (image);

  run_on ("rasterize", disc, NULL);
  assert_kept (image, live, 1);
}

/* The filter above inverts the left half, which is a selection that no plug-in can read back. */
static void
test_filter_above (void)
{
  GimpLayer *disc = new_styled_disc ();

  gimp_layer_resize (disc, SCENE_WIDTH, SCENE_HEIGHT, X - 41, Y - 41);
  gimp_image_select_rectangle (image, GIMP_CHANNEL_OP_REPLACE, 0, 0, X, SCENE_HEIGHT);
  add_filter (disc, "gegl:invert-gamma");
  gimp_selection_none (image);

  g_autofree char *before = describe_layers (image);

  run_on ("refresh", disc, NULL);
  run_on ("copy", disc, NULL);
  run_on ("style", disc, "style", BLUE_OUTLINE, NULL);
  g_assert_cmphex (shown_at (image, X - 44, Y), ==, 0xffff00ff);
  gimp_image_clean_all (image);
  run_on ("paste", disc, NULL);
  g_assert_true (gimp_image_is_dirty (image));
  run_on ("scale", disc, "scale", 2.0, NULL);
  g_assert_cmpstr (describe_layers (image), ==, before);

  g_autoptr (GeglBuffer) live = look_at (image);

  g_assert_cmphex (pixel_at (live, X - 50, Y), ==, 0x00ffffff);
  g_assert_cmphex (pixel_at (live, X + 50, Y), ==, RED);
  assert_kept (image, live, 1);
}

static void
test_hidden_style (void)
{
  GimpLayer *disc = new_styled_disc ();

  gimp_drawable_filter_set_visible (lq_layer_style_filter (disc), FALSE);
  run_on ("scale", disc, "scale", 2.0, NULL);
  run_on ("refresh", disc, NULL);
  g_assert_false (gimp_drawable_filter_get_visible (lq_layer_style_filter (disc)));
  g_assert_cmphex (shown_at (image, X + 43, Y), ==, 0);
  assert_refused ("is hidden", "rasterize", LAYERS (disc), NULL);
}

static void
test_hidden_layer (void)
{
  GimpLayer *disc = new_styled_disc ();

  gimp_item_set_visible (GIMP_ITEM (disc), FALSE);
  gimp_item_set_lock_visibility (GIMP_ITEM (disc), TRUE);
  run_on ("style", disc, "style", BLUE_OUTLINE, NULL);
  run_on ("rasterize", disc, NULL);
  g_assert_true (gimp_item_get_lock_visibility (GIMP_ITEM (disc)));
  g_assert_cmphex (shown_at (image, X, Y), ==, 0);
  lq_layer_set_visible (disc, TRUE);
  g_assert_cmphex (shown_at (image, X + 43, Y), ==, BLUE);
}

static void
test_rasterize_keeps_other_filters (void)
{
  GimpLayer *disc = new_styled_disc ();
  GimpDrawableFilter *hidden = add_filter (disc, "gegl:invert-linear");
  GimpDrawableFilter *above = add_filter (disc, "gegl:invert-gamma");

  gimp_drawable_filter_set_visible (hidden, FALSE);
  gimp_drawable_update (GIMP_DRAWABLE (disc), 0, 0, -1, -1);

  g_autoptr (GeglBuffer) live = look_at (image);

  run_on ("rasterize", disc, NULL);
  g_assert_cmpint (count_filters (disc), ==, 2);
  g_assert_true (gimp_drawable_filter_is_valid (above));
  assert_kept (image, live, 1);

  /* With a filter below the style, GIMP merges the whole stack. */
  run_on ("style", disc, "style", BLUE_OUTLINE, NULL);
  assert_refused ("hidden filters", "rasterize", LAYERS (disc), NULL);
}

/* The first layer could be done, but is not. */
static void
test_refusals (void)
{
  GimpLayer *disc = new_styled_disc (), *other = add_disc (image, NULL, 20, 20, 10);
  GimpDrawableFilter *filter = lq_filter_new (other, NULL, NULL);

  g_assert_true (g_file_set_contents ("gone.json", RED_OUTLINE (5), -1, NULL));
  g_object_set (gimp_drawable_filter_get_config (filter), "file", "gone.json", NULL);
  gimp_drawable_append_filter (GIMP_DRAWABLE (other), filter);
  g_remove ("gone.json");
  assert_refused ("gone.json", "rasterize", LAYERS (disc, other), NULL);
  assert_refused ("gone.json", "scale", LAYERS (disc, other), "scale", 2.0, NULL);
  gimp_image_set_component_active (image, GIMP_CHANNEL_GREEN, FALSE);
  assert_refused ("channels", "rasterize", LAYERS (disc), NULL);
}

static void
test_scale_there_and_back (void)
{
  GimpLayer *disc = new_styled_disc ();

  run_on ("style", disc, "style", RED_OUTLINE (200), NULL);
  gimp_image_clean_all (image);
  g_assert_nonnull (try_on ("scale", disc, "scale", 10.0, NULL));
  g_assert_false (gimp_image_is_dirty (image));
}

static void
test_untouched_pixels (void)
{
  g_autoptr (GimpColorProfile) adobe = gimp_color_profile_new_rgb_adobe ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const GeglRectangle middle = { 30, 30, 20, 20 };
  guint16 before[20 * 20 * 4], after[G_N_ELEMENTS (before)];

  image = new_image (GIMP_PRECISION_U16_NON_LINEAR);
  gimp_image_set_color_profile (image, adobe);

  GimpDrawable *disc = GIMP_DRAWABLE (add_disc (image, NULL, X, Y, 40));
  GeglBuffer *buffer = gimp_drawable_get_buffer (disc);

  for (gsize i = 0; i < G_N_ELEMENTS (before); i++)
    before[i] = i % 4 == 3 ? G_MAXUINT16 : g_rand_int (random);
  gegl_buffer_set (buffer, &middle, 0, NULL, before, GEGL_AUTO_ROWSTRIDE);
  g_object_unref (buffer);
  run_on ("style", GIMP_LAYER (disc), "style", RED_OUTLINE (6), NULL);
  run_on ("rasterize", GIMP_LAYER (disc), NULL);
  buffer = lq_drawable_read (disc);
  gegl_buffer_get (buffer, GEGL_RECTANGLE (X - 11, Y - 11, 20, 20), 1, NULL, after, GEGL_AUTO_ROWSTRIDE,
                   GEGL_ABYSS_NONE);
  g_object_unref (buffer);
  for (int i = 0, n = 0; i < 1600; i++)
    if (before[i] != after[i] && n++ < 12)
      g_assert_cmpmem (before, sizeof before, after, sizeof after);
}

/* Two by two pixels of a ramp. The planes of errors, worked out by hand from docs/style-format.md, are
 * 20 10 40 0, 118 0 0 0, 138 0 0 0 and 255 0 0 0. */
static void
test_predicted_pattern (void)
{
  static const guint8 pixels[] = { 10, 20, 30, 255, 20, 30, 40, 255, 50, 60, 70, 255, 50, 60, 70, 255 };
  g_autoptr (LqPattern) pattern = lq_pattern_parse ("2x2~eJwT4dJgKGNgYOgC4v9ADAAR6gJG", NULL);

  g_assert_cmpmem (pattern->pixels, sizeof pixels, pixels, sizeof pixels);
}

/* Noise cannot be compressed, so 1,900 pixels a side make more than 16 MiB of text. */
static void
test_large_pattern (void)
{
  g_autoptr (LqPattern) pattern = lq_pattern_new (1900, 1900, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  GimpLayer *disc = new_styled_disc ();

  for (gsize i = 0; i < (gsize) 4 * pattern->width * pattern->height; i++)
    pattern->pixels[i] = g_rand_int (random);

  g_autofree char *text = lq_pattern_to_text (pattern);
  g_autofree char *json =
      g_strdup_printf (STYLE ("{ \"effect\": \"pattern-overlay\", \"pattern\": \"%s\" }"), text);

  g_assert_cmpuint (strlen (text), >, 16 << 20);
  run_on ("style", disc, "style", json, NULL);

  g_autoptr (GeglBuffer) live = look_at (image);
  GimpImage *reopened = save_and_reopen (image);
  g_autoptr (LqStyle) style = lq_layer_get_style (top_layer (reopened), NULL);

  g_assert_cmphex (pixel_at (live, X, Y), !=, ORANGE);
  g_assert_cmpint (levels_from (reopened, live), ==, 0);
  g_assert_true (style && strstr (lq_style_to_json (style), text));
}

void
add_command_tests (void)
{
  g_test_add_func ("/commands/two-styles", test_two_styles);
  g_test_add_func ("/commands/filter-above", test_filter_above);
  g_test_add_func ("/commands/hidden-style", test_hidden_style);
  g_test_add_func ("/commands/hidden-layer", test_hidden_layer);
  g_test_add_func ("/commands/rasterize-keeps-other-filters", test_rasterize_keeps_other_filters);
  g_test_add_func ("/commands/refusals", test_refusals);
  g_test_add_func ("/commands/scale-there-and-back", test_scale_there_and_back);
  g_test_add_func ("/commands/untouched-pixels", test_untouched_pixels);
  g_test_add_func ("/commands/predicted-pattern", test_predicted_pattern);
  g_test_add_func ("/commands/large-pattern", test_large_pattern);
}

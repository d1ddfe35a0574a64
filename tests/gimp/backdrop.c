/* Live filters against lacquer:composite. No command of the plug-in runs here: the operation alone must
 * follow. */
#include <string.h>

#include "driver.h"
#include "layers/filter.h"
#include "layers/pixels.h"
#include "screen.h"

#define CRIMSON_SHADOW                                                                                       \
  "{ \"effect\": \"drop-shadow\", \"color\": \"#b0104a\", \"blend-mode\": \"multiply\", \"opacity\": 1, "    \
  "\"distance\": 30 }"

static GimpDrawableFilter *
add_style (GimpLayer *layer, const char *json)
{
  gimp_layer_set_composite_space (layer, GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL);
  return append_style (layer, json);
}

/* `layer` over the image as it is without its top layer. A copy is looked at, so that the image keeps what it
 * has cached. */
static GeglBuffer *
expected_over_rest (GimpImage *image, GeglBuffer *layer, const char *json)
{
  GimpImage *copy = gimp_image_duplicate (image);

  gimp_item_set_visible (GIMP_ITEM (top_layer (copy)), FALSE);

  g_autoptr (GeglBuffer) below = look_at (copy);

  gimp_image_delete (copy);
  return composite_of (below, layer, json);
}

/* The top layer of the image is `disc`, or a group that holds only that. */
static void
assert_composited (GimpImage *image, GimpLayer *disc, const char *json)
{
  g_autoptr (GeglBuffer) pixels = own_pixels (disc), expected = expected_over_rest (image, pixels, json);

  g_assert_cmpint (levels_from (image, expected), <=, 2);
}

static void
test_every_mode (gconstpointer kind)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *ground = add_ground (image, GPOINTER_TO_INT (kind)), *disc = add_disc (image, NULL, 110, 80, 40);
  g_autoptr (GeglBuffer) below = own_pixels (ground), above = own_pixels (disc);
  GimpDrawableFilter *style = add_style (disc, STYLE (""));

  for (const LqChoice *mode = lq_blend_mode_choices; mode->nick; mode++)
    {
      g_autoptr (GString) json = g_string_new (
          "{ 'fill-opacity': 0.4, 'effects': [ { 'effect': 'drop-shadow', 'color': '#b0104a', 'blend-mode': "
          "'MODE', 'distance': 25, 'knock-out': false },"
          "{ 'effect': 'outline', 'position': 'center', 'size': 9, 'color': '#30c060', 'opacity': 0.7, "
          "'blend-mode': 'MODE' }, { 'effect': 'inner-glow', 'blend-mode': 'MODE', 'size': 20 } ] }");

      g_string_replace (json, "'", "\"", 0);
      g_string_replace (json, "MODE", mode->nick, 0);
      lq_filter_update (style, json->str, 1);

      g_autoptr (GeglBuffer) expected = composite_of (below, above, json->str);

      g_test_message ("%s", mode->nick);
      g_assert_cmpint (levels_from (image, expected), <=, 2);
    }
  gimp_image_delete (image);
}

/* A single effect comes from GIMP's own menu, so its layer still mixes in linear light. */
static void
test_single_effect (gconstpointer kind)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *ground = add_ground (image, GPOINTER_TO_INT (kind)), *disc = add_disc (image, NULL, 110, 80, 40);
  g_autoptr (GeglBuffer) below = own_pixels (ground), above = own_pixels (disc);
  GimpDrawableFilter *glow = add_filter (disc, "lacquer:outer-glow");
  GeglColor *color = gegl_color_new ("#4090d0");

  for (const LqChoice *mode = lq_blend_mode_choices; mode->nick; mode++)
    {
      g_autofree char *json = g_strdup_printf (
          STYLE ("{ \"effect\": \"outer-glow\", \"color\": \"#4090d0\", \"blend-mode\": \"%s\" }"),
          mode->nick);
      g_autoptr (GeglBuffer) expected = composite_of (below, above, json);

      g_object_set (gimp_drawable_filter_get_config (glow), "color", color, "blend-mode", mode->nick, NULL);
      gimp_drawable_filter_update (glow);
      g_test_message ("%s", mode->nick);
      g_assert_cmpint (levels_from (image, expected), <=, 2);
    }
  g_object_unref (color);
  gimp_image_delete (image);
}

static void
test_cells (void)
{
  const char *json = "{ \"cell-width\": 32, \"cell-height\": 24, \"effects\": [" CRIMSON_SHADOW "] }";
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);

  add_ground (image, OPAQUE_GROUND);

  GimpLayer *disc = add_disc (image, NULL, 110, 80, 40);

  add_style (disc, json);
  assert_composited (image, disc, json);
  gimp_layer_set_offsets (disc, 21, 33);
  assert_composited (image, disc, json);
  gimp_image_delete (image);
}

static void
test_follows_the_document (void)
{
  const char *json = STYLE (CRIMSON_SHADOW);
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *plain = add_filled_layer (image, "#2882aa"), *disc = add_disc (image, NULL, 110, 60, 40);

  add_style (disc, json);
  /* 0xb0104a times 0x2882aa */
  g_assert_cmphex (shown_at (image, 125, 110), ==, 0x1c0831ff);

  GimpLayer *ground = add_ground (image, OPAQUE_GROUND);

  gimp_image_lower_item (image, GIMP_ITEM (ground));
  assert_composited (image, disc, json);
  gimp_layer_set_offsets (disc, 31, 47);
  assert_composited (image, disc, json);
  gimp_image_select_ellipse (image, GIMP_CHANNEL_OP_REPLACE, 60, 100, 70, 60);
  gimp_drawable_edit_fill (GIMP_DRAWABLE (ground), GIMP_FILL_WHITE);
  gimp_selection_none (image);
  assert_composited (image, disc, json);
  gimp_layer_set_opacity (ground, 50);
  assert_composited (image, disc, json);
  gimp_item_set_visible (GIMP_ITEM (plain), FALSE);
  assert_composited (image, disc, json);
  gimp_image_remove_layer (image, plain);
  gimp_layer_set_opacity (ground, 100);

  g_autoptr (GeglBuffer) pixels = own_pixels (disc), expected = expected_over_rest (image, pixels, json);
  GimpImage *flat = gimp_image_duplicate (image), *merged = gimp_image_duplicate (image);

  assert_kept (image, expected, 2);
  gimp_image_flatten (flat);
  g_assert_cmpint (levels_from (flat, expected), <=, 2);
  gimp_image_merge_down (merged, top_layer (merged), GIMP_CLIP_TO_IMAGE);
  g_assert_cmpint (levels_from (merged, expected), <=, 2);

  /* In a group, the backdrop is its other layers. */
  GimpLayer *group = add_group (image);

  gimp_image_reorder_item (image, GIMP_ITEM (ground), GIMP_ITEM (group), 0);
  gimp_image_reorder_item (image, GIMP_ITEM (disc), GIMP_ITEM (group), 0);
  assert_kept (image, expected, 2);
}

/* These show a change below them further away than it was made. */
static void
test_glass_rain_and_haze_follow_a_dab (void)
{
  static const char *const styles[] = { STYLE ("{ \"effect\": \"glass\", \"blur\": 12 }"),
                                        STYLE ("{ \"effect\": \"rain\" }"),
                                        STYLE ("{ \"effect\": \"haze\", \"strength\": 20 }") };

  gimp_context_set_brush_size (28);
  for (gsize i = 0; i < 2 * G_N_ELEMENTS (styles); i++)
    {
      GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
      GimpLayer *ground = add_ground (image, OPAQUE_GROUND);
      const char *json = styles[i / 2];

      if (i % 2)
        gimp_image_reorder_item (image, GIMP_ITEM (ground), GIMP_ITEM (add_group (image)), 0);

      GimpLayer *pane = add_disc (image, NULL, 120, 90, 70);

      if (i / 2 > 0)
        gimp_drawable_edit_clear (GIMP_DRAWABLE (pane));
      add_style (pane, json);
      assert_composited (image, pane, json);
      gimp_pencil (GIMP_DRAWABLE (ground), 2, (double[]) { 112, 80 });
      assert_composited (image, pane, json);

      g_autoptr (GeglBuffer) shown = look_at (image);

      assert_kept (image, shown, 2);
    }
}

/* Merging takes what it can from caches, which a duplicate of the image lacks. */
static void
test_merging_after_edits (void)
{
  for (int is_drawn_again = 0; is_drawn_again < 2; is_drawn_again++)
    {
      GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
      GimpLayer *disc = add_disc (image, NULL, 120, 90, 50);
      GimpDrawableFilter *filter = append_style (disc, RED_OUTLINE (4));

      g_assert_cmphex (shown_at (image, 120, 38), ==, RED);
      g_object_set (gimp_drawable_filter_get_config (filter), "style", RED_OUTLINE (12), NULL);
      gimp_drawable_filter_set_opacity (filter, 0.5);
      gimp_drawable_filter_update (filter);
      if (is_drawn_again)
        g_object_unref (look_at (image));
      gimp_image_select_rectangle (image, GIMP_CHANNEL_OP_REPLACE, 100, 70, 40, 40);
      gimp_drawable_edit_clear (GIMP_DRAWABLE (disc));
      gimp_selection_none (image);

      GimpImage *fresh = gimp_image_duplicate (image);

      gimp_drawable_merge_filters (GIMP_DRAWABLE (disc));
      gimp_drawable_merge_filters (GIMP_DRAWABLE (top_layer (fresh)));

      g_autoptr (GeglBuffer) merged = own_pixels (disc), expected = own_pixels (top_layer (fresh));

      g_assert_cmpint (count_filters (disc), ==, 0);
      g_assert_cmpint (gimp_drawable_get_width (GIMP_DRAWABLE (disc)), >=, 2 * (50 + 12));
      g_assert_cmpint (levels_between (expected, merged), <=, 1);
    }
}

/* GIMP repaints only the dab. A stroke ends with a repaint of the whole layer, so this writes a dab directly.
 */
static void
test_halo_follows_a_dab (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *layer = add_ground (image, EMPTY_GROUND);
  GeglRectangle dab = { 124, 86, 4, 4 };

  add_style (layer, RED_OUTLINE (60));
  g_assert_cmphex (shown_at (image, 180, 88), ==, 0);

  g_autoptr (GeglBuffer) pixels = gimp_drawable_get_buffer (GIMP_DRAWABLE (layer));

  gegl_buffer_set_color_from_pixel (pixels, &dab, (guint8[]) { 0, 0, 0, 255 }, babl_format ("R'G'B'A u8"));
  gegl_buffer_flush (pixels);
  gimp_drawable_update (GIMP_DRAWABLE (layer), dab.x, dab.y, dab.width, dab.height);
  g_assert_cmphex (shown_at (image, 180, 88), ==, RED);
}

/* Photoshop has neither, so they are written as pixels. */
static void
test_glass_and_extrusion_in_a_psd (void)
{
  static const char *const presets[] = { "Frosted Glass", "Blockbuster", "Long Shadow", "Keycap", "Inferno" };

  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);

      add_ground (image, OPAQUE_GROUND);
      run_on ("style", add_disc (image, NULL, 120, 90, 40), "preset", presets[i], NULL);

      g_autoptr (GeglBuffer) shown = look_at (image);

      save_image (image, "looks.psd");
      g_assert_cmpint (levels_from (load_image ("looks.psd"), shown), <=, 2);
    }
}

static void
test_on_a_group (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *ground = add_ground (image, OPAQUE_GROUND), *group = add_group (image),
            *disc = add_disc (image, group, 110, 60, 40);

  add_style (group, STYLE (CRIMSON_SHADOW));
  assert_composited (image, disc, STYLE (CRIMSON_SHADOW));
  gimp_layer_set_offsets (disc, 20, 50);
  gimp_drawable_invert (GIMP_DRAWABLE (ground), FALSE);
  assert_composited (image, disc, STYLE (CRIMSON_SHADOW));
}

static void
test_floating_selection (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *ground = add_ground (image, OPAQUE_GROUND), *disc = add_disc (image, NULL, 110, 60, 40);

  add_style (disc, STYLE (CRIMSON_SHADOW));
  gimp_image_select_rectangle (image, GIMP_CHANNEL_OP_REPLACE, 10, 10, 60, 60);

  GimpLayer *floating =
      gimp_selection_float (image, (GimpDrawable *[]) { GIMP_DRAWABLE (ground), NULL }, 90, 70);
  g_autoptr (GeglBuffer) while_floating = look_at (image);

  gimp_floating_sel_anchor (floating);
  assert_composited (image, disc, STYLE (CRIMSON_SHADOW));
  g_assert_cmpint (levels_from (image, while_floating), <=, 1);

  /* A floating copy of the styled layer lies within the layer below, which its backdrop comes from. */
  floating = gimp_layer_copy (disc);
  gimp_floating_sel_attach (floating, GIMP_DRAWABLE (ground));
  gimp_item_transform_translate (GIMP_ITEM (floating), -50, 30);
  g_assert_cmphex (shown_at (image, 50, 100), ==, ORANGE);
  gimp_floating_sel_to_layer (floating);
  gimp_image_raise_item_to_top (image, GIMP_ITEM (floating));
  assert_composited (image, floating, STYLE (CRIMSON_SHADOW));
}

static void
test_unaligned_gradient_follows_the_canvas (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *disc = add_disc (image, NULL, 60, 90, 40);

  run_on ("style", disc, "style",
          STYLE ("{ \"effect\": \"gradient-overlay\", \"gradient\": \"#000, #fff\", \"angle\": 0, "
                 "\"smoothness\": 0, \"align\": false }"),
          NULL);
  g_assert_cmpint (shown_at (image, 60, 90) >> 24, ==, (int) (255 * 60.5 / SCENE_WIDTH + 0.5));
  gimp_item_transform_translate (GIMP_ITEM (disc), 120, 0);
  g_assert_cmpint (shown_at (image, 180, 90) >> 24, ==, (int) (255 * 180.5 / SCENE_WIDTH + 0.5));

  /* A group keeps its pixels when the canvas changes. */
  gimp_image_reorder_item (image, GIMP_ITEM (disc), GIMP_ITEM (add_group (image)), 0);
  g_assert_cmpint (shown_at (image, 180, 90) >> 24, ==, (int) (255 * 180.5 / SCENE_WIDTH + 0.5));
  gimp_image_resize (image, 400, SCENE_HEIGHT, 0, 0);
  g_assert_cmpint (shown_at (image, 180, 90) >> 24, ==, (int) (255 * 180.5 / 400 + 0.5));
  gimp_image_crop (image, 100, SCENE_HEIGHT, 140, 0);
  g_assert_cmpint (shown_at (image, 40, 90) >> 24, ==, (int) (255 * 40.5 / 100 + 0.5));
}

static void
test_never_cropped (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *disc = add_disc (image, NULL, 110, 80, 30);

  add_style (disc, RED_OUTLINE (12));
  gimp_layer_scale (disc, 30, 30, TRUE);
  assert_composited (image, disc, RED_OUTLINE (12));
  gimp_layer_scale (disc, 90, 80, TRUE);
  assert_composited (image, disc, RED_OUTLINE (12));
  gimp_item_transform_rotate_simple (GIMP_ITEM (disc), GIMP_ROTATE_DEGREES90, TRUE, 0, 0);
  assert_composited (image, disc, RED_OUTLINE (12));
  gimp_layer_resize (disc, 60, 70, -5, -5);
  assert_composited (image, disc, RED_OUTLINE (12));
}

/* An outline of 6 round one of 6 reaches 12 from a disc. */
static void
test_nested_groups_are_never_cropped (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *group = add_group (image), *disc = add_disc (image, group, 60, 80, 30);

  add_disc (image, group, 120, 80, 10);
  add_style (disc, STYLE ("{ \"effect\": \"outline\", \"size\": 6 }"));
  add_style (group, RED_OUTLINE (6));
  gimp_item_transform_translate (GIMP_ITEM (disc), -10, 20);

  GimpImage *images[] = { image, save_and_reopen (image) };

  for (gsize i = 0; i < G_N_ELEMENTS (images); i++)
    {
      g_assert_cmphex (shown_at (images[i], 50 - 34, 100), ==, 0x000000ff);
      g_assert_cmphex (shown_at (images[i], 50 - 40, 100), ==, RED);
      g_assert_cmphex (shown_at (images[i], 50, 100 + 39), ==, RED);
    }
}

/* Twenty layers with the same broken style are drawn in a GIMP of their own, whose messages we can read. */
static void
test_errors_reach_the_user_once (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);

  for (int i = 0; i < 20; i++)
    append_style (add_disc (image, NULL, 10 * i, 80, 30), STYLE ("{ \"effect\": \"sparkle\" }"));
  save_image (image, "broken.xcf");

  g_file_set_contents ("flatten.scm",
                       "(gimp-image-flatten (car (gimp-file-load RUN-NONINTERACTIVE \"broken.xcf\")))", -1,
                       NULL);

  g_autofree char *said =
      run_program ("sh -c 'gimp-console-3 -i -d -f --quit "
                   "--batch-interpreter=plug-in-script-fu-eval -b \"(load \\\"flatten.scm\\\")\" 2>&1'");
  const char *first = strstr (said, "sparkle");

  assert_mentions (said, ": lacquer:style: there is no effect “sparkle”");
  g_assert_true (first && !strstr (first + 1, "sparkle"));
}

static void
test_drag_and_undo (void)
{
  const char *json = STYLE (CRIMSON_SHADOW);
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  int x = canvas_area.x + canvas_area.width / 2, y = canvas_area.y + canvas_area.height / 2;

  add_ground (image, OPAQUE_GROUND);

  GimpLayer *disc = add_disc (image, NULL, 120, 90, 60);

  add_style (disc, json);
  show_image (disc);
  /* GIMP drops the pointer's events until it has drawn the new image. */
  await (count_on_screen (&canvas_area, shown_at (image, 120, 90) >> 8) > 1000);
  g_assert_true (dialog_is_open ("gimp-image-window"));
  press_in_gimp ("m");
  await_rest ();
  drag (x, y, x - 37, y - 21);
  await (gimp_image_is_dirty (image));
  await_rest ();
  g_assert_cmpint (lq_drawable_box (GIMP_DRAWABLE (disc)).x, <, 40);
  assert_composited (image, disc, json);
  press_in_gimp ("ctrl+z");
  await (!gimp_image_is_dirty (image));
  assert_composited (image, disc, json);
}

/* Light shafts add to the layers below by default. */
static void
test_gimps_own_dialog (void)
{
  const char *json = STYLE ("{ \"effect\": \"light-shafts\" }");
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *ground = add_ground (image, OPAQUE_GROUND), *disc = add_disc (image, NULL, 120, 90, 40);
  g_autoptr (GeglBuffer) below = own_pixels (ground), above = own_pixels (disc);
  g_autoptr (GeglBuffer) plain = look_at (image), expected = composite_of (below, above, json);

  show_image (disc);
  for (int keeps = 0; keeps < 2; keeps++)
    {
      await_rest ();
      open_dialog ("ctrl+alt+g", "gimp-operation-tool");
      g_assert_cmpint (levels_from (image, expected), <=, 2);
      press (keeps ? "alt+o" : "alt+c");
      await (!dialog_is_open ("gimp-operation-tool"));
      g_assert_cmpint (levels_from (image, keeps ? expected : plain), <=, 2);
    }
  /* This closes the image. */
  show_image (add_filled_layer (new_image (GIMP_PRECISION_U8_NON_LINEAR), "white"));
  g_assert_false (gimp_image_is_valid (image));
}

void
add_backdrop_window_tests (void)
{
  g_test_add_func ("/by-hand/gimps-own-dialog", test_gimps_own_dialog);
  /* This comes last: once the pointer is on the canvas, GIMP 3.2 may change its device and so end a filter's
   * tool. */
  g_test_add_func ("/by-hand/drag-and-undo", test_drag_and_undo);
}

void
add_backdrop_tests (void)
{
  static const char *const grounds[] = { "opaque", "translucent", "empty" };

  for (int kind = OPAQUE_GROUND; kind <= EMPTY_GROUND; kind++)
    {
      g_autofree char *styles = g_strconcat ("/backdrop/every-mode/", grounds[kind], NULL);
      g_autofree char *effects = g_strconcat ("/backdrop/single-effect/", grounds[kind], NULL);

      g_test_add_data_func (styles, GINT_TO_POINTER (kind), test_every_mode);
      g_test_add_data_func (effects, GINT_TO_POINTER (kind), test_single_effect);
    }
  g_test_add_func ("/backdrop/cells", test_cells);
  g_test_add_func ("/backdrop/follows-the-document", test_follows_the_document);
  g_test_add_func ("/backdrop/glass-rain-and-haze-follow-a-dab", test_glass_rain_and_haze_follow_a_dab);
  g_test_add_func ("/backdrop/merging-after-edits", test_merging_after_edits);
  g_test_add_func ("/backdrop/halo-follows-a-dab", test_halo_follows_a_dab);
  g_test_add_func ("/backdrop/glass-and-extrusion-in-a-psd", test_glass_and_extrusion_in_a_psd);
  g_test_add_func ("/backdrop/on-a-group", test_on_a_group);
  g_test_add_func ("/backdrop/floating-selection", test_floating_selection);
  g_test_add_func ("/backdrop/unaligned-gradient-follows-the-canvas",
                   test_unaligned_gradient_follows_the_canvas);
  g_test_add_func ("/backdrop/never-cropped", test_never_cropped);
  g_test_add_func ("/backdrop/nested-groups-are-never-cropped", test_nested_groups_are_never_cropped);
  g_test_add_func ("/backdrop/errors-reach-the-user-once", test_errors_reach_the_user_once);
}

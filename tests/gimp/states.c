/* A style on a layer in each state that GIMP allows. Discs have their middle at (X, Y) and a radius of 40. */
#include "driver.h"
#include "layers/host.h"
#include "layers/pixels.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "style/notes.h"

#define X 120
#define Y 90
#define WHITE 0xffffffff
#define BLUE 0x0000ffff
#define SHADOWED_OUTLINE                                                                                     \
  STYLE ("{ \"effect\": \"outline\", \"color\": \"#f00\", \"size\": 8 }, { \"effect\": \"bevel\" },"         \
         "{ \"effect\": \"drop-shadow\", \"distance\": 16 }")

static GimpLayer *
new_disc_on_white (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);

  add_filled_layer (image, "#fff");
  return add_disc (image, NULL, X, Y, 40);
}

static GimpLayer *
put_in_group (GimpLayer *layer)
{
  GimpLayer *group = add_group (lq_layer_image (layer));

  gimp_image_reorder_item (lq_layer_image (layer), GIMP_ITEM (layer), GIMP_ITEM (group), 0);
  return group;
}

/* The picture of a plain layer with the style. */
static GeglBuffer *
styled_plainly (GimpLayer *plain)
{
  run_on ("style", plain, "style", SHADOWED_OUTLINE, NULL);
  return look_at (lq_layer_image (plain));
}

/* The style gives `expected`, which this frees, and a preview and Clear leave nothing behind. */
static void
check_style (GimpLayer *layer, GeglBuffer *expected)
{
  GimpImage *image = lq_layer_image (layer);
  g_autofree char *before = describe_layers (image);
  gboolean is_at_top_level = !lq_layer_parent (layer);
  LqReadying readying = lq_layer_ready (layer);
  GimpDrawableFilter *preview = append_style (readying.host, SHADOWED_OUTLINE);

  g_assert_cmpint (levels_from (image, expected), <=, 2);
  gimp_drawable_filter_delete (preview);
  lq_readying_cancel (&readying);
  g_assert_cmpstr (describe_layers (image), ==, before);

  run_on ("style", layer, "preset", "Chrome", NULL);

  g_autofree char *styled_once = describe_layers (image);

  run_on ("style", layer, "style", SHADOWED_OUTLINE, NULL);
  g_assert_cmpstr (describe_layers (image), ==, styled_once);
  assert_kept (image, expected, 2);
  run_on ("clear", layer, NULL);
  /* What was done to the groups around the layer stays. */
  if (is_at_top_level)
    g_assert_cmpstr (describe_layers (image), ==, before);
  g_object_unref (expected);
}

static void
check_rasterize (GimpLayer *layer)
{
  GimpImage *image = lq_layer_image (layer);

  run_on ("style", layer, "style", SHADOWED_OUTLINE, NULL);

  g_autoptr (GeglBuffer) live = look_at (image);

  run_on ("rasterize", layer, NULL);
  g_assert_cmpint (count_filters (top_layer (image)), ==, 0);
  assert_kept (image, live, 2);
}

static GeglBuffer *
half_disc_picture (LqBlending blending)
{
  GimpLayer *half = new_disc_on_white ();

  add_mask (half, X);
  gimp_layer_remove_mask (half, GIMP_MASK_APPLY);
  lq_layer_set_blending (half, blending);
  return styled_plainly (half);
}

static void
test_mask (void)
{
  GimpLayer *disc = new_disc_on_white ();

  add_mask (disc, X);
  check_style (disc, half_disc_picture (lq_plain_blending));
  check_rasterize (disc);
  g_assert_true (top_layer (lq_layer_image (disc)) == disc);
  g_assert_cmphex (shown_at (lq_layer_image (disc), X + 4, Y - 20), ==, RED);
}

static void
test_mask_keeps_blending (void)
{
  LqBlending blending = { 70, GIMP_LAYER_MODE_DIFFERENCE, GIMP_LAYER_COLOR_SPACE_RGB_LINEAR,
                          GIMP_LAYER_COLOR_SPACE_RGB_LINEAR, GIMP_LAYER_COMPOSITE_UNION };
  GimpLayer *disc = new_disc_on_white ();

  add_mask (disc, X);
  lq_layer_set_blending (disc, blending);
  check_style (disc, half_disc_picture (blending));
  check_rasterize (disc);
}

static void
test_masked_group (void)
{
  GimpLayer *group = put_in_group (new_disc_on_white ());

  add_mask (group, X);
  check_style (group, half_disc_picture (lq_plain_blending));
  check_rasterize (group);
}

static void
test_mask_after_style (void)
{
  GimpLayer *disc = new_disc_on_white ();
  g_autoptr (GeglBuffer) expected = half_disc_picture (lq_plain_blending);

  run_on ("style", disc, "style", SHADOWED_OUTLINE, NULL);
  add_mask (disc, X);
  run_on ("refresh", disc, NULL);
  assert_kept (lq_layer_image (disc), expected, 2);
}

/* The mask cuts the effects for as long as nothing has made the layer ready, and Rasterize keeps that. */
static void
test_rasterize_under_mask (void)
{
  GimpLayer *layers[] = { new_disc_on_white (), new_disc_on_white (), put_in_group (new_disc_on_white ()) };

  add_filter (layers[1], "gegl:invert-gamma");
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      GimpImage *image = lq_layer_image (layers[i]);

      run_on ("style", layers[i], "style", SHADOWED_OUTLINE, NULL);
      add_mask (layers[i], X);

      g_autoptr (GeglBuffer) live = look_at (image);

      assert_kept (image, live, 2);
      run_on ("rasterize", layers[i], NULL);
      assert_kept (image, live, 2);
    }
}

static void
test_locks (void)
{
  GimpLayer *disc = new_disc_on_white ();

  gimp_item_set_lock_position (GIMP_ITEM (disc), TRUE);
  check_style (disc, styled_plainly (new_disc_on_white ()));
  gimp_item_set_lock_position (GIMP_ITEM (disc), FALSE);
  gimp_layer_set_lock_alpha (disc, TRUE);
  check_style (disc, styled_plainly (new_disc_on_white ()));
  check_rasterize (disc);
  g_assert_true (gimp_layer_get_lock_alpha (disc));
}

static void
test_in_locked_group (void)
{
  GimpLayer *disc = new_disc_on_white (), *group = put_in_group (disc);

  gimp_layer_set_lock_alpha (group, TRUE);
  gimp_layer_set_composite_space (group, GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL);
  check_style (disc, styled_plainly (new_disc_on_white ()));
  g_assert_true (gimp_layer_get_lock_alpha (disc));
}

static void
test_pass_through (void)
{
  GimpLayer *group = put_in_group (new_disc_on_white ());

  gimp_layer_set_mode (group, GIMP_LAYER_MODE_PASS_THROUGH);
  check_style (group, styled_plainly (new_disc_on_white ()));
  run_on ("style", group, "style", STYLE ("{ \"effect\": \"color-overlay\", \"color\": \"#00f\" }"), NULL);
  g_assert_cmphex (shown_at (lq_layer_image (group), X, Y), ==, BLUE);
  g_assert_cmphex (shown_at (lq_layer_image (group), X - 38, Y - 38), ==, WHITE);
}

/* The mask shows the left half of the group, which is no larger than the disc. */
static void
test_in_masked_group (void)
{
  GimpLayer *disc = new_disc_on_white (), *group = put_in_group (disc), *model = new_disc_on_white ();
  GimpLayer *model_group = put_in_group (model);

  gimp_layer_resize_to_image_size (model);
  add_mask (model_group, X);
  add_mask (group, X);
  check_style (disc, styled_plainly (model));
}

/* 0x80 times 0x80 is 0x40. */
static void
test_in_pass_through_group (void)
{
  static const GimpLayerColorSpace spaces[] = { GIMP_LAYER_COLOR_SPACE_AUTO,
                                                GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL };

  for (gsize i = 0; i < G_N_ELEMENTS (spaces); i++)
    {
      GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);

      add_filled_layer (image, "#808080");

      GimpLayer *disc = add_disc (image, NULL, X, Y, 40), *inner = put_in_group (disc),
                *outer = put_in_group (inner);

      gimp_layer_set_mode (outer, GIMP_LAYER_MODE_PASS_THROUGH);
      gimp_layer_set_mode (inner, GIMP_LAYER_MODE_PASS_THROUGH);
      gimp_layer_set_composite_space (inner, spaces[i]);
      run_on ("style", disc, "style",
              STYLE ("{ \"effect\": \"outline\", \"size\": 9, \"color\": \"#ff8000\", \"blend-mode\": "
                     "\"multiply\" }"),
              NULL);

      g_autoptr (GeglBuffer) shown = look_at (image);

      g_assert_cmphex (pixel_at (shown, X + 44, Y), ==, 0x804000ff);
      /* GIMP draws a group by itself for the Layers dock, without its backdrop. */
      g_object_unref (gimp_drawable_get_thumbnail (GIMP_DRAWABLE (inner), 64, 64, GIMP_PIXBUF_KEEP_ALPHA));
      gimp_drawable_update (GIMP_DRAWABLE (top_layer (image)), 0, 0, -1, -1);
      assert_kept (image, shown, 1);
      run_on ("rasterize", disc, NULL);
      g_assert_cmpint (levels_from (image, shown), <=, 1);
    }
}

/* GIMP repaints the boxes of a moving group's layers, and the outline lies outside them. */
static void
test_moving_group (void)
{
  GimpLayer *group = put_in_group (new_disc_on_white ());
  GimpImage *image = lq_layer_image (group);

  run_on ("style", group, "style", RED_OUTLINE (12), NULL);
  g_assert_cmphex (shown_at (image, X - 48, Y), ==, RED);
  gimp_item_transform_translate (GIMP_ITEM (group), 30, 0);
  g_assert_cmphex (shown_at (image, X - 48, Y), ==, WHITE);
  g_assert_cmphex (shown_at (image, X + 30 + 48, Y), ==, RED);
}

/* A blue picture is clipped to the disc, in a group over white. */
static void
test_clipping (gconstpointer clips_afterwards)
{
  GimpLayer *disc = new_disc_on_white (), *group = put_in_group (disc);
  GimpImage *image = lq_layer_image (disc);
  GimpLayer *picture = add_filled_layer (image, "#00f");

  gimp_image_reorder_item (image, GIMP_ITEM (picture), GIMP_ITEM (group), 0);
  if (clips_afterwards)
    run_on ("style", disc, "style", RED_OUTLINE (8), NULL);
  gimp_layer_set_composite_mode (picture, GIMP_LAYER_COMPOSITE_CLIP_TO_BACKDROP);

  g_autofree char *before = describe_layers (image);

  if (clips_afterwards)
    run_on ("refresh", disc, NULL);
  else
    run_on ("style", disc, "style", RED_OUTLINE (8), NULL);

  g_autoptr (GeglBuffer) shown = look_at (image);

  g_assert_cmphex (pixel_at (shown, X + 36, Y), ==, BLUE);
  g_assert_cmphex (pixel_at (shown, X + 44, Y), ==, RED);
  g_assert_cmphex (pixel_at (shown, X + 52, Y), ==, WHITE);
  assert_kept (image, shown, 1);
  run_on ("clear", disc, NULL);
  if (!clips_afterwards)
    g_assert_cmpstr (describe_layers (image), ==, before);
}

/* The style is right on a layer that GIMP 3.2 draws by itself, and Rasterize cuts nothing off. */
static void
check_drawn_layer (GimpLayer *layer)
{
  GimpImage *other = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpLayer *plain = gimp_layer_new_from_visible (lq_layer_image (layer), other, "Plain");

  gimp_image_insert_layer (other, plain, NULL, 0);
  g_assert_cmphex (shown_at (other, X, Y - 10), !=, 0);
  check_style (layer, styled_plainly (plain));
  check_rasterize (layer);
}

static void
test_vector_layer (void)
{
  static const double corners[] = { 80, 50,  80, 50,  80,  50,  170, 60,  170,
                                    60, 170, 60, 110, 130, 110, 130, 110, 130 };
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  GimpPath *path = gimp_path_new (image, "Triangle");

  gimp_image_insert_path (image, path, NULL, 0);
  gimp_path_stroke_new_from_points (path, GIMP_PATH_STROKE_TYPE_BEZIER, G_N_ELEMENTS (corners), corners,
                                    TRUE);

  GimpLayer *layer = call_gimp ("gimp-vector-layer-new", "image", image, "path", path, NULL);

  gimp_image_insert_layer (image, layer, NULL, 0);
  call_gimp ("gimp-vector-layer-refresh", "layer", layer, NULL);
  check_drawn_layer (layer);
}

static void
test_link_layer (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  g_autoptr (GFile) file = g_file_new_for_path ("linked/héros n° 0.png");

  write_sprites ("linked", 1, 80);

  GimpLayer *layer = call_gimp ("gimp-link-layer-new", "image", image, "file", file, NULL);

  gimp_image_insert_layer (image, layer, NULL, 0);
  gimp_layer_set_offsets (layer, X - 40, Y - 40);
  check_drawn_layer (layer);
}

/* Half of black over white is 0x80 on gamma-encoded values, and 0xbc in linear light. */
static void
test_composite_space (void)
{
  const char *shadow = STYLE ("{ \"effect\": \"drop-shadow\", \"opacity\": 0.5, \"angle\": 180, \"size\": 0, "
                              "\"distance\": 20 }");
  GimpLayer *new = new_disc_on_white (), *old = new_disc_on_white ();

  run_on ("style", new, "style", shadow, NULL);
  g_assert_cmpint (ABS ((int) (shown_at (lq_layer_image (new), X + 50, Y) >> 24) - 0x80), <=, 1);
  /* As the first release left it. */
  GimpDrawableFilter *filter = append_style (old, shadow);

  g_object_set (gimp_drawable_filter_get_config (filter), LQ_LIGHTNESS_PROPERTY, LQ_LIGHTNESS_OF_HOST, NULL);
  gimp_drawable_filter_update (filter);
  run_on ("style", old, "style", shadow, NULL);
  add_mask (old, SCENE_WIDTH);
  run_on ("refresh", old, NULL);
  g_assert_cmpint (ABS ((int) (shown_at (lq_layer_image (old), X + 50, Y) >> 24) - 0xbc), <=, 1);
}

/* From black at the canvas's left to white at its right. */
static void
test_gradient_follows_canvas (void)
{
  GimpLayer *disc = new_disc_on_white ();
  GimpImage *image = lq_layer_image (disc);

  gimp_layer_set_offsets (disc, 10, 50);
  run_on ("style", disc, "style",
          STYLE ("{ \"effect\": \"gradient-overlay\", \"gradient\": \"#000, #fff\", \"smoothness\": 0, "
                 "\"interpolation\": \"classic\", \"angle\": 0, \"align\": false }"),
          NULL);
  for (int x = 20; x <= 80; x += 30)
    g_assert_cmpint (ABS ((int) (shown_at (image, x, Y) >> 24) - 255 * x / SCENE_WIDTH), <=, 2);
}

void
add_state_tests (void)
{
  g_test_add_func ("/states/mask", test_mask);
  g_test_add_func ("/states/mask-keeps-blending", test_mask_keeps_blending);
  g_test_add_func ("/states/masked-group", test_masked_group);
  g_test_add_func ("/states/mask-after-style", test_mask_after_style);
  g_test_add_func ("/states/rasterize-under-mask", test_rasterize_under_mask);
  g_test_add_func ("/states/locks", test_locks);
  g_test_add_func ("/states/in-locked-group", test_in_locked_group);
  g_test_add_func ("/states/pass-through", test_pass_through);
  g_test_add_func ("/states/in-masked-group", test_in_masked_group);
  g_test_add_func ("/states/in-pass-through-group", test_in_pass_through_group);
  g_test_add_func ("/states/moving-group", test_moving_group);
  g_test_add_data_func ("/states/clipping", NULL, test_clipping);
  g_test_add_data_func ("/states/clipping-after-style", "", test_clipping);
  g_test_add_func ("/states/composite-space", test_composite_space);
  g_test_add_func ("/states/gradient-follows-canvas", test_gradient_follows_canvas);
  if (lq_is_gimp_3_0 ())
    return;
  g_test_add_func ("/states/vector-layer", test_vector_layer);
  g_test_add_func ("/states/link-layer", test_link_layer);
}

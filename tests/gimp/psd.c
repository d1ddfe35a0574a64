/* Opening and exporting Photoshop documents that the tests make. */
#include <string.h>

#include "documents.h"
#include "driver.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "psd/files.h"

#define ACTIVE_LAYER 1024 /* the resource that holds its index */
#define WHITE 0xffffffff
#define BLUE 0x0000ffff
#define GREEN 0x00ff00ff
#define GROUND { "Ground", .box = { 0, 0, 40, 40 }, WHITE }
#define SQUARE .box = { 10, 10, 20, 20 }, BLUE
#define OUTLINED(options)                                                                                    \
  "{ 'edges': 'photoshop', " options "'effects': [{ 'effect': 'outline', 'size': 3, 'color': '#f00' }] }"

static void
write_file (const char *path, GBytes *bytes)
{
  g_autoptr (GBytes) owned = bytes;

  g_assert_true (
      g_file_set_contents (path, g_bytes_get_data (owned, NULL), (gssize) g_bytes_get_size (owned), NULL));
}

static GimpImage *
open_document (const SampleDocument *document)
{
  write_file ("in.psd", sample_psd (document));
  return load_image ("in.psd");
}

#define OPEN(...)                                                                                            \
  open_document (&(SampleDocument) { 40, 40, (const SampleLayer[]) { GROUND, __VA_ARGS__, { 0 } } })

static LqPsd *
read_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  LqPsd *psd = lq_psd_map (file, NULL);

  g_assert_true (lq_psd_read_styles (psd, NULL, NULL));
  return psd;
}

/* Exports out.psd, whose composite and whose layers must both show what the image does. */
static GimpImage *
export_and_reopen (GimpImage *image, int levels)
{
  g_autofree char *before = describe_layers (image), *after = NULL;
  g_autoptr (GeglBuffer) shown = look_at (image);

  save_image (image, "out.psd");
  after = describe_layers (image);
  g_assert_cmpstr (before, ==, after);

  GimpImage *again = load_image ("out.psd");

  g_assert_cmpint (levels_from (load_with ("file-psd-load-merged", "out.psd"), shown), <=, 1);
  g_assert_cmpint (levels_from (again, shown), <=, levels);
  return again;
}

/* The colors along the middle row, at x = 5, 8, 15, 21, 25 and 31, as opened and after an export. */
static void
expect_row (GimpImage *image, const guint32 *colors)
{
  static const int columns[] = { 5, 8, 15, 21, 25, 31 };
  g_autoptr (GeglBuffer) shown = look_at (image);

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    g_assert_cmphex (pixel_at (shown, columns[i], 20), ==, colors[i]);
  g_assert_false (gimp_image_is_dirty (image));
  export_and_reopen (image, 1);
}

#define EXPECT_ROW(image, ...) expect_row (image, (const guint32[]) { __VA_ARGS__ })

static void
test_depths (void)
{
  const SampleLayer layers[] = { GROUND,
                                 { "Square", SQUARE, .style = OUTLINED ("'fill-opacity': 0, ") },
                                 { 0 } };
  const SampleLayer grey[] = {
    GROUND,
    { "Square", SQUARE, .style = "{ 'effects': [{ 'effect': 'outline', 'size': 3, 'color': '#666' }] }" },
    { 0 }
  };

  EXPECT_ROW (open_document (&(SampleDocument) { 40, 40, layers, 16, .is_large = TRUE }), WHITE, RED, WHITE,
              WHITE, WHITE, RED);
  EXPECT_ROW (open_document (&(SampleDocument) { 40, 40, grey, .is_gray = TRUE }), WHITE, 0x666666ff, 0xff,
              0xff, 0xff, 0x666666ff);
}

static void
test_masks (void)
{
#define RIGHT_HALF .hidden = { 20, 0, 20, 40 }
  EXPECT_ROW (OPEN ({ "Shaped", SQUARE, RIGHT_HALF, .style = OUTLINED ("") }), WHITE, RED, BLUE, RED, WHITE,
              WHITE);
  EXPECT_ROW (OPEN ({ "Cut", SQUARE, RIGHT_HALF, .mask_compression = 1, .mask_cuts_effects = TRUE,
                      .style = OUTLINED ("") }),
              WHITE, RED, BLUE, WHITE, WHITE, WHITE);
  EXPECT_ROW (
      OPEN ({ "Shape", SQUARE, RIGHT_HALF, .mask_compression = 2, .is_shape = TRUE, .style = OUTLINED ("") }),
      WHITE, RED, BLUE, RED, WHITE, WHITE);
  EXPECT_ROW (OPEN ({ "End", LQ_PSD_GROUP_BOTTOM }, { "Child", SQUARE, .style = OUTLINED ("") },
                    { "Group", LQ_PSD_GROUP, RIGHT_HALF }),
              WHITE, RED, BLUE, WHITE, WHITE, WHITE);
}

static void
test_clipping (void)
{
#define BASE { "Base", SQUARE, .transparency = 204, .style = OUTLINED ("") }
#define CLIPPED { "Clipped", .box = { 20, 0, 20, 40 }, GREEN, .is_clipped = TRUE }
  EXPECT_ROW (OPEN (BASE, CLIPPED), WHITE, 0xffccccff, 0xccccffff, 0xccffccff, 0xccffccff, 0xffccccff);

  g_autoptr (LqPsd) exported = read_file ("out.psd");

  g_assert_cmpuint (exported->layers->len, ==, 3);
  g_assert_cmpint (lq_psd_layer (exported, 1)->opacity, ==, 51);
  g_assert_nonnull (lq_psd_layer (exported, 1)->style);
  g_clear_pointer (&exported, lq_psd_free); /* Windows cannot replace a file that is mapped */
  EXPECT_ROW (OPEN ({ "End", LQ_PSD_GROUP_BOTTOM }, BASE, CLIPPED, { "Group", LQ_PSD_GROUP, .mode = "pass" }),
              WHITE, 0xffccccff, 0xccccffff, 0xccffccff, 0xccffccff, 0xffccccff);
}

static void
test_switches (void)
{
  GimpImage *image = OPEN ({ "Off", SQUARE, .hides_effects = TRUE, .style = OUTLINED ("") });

  EXPECT_ROW (image, WHITE, WHITE, BLUE, BLUE, BLUE, WHITE);
  gimp_drawable_filter_set_visible (lq_layer_style_filter (top_layer (image)), TRUE);
  gimp_drawable_update (GIMP_DRAWABLE (top_layer (image)), 0, 0, -1, -1);
  g_assert_cmphex (shown_at (image, 8, 20), ==, RED);
  EXPECT_ROW (
      OPEN ({ "Off and faint", SQUARE, .hides_effects = TRUE, .style = OUTLINED ("'fill-opacity': 0.2, ") }),
      WHITE, WHITE, 0xccccffff, 0xccccffff, 0xccccffff, WHITE);
  EXPECT_ROW (OPEN ({ "Green", .box = { 20, 0, 20, 40 }, GREEN },
                    { "Only on white", SQUARE,
                      .style = OUTLINED (
                          "'blend-if-red': true, 'red-under-hide-below': 9, 'red-under-show-from': 9, ") }),
              WHITE, RED, BLUE, GREEN, GREEN, RED);
}

static void
test_pass_through (void)
{
  EXPECT_ROW (OPEN ({ "Green", .box = { 20, 0, 20, 40 }, GREEN }, { "End", LQ_PSD_GROUP_BOTTOM },
                    { "Child", SQUARE, "mul " },
                    { "Group", LQ_PSD_GROUP, .mode = "pass", .hides_effects = TRUE, .style = OUTLINED ("") }),
              WHITE, WHITE, BLUE, 0xff, 0xff, GREEN);
  EXPECT_ROW (OPEN ({ "Green", .box = { 20, 0, 20, 40 }, GREEN }, { "End", LQ_PSD_GROUP_BOTTOM },
                    { "Child", SQUARE, .style = OUTLINED ("'blend-mode': 'multiply', ") },
                    { "Group", LQ_PSD_GROUP, .mode = "pass" }),
              WHITE, RED, BLUE, 0xff, 0xff, RED);
}

static void
assert_opens_as_in_gimp (const char *path)
{
  g_autofree char *ours = describe_layers (load_image (path)),
                  *gimps = describe_layers (load_with ("file-psd-load", path));

  g_assert_cmpstr (ours, ==, gimps);
}

static void
test_nothing_for_us (void)
{
  GimpImage *image = OPEN ({ "Shape", SQUARE, "sLit", .is_shape = TRUE }, CLIPPED);
  g_autoptr (GFile) native = g_file_new_for_path ("native.psd");

  assert_opens_as_in_gimp ("in.psd");
  save_image (image, "out.psd");
  call_gimp ("file-psd-export", "run-mode", GIMP_RUN_NONINTERACTIVE, "image", image, "file", native, NULL);

  g_autoptr (LqPsd) ours = read_file ("out.psd"), gimps = read_file ("native.psd");

  g_assert_cmpuint (g_bytes_get_size (ours->file), ==, g_bytes_get_size (gimps->file));
  g_assert_null (lq_psd_resource (ours, LQ_PSD_LIGHT_ANGLE));
}

static void
test_damaged_effects (void)
{
  gsize size = 0;
  GBytes *file = sample_psd (&(SampleDocument) { 40, 40, (const SampleLayer[]) { GROUND, BASE, { 0 } } });
  char *data = g_bytes_unref_to_data (file, &size), *type = data;

  while (memcmp (type, "Objc", 4) != 0)
    type++;
  *type = '?';
  write_file ("in.psd", g_bytes_new_take (data, size));
  assert_opens_as_in_gimp ("in.psd");
}

static void
test_failed_export (void)
{
  GimpImage *image = OPEN (BASE);
  g_autoptr (GFile) file = g_file_new_for_path ("earlier.psd");

  g_file_set_contents ("earlier.psd", "earlier", -1, NULL);
  gimp_image_resize (image, 30001, 40, 0, 0);
  g_assert_false (gimp_file_save (GIMP_RUN_NONINTERACTIVE, image, file, NULL));

  g_autofree char *left = read_text ("earlier.psd");

  g_assert_cmpstr (left, ==, "earlier");
}

static GimpLayer *
add_styled_disc (GimpImage *image, GimpLayer *parent, int x, const char *json)
{
  GimpLayer *disc = add_disc (image, parent, x, 90, 30);

  run_on ("style", disc, "style", json, NULL);
  return disc;
}

static void
test_own_styles (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);

  add_filled_layer (image, "#2882aa");

  GimpLayer *group = add_group (image), *masked = add_disc (image, NULL, 190, 90, 30);

  add_styled_disc (image, group, 50,
                   STYLE ("{ \"effect\": \"bevel\" }, { \"effect\": \"pattern-overlay\" }"));
  run_on ("style", group, "style", RED_OUTLINE (4), NULL);
  lq_layer_set_blending (add_styled_disc (image, NULL, 110, RED_OUTLINE (2)),
                         (LqBlending) { 80, GIMP_LAYER_MODE_SCREEN, GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL,
                                        GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL });
  add_mask (masked, 200);
  run_on ("style", masked, "preset", "Gold", NULL);
  gimp_item_set_visible (GIMP_ITEM (add_styled_disc (image, NULL, 10, RED_OUTLINE (1))), FALSE);
  export_and_reopen (image, 2);

  g_autoptr (LqPsd) psd = read_file ("out.psd");
  int n_styled = 0, n_masked = 0;

  for (guint i = 0; i < psd->layers->len; i++)
    {
      const LqPsdLayer *layer = lq_psd_layer (psd, i);

      n_styled += lq_psd_draws_effects (layer);
      n_masked += lq_psd_draws_effects (layer) && layer->kind == LQ_PSD_LAYER && layer->mask.exists
                  && !layer->mask_cuts_effects;
    }
  g_assert_cmpint (n_styled, ==, 5);
  g_assert_cmpint (n_masked, ==, 1);
}

/* A layer that is split in two mixes its edge pixels twice, which the outline hides. */
static void
test_foreign_effect (gconstpointer effect)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  g_autofree char *json = g_strdup_printf (STYLE ("{ \"effect\": \"%s\" }, { \"effect\": \"drop-shadow\" }, "
                                                  "{ \"effect\": \"outline\", \"position\": \"center\" }"),
                                           (const char *) effect);

  add_filled_layer (image, "#2882aa");
  gimp_layer_set_composite_space (add_disc (image, NULL, 90, 70, 20), GIMP_LAYER_COLOR_SPACE_RGB_PERCEPTUAL);
  add_styled_disc (image, NULL, 110, json);

  GimpLayer *live = top_layer (export_and_reopen (image, 3));

  g_assert_cmpfloat (number_of (live, "outline", "size"), ==, 4);
  g_assert_cmpfloat (number_of (live, effect, "enabled"), ==, ABSENT);
}

static void
test_selected_layer (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);

  add_filled_layer (image, "#2882aa");

  GimpLayer *group = add_group (image);
  GimpChannel *channel = gimp_channel_new (image, "Saved", gimp_image_get_width (image),
                                           gimp_image_get_height (image), 50, gegl_color_new ("black"));

  add_styled_disc (image, group, 50, RED_OUTLINE (2));
  gimp_item_set_visible (GIMP_ITEM (channel), FALSE);
  gimp_image_set_selected_layers (image, (const GimpLayer *[]) { group, NULL });
  for (int i = 0; i < 2; i++)
    {
      save_image (image, "out.psd");

      GimpImage *again = load_with ("file-psd-load", "out.psd");
      g_autofree GimpLayer **selected = gimp_image_get_selected_layers (again);
      g_autoptr (LqPsd) psd = read_file ("out.psd");
      const LqPsdResource *active = lq_psd_resource (psd, ACTIVE_LAYER);

      g_assert_null (lq_psd_resource (psd, LQ_PSD_SELECTED_LAYERS));
      if (active)
        g_assert_cmpint (((const guint8 *) g_bytes_get_data (psd->file, NULL))[active->data.at + 1], <,
                         psd->layers->len);
      if (i == 0)
        {
          g_assert_true (GIMP_IS_GROUP_LAYER (*selected));
          gimp_image_insert_channel (image, channel, NULL, 0);
        }
    }
}

void
add_psd_tests (void)
{
  g_test_add_func ("/psd/selected-layer", test_selected_layer);
  g_test_add_func ("/psd/depths", test_depths);
  g_test_add_func ("/psd/masks", test_masks);
  g_test_add_func ("/psd/clipping", test_clipping);
  g_test_add_func ("/psd/switches", test_switches);
  g_test_add_func ("/psd/pass-through", test_pass_through);
  g_test_add_func ("/psd/nothing-for-us", test_nothing_for_us);
  g_test_add_func ("/psd/damaged-effects", test_damaged_effects);
  g_test_add_func ("/psd/failed-export", test_failed_export);
  g_test_add_func ("/psd/own-styles", test_own_styles);
  g_test_add_data_func ("/psd/toon", "toon", test_foreign_effect);
  g_test_add_data_func ("/psd/extrude", "extrude", test_foreign_effect);
  g_test_add_data_func ("/psd/glass", "glass", test_foreign_effect);
}

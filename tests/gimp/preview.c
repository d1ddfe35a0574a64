/* The preview is the result, whatever state a layer is in and whatever the user does in GIMP meanwhile. */
#include <glib/gstdio.h>

#include "layers/host.h"
#include "layers/tree.h"
#include "sitting.h"

#define WHITE 0xffffffff

/* The layers' names, modes, locks and numbers of filters, in their order. */
static char *
describe (GimpImage *image)
{
  g_autofree GimpLayer **layers = lq_image_layers (image);
  GString *text = g_string_new (NULL);

  for (GimpLayer **layer = layers; *layer; layer++)
    {
      g_autofree char *name = gimp_item_get_name (GIMP_ITEM (*layer));

      g_string_append_printf (text, "%s %d %d %d %d\n", name, gimp_layer_get_mode (*layer),
                              gimp_layer_get_composite_space (*layer), gimp_layer_get_lock_alpha (*layer),
                              count_filters (*layer));
    }
  return g_string_free (text, FALSE);
}

/* Discs of radius 16, in a row at y = 40 and every 48 pixels from x = 24. Returns the layers to style. */
static GimpLayer **
add_awkward_layers (GimpImage *image)
{
  GimpLayer *masked = add_disc (image, NULL, 24, 40, 16), *locked = add_disc (image, NULL, 72, 40, 16);
  GimpLayer *covered = add_disc (image, NULL, 120, 40, 16), *passing = add_group (image),
            *clipping = add_group (image);
  GimpLayer *base = add_disc (image, clipping, 216, 40, 16), *clipped = add_filled_layer (image, "#00ff00");
  GimpLayer *layers[] = { masked, locked, covered, passing, base, NULL };

  gimp_image_select_rectangle (image, GIMP_CHANNEL_OP_REPLACE, 0, 0, SCENE_WIDTH, 40);
  gimp_layer_add_mask (masked, gimp_layer_create_mask (masked, GIMP_ADD_MASK_SELECTION));
  gimp_selection_none (image);
  gimp_layer_set_lock_alpha (locked, TRUE);
  run_on ("style", covered, "style", RED_OUTLINE (2), NULL);
  gimp_drawable_append_new_filter (GIMP_DRAWABLE (covered), "gegl:invert-gamma", "", GIMP_LAYER_MODE_REPLACE,
                                   1, NULL);
  add_disc (image, passing, 168, 40, 16);
  gimp_layer_set_mode (passing, GIMP_LAYER_MODE_PASS_THROUGH);
  gimp_image_reorder_item (image, GIMP_ITEM (clipped), GIMP_ITEM (clipping), 0);
  gimp_layer_set_composite_mode (clipped, GIMP_LAYER_COMPOSITE_CLIP_TO_BACKDROP);
  return g_memdup2 (layers, sizeof layers);
}

static gboolean
shows_stickers (GimpImage *image)
{
  g_autoptr (GeglBuffer) picture = look_at (image);

  return pixel_at (picture, 24, 40) == WHITE && pixel_at (picture, 72, 22) == WHITE
         && pixel_at (picture, 120, 22) == 0x000000ff && pixel_at (picture, 168, 22) == WHITE
         && pixel_at (picture, 216, 22) == WHITE && pixel_at (picture, 216, 40) == 0x00ff00ff;
}

static void
test_awkward_layers (void)
{
  GimpImage *image = start_sitting ();
  g_autofree GimpLayer **layers = add_awkward_layers (image);
  g_autoptr (GeglBuffer) before = look_at (image), previewed = NULL;
  g_autofree char *structure = describe (image);

  show_image (layers[0]);
  gimp_image_set_selected_layers (image, (const GimpLayer **) layers);
  gimp_displays_flush ();
  open_dialog (STYLE_DIALOG);
  pick_style ("sticker");
  await (shows_stickers (image));
  previewed = look_at (image);
  close_dialog ("alt+c");
  g_assert_cmpint (levels_from (image, before), ==, 0);
  g_assert_cmpstr (describe (image), ==, structure);
  g_assert_false (gimp_image_is_dirty (image));

  open_dialog (STYLE_DIALOG);
  pick_style ("sticker");
  close_dialog ("alt+o");
  g_assert_cmpint (levels_from (image, previewed), ==, 0);
}

static void
test_save_then_cancel (void)
{
  GimpImage *image = start_sitting ();
  GimpLayer *disc = add_disc (image, NULL, 120, 90, 40);
  g_autoptr (GFile) file = g_file_new_for_path ("meanwhile.xcf");
  GStatBuf plain, saved;

  save_image (image, "meanwhile.xcf");
  gimp_image_set_file (image, file);
  g_stat ("meanwhile.xcf", &plain);
  show_image (disc);
  gimp_item_set_name (GIMP_ITEM (disc), "Renamed");
  gimp_displays_flush ();
  open_dialog (STYLE_DIALOG);
  pick_style ("sticker");
  await (shown_at (image, 120, 47) == WHITE);
  press_in_gimp ("ctrl+s");
  await (!gimp_image_is_dirty (image) && g_stat ("meanwhile.xcf", &saved) == 0
         && saved.st_size > plain.st_size + 100);
  return_to_dialog ();
  close_dialog ("alt+c");
  g_assert_cmpint (count_filters (disc), ==, 0);
  g_assert_true (gimp_image_is_dirty (image));
  press_in_gimp ("ctrl+z");
  await (g_strcmp0 (gimp_item_get_name (GIMP_ITEM (disc)), "Renamed") != 0);
  g_assert_true (gimp_image_is_dirty (image));
}

/* The preview is made anew each time that it has noticed a change. */
static int
newest_filter (GimpLayer *layer)
{
  g_autofree GimpDrawableFilter **filters = gimp_drawable_get_filters (GIMP_DRAWABLE (lq_layer_host (layer)));
  int newest = 0;

  for (GimpDrawableFilter **filter = filters; filter && *filter; filter++)
    newest = MAX (newest, gimp_drawable_filter_get_id (*filter));
  return newest;
}

/* The undo brings back an outline of 30, which would show around the preview. A masked layer also loses its
 * holder at the second undo. */
static void
test_undo_in_the_image (gconstpointer is_masked)
{
  GimpImage *image = start_sitting ();
  GimpLayer *disc = add_disc (image, NULL, 120, 90, 40);

  if (is_masked)
    gimp_layer_add_mask (disc, gimp_layer_create_mask (disc, GIMP_ADD_MASK_WHITE));
  show_image (disc);
  run_on ("style", disc, "style", RED_OUTLINE (30), NULL);
  run_on ("style", disc, "style", RED_OUTLINE (2), NULL);
  open_dialog (STYLE_DIALOG);
  pick_style ("sticker");
  await (shown_at (image, 120, 47) == WHITE);

  g_autoptr (GeglBuffer) previewed = look_at (image);

  for (int undone = 0; undone < 2; undone++)
    {
      int newest = newest_filter (disc);

      press_in_gimp ("ctrl+z");
      await (newest_filter (disc) > newest && levels_from (image, previewed) == 0);
    }
  return_to_dialog ();
  close_dialog ("alt+o");
  g_assert_cmpint (count_filters (lq_layer_host (disc)), ==, 1);
  g_assert_cmpint (levels_from (image, previewed), ==, 0);
}

void
add_preview_tests (void)
{
  g_test_add_func ("/preview/awkward-layers", test_awkward_layers);
  g_test_add_func ("/preview/save-then-cancel", test_save_then_cancel);
  g_test_add_data_func ("/preview/undo-in-the-image", NULL, test_undo_in_the_image);
  g_test_add_data_func ("/preview/undo-in-the-image-masked", "", test_undo_in_the_image);
}

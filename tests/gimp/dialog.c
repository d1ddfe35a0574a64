/* The dialogs, worked with the mouse and the keyboard in GIMP's own window. */
#include "layers/filter.h"
#include "library/library.h"
#include "sitting.h"

#define WHITE 0xffffff

static GimpImage *image;

static int
white_on_canvas (void)
{
  return count_on_screen (&canvas_area, WHITE);
}

static void
make_sticker (GimpLayer *text)
{
  int white = 0;

  open_dialog (STYLE_DIALOG);
  await (thumbnails_are_drawn ());
  pick_style ("stick");
  await (white_on_canvas () > 1000);
  await_rest ();
  white = white_on_canvas ();
  click (OUTLINE_ROW);
  drag (FIRST_SLIDER (100), FIRST_SLIDER (150));
  await (white_on_canvas () > white + 1000);
  press ("alt+p");
  await (white_on_canvas () == 0);
  press ("alt+p");
  await (white_on_canvas () > white + 1000);
  close_dialog ("alt+o");
  g_assert_cmpint (count_filters (text), ==, 1);
  g_assert_cmpfloat (number_of (text, "outline", "size"), >, 15);
  g_assert_true (gimp_item_is_text_layer (GIMP_ITEM (text)));
}

/* Renaming the layer first makes a step, which must still be the only one after Cancel. */
static void
edit_and_cancel (GimpLayer *text, GeglBuffer *styled)
{
  int white = white_on_canvas ();
  double size = number_of (text, "outline", "size");

  gimp_item_set_name (GIMP_ITEM (text), "<b>\"Tom\" & %s");
  open_dialog (STYLE_DIALOG);
  drag (FIRST_SLIDER (150), FIRST_SLIDER (60));
  await (white_on_canvas () < white - 1000 && white_on_canvas () > 0);
  close_dialog ("alt+c");
  await (white_on_canvas () == white);
  g_assert_cmpint (count_filters (text), ==, 1);
  g_assert_cmpfloat (number_of (text, "outline", "size"), ==, size);
  g_assert_cmpint (levels_from (image, styled), ==, 0);
  press_in_gimp ("ctrl+z");
  await (g_strcmp0 (gimp_item_get_name (GIMP_ITEM (text)), "H") == 0);
  g_assert_cmpint (levels_from (image, styled), ==, 0);
}

static void
test_life_of_a_style (void)
{
  g_autoptr (GeglBuffer) plain = NULL, styled = NULL;
  GimpLayer *text = NULL;

  image = start_sitting ();
  text = add_text (image, "H", 100, 80, 30);
  plain = look_at (image);
  show_image (text);
  make_sticker (text);
  styled = look_at (image);
  /* The letter's stem starts 9 pixels into its layer. */
  g_assert_cmphex (pixel_at (styled, 80 + 9 - 14, 90), ==, 0xffffffff);
  undo_only_step (image, plain);
  g_assert_cmpint (count_filters (text), ==, 0);
  press_in_gimp ("ctrl+y");
  await (count_filters (text) == 1);
  g_assert_cmpint (levels_from (image, styled), ==, 0);

  image = save_and_reopen (image);
  show_image (top_layer (image));
  g_assert_cmpint (levels_from (image, styled), ==, 0);
  edit_and_cancel (top_layer (image), styled);
}

static void
test_crash_and_cancel (void)
{
  GimpLayer *disc = NULL;

  image = start_sitting ();
  disc = add_disc (image, NULL, 120, 90, 40);
  show_image (disc);
  for (int crashes = 0; crashes <= 1; crashes++)
    {
      open_dialog (STYLE_DIALOG);
      pick_style ("sticker");
      await (white_on_canvas () > 1000);
      if (crashes)
        kill_dialog ();
      else
        close_dialog ("alt+c");
      g_assert_false (gimp_image_is_dirty (image));
    }
  g_assert_true (gimp_image_undo_is_enabled (image));

  g_autoptr (GeglBuffer) before = look_at (image);

  gimp_layer_set_opacity (disc, 50);
  gimp_displays_flush ();
  undo_only_step (image, before);
}

static int
levels_from_fresh_gold (GimpLayer *layer)
{
  g_autoptr (GeglBuffer) expected = render_with_gegl (layer, "preset=Gold");

  return levels_from (image, expected);
}

/* Across the disc, which is at (120, 90). */
static void
erase_band (GimpLayer *disc, int top)
{
  gimp_image_undo_group_start (image);
  gimp_image_select_rectangle (image, GIMP_CHANNEL_OP_REPLACE, 0, top, SCENE_WIDTH, 12);
  gimp_drawable_edit_clear (GIMP_DRAWABLE (disc));
  gimp_selection_none (image);
  gimp_image_undo_group_end (image);
  gimp_displays_flush ();
}

/* The operation keeps its fields between renders. */
static void
test_style_follows_edits (void)
{
  image = start_sitting ();

  GimpLayer *group = add_group (image), *disc = add_disc (image, group, 120, 90, 40);

  gimp_image_remove_layer (image, gimp_image_get_layer_by_name (image, "Ground"));
  run_on ("style", disc, "preset", "Gold", NULL);
  show_image (disc);

  g_autoptr (GeglBuffer) whole = look_at (image);

  erase_band (disc, 70);
  g_assert_cmpint (levels_from_fresh_gold (disc), <=, 2);
  undo_only_step (image, whole);

  gimp_drawable_filter_set_visible (lq_layer_style_filter (disc), FALSE);
  erase_band (disc, 100);
  g_object_unref (look_at (image));
  gimp_drawable_filter_set_visible (lq_layer_style_filter (disc), TRUE);
  /* The eye in the Layers dock repaints the layer, but the procedure does not. */
  gimp_drawable_update (GIMP_DRAWABLE (disc), 0, 0, -1, -1);
  g_assert_cmpint (levels_from_fresh_gold (disc), <=, 2);

  gimp_layer_resize (disc, 160, 160, 35, 40);
  g_assert_cmpint (levels_from_fresh_gold (disc), <=, 2);

  run_on ("clear", disc, NULL);
  run_on ("style", group, "preset", "Gold", NULL);
  g_assert_cmpint (levels_from_fresh_gold (group), <=, 2);
  gimp_item_transform_translate (GIMP_ITEM (disc), 17, 5);
  g_assert_cmpint (levels_from_fresh_gold (group), <=, 2);
}

static void
test_paste_is_one_step (void)
{
  image = start_sitting ();

  GimpLayer *source = add_disc (image, NULL, 120, 90, 40);
  GimpLayer *targets[] = { add_disc (image, NULL, 25, 25, 10), add_disc (image, NULL, 25, 90, 10),
                           add_disc (image, NULL, 25, 150, 10), NULL };

  run_on ("style", source, "style", RED_OUTLINE (6), NULL);
  run_on ("copy", source, NULL);
  gimp_image_select_rectangle (image, GIMP_CHANNEL_OP_REPLACE, 0, 0, 20, 20);
  show_image (source);

  g_autoptr (GeglBuffer) before = look_at (image);

  g_assert_null (try_on_layers ("paste", targets, NULL));
  g_assert_cmphex (shown_at (image, 25 + 13, 150), ==, RED);
  undo_only_step (image, before);
}

/* Two layers are selected, and a mask hides the right half of one. The style is also saved, under a name that
 * looks like markup. */
static void
test_masked_layer (void)
{
  const char *name = "<i>Tom & \"Jerry\"";
  GimpLayer *disc = NULL, *other = NULL;
  g_autoptr (LqStyle) saved = NULL;

  image = start_sitting ();
  other = add_disc (image, NULL, 210, 150, 10);
  disc = add_disc (image, NULL, 120, 90, 40);
  gimp_image_select_rectangle (image, GIMP_CHANNEL_OP_REPLACE, 0, 0, 120, SCENE_HEIGHT);
  gimp_layer_add_mask (disc, gimp_layer_create_mask (disc, GIMP_ADD_MASK_SELECTION));
  show_image (disc);
  gimp_image_set_selected_layers (image, (const GimpLayer *[]) { disc, other, NULL });
  gimp_displays_flush ();

  g_autoptr (GeglBuffer) before = look_at (image);

  open_dialog (STYLE_DIALOG);
  pick_style ("sticker");
  press ("alt+s");
  give_name (name);
  close_dialog ("alt+o");
  g_assert_true (gimp_item_is_group (GIMP_ITEM (top_layer (image))));
  g_assert_cmphex (shown_at (image, 120 + 3, 90), ==, 0xffffffff);
  g_assert_cmphex (shown_at (image, 80 - 3, 90), ==, 0xffffffff);
  g_assert_cmphex (shown_at (image, 120 + 46, 60), ==, GROUND);
  g_assert_cmphex (shown_at (image, 210 - 11, 150), ==, 0xffffffff);
  saved = lq_library_find (name, NULL);
  g_assert_nonnull (saved);
  undo_only_step (image, before);
}

static void
test_batch (void)
{
  show_image (top_layer (start_sitting ()));
  write_sprites ("in", 2, 32);
  open_dialog ("F4", "lacquer-batch");
  press ("i n Tab Tab o u t");
  close_dialog ("alt+o");
  g_assert_cmpuint (count_files ("out"), ==, 2 + 1); /* and the list of results */
}

void
add_dialog_tests (void)
{
  g_test_add_func ("/dialog/life-of-a-style", test_life_of_a_style);
  g_test_add_func ("/dialog/style-follows-edits", test_style_follows_edits);
  g_test_add_func ("/dialog/paste-is-one-step", test_paste_is_one_step);
  g_test_add_func ("/dialog/masked-layer", test_masked_layer);
  g_test_add_func ("/dialog/batch", test_batch);
  add_image_dialog_tests ();
  g_test_add_func ("/dialog/crash-and-cancel", test_crash_and_cancel);
}

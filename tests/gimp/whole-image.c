/* The commands that reach across an image: from scripts, and then in GIMP's window. */
#include "layers/filter.h"
#include "layers/styles.h"
#include "layers/tree.h"
#include "sitting.h"

#define SHADOW(global)                                                                                       \
  STYLE ("{ \"effect\": \"drop-shadow\", \"color\": \"#f00\", \"opacity\": 1, \"size\": 0, \"distance\": "   \
         "10, \"angle\": 0, \"global-light\": " #global " }")

static GimpImage *image;
static GimpLayer *left, *middle, *right;

/* Discs of radius 20 at y = 90 and x = 40, 120 and 200. The last is in a group. */
static void
start_discs (const char *left_style, const char *middle_style, const char *right_style)
{
  image = start_sitting ();
  left = add_disc (image, NULL, 40, 90, 20);
  middle = add_disc (image, NULL, 120, 90, 20);
  right = add_disc (image, add_group (image), 200, 90, 20);
  run_on ("style", left, "style", left_style, NULL);
  run_on ("style", middle, "style", middle_style, NULL);
  run_on ("style", right, "style", right_style, NULL);
}

static gboolean
is_lit_from_above (void)
{
  return shown_at (image, 40, 116) == RED && shown_at (image, 200, 116) == RED
         && shown_at (image, 120 - 26, 90) == RED && shown_at (image, 120, 116) == GROUND;
}

static void
test_light (void)
{
  start_discs (SHADOW (true), SHADOW (false), SHADOW (true));
  run_on ("light", middle, "angle", 90.0, "altitude", 50.0, NULL);
  g_assert_true (is_lit_from_above ());
  assert_mentions (style_text (right), "\"light-altitude\": 50");
  start_discs (SHADOW (false), SHADOW (false), SHADOW (false));
  assert_mentions (try_on ("light", middle, "angle", 90.0, NULL), "global light");
}

static void
test_select (void)
{
  g_autofree GimpLayer **selected = NULL;

  start_discs (RED_OUTLINE (4), RED_OUTLINE (5),
               "{ \"name\": \"Other\", \"effects\": [{ \"effect\": \"outline\", \"color\": \"#f00\" }] }");
  run_on ("select", left, NULL);
  selected = gimp_image_get_selected_layers (image);
  g_assert_cmpuint (g_strv_length ((char **) selected), ==, 2);
  g_assert_true (selected[0] == left ? selected[1] == right : selected[0] == right && selected[1] == left);
}

/* A digit for each disc: whether its outline shows. */
static int
outlines_shown (void)
{
  return 100 * (shown_at (image, 40, 68) == RED) + 10 * (shown_at (image, 120, 68) == RED)
         + (shown_at (image, 200, 68) == RED);
}

static void
test_hide (void)
{
  start_discs (RED_OUTLINE (4), RED_OUTLINE (4), RED_OUTLINE (4));
  run_on ("hide", middle, NULL);
  g_assert_cmpint (outlines_shown (), ==, 101);
  run_on ("hide", middle, NULL);
  g_assert_cmpint (outlines_shown (), ==, 111);
  gimp_drawable_filter_set_visible (lq_layer_style_filter (left), FALSE);
  run_on ("hide-all", middle, "action", "hide", NULL);
  run_on ("hide-all", middle, "action", "hide", NULL);
  g_assert_cmpint (outlines_shown (), ==, 0);
  run_on ("hide-all", middle, NULL);
  g_assert_cmpint (outlines_shown (), ==, 11);
}

static void
assert_doubled (void)
{
  g_assert_cmpint (gimp_image_get_height (image), ==, 2 * SCENE_HEIGHT);
  g_assert_cmpfloat (number_of (left, "outline", "size"), ==, 8);
  g_assert_cmpfloat (number_of (right, "outline", "size"), ==, 20);
  g_assert_cmphex (shown_at (image, 400, 180 - 40 - 18), ==, RED);
  g_assert_cmphex (shown_at (image, 400, 180 - 40 - 22), ==, GROUND);
}

static void
test_scale_image (void)
{
  start_discs (RED_OUTLINE (4), RED_OUTLINE (200), RED_OUTLINE (10));
  gimp_drawable_filter_set_visible (lq_layer_style_filter (middle), FALSE);
  assert_mentions (try_on ("scale-image", left, "width", 10 * SCENE_WIDTH, NULL),
                   "Outline: “Size” would be 2000");
  assert_mentions (try_on ("scale", middle, "scale", 10.0, NULL), "at most 1000");
  g_assert_cmpint (gimp_image_get_width (image), ==, SCENE_WIDTH);
  run_on ("scale-image", left, "width", 2 * SCENE_WIDTH, NULL);
  assert_doubled ();
  g_assert_cmpfloat (number_of (middle, "outline", "size"), ==, 400);
}

static void
assert_cells (int width, int height)
{
  g_autoptr (LqStyle) style = lq_layer_get_style (left, NULL);

  g_assert_cmpint (style->options->cell_width, ==, width);
  g_assert_cmpint (style->options->cell_height, ==, height);
}

static void
test_scale_cells (void)
{
  start_discs ("{ \"lacquer\": 1, \"cell-width\": 16, \"cell-height\": 10, \"effects\": [ { \"effect\": "
               "\"outline\" } ] }",
               RED_OUTLINE (4), RED_OUTLINE (4));
  assert_mentions (try_on ("scale-image", left, "width", SCENE_WIDTH * 11 / 10, "height", SCENE_HEIGHT, NULL),
                   "“Cell width” would be 17.6");
  g_assert_cmpint (gimp_image_get_width (image), ==, SCENE_WIDTH);
  run_on ("scale-image", left, "width", 2 * SCENE_WIDTH, "height", SCENE_HEIGHT / 2, NULL);
  assert_cells (32, 5);
  run_on ("scale", left, "scale", 2.0, NULL);
  assert_cells (32, 5);
  gimp_image_scale (image, 4 * SCENE_WIDTH, SCENE_HEIGHT);
  run_on ("scale", left, "scale", 2.0, NULL);
  assert_cells (64, 10);
}

/* A disc counts as a quarter of its height, so these are as thick as lettering of 150 pixels and half that.
 */
static void
test_fit_on_request (void)
{
  image = start_sitting ();

  GimpLayer *large = add_disc (image, NULL, 60, 90, 48), *small = add_disc (image, NULL, 180, 90, 24);

  run_on ("style", small, "preset", "Game Title", NULL);
  g_assert_cmpfloat (number_of (small, "outline", "size"), ==, 9);
  g_assert_null (try_on_layers ("style", (GimpLayer *[]) { large, small, NULL }, "preset", "Game Title",
                                "fit", TRUE, NULL));
  g_assert_cmpfloat (number_of (large, "outline", "size"), ==, 9);
  g_assert_cmpfloat (number_of (small, "outline", "size"), ==, 4.5);
}

static GimpImage *
newest_image (void)
{
  g_autofree GimpImage **images = gimp_get_images ();

  return images[0];
}

static double
mean_difference (GimpLayer *first, GimpLayer *second)
{
  g_autoptr (GeglBuffer) a = own_pixels (first), b = own_pixels (second);
  double sum = 0;

  for (int y = 70; y < 110; y++)
    for (int x = 100; x < 140; x++)
      sum += ABS ((int) (pixel_at (a, x, y) >> 16 & 0xff) - (int) (pixel_at (b, x, y) >> 16 & 0xff));
  return sum / 1600;
}

/* In a loop, the step from the last frame to the first is like the others. */
static void
test_animate (gconstpointer style)
{
  double largest = 0;

  start_discs (RED_OUTLINE (4), style, RED_OUTLINE (4));

  g_autoptr (GeglBuffer) before = look_at (image);

  run_on ("animate", left, "seconds", 1.0, "rate", 20.0, NULL);

  GimpImage *film = newest_image ();
  g_autofree GimpLayer **frames = lq_image_layers (film);

  g_assert_cmpuint (g_strv_length ((char **) frames), ==, 20);
  g_assert_cmpstr (gimp_item_get_name (GIMP_ITEM (frames[0])), ==, "Frame 1 (50ms) (replace)");
  for (int i = 1; i < 20; i++)
    largest = MAX (largest, mean_difference (frames[i - 1], frames[i]));
  g_assert_cmpfloat (mean_difference (frames[0], frames[10]), >, 0);
  g_assert_cmpfloat (mean_difference (frames[19], frames[0]), <=, 1.2 * largest);
  g_assert_cmpint (levels_from (image, before), ==, 0);
  run_on ("clear", middle, NULL);
  assert_mentions (try_on ("animate", left, NULL), "moves");
}

/* A GIF keeps the frames and their length. */
static void
test_animate_single_filter (void)
{
  image = start_sitting ();
  middle = add_disc (image, NULL, 120, 90, 20);
  gimp_drawable_append_new_filter (GIMP_DRAWABLE (middle), "lacquer:lava", "", GIMP_LAYER_MODE_REPLACE, 1,
                                   NULL);
  run_on ("animate", middle, "seconds", 1.0, "rate", 4.0, NULL);

  GimpProcedure *export = gimp_pdb_lookup_procedure (gimp_get_pdb (), "file-gif-export");
  g_autoptr (GFile) file = g_file_new_for_path ("loop.gif");

  gimp_value_array_unref (gimp_procedure_run (export, "run-mode", GIMP_RUN_NONINTERACTIVE, "image",
                                              newest_image (), "file", file, "as-animation", TRUE, NULL));

  g_autofree GimpLayer **frames = lq_image_layers (load_image ("loop.gif"));

  g_assert_cmpuint (g_strv_length ((char **) frames), ==, 4);
  assert_mentions (gimp_item_get_name (GIMP_ITEM (frames[1])), "(250ms)");
  g_assert_cmpfloat (mean_difference (frames[0], frames[2]), >, 1);
}

/* GIMP names an undo step and Filters > Repeat after the menu's entry. */
static void
test_undo_name (void)
{
  g_assert_cmpstr (
      gimp_procedure_get_menu_label (gimp_pdb_lookup_procedure (gimp_get_pdb (), "plug-in-lacquer-style")),
      ==, "_Layer Style…");
}

void
add_whole_image_tests (void)
{
  g_test_add_func ("/whole-image/light", test_light);
  g_test_add_func ("/whole-image/select", test_select);
  g_test_add_func ("/whole-image/hide", test_hide);
  g_test_add_func ("/whole-image/scale-image", test_scale_image);
  g_test_add_func ("/whole-image/scale-cells", test_scale_cells);
  g_test_add_func ("/whole-image/fit-on-request", test_fit_on_request);
  g_test_add_data_func ("/whole-image/animate-lava", STYLE ("{ \"effect\": \"lava\", \"scale\": 30 }"),
                        test_animate);
  g_test_add_data_func ("/whole-image/animate-rain",
                        STYLE ("{ \"effect\": \"rain\", \"amount\": 1, \"zoom\": 4 }"), test_animate);
  g_test_add_func ("/whole-image/animate-single-filter", test_animate_single_filter);
  g_test_add_func ("/whole-image/undo-name", test_undo_name);
}

static void
test_light_dialog (void)
{
  start_discs (SHADOW (true), SHADOW (false), SHADOW (true));
  show_image (middle);

  g_autoptr (GeglBuffer) before = look_at (image);

  open_dialog ("F5", "lacquer-light");
  press ("ctrl+a 9 0 Tab");
  await (is_lit_from_above ());
  close_dialog ("Return");
  g_assert_true (is_lit_from_above ());
  undo_only_step (image, before);
}

static void
test_scale_dialogs (void)
{
  start_discs (RED_OUTLINE (4), RED_OUTLINE (4), RED_OUTLINE (10));
  show_image (left);

  g_autoptr (GeglBuffer) before = look_at (image);

  open_dialog ("F12", "lacquer-scale-image");
  close_dialog ("ctrl+a 4 8 0 Return");
  assert_doubled ();
  undo_only_step (image, before);

  gimp_image_scale (image, 2 * SCENE_WIDTH, 2 * SCENE_HEIGHT);
  gimp_displays_flush ();
  open_dialog ("F3", "lacquer-scale");
  close_dialog ("Return");
  assert_doubled ();
  /* Now it is for the selected layer alone again. */
  open_dialog ("F3", "lacquer-scale");
  close_dialog ("ctrl+a 2 5 0 Return");
  g_assert_cmpfloat (number_of (left, "outline", "size"), ==, 20);
  g_assert_cmpfloat (number_of (middle, "outline", "size"), ==, 8);
}

static void
test_animate_dialog (void)
{
  int count = 0;

  start_discs (RED_OUTLINE (4), STYLE ("{ \"effect\": \"haze\" }"), RED_OUTLINE (4));
  show_image (left);
  count = count_images ();
  open_dialog ("F7", "lacquer-animate");
  press ("ctrl+a 5 0 Return");
  await (count_images () > count);
  strike ("alt+c");
  close_dialog ("");
  g_assert_cmpint (count_images (), ==, count);
  open_dialog ("F7", "lacquer-animate");
  close_dialog ("ctrl+a 1 Tab ctrl+a 5 Return");
  g_assert_cmpint (count_images (), ==, count + 1);
  g_assert_cmpuint (g_strv_length ((char **) gimp_image_get_layers (newest_image ())), ==, 5);
}

void
add_image_dialog_tests (void)
{
  g_test_add_func ("/dialog/light", test_light_dialog);
  g_test_add_func ("/dialog/scale", test_scale_dialogs);
  g_test_add_func ("/dialog/animate", test_animate_dialog);
}

/* A day's work in the Layer Style dialog: its history, several layers, the swatch, and what it keeps. */
#include <string.h>

#include "../support/by-name.h"
#include "dialog/memory.h"
#include "library/library.h"
#include "sitting.h"

#define OUTLINE(color, size) "{ \"effect\": \"outline\", \"color\": \"" color "\", \"size\": " #size " }"
#define HARD_SHADOW                                                                                          \
  "{ \"effect\": \"drop-shadow\", \"color\": \"#f00\", \"opacity\": 1, \"size\": 0, \"distance\": 10, "      \
  "\"angle\": 180, \"global-light\": true }"
#define LIT_STYLE "{ \"light-angle\": 180, \"effects\": [" HARD_SHADOW "] }"
#define LIGHT_NUMBER 596, 211
#define SWATCH_AREA ((GdkRectangle) { 640, 0, 300, 240 })

static GimpImage *image;

/* A disc of radius 40 at (120, 90), with the dialog open on it. */
static GimpLayer *
open_on_disc (const char *style)
{
  GimpLayer *disc = NULL;

  image = start_sitting ();
  disc = add_disc (image, NULL, 120, 90, 40);
  run_on ("style", disc, "style", style, NULL);
  show_image (disc);
  open_dialog (STYLE_DIALOG);
  return disc;
}

/* The width of the red band right of the disc. */
static int
red_width (void)
{
  g_autoptr (GeglBuffer) picture = look_at (image);
  int width = 0;

  for (int x = 160; x < SCENE_WIDTH; x++)
    width += pixel_at (picture, x, 90) == RED;
  return width;
}

#define await_red_width(width) await (ABS (red_width () - (width)) <= 1)

static void
test_undo_and_escape (void)
{
  GimpLayer *disc = open_on_disc (RED_OUTLINE (4));
  g_autoptr (GPtrArray) entries = NULL;

  type_into (1, "12");
  await_red_width (12);
  drag (FIRST_SLIDER (150), FIRST_SLIDER (240));
  await (red_width () > 40);
  press ("ctrl+z");
  await_red_width (12);
  press ("ctrl+z");
  await_red_width (4);
  press ("ctrl+y");
  await_red_width (12);
  type_into (1, "20");
  press ("ctrl+shift+z");
  await_red_width (20);
  close_dialog ("Escape");
  g_assert_cmpfloat (number_of (disc, "outline", "size"), ==, 4);
  g_assert_false (gimp_image_is_dirty (image));

  entries = lq_library_list (NULL);

  const LqLibraryEntry *kept = entries->pdata[0];
  g_autoptr (LqStyle) style = lq_library_load (kept, NULL);

  g_assert_cmpstr (kept->collection, ==, "Unfinished");
  g_assert_cmpfloat (lq_number (style->effects->pdata[0], "size"), ==, 20);
  open_dialog (STYLE_DIALOG);
  press ("alt+b");
  await_red_width (20);
  close_dialog ("alt+o");
  g_assert_cmpfloat (number_of (disc, "outline", "size"), ==, 20);
}

/* The fourth layer is not selected, and shares only the light. */
static void
test_several_layers (void)
{
  image = start_sitting ();

  GimpLayer *lit = add_disc (image, NULL, 200, 140, 15), *plain = add_disc (image, NULL, 40, 140, 15);
  GimpLayer *green = add_disc (image, NULL, 40, 40, 15), *red = add_disc (image, NULL, 120, 40, 15);

  run_on ("style", red, "style", RED_OUTLINE (4), NULL);
  run_on ("style", green, "style", STYLE (OUTLINE ("#0f0", 6) ", { \"effect\": \"satin\" }"), NULL);
  run_on ("style", lit, "style", LIT_STYLE, NULL);
  show_image (red);
  gimp_image_set_selected_layers (image, (const GimpLayer *[]) { red, green, plain, NULL });
  gimp_displays_flush ();

  g_autoptr (GeglBuffer) before = look_at (image);

  open_dialog (STYLE_DIALOG);
  g_assert_cmpint (levels_from (image, before), ==, 0);
  type_into (1, "9");
  turn_to ("drop-shadow");
  press ("space");
  turn_to ("style");
  type_into (2, "80");
  /* On a busy machine a click could arrive before the page is laid out. */
  await_rest ();
  click (LIGHT_NUMBER);
  press ("ctrl+a 9 0 Tab");
  await (shown_at (image, 200, 140 + 15 + 5) == RED);
  close_dialog ("alt+o");
  g_assert_cmpfloat (number_of (green, "outline", "size"), ==, 9);
  g_assert_cmpfloat (number_of (green, "satin", "enabled"), ==, 1);
  g_assert_nonnull (strstr (style_text (green), "#00ff00"));
  g_assert_cmpfloat (number_of (plain, "outline", "size"), ==, ABSENT);
  g_assert_cmpfloat (number_of (plain, "drop-shadow", "angle"), ==, 90);
  g_assert_cmpfloat (number_of (red, "satin", "enabled"), ==, ABSENT);
  g_assert_cmpfloat (number_of (lit, "drop-shadow", "angle"), ==, 90);
  g_assert_cmpfloat (number_of (lit, "outline", "size"), ==, ABSENT);
  g_assert_cmpfloat_with_epsilon (gimp_layer_get_opacity (green), 80, 0.01);
  g_assert_cmpfloat (gimp_layer_get_opacity (lit), ==, 100);
  undo_only_step (image, before);
}

static void
test_layer_mode (void)
{
  GimpLayer *disc = open_on_disc (RED_OUTLINE (4));

  for (int accepts = 0; accepts <= 1; accepts++)
    {
      turn_to ("style");
      press ("Right Tab Down Down Down");
      await (gimp_layer_get_mode (disc) == GIMP_LAYER_MODE_MULTIPLY);
      close_dialog (accepts ? "alt+o" : "alt+c");
      g_assert_cmpint (gimp_layer_get_mode (disc), ==,
                       accepts ? GIMP_LAYER_MODE_MULTIPLY : GIMP_LAYER_MODE_NORMAL);
      g_assert_cmpint (gimp_image_is_dirty (image), ==, accepts);
      if (!accepts)
        open_dialog (STYLE_DIALOG);
    }
}

/* The first page would be the outline's. */
static void
test_place_and_page (void)
{
  GimpLayer *disc = open_on_disc (STYLE (HARD_SHADOW "," OUTLINE ("#f00", 4)));
  GdkRectangle first, second;

  await (count_in_dialog (SWATCH_AREA, 0x6e737d) > 20000);
  turn_to ("drop-shadow");
  place_dialog (1100, 20, 1250, 740);
  await (count_in_dialog ((GdkRectangle) { 640, 0, 610, 400 }, 0x6e737d)
         > SWATCH_AREA.width * SWATCH_AREA.height * 3 / 4);
  first = dialog_area ();
  close_dialog ("alt+c");
  open_dialog (STYLE_DIALOG);
  second = dialog_area ();
  g_assert_true (gdk_rectangle_equal (&first, &second));
  close_dialog ("Delete alt+o");
  g_assert_cmpfloat (number_of (disc, "drop-shadow", "size"), ==, ABSENT);
  g_assert_cmpfloat (number_of (disc, "outline", "size"), ==, 4);
}

static void
test_swatch (void)
{
  int red = 0;

  open_on_disc (RED_OUTLINE (4));
  await (count_in_dialog (SWATCH_AREA, 0xff0000) > 500);
  red = count_in_dialog (SWATCH_AREA, 0xff0000);
  click (870, 285);
  press ("ctrl+a 3 0 0 Tab");
  await (count_in_dialog (SWATCH_AREA, 0xff0000) > 5 * red / 2);
  press ("shift+Tab shift+Tab Up");
  await (count_in_dialog (SWATCH_AREA, GROUND >> 8) > 20000
         && count_in_dialog (SWATCH_AREA, ORANGE >> 8) > 4000);
  close_dialog ("alt+c");
}

/* The swatch shows the disc at its own size, so the numbers are the drag's. */
static void
test_dragging (void)
{
  GimpLayer *disc = NULL;

  image = start_sitting ();
  disc = add_disc (image, NULL, 120, 90, 40);
  lq_remember (LQ_WINDOW_TOPIC, "sample", "This layer", NULL);
  run_on ("style", disc, "style",
          "{ \"light-angle\": 180, \"effects\": [" HARD_SHADOW
          ", { \"effect\": \"pattern-overlay\" }, { \"effect\": \"gradient-overlay\" }] }",
          NULL);
  show_image (disc);
  open_dialog (STYLE_DIALOG);
  await (count_in_dialog (SWATCH_AREA, 0xff0000) > 100);
  drag (SWATCH (0, 0), SWATCH (20, 0));
  turn_to ("pattern-overlay");
  drag (SWATCH (0, 0), SWATCH (7, -5));
  turn_to ("drop-shadow");
  drag (SWATCH (0, 0), SWATCH (20, 40));
  close_dialog ("alt+o");
  g_assert_cmpfloat_with_epsilon (number_of (disc, "gradient-overlay", "offset-x"),
                                  20.0 / gimp_drawable_get_width (GIMP_DRAWABLE (disc)), 0.01);
  g_assert_cmpfloat (number_of (disc, "pattern-overlay", "phase-x"), ==, 7);
  g_assert_cmpfloat (number_of (disc, "pattern-overlay", "phase-y"), ==, -5);
  g_assert_cmpfloat (number_of (disc, "drop-shadow", "distance"), ==, 50);
  g_assert_cmphex (shown_at (image, 120 + 30 + 21, 90 + 40 + 28), ==, RED);
}

static void
test_kept_effects (void)
{
  GimpLayer *other = NULL;
  GdkRectangle rows[] = { { 0, 90, 195, 25 }, { 0, 116, 195, 25 } };

  open_on_disc (STYLE (OUTLINE ("#0f0", 9) "," OUTLINE ("#f00", 7)));
  await (count_in_dialog (rows[0], 0xff0000) > 50 && count_in_dialog (rows[1], 0x00ff00) > 50);
  choose_from_menu ("alt+e", "d");
  press ("ctrl+l Down");
  choose_from_menu ("alt+e", "c");
  close_dialog ("alt+c");

  other = add_disc (image, NULL, 30, 30, 10);
  gimp_image_set_selected_layers (image, (const GimpLayer *[]) { other, NULL });
  gimp_displays_flush ();
  open_dialog (STYLE_DIALOG);
  turn_to ("outline");
  press ("space");
  await (shown_at (image, 30, 30 - 10 - 6) == RED);
  close_dialog ("ctrl+v alt+o");
  g_assert_cmpfloat (number_of (other, "outline", "size"), ==, 9);
  g_assert_cmphex (shown_at (image, 30, 30 - 10 - 6), ==, 0x00ff00ff);
}

/* Saves what the picker behind `keys` holds, resets the page, and takes the saved one again. */
static void
save_and_take_again (const char *keys)
{
  press (keys);
  press ("Tab space");
  give_name ("Zq <1>");
  choose_from_menu ("alt+e", "r");
  press (keys);
  type_text ("zq");
  press ("Return");
}

static void
test_saved_ramps (void)
{
  GimpLayer *disc = open_on_disc (
      STYLE ("{ \"effect\": \"gradient-overlay\", \"gradient\": \"#123456, #abcdef\" },"
             "{ \"effect\": \"drop-shadow\", \"contour\": \"0,0 0.25,0.75 1,1\", \"distance\": 33 }"));

  save_and_take_again ("alt+t");
  close_dialog ("alt+o");
  lq_remember (LQ_WINDOW_TOPIC, "unfolded", "", NULL);
  lq_remember (LQ_WINDOW_TOPIC, "page", "drop-shadow", NULL);
  open_dialog (STYLE_DIALOG);
  save_and_take_again ("alt+a");
  close_dialog ("alt+o");
  g_assert_cmpfloat (number_of (disc, "drop-shadow", "distance"), !=, 33);
  assert_mentions (style_text (disc), "#123456");
  assert_mentions (style_text (disc), "0.25,0.75");
  assert_mentions (lq_recall ("gradients", "Zq <1>"), "#abcdef");
}

static gboolean
browser_shows (const char *ending)
{
  g_autofree char *address = NULL;

  return g_file_get_contents ("browsed", &address, NULL, NULL) && g_str_has_suffix (address, ending);
}

/* Its script writes down the address. */
static void
install_browser (void)
{
  g_autofree char *here = g_get_current_dir (),
                  *folder = g_build_filename (g_get_user_data_dir (), "applications", NULL);
  g_autofree char *entry_path = g_build_filename (folder, "browser.desktop", NULL),
                  *list_path = g_build_filename (folder, "mimeapps.list", NULL);
  g_autofree char *entry = g_strdup_printf (
      "[Desktop Entry]\nType=Application\nName=Browser\nPath=%s\nExec=sh browser %%u\n", here);

  g_mkdir_with_parents (folder, 0777);
  g_file_set_contents ("browser", "printf %s \"$1\" >browsed", -1, NULL);
  g_file_set_contents (entry_path, entry, -1, NULL);
  g_file_set_contents (list_path, "[Default Applications]\ntext/html=browser.desktop\n", -1, NULL);
}

static void
test_help (void)
{
  g_autofree char *manual = g_build_filename (g_get_user_data_dir (), "lacquer", "manual", NULL);
  g_autofree char *reference = g_build_filename (manual, "reference.html", NULL);

  install_browser ();
  g_free (run_program ("%s/tools/packaging/manual %s", g_getenv ("LACQUER_PROJECT"), manual));
  assert_mentions (read_text (reference), "id=\"lacqueroutline\"");
  open_on_disc (RED_OUTLINE (4));
  press ("alt+h");
  await (browser_shows ("/manual/reference.html#lacqueroutline"));
  press ("ctrl+f");
  press ("F1");
  await (browser_shows ("/manual/dialog.html#the-library"));
  close_dialog ("Escape");
}

void
add_editing_tests (void)
{
  g_test_add_func ("/editing/undo-and-escape", test_undo_and_escape);
  g_test_add_func ("/editing/several-layers", test_several_layers);
  g_test_add_func ("/editing/layer-mode", test_layer_mode);
  g_test_add_func ("/editing/place-and-page", test_place_and_page);
  g_test_add_func ("/editing/swatch", test_swatch);
  g_test_add_func ("/editing/dragging", test_dragging);
  g_test_add_func ("/editing/kept-effects", test_kept_effects);
  g_test_add_func ("/editing/saved-ramps", test_saved_ramps);
  g_test_add_func ("/editing/help", test_help);
}

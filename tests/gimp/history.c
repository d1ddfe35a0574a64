/* Undo, redo and the Export dialog, which only GIMP's window has. Discs have their middle at (120, 90) and a
 * radius of 40. */
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "layers/filter.h"
#include "layers/tree.h"
#include "screen.h"

#define PASTE_KEY "F9"

static GimpImage *image;

static GimpLayer *
new_disc (void)
{
  image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  add_filled_layer (image, "#204060");
  return add_disc (image, NULL, 120, 90, 40);
}

typedef struct
{
  char *layers;
  GeglBuffer *picture;
} State;

static State
take_state (void)
{
  return (State) { describe_layers (image), look_at (image) };
}

static void
press_and_expect (const char *keys, gboolean dirty, State state)
{
  press_in_gimp (keys);
  await (gimp_image_is_dirty (image) == dirty);
  g_assert_cmpstr (describe_layers (image), ==, state.layers);
  g_assert_cmpint (levels_from (image, state.picture), <=, 1);
}

/* The command is one step, which can be undone and redone. */
static void
check_step (const char *command, GimpLayer *layer)
{
  show_image (layer);

  State before = take_state ();

  if (g_str_equal (command, "style"))
    run_on (command, layer, "style", RED_OUTLINE (9), NULL);
  else
    run_on (command, layer, NULL);

  State after = take_state ();

  press_and_expect ("ctrl+z", FALSE, before);
  press_and_expect ("ctrl+y", TRUE, after);
  press_and_expect ("ctrl+z", FALSE, before);
}

static void
test_masked_layer (void)
{
  GimpLayer *disc = new_disc ();

  add_mask (disc, 120);
  gimp_layer_set_opacity (disc, 80);
  check_step ("style", disc);
  run_on ("style", disc, "preset", "Gold", NULL);
  check_step ("clear", disc);
  check_step ("rasterize", disc);
  check_step ("create-layers", disc);
}

static void
test_hidden_layer (void)
{
  GimpLayer *disc = new_disc ();

  run_on ("style", disc, "preset", "Gold", NULL);
  gimp_item_set_visible (GIMP_ITEM (disc), FALSE);
  check_step ("style", disc);
}

static void
test_group (void)
{
  GimpLayer *disc = new_disc (), *group = add_group (image);

  gimp_image_reorder_item (image, GIMP_ITEM (disc), GIMP_ITEM (group), 0);
  gimp_layer_set_mode (group, GIMP_LAYER_MODE_PASS_THROUGH);
  check_step ("style", group);
  run_on ("style", group, "preset", "Gold", NULL);
  check_step ("rasterize", group);
}

static void
test_filter_below (void)
{
  GimpLayer *disc = new_disc ();

  add_filter (disc, "gegl:invert-gamma");
  run_on ("style", disc, "preset", "Gold", NULL);
  check_step ("rasterize", disc);
}

/* GIMP can undo only the adding and deleting of a filter, and redoes the first at the bottom. */
static void
test_among_other_filters (void)
{
  GimpLayer *disc = new_disc ();

  add_filter (disc, "gegl:invert-gamma");
  run_on ("style", disc, "preset", "Gold", NULL);

  double gold_bevel = number_of (disc, "bevel", "size");

  check_step ("style", disc);
  add_filter (disc, "gegl:value-invert");
  check_step ("style", disc);
  gimp_image_reorder_item (image, GIMP_ITEM (disc), GIMP_ITEM (add_group (image)), 0);
  gimp_drawable_filter_set_visible (lq_layer_style_filter (disc), FALSE);
  show_image (disc);
  run_on ("scale", disc, "scale", 2.0, NULL);
  press_in_gimp ("ctrl+z");
  await (!gimp_image_is_dirty (image));

  g_autofree GimpLayer **reopened = lq_image_layers (save_and_reopen (image));

  g_assert_cmpfloat (number_of (reopened[1], "bevel", "size"), ==, gold_bevel);
}

/* The plug-in is a child of GIMP, as this process is. */
static void
kill_plug_in (void)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/task/%d/children", getppid (), getppid ());
  g_autofree char *text = read_text (path);
  g_auto (GStrv) children = g_strsplit (g_strstrip (text), " ", 0);

  for (char **child = children; *child; child++)
    {
      g_autofree char *name_path = g_strdup_printf ("/proc/%s/comm", *child), *name = NULL;

      if (g_file_get_contents (name_path, &name, NULL, NULL) && g_str_equal (name, "lacquer\n"))
        kill ((pid_t) g_ascii_strtoll (*child, NULL, 10), SIGKILL);
    }
}

static gboolean
is_saved_after_undo (void)
{
  press_in_gimp ("ctrl+z");
  await_rest ();
  return !gimp_image_is_dirty (image);
}

/* Pasting on forty masked layers is ended once the first has its group, while the selection is set aside. */
static void
test_plug_in_is_ended (void)
{
  GimpLayer *source = new_disc (), *layers[41] = { NULL };
  g_autofree GimpChannel **channels = NULL;

  run_on ("style", source, "style", RED_OUTLINE (3), NULL);
  run_on ("copy", source, NULL);
  for (int i = 0; i < 40; i++)
    add_mask (layers[i] = add_disc (image, NULL, 6 * i, 20, 5), SCENE_WIDTH);
  gimp_image_select_rectangle (image, GIMP_CHANNEL_OP_REPLACE, 0, 0, 20, 20);
  show_image (source);
  gimp_image_set_selected_layers (image, (const GimpLayer **) layers);
  gimp_displays_flush ();

  State before = take_state ();

  press_in_gimp (PASTE_KEY);
  await (lq_layer_parent (layers[0]));
  kill_plug_in ();
  await (is_saved_after_undo ());
  g_assert_cmpstr (describe_layers (image), ==, before.layers);
  g_assert_cmpint (levels_from (image, before.picture), ==, 0);
  g_assert_cmpint (gimp_selection_value (image, 5, 5), ==, 255);
  channels = gimp_image_get_channels (image);
  g_assert_null (channels[0]);
}

static gboolean
remembers_png_settings (void)
{
  g_auto (GStrv) parasites = gimp_image_get_parasite_list (image);
  g_autofree char *names = parasites ? g_strjoinv (" ", parasites) : g_strdup ("");

  return strstr (names, "file-png-export") != NULL;
}

/* The disc is as large as the canvas. GIMP's own dialog for PNG comes up. Returns how many images there were
 * before. */
static int
start_export (void)
{
  g_autoptr (GFile) file = g_file_new_for_path ("sprite.xcf");

  g_remove ("sprite.png");
  image = gimp_image_new (64, 64, GIMP_RGB);
  run_on ("style", add_disc (image, NULL, 32, 32, 31), "style", RED_OUTLINE (6), NULL);
  gimp_image_set_file (image, file);
  show_image (top_layer (image));

  int count = count_images ();

  open_dialog ("ctrl+shift+e", "gimp-file-export");
  await_rest ();
  click (dialog_area ().width - 50, dialog_area ().height - 25);
  await (dialog_is_open ("gimp-file-png-export"));
  adopt_dialog ();
  return count;
}

static void
test_export_dialog (void)
{
  start_export ();
  click (dialog_area ().width - 50, dialog_area ().height - 25);
  await (remembers_png_settings ());

  g_autoptr (GeglBuffer) exported = load_picture ("sprite.png");

  g_assert_cmpint (gegl_buffer_get_width (exported), ==, 64);
  g_assert_cmpint (levels_from (image, exported), <=, 1);
}

static gboolean
has_left_no_image (int count)
{
  run_on ("refresh", top_layer (image), NULL);
  return count_images () == count;
}

/* The exporter's dialog is open on a copy of the image. That stays for as long as the plug-in lives. */
static void
test_export_is_ended (void)
{
  int count = start_export ();

  g_assert_false (has_left_no_image (count));
  kill_plug_in ();
  press ("Escape");
  await (has_left_no_image (count));
}

void
add_history_tests (void)
{
  g_test_add_func ("/history/masked-layer", test_masked_layer);
  g_test_add_func ("/history/hidden-layer", test_hidden_layer);
  g_test_add_func ("/history/group", test_group);
  g_test_add_func ("/history/filter-below", test_filter_below);
  g_test_add_func ("/history/among-other-filters", test_among_other_filters);
  g_test_add_func ("/history/export-dialog", test_export_dialog);
  g_test_add_func ("/history/plug-in-is-ended", test_plug_in_is_ended);
  g_test_add_func ("/history/export-is-ended", test_export_is_ended);
}

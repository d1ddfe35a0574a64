/* The library's page, by keyboard alone, on a screen of 1366 by 768. */
#include <string.h>

#include "../support/by-name.h"
#include "dialog/memory.h"
#include "library/file.h"
#include "library/library.h"
#include "photoshop/asl.h"
#include "sitting.h"

#define N_MANY 2000
/* The top of the grid, in the narrowest layout. */
#define GRID_AREA ((GdkRectangle) { 20, 330, 310, 60 })

static GimpImage *image;

/* As at the first start. */
static GimpLayer *
start_on_disc (void)
{
  GimpLayer *disc = NULL;

  image = start_sitting ();
  lq_remember (LQ_WINDOW_TOPIC, "lacquer-style", NULL, NULL);
  disc = add_disc (image, NULL, 120, 90, 50);
  show_image (disc);
  return disc;
}

static void
assert_named (GimpLayer *layer, const char *name)
{
  g_autofree char *quoted = g_strdup_printf ("\"name\": \"%s\"", name), *json = style_text (layer);

  assert_mentions (json, quoted);
}

static void
test_opens_clear (void)
{
  GdkRectangle canvas = { 210, 100, 910, 620 };
  GimpLayer *ground = NULL;
  int artwork = 0;

  start_sitting ();
  lq_remember (LQ_WINDOW_TOPIC, "lacquer-style", NULL, NULL);
  image = gimp_image_new (640, 480, GIMP_RGB);
  ground = add_filled_layer (image, "#123457");
  show_image (ground);
  await (count_on_screen (&canvas, 0x123457) >= 639 * 479);
  artwork = count_on_screen (&canvas, 0x123457);
  open_dialog (STYLE_DIALOG);

  GdkRectangle area = dialog_area ();

  g_assert_cmpint (count_on_screen (&canvas, 0x123457), ==, artwork);
  g_assert_cmpint (area.x + area.width, <=, 1366);
  g_assert_cmpint (area.y + area.height, <=, 768);
  close_dialog ("Escape");
}

/* The grid's own ground fills most of it, but not all. */
static gboolean
shows_only_words (void)
{
  GdkRectangle dialog = dialog_area ();
  g_autoptr (GdkPixbuf) corner =
      grab (&(GdkRectangle) { dialog.x + GRID_AREA.x, dialog.y + GRID_AREA.y + 150, 1, 1 });
  const guint8 *color = gdk_pixbuf_read_pixels (corner);
  int rest = GRID_AREA.width * GRID_AREA.height
             - count_in_dialog (GRID_AREA, color[0] << 16 | color[1] << 8 | color[2]);

  return rest > 200 && rest < 2000;
}

/* libgimp keeps what it first read of a filter, so this reads a copy. */
static char *
live_style_text (void)
{
  GimpImage *copy = gimp_image_duplicate (image);
  char *json = style_text (top_layer (copy));

  gimp_image_delete (copy);
  return json ? json : g_strdup ("");
}

/* Each search has a word that is not in the style's name. */
static void
test_search (void)
{
  static const char *const cases[][2] = { { "metal brushed steel", "Brushed Steel" },
                                          { "BUTTON bubblegum", "Bubblegum" },
                                          { "stroke metal polished gold", "Polished Gold" },
                                          { "rain thunder", "Thunderstorm" } };
  GimpLayer *disc = start_on_disc ();

  open_dialog (STYLE_DIALOG);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      pick_style (cases[i][0]);
      await (count_filters (disc) == 1 && strstr (live_style_text (), cases[i][1]));
    }
  pick_style ("zzzz");
  await (shows_only_words ());
  close_dialog ("alt+o");
  assert_named (disc, "Thunderstorm");
}

/* Game Title's outer outline is 9 pixels on lettering of 150. */
static void
test_fit (void)
{
  image = start_sitting ();

  GimpLayer *title = add_text (image, "HE", 150, 0, 0), *label = add_text (image, "Press start", 22, 10, 150);

  show_image (title);
  gimp_image_set_selected_layers (image, (const GimpLayer *[]) { title, label, NULL });
  gimp_displays_flush ();
  open_dialog (STYLE_DIALOG);
  pick_style ("game title");
  close_dialog ("alt+o");
  g_assert_cmpfloat (number_of (title, "outline", "size"), ==, 9);
  g_assert_cmpfloat_with_epsilon (number_of (label, "outline", "size"), 9.0 * 22 / 150, 0.4);
}

/* Outlines named "NAME 0" and so on, each of its own size. */
static void
write_asl (const char *path, const char *name, int count)
{
  g_autoptr (GPtrArray) styles = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_style_free);
  g_autoptr (GString) notes = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s %d", name, i);

      g_ptr_array_add (styles, lq_style_new ());
      lq_style_set_name (styles->pdata[i], numbered);
      lq_set_number (lq_style_add (styles->pdata[i], "outline"), "size", 1 + i, NULL);
    }

  g_autoptr (GBytes) bytes = lq_asl_write (styles, notes);

  g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), NULL);
}

static int
count_in (const char *collection)
{
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);
  int count = 0;

  for (guint i = 0; i < entries->len; i++)
    count += g_str_equal (((LqLibraryEntry *) entries->pdata[i])->collection, collection);
  return count;
}

static void
choose_file (const char *name)
{
  g_autofree char *path = g_canonicalize_filename (name, NULL);

  await_focus (FALSE);
  press ("ctrl+a");
  type_text (path);
  await_rest ();
  press ("Return");
}

static void
test_collections (void)
{
  g_autoptr (GPtrArray) exported = NULL;

  start_on_disc ();
  write_asl ("Kit.asl", "Key", 4);
  open_dialog (STYLE_DIALOG);
  press ("alt+i");
  choose_file ("Kit.asl");
  await (count_in ("Kit") == 4);
  await_focus (TRUE);
  press ("alt+i");
  choose_file ("Kit.asl");
  await (message_is_open ());
  press ("Escape");
  await_focus (TRUE);
  g_assert_cmpint (count_in ("Kit"), ==, 4);

  press ("ctrl+f Down shift+Right");
  choose_from_menu ("alt+g", "m");
  give_name ("Two & two");
  await (count_in ("Two & two") == 2);
  press ("ctrl+f Down ctrl+a");
  choose_from_menu ("alt+g", "p");
  choose_file ("two.asl");
  await (g_file_test ("two.asl", G_FILE_TEST_EXISTS));
  exported = lq_styles_load ("two.asl", NULL, NULL, NULL);
  g_assert_cmpuint (exported->len, ==, 2);
  await_focus (TRUE);
  press ("ctrl+f Down ctrl+a Delete");
  await (message_is_open ());
  press ("alt+d");
  await (count_in ("Two & two") == 0);
  await_focus (TRUE);
  g_assert_cmpint (count_in ("Kit"), ==, 2);
  close_dialog ("alt+c");
}

/* tests/photoshop checks what the message says. */
static void
test_lost_settings (void)
{
  GimpLayer *disc = start_on_disc ();

  run_on ("style", disc, "style", STYLE ("{ \"effect\": \"outline\", \"corners\": \"miter\" }"), NULL);
  open_dialog (STYLE_DIALOG);
  press ("ctrl+f");
  choose_from_menu ("alt+g", "End Return");
  choose_file ("mitered.asl");
  await (message_is_open ());
  press ("Escape");
  await_focus (TRUE);
  close_dialog ("alt+c");
  g_assert_true (g_file_test ("mitered.asl", G_FILE_TEST_EXISTS));
}

/* The list of views follows the search box, and starts with All Styles, Favorites and Recently Used. */
static void
test_favorites_and_recent (void)
{
  GimpLayer *disc = start_on_disc ();

  open_dialog (STYLE_DIALOG);
  type_text ("slime");
  press ("Down");
  choose_from_menu ("alt+g", "f");
  pick_style ("chrome");
  close_dialog ("alt+o");
  open_dialog (STYLE_DIALOG);
  close_dialog ("ctrl+f Tab Down ctrl+f Return alt+o");
  assert_named (disc, "Slime");
  open_dialog (STYLE_DIALOG);
  close_dialog ("ctrl+f Tab Down ctrl+f Down Right Return alt+o");
  assert_named (disc, "Chrome");
}

/* They are files as the release wrote them. */
static void
test_many_saved_styles (void)
{
  GimpLayer *disc = start_on_disc ();
  g_autofree char *folder = lq_library_folder ();

  write_saved_styles (folder, N_MANY);
  open_dialog (STYLE_DIALOG);
  pick_style ("own 1987");
  close_dialog ("alt+o");
  assert_named (disc, "Own 1987");
  g_assert_cmpfloat (number_of (disc, "outline", "size"), ==, 1.987);
  g_assert_cmpint (count_in (""), ==, N_MANY);
}

void
add_gallery_tests (void)
{
  g_test_add_func ("/gallery/opens-clear", test_opens_clear);
  g_test_add_func ("/gallery/search", test_search);
  g_test_add_func ("/gallery/fit", test_fit);
  g_test_add_func ("/gallery/collections", test_collections);
  g_test_add_func ("/gallery/lost-settings", test_lost_settings);
  g_test_add_func ("/gallery/favorites-and-recent", test_favorites_and_recent);
  g_test_add_func ("/gallery/many-saved-styles", test_many_saved_styles);
}

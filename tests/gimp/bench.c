/* What an artist waits for, timed by watching the screen. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "library/library.h"
#include "sitting.h"

#define N_MOVES 5
#define N_SPRITES 200
#define SPRITE_SIDE 128
#define POLL_MICROSECONDS 10000

static double
now (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

static GBytes *
canvas_pixels (void)
{
  g_autoptr (GdkPixbuf) picture = grab (&canvas_area);

  return gdk_pixbuf_read_pixel_bytes (picture);
}

/* When the canvas, which was `before`, last changed, once it has rested for `rest` seconds. */
static double
time_of_last_change (GBytes *before, double rest)
{
  g_autoptr (GBytes) seen = g_bytes_ref (before);
  double changed = 0, start = now ();

  while (changed == 0 || now () < changed + rest)
    {
      g_autoptr (GBytes) previous = seen;

      g_usleep (POLL_MICROSECONDS);
      seen = canvas_pixels ();
      if (!g_bytes_equal (seen, previous))
        changed = now ();
      if (now () > start + 300)
        give_up ("the canvas");
    }
  return changed;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The median seconds from `move` to the repainted canvas. The first move only warms up. */
static double
time_moves (void (*move) (gpointer, int), gpointer data, double rest)
{
  double times[1 + N_MOVES];

  for (int i = 0; i <= N_MOVES; i++)
    {
      g_autoptr (GBytes) before = canvas_pixels ();
      double start = now ();

      move (data, i);
      times[i] = time_of_last_change (before, rest) - start;
    }
  qsort (times + 1, N_MOVES, sizeof *times, compare_times);
  return times[1 + N_MOVES / 2];
}

static void
step_our_slider (gpointer unused, int step)
{
  strike ("Up");
}

static void
step_their_outline (gpointer filter, int step)
{
  g_object_set (gimp_drawable_filter_get_config (filter), "outline", 13.0 + step, NULL);
  gimp_drawable_filter_update (filter);
  gimp_displays_flush ();
}

/* A filter that costs next to nothing. */
static void
step_plain_filter (gpointer filter, int step)
{
  g_object_set (gimp_drawable_filter_get_config (filter), "brightness", 0.1 + 0.1 * step, NULL);
  gimp_drawable_filter_update (filter);
  gimp_displays_flush ();
}

static void
time_opening (const char *library)
{
  press_in_gimp ("");

  double start = now (), shown = 0;

  strike ("F2");
  await (dialog_is_open ("lacquer-style"));
  shown = now ();
  await (thumbnails_are_drawn ());
  g_print ("GIMP: dialog open on %s %.2f s, with the thumbnails %.2f s\n", library, shown - start,
           now () - start);
  adopt_dialog ();
  close_dialog ("alt+c");
}

/* Both draw an outline, a bevel and a shadow, and the slider is the outline's size. */
static void
bench_dialog (void)
{
  GimpImage *image = gimp_image_new (3840, 2160, GIMP_RGB);
  GimpLayer *text = NULL;
  g_autofree char *folder = lq_library_folder ();
  double ours = 0, theirs = 0;

  start_sitting ();
  add_filled_layer (image, "#d8d0c0");
  text = add_text (image, "Lacquer\nStyles", 840, 40, 80);
  gimp_text_layer_resize (GIMP_TEXT_LAYER (text), 3840, 2160);
  gimp_layer_set_offsets (text, 0, 0);
  show_image (text);
  time_opening ("the shipped styles");
  write_saved_styles (folder, 2000);
  time_opening ("2000 more that are new to it");
  time_opening ("the same again");

  run_on ("style", text, "style",
          STYLE ("{ \"effect\": \"drop-shadow\", \"size\": 24, \"distance\": 14 }, { \"effect\": \"bevel\", "
                 "\"size\": 20 },"
                 "{ \"effect\": \"outline\", \"size\": 12, \"color\": \"#c02020\" }"),
          NULL);
  open_dialog ("F2", "lacquer-style");
  click (OUTLINE_ROW);
  await_rest ();
  click (SLIDER_NUMBER);
  ours = time_moves (step_our_slider, NULL, 1);
  close_dialog ("alt+c");
  run_on ("clear", text, NULL);

  GimpDrawableFilter *plain = add_filter (text, "gegl:brightness-contrast");

  gimp_displays_flush ();
  await_rest ();

  double least = time_moves (step_plain_filter, plain, 1);

  g_print ("GIMP: slider to canvas over gegl:brightness-contrast's %.2f s: %.2f x, at most 1.5\n", least,
           ours / least);
  gimp_drawable_filter_delete (plain);

  /* libgimp warns about a file property that gegl:styles has. */
  g_log_set_always_fatal (G_LOG_LEVEL_ERROR);

  GimpDrawableFilter *filter = gimp_drawable_append_new_filter (
      GIMP_DRAWABLE (text), "gegl:styles", "", GIMP_LAYER_MODE_REPLACE, 1, "enableoutline", TRUE, "outline",
      12.0, "enablebevel", TRUE, "shadow-opacity", 0.5, "shadow-radius", 10.0, NULL);

  theirs = time_moves (step_their_outline, filter, 4);
  g_print ("GIMP: slider to canvas on 4K text %.2f s, gegl:styles %.2f s: %.1f times faster\n", ours, theirs,
           theirs / ours);
}

static void
bench_batch (void)
{
  double start = 0;

  write_sprites ("sprites", N_SPRITES, SPRITE_SIDE);
  start = now ();
  g_assert_null (try_on_layers ("batch", NULL, "input", "sprites", "output", "out", "preset", "Gold", NULL));
  g_print ("GIMP: batch of %d px PNG sprites in Gold %.0f files/s\n", SPRITE_SIDE,
           N_SPRITES / (now () - start));
}

static double
gimp_megabytes (void)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/status", getppid ()), *status = read_text (path);

  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) / 1024;
}

/* Opens and draws a file of discs that overlap, each with the style, or for NULL with a plain filter.
 */
static void
time_document (int n_layers, int radius, const char *what, const char *json)
{
  GimpImage *image = gimp_image_new (21 * radius, 11 * radius, GIMP_RGB);

  gimp_image_undo_disable (image);
  add_filled_layer (image, "#d8d0c0");
  for (int i = 0; i < n_layers; i++)
    {
      GimpLayer *disc = add_disc (image, NULL, radius * (1 + i % 20), radius * (1 + i / 20), radius);

      /* As the dialog leaves a layer. */
      gimp_layer_set_composite_space (disc, json ? GIMP_LAYER_COLOR_SPACE_RGB_NON_LINEAR
                                                 : GIMP_LAYER_COLOR_SPACE_AUTO);
      if (json)
        gimp_drawable_append_new_filter (GIMP_DRAWABLE (disc), "lacquer:style", "", GIMP_LAYER_MODE_REPLACE,
                                         1, "style", json, NULL);
      else
        add_filter (disc, "gegl:brightness-contrast");
    }
  save_image (image, "many.xcf");
  gimp_image_delete (image);

  double start = now (), before = gimp_megabytes ();

  image = load_image ("many.xcf");

  double opened = now ();

  g_object_unref (look_at (image));
  g_print ("GIMP: %d layers of %d px %s open in %.2f s and are drawn in %.2f s more; GIMP grows from %.0f to "
           "%.0f MB\n",
           n_layers, 2 * radius, what, opened - start, now () - opened, before, gimp_megabytes ());
  gimp_image_delete (image);
}

static void
bench_documents (void)
{
  const char *crimson =
      STYLE ("{ \"effect\": \"drop-shadow\", \"color\": \"#b0104a\", \"blend-mode\": \"multiply\" }");
  g_autofree char *path = g_build_filename (g_getenv ("LACQUER_PROJECT"), "tests/bench/four.json", NULL),
                  *four = read_text (path);

  time_document (200, 190, "with gegl:brightness-contrast", NULL);
  time_document (200, 190, "with four effects (at most 3 s and 700 MB in all)", four);
  for (int n_layers = 50; n_layers <= 200; n_layers *= 2)
    time_document (n_layers, 80, "that blend with the backdrop", crimson);
}

void
add_benchmarks (void)
{
  g_test_add_func ("/bench/batch", bench_batch);
  g_test_add_func ("/bench/documents", bench_documents);
  g_test_add_func ("/bench/dialog", bench_dialog);
}

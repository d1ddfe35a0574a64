/* The time and memory that opening a large Photoshop document takes, and the README's picture. */
#include <math.h>
#include <string.h>

#include "documents.h"
#include "driver.h"
#include "psd/files.h"

#define N_LAYERS 500
#define N_ROUNDS 3

static double
resident_megabytes (void)
{
  g_autofree char *status = read_text ("/proc/self/status");

  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL) / 1024;
}

static void
write_large_document (const char *path, int n_styled)
{
  g_autofree SampleLayer *layers = g_new0 (SampleLayer, N_LAYERS + 1);

  for (int i = 0; i < N_LAYERS; i++)
    layers[i] = (SampleLayer) { "Layer", .box = { i * 37 % 1600, i * 91 % 1600, 400, 400 }, 0xe08020ff };
  for (int i = 0; i < n_styled; i++)
    layers[i].style =
        "{ 'edges': 'photoshop', 'effects': [{ 'effect': 'drop-shadow' }, { 'effect': 'outline' }, "
        "{ 'effect': 'bevel' }] }";

  g_autoptr (GBytes) file = sample_psd (&(SampleDocument) { 2000, 2000, layers });

  g_file_set_contents_full (path, g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file),
                            G_FILE_SET_CONTENTS_NONE, 0666, NULL);
}

static double
time_loading (const char *procedure)
{
  gint64 start = g_get_monotonic_time ();
  GimpImage *image = load_with (procedure, "large.psd");
  double seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;

  gimp_image_delete (image);
  return seconds;
}

static void
bench_document (int n_styled)
{
  g_autoptr (GFile) file = g_file_new_for_path ("large.psd");
  double alone = G_MAXDOUBLE, styled = G_MAXDOUBLE;

  write_large_document ("large.psd", n_styled);

  double before = resident_megabytes ();
  g_autoptr (LqPsd) psd = lq_psd_map (file, NULL);

  g_assert_true (lq_psd_read_styles (psd, NULL, NULL));

  double held = resident_megabytes () - before;

  for (int i = 0; i < N_ROUNDS; i++)
    {
      alone = fmin (alone, time_loading ("file-psd-load"));
      styled = fmin (styled, time_loading ("file-lacquer-psd-load"));
    }
  g_print (
      "GIMP: a PSD of %zu MB with %d layers, %d styled, opens in %.1f s, %.2f times GIMP's own time; our "
      "reader holds %.0f MB\n",
      g_bytes_get_size (psd->file) >> 20, N_LAYERS, n_styled, styled, styled / alone, held);
}

static void
bench_opening (void)
{
  bench_document (N_LAYERS / 4);
  bench_document (N_LAYERS);
}

static void
add_word (GimpImage *image, const char *word, double size, int x, int y, const char *preset)
{
  run_on ("style", add_text (image, word, size, x, y), "preset", preset, "scale", size / 140, NULL);
}

static void
draw_picture (void)
{
  GimpImage *image = gimp_image_new (440, 280, GIMP_RGB);
  g_autoptr (GeglBuffer) sheet =
      gegl_buffer_new (GEGL_RECTANGLE (0, 0, 890, 280), babl_format ("R'G'B'A u8"));
  g_autofree char *path = g_build_filename (g_getenv ("LACQUER_SCREENSHOTS"), "psd.png", NULL);

  gimp_context_set_foreground (gegl_color_new ("#b9b4aa"));
  run_on ("style", add_filled_layer (image, "#3c4254"), "style",
          STYLE ("{ \"effect\": \"gradient-overlay\", \"shape\": \"radial\", \"scale\": 1.5, \"gradient\": "
                 "\"#31507a, #0e1424\" }"),
          NULL);
  add_word (image, "QUEST", 100, 32, 22, "Gold");
  run_on ("style", add_disc (image, NULL, 84, 200, 42), "preset", "Aqua Gel", "scale", 0.7, NULL);
  add_word (image, "Play", 84, 160, 146, "Neon Pink");
  save_image (image, "poster.psd");
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GeglBuffer) shown =
          look_at (load_with (i == 0 ? "file-psd-load" : "file-lacquer-psd-load", "poster.psd"));

      gegl_buffer_copy (shown, NULL, GEGL_ABYSS_NONE, sheet, GEGL_RECTANGLE (450 * i, 0, 0, 0));
    }
  save_picture (sheet, path);
}

void
add_psd_figures (void)
{
  g_test_add_func ("/figures/opening", bench_opening);
  g_test_add_func ("/figures/picture", draw_picture);
}

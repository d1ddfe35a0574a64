/* The time and the memory that baking a poster's style takes. Run each in a GIMP of its own, since a process
 * knows only its highest use of memory. Commands run in this process, which stands for the plug-in's. */
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "commands.h"
#include "driver.h"

static double
peak_gigabytes (pid_t process)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/status", process), *status = read_text (path);

  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) / (1 << 20);
}

static double
processor_seconds (pid_t process)
{
  clockid_t clock = 0;
  struct timespec time = { 0 };

  clock_getcpuclockid (process, &clock);
  clock_gettime (clock, &time);
  return (double) time.tv_sec + (double) time.tv_nsec / 1e9;
}

static gboolean
merge_filters (const LqCall *call, GError **error)
{
  return gimp_drawable_merge_filters (GIMP_DRAWABLE (call->layers[0]));
}

static void
bench_poster (LqCommand *command, const char *name)
{
  GimpImage *image = gimp_image_new (12000, 8000, GIMP_RGB);
  GeglColor *color = NULL;

  add_filled_layer (image, "#2882aa");

  GimpLayer *title = add_text (image, "Grand\nOpening\nTonight", 2200, 600, 150);

  gimp_layer_resize_to_image_size (title);
  run_on ("style", title, "preset", "Gold", "scale", 4.0, NULL);

  /* Picking finishes the canvas, which GIMP would otherwise draw between the calls of a command that makes
   * many. */
  gimp_image_pick_color (image, (const GimpDrawable *[]) { GIMP_DRAWABLE (title), NULL }, 0, 0, TRUE, FALSE,
                         0, &color);
  g_clear_object (&color);

  gint64 start = g_get_monotonic_time ();
  double worked = processor_seconds (getppid ()) + processor_seconds (getpid ());

  g_assert_true (command (&(LqCall) { .image = image, .layers = (GimpLayer *[]) { title, NULL } }, NULL));
  worked = processor_seconds (getppid ()) + processor_seconds (getpid ()) - worked;
  g_print ("GIMP: %s on a 12000 x 8000 poster %.1f s, %.1f s of processor time, %.2f + %.2f GB\n", name,
           (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC, worked, peak_gigabytes (getppid ()),
           peak_gigabytes (getpid ()));
}

static void
bench_merge_filters (void)
{
  bench_poster (merge_filters, "GIMP's Merge Filters");
}

static void
bench_rasterize (void)
{
  bench_poster (lq_command_rasterize, "Rasterize");
}

static void
bench_create_layers (void)
{
  bench_poster (lq_command_create_layers, "Create Layers");
}

void
add_poster_benchmarks (void)
{
  g_test_add_func ("/poster/merge-filters", bench_merge_filters);
  g_test_add_func ("/poster/rasterize", bench_rasterize);
  g_test_add_func ("/poster/create-layers", bench_create_layers);
}

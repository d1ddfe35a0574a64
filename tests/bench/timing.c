#include "timing.h"

#include <malloc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "subjects.h"
#include "support/draw.h"

static int
ascending (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
median (double *values, int count)
{
  qsort (values, count, sizeof *values, ascending);
  return values[count / 2];
}

static double
status_megabytes (const char *key)
{
  g_autofree char *status = NULL;

  g_file_get_contents ("/proc/self/status", &status, NULL, NULL);
  return status && strstr (status, key) ? g_ascii_strtod (strstr (status, key) + strlen (key), NULL) / 1024
                                        : 0;
}

/* Memory for any request's pixels, touched already so that no trial pays for that. */
static gpointer
room_for (const GeglRectangle *rect, const Babl *format)
{
  static gpointer room;
  static gsize room_size;
  gsize size = (gsize) rect->width * rect->height * babl_format_get_bytes_per_pixel (format);

  if (size > room_size)
    room = memset (g_realloc (room, room_size = size), 1, size);
  return room;
}

double
time_request (GeglNode *node, const GeglRectangle *rect, const Babl *format)
{
  gpointer pixels = room_for (rect, format);
  gint64 start = g_get_monotonic_time ();

  gegl_node_blit (node, 1, rect, format, pixels, GEGL_AUTO_ROWSTRIDE, GEGL_BLIT_DEFAULT);
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static void
note_dirty (GeglNode *node, const GeglRectangle *rect, GeglRectangle *dirty)
{
  gegl_rectangle_bounding_box (dirty, dirty, rect);
}

double
time_dab (GeglNode *node, GeglBuffer *layer, int run, gboolean with_halo)
{
  GeglRectangle dirty = { 0 }, dab = { 700 + 270 * run, 300 + 170 * run, 32, 32 };

  g_signal_connect (node, "invalidated", G_CALLBACK (note_dirty), &dirty);
  gegl_buffer_set_color_from_pixel (layer, &dab, "\xff\0\0\xff", babl_format (BYTES));
  g_signal_handlers_disconnect_by_data (node, &dirty);
  gegl_rectangle_intersect (&dirty, &dirty, gegl_buffer_get_extent (layer));
  return time_request (node, with_halo ? &dirty : &dab, babl_format (BYTES));
}

static const Babl *
result_format (const Trial *trial)
{
  const Babl *format = gegl_buffer_get_format (trial->picture);

  return babl_format_has_alpha (format) ? format : babl_format ("R'G'B'A u8");
}

static double
run_once (const Trial *trial, const GeglRectangle *all)
{
  int step_x = trial->request_side ? trial->request_side : all->width,
      step_y = trial->request_side ? trial->request_side : all->height;
  int threads = 0;

  g_setenv ("LACQUER_DEVICE", trial->device ? trial->device : "cpu", TRUE);
  g_object_get (gegl_config (), "threads", &threads, NULL);
  if (trial->threads)
    g_object_set (gegl_config (), "threads", trial->threads, NULL);

  gint64 start = g_get_monotonic_time ();
  GeglNode *graph = gegl_node_new (),
           *node = chain_append (buffer_source (graph, trial->picture), trial->chain);

  if (trial->preset)
    gegl_node_set (node, "preset", trial->preset, NULL);
  if (trial->style)
    gegl_node_set (node, "style", trial->style, NULL);
  for (int y = 0; y < all->height; y += step_y)
    for (int x = 0; x < all->width; x += step_x)
      time_request (node,
                    GEGL_RECTANGLE (x - trial->margin, y - trial->margin,
                                    MIN (step_x, all->width - x) + 2 * trial->margin,
                                    MIN (step_y, all->height - y) + 2 * trial->margin),
                    result_format (trial));
  g_object_unref (graph);

  double ms = (double) (g_get_monotonic_time () - start) / 1000;

  if (trial->threads)
    g_object_set (gegl_config (), "threads", threads, NULL);
  return ms;
}

int
print_peak_memory (char **arguments)
{
  int height = (int) g_ascii_strtoll (arguments[1], NULL, 10);
  g_autoptr (GeglBuffer) picture = make_subject (arguments[0], height * 16 / 9, height, BYTES);
  const GeglRectangle *all = gegl_buffer_get_extent (picture);
  Trial trial = { picture, arguments[2] };

  room_for (all, result_format (&trial));
  malloc_trim (0);
  /* This resets the peak. */
  g_file_set_contents_full ("/proc/self/clear_refs", "5", 1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);

  double before = status_megabytes ("VmRSS:");

  run_once (&trial, all);
  g_print ("%.0f",
           MAX (status_megabytes ("VmHWM:") - before - 4.0 * all->width * all->height / (1 << 20), 0));
  return 0;
}

double
peak_memory (const char *subject, int height, const char *chain)
{
  g_autofree char *number = g_strdup_printf ("%d", height), *output = NULL;
  char *words[] = { "/proc/self/exe", "memory", (char *) subject, number, (char *) chain, NULL };

  g_spawn_sync (NULL, words, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL, NULL, NULL);
  return output && *output ? g_ascii_strtod (output, NULL) : NAN;
}

void
run_trials (Trial *trials, int count, int runs)
{
  g_autofree double *times = g_new (double, (gsize) count *runs);
  g_autofree int *n_done = g_new0 (int, count);

  /* babl measures its conversions on first use. */
  for (int i = 0; i < count; i++)
    run_once (&trials[i], GEGL_RECTANGLE (0, 0, 64, 64));
  for (int run = 0; run < runs; run++)
    for (int i = 0; i < count; i++)
      /* A limited trial's runs are spread evenly among the others'. */
      if (!trials[i].most_runs || n_done[i] * runs <= run * trials[i].most_runs)
        times[i * runs + n_done[i]++] = run_once (&trials[i], gegl_buffer_get_extent (trials[i].picture));
  for (int i = 0; i < count; i++)
    trials[i].ms = median (times + (gsize) i * runs, n_done[i]);
}

/* Every operation and every shipped style on every kind of input, ranked by its slowest. */
#include <string.h>

#include "library/library.h"
#include "sections.h"
#include "subjects.h"
#include "timing.h"

static const struct
{
  const char *name, *subject;
  int width, height;
  const char *format;
} samples[] = {
  { "icon", "blobs", 64, 64, BYTES },
  { "sprite sheet", "blobs", 1024, 1024, BYTES },
  { "small text", "small text", 1280, 720, BYTES },
  { "soft cloud", "soft cloud", 1280, 720, BYTES },
  { "noisy alpha", "noisy alpha", 1280, 720, BYTES },
  { "24 MP photograph", PHOTOGRAPH, 6000, 4000, "R'G'B' u8" },
  { "16-bit lettering", LARGE_SANS, 1920, 1080, "R'G'B'A u16" },
  { "float lettering", LARGE_SANS, 1920, 1080, "RGBA float" },
};

#define N_SAMPLES ((int) G_N_ELEMENTS (samples))

typedef struct
{
  char *chain;
  const char *preset;
  double pace[N_SAMPLES]; /* nanoseconds per pixel */
  double worst;           /* among the samples that are not mostly overhead */
} Row;

static int
slowest_first (gconstpointer a, gconstpointer b)
{
  return (((const Row *) a)->worst < ((const Row *) b)->worst)
         - (((const Row *) a)->worst > ((const Row *) b)->worst);
}

static void
add_row (GArray *rows, const char *operation, const char *preset, const char *filter)
{
  if (strstr (preset ? preset : operation, filter))
    g_array_append_vals (rows, &(Row) { g_strconcat ("lacquer:", operation, NULL), preset }, 1);
}

void
bench_wide (const char *filter)
{
  g_autoptr (GPtrArray) library = lq_library_list (NULL);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Row));

  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    add_row (rows, (*schema)->name, NULL, filter);
  for (guint i = 0; i < library->len; i++)
    add_row (rows, "style", ((LqLibraryEntry *) library->pdata[i])->name, filter);

  g_print ("%-24s", "ns per pixel");
  for (int i = 0; i < N_SAMPLES; i++)
    {
      g_autoptr (GeglBuffer) picture =
          make_subject (samples[i].subject, samples[i].width, samples[i].height, samples[i].format);
      int area = samples[i].width * samples[i].height;

      g_print (" %16s", samples[i].name);
      for (Row *row = (Row *) rows->data; row < (Row *) rows->data + rows->len; row++)
        {
          Trial trial = { picture, row->chain, row->preset };

          run_trials (&trial, 1, area > 10000000 ? 1 : 3);
          row->pace[i] = trial.ms * 1e6 / area;
          row->worst = MAX (row->worst, area > 100000 ? row->pace[i] : 0);
        }
    }
  g_array_sort (rows, slowest_first);
  for (Row *row = (Row *) rows->data; row < (Row *) rows->data + rows->len; row++)
    {
      g_print ("\n%-24s", row->preset ? row->preset : row->chain);
      for (int i = 0; i < N_SAMPLES; i++)
        g_print (" %16.1f", row->pace[i]);
      g_free (row->chain);
    }
  g_print ("\n");
  print_figure ("the slowest, but for the icon", rows->len ? ((Row *) rows->data)->worst : 0, "ns", 80,
                FALSE);
}

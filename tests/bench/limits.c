/* The largest sizes and the longest styles, and a brush dab under the effects that see the whole layer. */
#include <string.h>

#include "sections.h"
#include "support/draw.h"
#include "support/log.h"
#include "timing.h"

static double
ratio (Trial over, Trial under, int runs)
{
  Trial trials[] = { over, under };

  run_trials (trials, G_N_ELEMENTS (trials), runs);
  return trials[0].ms / trials[1].ms;
}

static void
bench_outlines (void)
{
  g_autoptr (GeglBuffer) type = make_4k (DENSE_SERIF);
  g_autoptr (GeglBuffer) small = make_subject (DENSE_SERIF, 1920, 1080, BYTES);

  print_figure ("a mitered outline of 400 over a round one",
                ratio ((Trial) { type, "lacquer:outline size=400 corners=miter" },
                       (Trial) { type, "lacquer:outline size=400" }, 5),
                "x", 3, FALSE);
  print_figure ("an outline of 1000 over 250, with their margins, in HD",
                ratio ((Trial) { small, "lacquer:outline size=1000", .margin = 1000 },
                       (Trial) { small, "lacquer:outline size=250", .margin = 250 }, 5),
                "x", (1920.0 + 2000) * (1080 + 2000) / ((1920 + 500) * (1080 + 500)), FALSE);
}

static char *
repeat (const char *effect, int count)
{
  GString *json = g_string_new ("{ \"effects\": [");

  for (int i = 1; i <= count; i++)
    g_string_append_printf (json, "{ \"effect\": \"%s\" }%s", effect, i < count ? "," : "] }");
  return g_string_free (json, FALSE);
}

static void
bench_repeats (void)
{
  g_autoptr (GeglBuffer) photograph = make_subject (PHOTOGRAPH, 1920, 1080, BYTES);
  g_autoptr (GeglBuffer) icon = make_subject ("icons", 128, 128, BYTES);

  for (const char *const *effect = (const char *[]) { "rain", "relief", NULL }; *effect; effect++)
    {
      g_autofree char *two = repeat (*effect, 2), *eight = repeat (*effect, 8),
                      *name = g_strconcat (*effect, ": 8 in a style over 2", NULL);

      print_figure (name,
                    ratio ((Trial) { photograph, "lacquer:style", .style = eight },
                           (Trial) { photograph, "lacquer:style", .style = two }, 3),
                    "x", 5, FALSE);
    }
  for (const char *const *effect = (const char *[]) { "relief", "light-shafts", NULL }; *effect; effect++)
    {
      const Heard *heard = listen_to_log ();
      g_autofree char *hundred = repeat (*effect, 100);
      Trial trial = { icon, "lacquer:style", .style = hundred };

      run_trials (&trial, 1, 1);
      g_print ("%s: 100 on a 128 px icon are %s in %.0f ms\n", *effect,
               heard->n_warnings ? "refused" : "drawn", trial.ms);
    }
}

/* During a stroke GIMP draws the dabs alone, and the rest when it ends. */
static void
bench_dabs (void)
{
  for (const char *const *effect =
           (const char *[]) { "lacquer:rain", "lacquer:toon", "lacquer:light-shafts", NULL };
       *effect; effect++)
    {
      g_autoptr (GeglBuffer) layer = make_4k (strstr (*effect, "toon") ? DENSE_SERIF : PHOTOGRAPH);
      g_autoptr (GeglNode) graph = gegl_node_new ();
      g_autofree char *name = g_strconcat ("a 32 px dab at 4K under ", *effect, NULL);
      GeglNode *node = chain_append (buffer_source (graph, layer), *effect);
      double times[7];

      time_request (node, gegl_buffer_get_extent (layer), babl_format (BYTES));
      for (int run = 0; run < (int) G_N_ELEMENTS (times); run++)
        times[run] = time_dab (node, layer, run, FALSE);
      print_figure (name, median (times, G_N_ELEMENTS (times)), "ms", 33, FALSE);
    }
}

void
bench_limits (const char *filter)
{
  if (strstr ("outlines", filter))
    bench_outlines ();
  if (strstr ("repeats", filter))
    bench_repeats ();
  if (strstr ("dabs", filter))
    bench_dabs ();
}

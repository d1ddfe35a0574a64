/* The benchmark: see tools/bench. It runs in this folder. */
#include <gegl.h>
#include <string.h>

#include "jobs.h"
#include "sections.h"
#include "subjects.h"
#include "support/log.h"
#include "timing.h"

void
print_figure (const char *name, double figure, const char *unit, double limit, gboolean is_floor)
{
  g_print ("%-58s %8.2f %-2s  %s %g  %s\n", name, figure, unit, is_floor ? "at least" : "at most", limit,
           (is_floor ? figure >= limit : figure <= limit) ? "holds" : "MISSED");
}

static void
run_job (const Job *job, GeglBuffer *picture)
{
  Trial trials[] = { { picture, job->ours },
                     { picture, job->peer,
                       .most_runs = job->peer && g_str_has_prefix (job->peer, "gegl:") ? 3 : 0 } };
  int height = gegl_buffer_get_height (picture);

  run_trials (trials, job->peer ? 2 : 1, 11);
  g_print ("%-28s %4dp %8.1f %6.0f", job->name, height, trials[0].ms,
           peak_memory (job->subject, height, job->ours));
  if (job->peer)
    g_print (" %9.1f %7.0f %7.2f", trials[1].ms, peak_memory (job->subject, height, job->peer),
             trials[1].ms / trials[0].ms);
  if (job->needed && height == 2160)
    g_print (" %6.3g %5.3g  %s", job->needed, MAX (job->goal, job->needed),
             trials[1].ms / trials[0].ms >= job->needed ? "holds" : "MISSED");
  g_print ("\n");
}

void
bench_jobs (const char *filter)
{
  g_print ("%-28s %5s %8s %6s %9s %7s %7s %6s %5s\n", "job", "frame", "ms", "MB", "peer ms", "peer MB",
           "ratio", "needed", "goal");
  for (int height = 2160; height >= 1080; height /= 2)
    for (const Job *job = jobs; job->name; job++)
      if (strstr (job->name, filter) && (job->goal || height == 2160))
        {
          g_autoptr (GeglBuffer) picture = make_subject (job->subject, height * 16 / 9, height, BYTES);

          run_job (job, picture);
        }
}

void
bench_artwork (const char *filter)
{
  g_autoptr (GArray) ratios = g_array_new (FALSE, FALSE, sizeof (double));

  g_print ("%-28s %8s %9s %7s\n", "four effects at 4K on", "ms", "peer ms", "ratio");
  for (const char *const *name = artworks; *name; name++)
    if (strstr (*name, filter))
      {
        g_autoptr (GeglBuffer) picture = make_4k (*name);
        Trial trials[] = { { picture, FOUR_EFFECTS }, { picture, GEGL_STYLES, .most_runs = 1 } };

        run_trials (trials, G_N_ELEMENTS (trials), 11);
        g_array_append_vals (ratios, &(double) { trials[1].ms / trials[0].ms }, 1);
        g_print ("%-28s %8.1f %9.1f %7.1f\n", *name, trials[0].ms, trials[1].ms, trials[1].ms / trials[0].ms);
      }
  if (ratios->len == 0)
    return;
  print_figure ("the median", median ((double *) ratios->data, (int) ratios->len), "x", 100, TRUE);
  g_print ("%-58s %8.2f x\n", "the worst", g_array_index (ratios, double, 0));
}

static void
compare_devices (const char *chain, GeglBuffer *picture)
{
  const Heard *heard = listen_to_log ();
  Trial trials[] = { { picture, chain, .device = "opencl" },
                     { picture, chain },
                     { picture, chain, .device = "auto" } };
  g_autofree char *on_device = g_strconcat (chain, " on OpenCL", NULL),
                  *automatic = g_strconcat (chain, ": auto over the better", NULL);

  run_trials (trials, 1, 1);
  /* PoCL takes seconds, and needs no such care. */
  run_trials (trials, G_N_ELEMENTS (trials), trials[0].ms < 500 ? 31 : 3);
  g_print ("%-58s %8.2f ms\n", chain, trials[1].ms);
  if (heard->n_device_renders == 0)
    return;
  print_figure (on_device, trials[0].ms, "ms", g_str_equal (chain, FOUR_EFFECTS) ? 13 : 20, FALSE);
  print_figure (automatic, trials[2].ms / MIN (trials[0].ms, trials[1].ms), "x", 1.1, FALSE);
}

void
bench_devices (const char *filter)
{
  const char *const chains[] = {
    FOUR_EFFECTS,   "lacquer:relief", "lacquer:toon", "lacquer:rain", "lacquer:extrude depth=200",
    "lacquer:glass"
  };
  g_autoptr (GeglBuffer) lettering = make_4k (DENSE_SERIF);
  g_autoptr (GeglBuffer) photograph = make_4k (PHOTOGRAPH);
  Trial copy = { lettering, "gegl:nop" };
  Trial threads[] = { { lettering, FOUR_EFFECTS, .threads = 1 }, { lettering, FOUR_EFFECTS } };

  g_print ("The limits here are for a data-center GPU and 16 cores.\n");
  run_trials (&copy, 1, 31);
  g_print ("%-58s %8.2f ms\n", "gegl:nop, which is GEGL's own copy of the result", copy.ms);
  for (guint i = 0; i < G_N_ELEMENTS (chains); i++)
    if (strstr (chains[i], filter))
      compare_devices (chains[i], g_str_has_suffix (chains[i], "rain") ? photograph : lettering);
  run_trials (threads, G_N_ELEMENTS (threads), 9);
  print_figure ("four effects: one thread over all", threads[0].ms / threads[1].ms, "x", 6, TRUE);
}

int
main (int argc, char **argv)
{
  const struct
  {
    const char *name;
    void (*run) (const char *filter);
  } sections[] = { { "artwork", bench_artwork }, { "jobs", bench_jobs },       { "scaling", bench_scaling },
                   { "limits", bench_limits },   { "devices", bench_devices }, { "wide", bench_wide } };
  int n_run = 0, threads = 0;

  /* Without the licence, gegl:bevel silently loses its emboss. */
  g_object_set (gegl_config (), "application-license", "GPL3", NULL);
  gegl_init (NULL, NULL);
  g_object_set (gegl_config (), "tile-cache-size", (guint64) 8 << 30, NULL);
  g_object_get (gegl_config (), "threads", &threads, NULL);
  if (argc == 5 && g_str_equal (argv[1], "memory"))
    return print_peak_memory (argv + 2);
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (argc < 2 || g_str_equal (argv[1], sections[i].name))
      {
        g_print ("\n== %s, on %d threads ==\n", sections[i].name, threads);
        sections[i].run (argc > 2 ? argv[2] : "");
        n_run++;
      }
  if (n_run == 0)
    g_printerr ("There is no section %s.\n", argv[1]);
  return n_run == 0;
}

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
  Trial trials[] = { { picture, job->ours }, { picture, job->peer } };
  int height = gegl_buffer_get_height (picture);

  /* A peer of our own is quick, and its ratio is close. */
  run_trials (trials, job->peer ? 2 : 1, job->peer && g_str_has_prefix (job->peer, "gegl:") ? 3 : 11);
  g_print ("%-28s %4dp %8.1f %6.0f", job->name, height, trials[0].ms,
           peak_memory (job->subject, height, job->ours));
  if (job->peer)
    g_print (" %9.1f %7.0f %7.2f", trials[1].ms, peak_memory (job->subject, height, job->peer),
             trials[1].ms / trials[0].ms);
  if (job->needed)
    g_print (" %6g %5g  %s", job->needed, MAX (job->goal, job->needed),
             trials[1].ms / trials[0].ms >= job->needed ? "holds" : "MISSED");
  g_print ("\n");
}

void
bench_jobs (const char *filter)
{
  g_print ("%-28s %5s %8s %6s %9s %7s %7s %6s %5s\n", "job", "frame", "ms", "MB", "peer ms", "peer MB",
           "ratio", "needed", "goal");
  for (int height = 2160; height >= 1080; height /= 2)
    {
      g_autoptr (GeglBuffer) lettering = make_lettering (height * 16 / 9, height, BYTES);
      g_autoptr (GeglBuffer) photograph = make_photograph (height * 16 / 9, height, BYTES);

      for (const Job *job = jobs; job->name; job++)
        if (strstr (job->name, filter) && (job->goal || height == 2160))
          run_job (job, job->subject == LETTERING ? lettering : photograph);
    }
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
  print_figure (on_device, trials[0].ms, "ms", 30, FALSE);
  print_figure (automatic, trials[2].ms / MIN (trials[0].ms, trials[1].ms), "x", 1.1, FALSE);
}

void
bench_devices (const char *filter)
{
  const char *const chains[] = { FOUR_EFFECTS, "lacquer:relief", "lacquer:toon", "lacquer:rain" };
  g_autoptr (GeglBuffer) lettering = make_lettering (3840, 2160, BYTES);
  g_autoptr (GeglBuffer) photograph = make_photograph (3840, 2160, BYTES);
  Trial threads[] = { { lettering, FOUR_EFFECTS, .threads = 1 }, { lettering, FOUR_EFFECTS } };

  g_print ("The limits here are for a data-center GPU and 16 cores.\n");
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
  } sections[] = {
    { "jobs", bench_jobs }, { "scaling", bench_scaling }, { "devices", bench_devices }, { "wide", bench_wide }
  };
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

/* How the four effects' cost follows the request, the picture and the edit. */
#include <glib/gstdio.h>
#include <string.h>

#include "jobs.h"
#include "sections.h"
#include "subjects.h"
#include "support/draw.h"
#include "timing.h"

#define RUNS 11

static void
bench_requests (GeglBuffer *lettering)
{
  Trial trials[] = { { lettering, FOUR_EFFECTS }, { lettering, FOUR_EFFECTS, .request_side = 256 } };

  run_trials (trials, G_N_ELEMENTS (trials), RUNS);
  print_figure ("256 px requests over one", trials[1].ms / trials[0].ms, "x", 1.5, FALSE);
}

static void
bench_growth (GeglBuffer *lettering)
{
  g_autoptr (GeglBuffer) small = make_subject (LARGE_SANS, 1920, 1080, BYTES);
  g_autoptr (GeglBuffer) large = make_subject (LARGE_SANS, 11926, 6708, BYTES);
  Trial trials[] = { { small, FOUR_EFFECTS }, { lettering, FOUR_EFFECTS }, { large, FOUR_EFFECTS } };

  run_trials (trials, G_N_ELEMENTS (trials), 5);
  print_figure ("4K over HD", trials[1].ms / trials[0].ms, "x", 4.8, FALSE);
  print_figure ("80 megapixels over 4K", trials[2].ms / trials[1].ms, "x", 12, FALSE);
  print_figure ("memory at 4K", peak_memory (LARGE_SANS, 2160, FOUR_EFFECTS), "MB", 256, FALSE);
  print_figure ("memory at 80 megapixels", peak_memory (LARGE_SANS, 6708, FOUR_EFFECTS), "MB", 1024, FALSE);
}

static void
set_four_effects (GeglNode *node, const char *bevel_keys)
{
  g_autofree char *json = NULL;

  g_file_get_contents ("four.json", &json, NULL, NULL);

  g_autoptr (GString) style = g_string_new (json);

  g_string_replace (style, "\"technique\"", bevel_keys, 1);
  gegl_node_set (node, "style", style->str, NULL);
}

static void
bench_cells (GeglBuffer *lettering)
{
  g_autoptr (GeglBuffer) sprites = make_4k ("sprites");
  const GeglRectangle *all = gegl_buffer_get_extent (sprites);
  g_autofree char *four = NULL;

  g_file_get_contents ("four.json", &four, NULL, NULL);
  g_setenv ("LACQUER_DEVICE", "cpu", TRUE);
  for (int side = 16; side <= 128; side *= 2)
    {
      g_autofree char *celled =
          g_strdup_printf ("{ \"cell-width\": %d, \"cell-height\": %d, %s", side, side, four + 1);
      g_autofree char *name = g_strdup_printf ("cells of %d px over the whole sheet", side);
      double times[2][RUNS];

      for (int run = 0; run < 2 * RUNS; run++)
        {
          g_autoptr (GeglNode) graph = gegl_node_new ();
          GeglNode *node = chain_append (buffer_source (graph, sprites), "lacquer:style");

          gegl_node_set (node, "style", run % 2 ? celled : four, NULL);
          times[run % 2][run / 2] = time_request (node, all, gegl_buffer_get_format (sprites));
        }
      print_figure (name, median (times[1], RUNS) / median (times[0], RUNS), "x", 1.5, FALSE);
    }
}

static void
bench_editing (GeglBuffer *lettering)
{
  const GeglRectangle *all = gegl_buffer_get_extent (lettering);
  const Babl *format = gegl_buffer_get_format (lettering);
  double first[RUNS], recolored[RUNS], relit[RUNS], dabbed[RUNS];

  g_setenv ("LACQUER_DEVICE", "cpu", TRUE);
  for (int run = 0; run < RUNS; run++)
    {
      g_autoptr (GeglBuffer) layer = gegl_buffer_dup (lettering);
      g_autoptr (GeglNode) graph = gegl_node_new ();
      GeglNode *node = chain_append (buffer_source (graph, layer), "lacquer:style");

      set_four_effects (node, "\"technique\"");
      first[run] = time_request (node, all, format);
      set_four_effects (node, "\"highlight-color\": \"#8cf\", \"technique\"");
      recolored[run] = time_request (node, all, format);
      set_four_effects (node, "\"angle\": 45, \"technique\"");
      relit[run] = time_request (node, all, format);
      dabbed[run] = time_dab (node, layer, run, TRUE);
    }
  print_figure ("a change of color over a first render", median (recolored, RUNS) / median (first, RUNS), "x",
                0.5, FALSE);
  print_figure ("a change of light over a first render", median (relit, RUNS) / median (first, RUNS), "x",
                0.5, FALSE);
  print_figure ("a first render over a 32 px dab", median (first, RUNS) / median (dabbed, RUNS), "x", 50,
                TRUE);
}

static double
time_command (const char *sprite, const char *chain, gboolean has_module)
{
  g_autofree char *line = g_strdup_printf ("gegl %s -o %s.png -- %s", sprite, sprite, chain);
  g_auto (GStrv) words = g_strsplit (line, " ", -1);
  g_auto (GStrv) env = g_get_environ ();
  gint64 start = g_get_monotonic_time ();

  /* tools/run puts our folder first. */
  if (!has_module)
    env = g_environ_setenv (env, "GEGL_PATH", strchr (g_getenv ("GEGL_PATH"), ':') + 1, TRUE);
  env = g_environ_unsetenv (env, "LACQUER_DEVICE");
  g_spawn_sync (NULL, words, env, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static void
bench_command (GeglBuffer *lettering)
{
  enum
  {
    COMMAND_RUNS = 31
  };
  g_autoptr (Picture) picture = picture_new_artwork (64, 64);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL),
                  *sprite = g_build_filename (folder, "sprite.png", NULL),
                  *result = g_strconcat (sprite, ".png", NULL);
  double styled[COMMAND_RUNS], plain[COMMAND_RUNS], without[COMMAND_RUNS];

  picture_save (picture, sprite);
  for (int run = 0; run < COMMAND_RUNS; run++)
    {
      styled[run] = time_command (sprite, FOUR_EFFECTS, TRUE);
      plain[run] = time_command (sprite, "gegl:nop", TRUE);
      without[run] = time_command (sprite, "gegl:nop", FALSE);
    }
  print_figure ("a 64 px sprite through `gegl` over gegl:nop",
                median (styled, COMMAND_RUNS) / median (plain, COMMAND_RUNS), "x", 1.1, FALSE);
  g_print ("%-58s %8.1f ms, and %.1f ms without it\n", "gegl:nop with the module installed",
           median (plain, COMMAND_RUNS), median (without, COMMAND_RUNS));
  g_remove (sprite);
  g_remove (result);
  g_rmdir (folder);
}

void
bench_scaling (const char *filter)
{
  const struct
  {
    const char *name;
    void (*run) (GeglBuffer *lettering);
  } parts[] = { { "requests", bench_requests },
                { "editing", bench_editing },
                { "cells", bench_cells },
                { "command", bench_command },
                { "growth", bench_growth } };
  g_autoptr (GeglBuffer) lettering = make_4k (LARGE_SANS);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (strstr (parts[i].name, filter))
      parts[i].run (lettering);
}

/* Prints how far each case is from Photoshop's render. See docs/photoshop.md. */
#include <locale.h>
#include <math.h>
#include <string.h>

#include "case.h"

#define PASSING_LEVELS 2.0
#define SLACK_LEVELS 0.02 /* the record has two decimals */
#define DIFFERENCE_GAIN 8
#define EXIT_SKIPPED 77

/* Ours, Photoshop's and their difference, side by side. */
static void
save_comparison (const Case *self, const Picture *ours, const char *folder)
{
  g_autoptr (Picture) sheet = picture_new (3 * ours->width, ours->height);
  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, self->name);

  for (int i = 0; i < ours->width * ours->height; i++)
    {
      int at = i + 2 * ours->width * (i / ours->width);
      double levels =
          case_is_valid_at (self, i) ? pixel_difference (ours->pixels[i], self->photoshop->pixels[i]) : 0;
      float grey = (float) fmin (levels * DIFFERENCE_GAIN / 255, 1);
      const float difference[4] = { grey, grey, grey, 1 };

      memcpy (sheet->pixels[at], ours->pixels[i], sizeof difference);
      memcpy (sheet->pixels[at + ours->width], self->photoshop->pixels[i], sizeof difference);
      memcpy (sheet->pixels[at + 2 * ours->width], difference, sizeof difference);
    }
  g_mkdir_with_parents (folder, 0777);
  picture_save (sheet, path);
}

/* `record` is an earlier output of this program. A case that it lacks counts as worse. */
static gboolean
is_worse (const char *record, const Case *self, CaseError error)
{
  g_autofree char *start = g_strdup_printf ("\n%s\t%s\t", self->name, self->group);
  const char *line = strstr (record, start);
  double before = line ? g_ascii_strtod (line + strlen (start), NULL) : -1;

  if (error.mean <= before + SLACK_LEVELS)
    return FALSE;
  g_printerr ("%s is worse: %.2f, but %.2f is on record\n", self->name, error.mean, before);
  return TRUE;
}

static int
compare_doubles (gconstpointer first, gconstpointer second)
{
  const double *a = first, *b = second;

  return (*a > *b) - (*a < *b);
}

static void
print_summary (GArray *scores)
{
  guint passed = 0;

  if (scores->len == 0)
    return;
  g_array_sort (scores, compare_doubles);
  while (passed < scores->len && g_array_index (scores, double, passed) <= PASSING_LEVELS)
    passed++;
  g_print ("# %u of %u scored cases are within %g levels; the median is %.2f\n", passed, scores->len,
           PASSING_LEVELS,
           (g_array_index (scores, double, (scores->len - 1) / 2)
            + g_array_index (scores, double, scores->len / 2))
               / 2);
}

/* Photoshop has mixed type in its own gamma since CS6. A case does not say which version drew it, so the
 * closer counts. */
static Picture *
draw (const Case *self)
{
  g_autoptr (Picture) plain = case_draw (self, self->style_path, ""),
                      as_type = self->is_type ? case_draw_as_type (self) : NULL;

  return as_type && case_measure (self, as_type).mean < case_measure (self, plain).mean
             ? g_steal_pointer (&as_type)
             : g_steal_pointer (&plain);
}

/* Returns the number of cases that are worse than on record. */
static int
compare_cases (const GPtrArray *cases, const char *record, const char *pictures)
{
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (double));
  int n_worse = 0;

  g_print ("case\tgroup\terror\tworst pixel\n");
  for (guint i = 0; i < cases->len; i++)
    {
      const Case *self = cases->pdata[i];
      g_autoptr (Picture) ours = draw (self);
      CaseError error = case_measure (self, ours);

      g_print ("%s\t%s\t%.2f\t%.0f\n", self->name, self->group, error.mean, error.worst);
      if (strcmp (self->group, "partial") != 0 && strcmp (self->group, "type-layer") != 0)
        g_array_append_val (scores, error.mean);
      if (pictures)
        save_comparison (self, ours, pictures);
      n_worse += record && is_worse (record, self, error);
    }
  print_summary (scores);
  return n_worse;
}

int
main (int argc, char **argv)
{
  g_autofree char *only = NULL, *pictures = NULL, *record_path = NULL, *record = NULL;
  const GOptionEntry options[] = {
    { "only", 0, 0, G_OPTION_ARG_STRING, &only, "Only the cases whose names contain TEXT", "TEXT" },
    { "pictures", 0, 0, G_OPTION_ARG_FILENAME, &pictures, "Write ours, Photoshop's and their difference",
      "FOLDER" },
    { "record", 0, 0, G_OPTION_ARG_FILENAME, &record_path, "Fail if a case is worse than in this output",
      "FILE" },
    { 0 },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FOLDER-OF-CASES");
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) cases = NULL;

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc != 2
      || (record_path && !g_file_get_contents (record_path, &record, NULL, &error)))
    {
      g_printerr ("%s\n", error ? error->message : "Name one folder of cases. --help lists the options.");
      return 2;
    }
  gegl_init (NULL, NULL);
  setlocale (LC_CTYPE, "");
  setlocale (LC_NUMERIC, "C");
  cases = cases_load (argv[1], only ? only : "");
  if (!cases)
    {
      g_printerr ("Skipped: %s has no INDEX.tsv. Set the Meson option shared_folder.\n", argv[1]);
      return EXIT_SKIPPED;
    }
  return compare_cases (cases, record, pictures) > 0 || cases->len == 0;
}

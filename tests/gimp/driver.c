#include "driver.h"

#include <locale.h>
#include <string.h>

static const struct
{
  const char *name;
  void (*add) (void);
} suites[] = {
  { "procedures", add_procedure_tests },
  { "split", add_split_tests },
  { "backdrop", add_backdrop_tests },
  { "batch", add_batch_tests },
  { "stored", add_stored_tests },
  { "states", add_state_tests },
  { "commands", add_command_tests },
  { "psd", add_psd_tests },
  { "documents", add_document_tests },
  { "export", add_export_tests },
  { "walk", add_walk },
#ifndef G_OS_WIN32 /* these need X11 or more of Linux */
  { "by-hand", add_backdrop_window_tests },
  { "scripts", add_script_tests },
  { "lightness", add_lightness_tests },
  { "german", add_german_tests },
  { "dialog", add_dialog_tests },
  { "bench", add_benchmarks },
  { "screenshots", add_screenshots },
  { "figures", add_psd_figures },
  { "history", add_history_tests },
  { "poster", add_poster_benchmarks },
  { "editing", add_editing_tests },
  { "preview", add_preview_tests },
  { "gallery", add_gallery_tests },
  { "own-ways", add_own_way_tests },
  { "whole-image", add_whole_image_tests },
#endif
};

G_DECLARE_FINAL_TYPE (LqDriver, lq_driver, LQ, DRIVER, GimpPlugIn)

struct _LqDriver
{
  GimpPlugIn parent;
};

G_DEFINE_TYPE (LqDriver, lq_driver, GIMP_TYPE_PLUG_IN)

/* "SUITE" runs a whole suite, and "SUITE/TEST" one test. */
static GimpValueArray *
run (GimpProcedure *procedure, GimpProcedureConfig *config, gpointer unused)
{
  g_autofree char *wanted = NULL, *path = NULL;

  g_object_get (config, "tests", &wanted, NULL);
  path = g_strconcat ("/", wanted, NULL);

  char **argv = (char *[]) { "lacquer-driver", "-p", path, NULL };
  int argc = 3;

  setlocale (LC_NUMERIC, "");
  gegl_init (NULL, NULL);
  g_test_init (&argc, &argv, G_TEST_OPTION_NO_PRGNAME, NULL);
  g_test_set_nonfatal_assertions ();
  gimp_plug_in_set_pdb_error_handler (gimp_get_plug_in (), GIMP_PDB_ERROR_HANDLER_PLUGIN);
  for (gsize i = 0; i < G_N_ELEMENTS (suites); i++)
    if (g_str_has_prefix (wanted, suites[i].name))
      suites[i].add ();
  return gimp_procedure_new_return_values (
      procedure, g_test_run () == 0 ? GIMP_PDB_SUCCESS : GIMP_PDB_EXECUTION_ERROR, NULL);
}

static GimpProcedure *
create_procedure (GimpPlugIn *plug_in, const char *name)
{
  GimpProcedure *procedure = gimp_procedure_new (plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN, run, NULL, NULL);

  gimp_procedure_add_string_argument (procedure, "tests", "Tests", "A suite or a test", "",
                                      G_PARAM_READWRITE);
  return procedure;
}

static GList *
query_procedures (GimpPlugIn *plug_in)
{
  return g_list_append (NULL, g_strdup ("lacquer-driver"));
}

static gboolean
set_i18n (GimpPlugIn *plug_in, const char *procedure, char **domain, char **folder)
{
  return FALSE;
}

static void
lq_driver_class_init (LqDriverClass *class)
{
  GIMP_PLUG_IN_CLASS (class)->query_procedures = query_procedures;
  GIMP_PLUG_IN_CLASS (class)->create_procedure = create_procedure;
  GIMP_PLUG_IN_CLASS (class)->set_i18n = set_i18n;
}

static void
lq_driver_init (LqDriver *driver)
{
}

GIMP_MAIN (lq_driver_get_type ())

#include "psd/procedures.h"

#include "export/export.h"
#include "layers/tree.h"
#include "psd/files.h"

#define LOAD "file-lacquer-psd-load"
#define THUMBNAIL "file-lacquer-psd-load-thumb"
#define EXPORT_PSD "file-lacquer-psd-export"
#define EXPORT_PSB "file-lacquer-psb-export"

GList *
lq_psd_procedure_names (void)
{
  GList *names = g_list_append (NULL, g_strdup (THUMBNAIL));

  names = g_list_append (g_list_append (names, g_strdup (LOAD)), g_strdup (EXPORT_PSD));
  return lq_is_gimp_3_0 () ? names : g_list_append (names, g_strdup (EXPORT_PSB));
}

static GimpProcedure *
new_loader (GimpPlugIn *plug_in)
{
  GimpProcedure *procedure =
      gimp_load_procedure_new (plug_in, LOAD, GIMP_PDB_PROC_TYPE_PLUGIN, lq_psd_open, NULL, NULL);

  gimp_procedure_set_documentation (procedure, _ ("Open a Photoshop document with its layer styles live"),
                                    NULL, LOAD);
  gimp_file_procedure_set_extensions (GIMP_FILE_PROCEDURE (procedure), "psd,psb");
  gimp_file_procedure_set_magics (GIMP_FILE_PROCEDURE (procedure), "0,string,8BPS");
  gimp_load_procedure_set_thumbnail_loader (GIMP_LOAD_PROCEDURE (procedure), THUMBNAIL);
  return procedure;
}

static GimpProcedure *
new_exporter (GimpPlugIn *plug_in, const char *name, const char *extension)
{
  GimpProcedure *procedure = gimp_export_procedure_new (plug_in, name, GIMP_PDB_PROC_TYPE_PLUGIN, FALSE,
                                                        lq_psd_export, (gpointer) extension, NULL);

  gimp_procedure_set_image_types (procedure, "*");
  gimp_procedure_set_documentation (procedure, _ ("Export a Photoshop document with its layer styles live"),
                                    NULL, name);
  gimp_file_procedure_set_extensions (GIMP_FILE_PROCEDURE (procedure), extension);
  return procedure;
}

GimpProcedure *
lq_psd_create_procedure (GimpPlugIn *plug_in, const char *name)
{
  gboolean is_large = g_str_equal (name, EXPORT_PSB);

  if (g_str_equal (name, THUMBNAIL))
    return lq_thumbnail_procedure_new (plug_in, name, "file-psd-load-thumb");
  if (!g_str_equal (name, LOAD) && !g_str_equal (name, EXPORT_PSD) && !is_large)
    return NULL;

  GimpProcedure *procedure = g_str_equal (name, LOAD)
                                 ? new_loader (plug_in)
                                 : new_exporter (plug_in, name, is_large ? "psb" : "psd");

  gimp_procedure_set_menu_label (procedure, is_large ? _ ("Large Photoshop image with layer styles")
                                                     : _ ("Photoshop image with layer styles"));
  gimp_file_procedure_set_mime_types (GIMP_FILE_PROCEDURE (procedure),
                                      is_large ? "image/x-psb" : "image/x-psd");
  gimp_file_procedure_set_priority (GIMP_FILE_PROCEDURE (procedure), -1);
  return procedure;
}

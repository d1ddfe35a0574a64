#include "export/stand-ins.h"

#include "export/baked.h"
#include "export/export.h"
#include "style/messages.h"

/* GIMP then runs the next procedure of that name, with the same arguments. */
static GimpValueArray *
pass_through (void)
{
  return gimp_value_array_new_from_types (NULL, GIMP_TYPE_PDB_STATUS_TYPE, GIMP_PDB_PASS_THROUGH,
                                          G_TYPE_NONE);
}

static GimpValueArray *
stand_in (GimpProcedure *procedure, GimpProcedureConfig *config, gpointer format)
{
  static gboolean is_exporting; /* the copy comes by here too */
  g_autoptr (GimpImage) image = NULL;

  g_object_get (config, "image", &image, NULL);
  if (is_exporting || !lq_image_has_effects (image))
    return pass_through ();

  g_autoptr (GimpProcedureConfig) arguments =
      gimp_procedure_create_config (lq_find_native (gimp_procedure_get_name (procedure)));
  int count = 0;
  GParamSpec **specs = gimp_procedure_get_arguments (procedure, &count);

  for (int i = 0; i < count; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT;

      g_object_get_property (G_OBJECT (config), specs[i]->name, &value);
      g_object_set_property (G_OBJECT (arguments), specs[i]->name, &value);
    }
  is_exporting = TRUE;

  GimpValueArray *result = lq_export_baked (procedure, format, arguments);

  is_exporting = FALSE;
  return result;
}

/* libgimp adds an argument only by its kind, and has dozens of kinds. But it hands out its own list of them,
 * in which placeholders can be replaced. Returns FALSE if it no longer does. */
static gboolean
copy_arguments (GimpProcedure *procedure, GimpProcedure *model)
{
  int count = 0;
  GParamSpec **wanted = gimp_procedure_get_arguments (model, &count);

  for (int i = 0, last = 0; i < count; i++)
    {
      gimp_procedure_add_boolean_argument (procedure, wanted[i]->name, NULL, NULL, FALSE, G_PARAM_READWRITE);

      GParamSpec **own = gimp_procedure_get_arguments (procedure, &last);

      g_param_spec_unref (own[i]);
      own[i] = g_param_spec_ref (wanted[i]);
      if (gimp_procedure_find_argument (procedure, wanted[i]->name) != wanted[i])
        return FALSE;
    }
  return TRUE;
}

static void
add_stand_in (GimpPlugIn *plug_in, const char *format)
{
  g_autofree char *name = lq_export_native_name (format);
  GimpProcedure *native = lq_find_native (name);

  if (!native)
    return;

  g_autoptr (GimpProcedure) procedure =
      gimp_procedure_new (plug_in, name, GIMP_PDB_PROC_TYPE_TEMPORARY, stand_in, (gpointer) format, NULL);

  gimp_procedure_set_documentation (procedure, gimp_procedure_get_blurb (native),
                                    gimp_procedure_get_help (native), name);
  if (copy_arguments (procedure, native))
    gimp_plug_in_add_temp_procedure (plug_in, procedure);
}

static GimpValueArray *
reside (GimpProcedure *procedure, GimpProcedureConfig *config, gpointer unused)
{
  GimpPlugIn *plug_in = gimp_procedure_get_plug_in (procedure);

  if (gimp_wm_class ())
    return gimp_procedure_new_return_values (procedure, GIMP_PDB_SUCCESS, NULL);
  for (gsize i = 0; lq_export_format (i); i++)
    add_stand_in (plug_in, lq_export_format (i));
  gimp_procedure_persistent_ready (procedure);
  while (TRUE) /* until GIMP quits, which ends the process */
    gimp_plug_in_persistent_process (plug_in, 0);
}

GimpProcedure *
lq_stand_ins_procedure_new (GimpPlugIn *plug_in)
{
  GimpProcedure *procedure =
      gimp_procedure_new (plug_in, LQ_STAND_INS, GIMP_PDB_PROC_TYPE_PERSISTENT, reside, NULL, NULL);

  gimp_procedure_set_documentation (procedure, _ ("Export with the layer styles as the canvas shows them"),
                                    NULL, LQ_STAND_INS);
  return procedure;
}

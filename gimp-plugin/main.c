/* The plug-in's procedures, as GIMP's menus and scripts see them. */
#include <string.h>

#include "commands.h"
#include "export/export.h"
#include "export/openraster.h"
#include "export/stand-ins.h"
#include "image/commands.h"
#include "layers/filter.h"
#include "layers/scratch.h"
#include "psd/procedures.h"

typedef enum
{
  TAKES_FOLDERS = 1 << 0, /* instead of an image and layers */
  TAKES_STYLE = 1 << 1,
  TAKES_SCALE = 1 << 2,
  RENDERS = 1 << 3,     /* in this process, even without a dialog */
  WHOLE_IMAGE = 1 << 4, /* whichever layers are selected, if any */
} Traits;

typedef struct
{
  const char *name;
  LqCommand *command;
  Traits traits;
  const char *label; /* NULL if it is for scripts only */
  const char *help;
  LqArguments *add_arguments; /* may be NULL */
  const char *menu;           /* one of GIMP's own, or NULL for Layer Style */
} Entry;

static const Entry entries[] = {
  { "plug-in-lacquer-style", lq_command_style, TAKES_STYLE | TAKES_SCALE, N_ ("_Layer Style…"),
    N_ ("Give the layers a live style: bevel, outline, shadows, glows and more"), lq_style_arguments },
  { "plug-in-lacquer-copy", lq_command_copy, 0, N_ ("_Copy Style"), N_ ("Remember the layer’s style") },
  { "plug-in-lacquer-paste", lq_command_paste, 0, N_ ("_Paste Style"),
    N_ ("Give the layers the style that was copied") },
  { "plug-in-lacquer-clear", lq_command_clear, 0, N_ ("Cl_ear Style"),
    N_ ("Remove the style from the layers") },
  { "plug-in-lacquer-scale", lq_command_scale, TAKES_SCALE, N_ ("_Scale Effects…"),
    N_ ("Multiply every size and distance in the layers’ styles") },
  { "plug-in-lacquer-light", lq_command_light, WHOLE_IMAGE, N_ ("_Global Light…"),
    N_ ("Turn the light of every layer that uses the global one"), lq_light_arguments },
  { "plug-in-lacquer-hide", lq_command_hide, 0, N_ ("_Hide or Show Effects"),
    N_ ("Hide the layers’ styles, or show them again"), lq_hide_arguments },
  { "plug-in-lacquer-refresh", lq_command_refresh, WHOLE_IMAGE, NULL,
    N_ ("Adapt every style of the image to its layer’s mask, locks and clipping, and to the canvas") },
  { "plug-in-lacquer-rasterize", lq_command_rasterize, 0, N_ ("_Rasterize Style"),
    N_ ("Merge the style and the filters below it into the layers’ pixels") },
  { "plug-in-lacquer-create-layers", lq_command_create_layers, RENDERS, N_ ("Cre_ate Layers"),
    N_ ("Split the style into ordinary layers") },
  { "plug-in-lacquer-batch", lq_command_batch, RENDERS | TAKES_FOLDERS | TAKES_STYLE | TAKES_SCALE,
    N_ ("Style a _Batch of Files…"), N_ ("Give many files a style and write them to another folder"),
    lq_batch_arguments },
  { "plug-in-lacquer-hide-all", lq_command_hide_all, WHOLE_IMAGE, N_ ("Hide or Show All Effects"),
    N_ ("Hide the styles of the whole image, or show them again"), lq_hide_arguments, "<Image>/View" },
  { "plug-in-lacquer-select", lq_command_select, 0, N_ ("Layers with This Style"),
    N_ ("Select the layers that have the same style as this one"), NULL, "<Image>/Select" },
  { "plug-in-lacquer-scale-image", lq_command_scale_image, WHOLE_IMAGE, N_ ("Scale Image and Styles…"),
    N_ ("Change the size of the image and of its effects in one step"), lq_scale_image_arguments,
    "<Image>/Image/[Scale]" },
  { "plug-in-lacquer-fit-canvas", lq_command_fit_canvas, WHOLE_IMAGE, N_ ("Fit Canvas to Effects"),
    N_ ("Grow the canvas until it cuts off no layer’s effects"), NULL, "<Image>/Image/[Scale]" },
  { "plug-in-lacquer-animate", lq_command_animate, WHOLE_IMAGE | RENDERS, N_ ("Animate Layer Styles…"),
    N_ ("Make a loop of frames from rain, haze or lava"), lq_animate_arguments, "<Image>/Filters/Animation" },
};

G_DECLARE_FINAL_TYPE (LqPlugIn, lq_plug_in, LQ, PLUG_IN, GimpPlugIn)

struct _LqPlugIn
{
  GimpPlugIn parent;
};

G_DEFINE_TYPE (LqPlugIn, lq_plug_in, GIMP_TYPE_PLUG_IN)

/* Loading GEGL's modules takes most of a script's call, so it is done only where they are used. */
static gboolean
load_operations (const Entry *entry, GimpRunMode mode, GError **error)
{
  if (mode != GIMP_RUN_INTERACTIVE && !(entry->traits & RENDERS))
    return TRUE;
  gegl_init (NULL, NULL);
  return gegl_has_operation (LQ_OPERATION)
         || lq_fail (error, LQ_ERROR_NOT_FOUND, _ ("Lacquer’s GEGL operations are not installed"));
}

static gboolean
check_image (GimpImage *image, GError **error)
{
  if (!image)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("select a layer first"));
  return !gimp_image_get_floating_sel (image)
         || lq_fail (error, LQ_ERROR_INVALID, _ ("anchor the floating selection first"));
}

/* A layer's mask stands for the layer. */
static gboolean
collect_layers (GimpImage *image, GimpDrawable **drawables, GPtrArray *layers, GError **error)
{
  if (!drawables || !*drawables)
    return lq_fail (error, LQ_ERROR_INVALID, _ ("select a layer first"));
  for (; *drawables; drawables++)
    {
      gpointer layer = *drawables;

      if (GIMP_IS_LAYER_MASK (layer))
        layer = gimp_layer_from_mask (layer);
      if (!GIMP_IS_LAYER (layer) || gimp_item_get_image (layer) != image
          || gimp_image_get_item_position (image, layer) < 0)
        return lq_fail (error, LQ_ERROR_INVALID, _ ("only the image’s own layers can have a style"));
      if (!g_ptr_array_find (layers, layer, NULL))
        g_ptr_array_add (layers, layer);
    }
  return TRUE;
}

static GimpValueArray *
run (GimpProcedure *procedure, GimpRunMode mode, GimpImage *image, GimpDrawable **drawables,
     GimpProcedureConfig *config, gpointer data)
{
  const Entry *entry = data;
  g_autoptr (GPtrArray) layers = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  GimpImage *new_image = NULL;
  GError *error = NULL;

  lq_scratch_delete_orphans ();
  if (load_operations (entry, mode, &error)
      && ((entry->traits & TAKES_FOLDERS) || check_image (image, &error))
      && ((entry->traits & (TAKES_FOLDERS | WHOLE_IMAGE))
          || collect_layers (image, drawables, layers, &error))
      && entry->command (
          &(LqCall) { config, mode == GIMP_RUN_INTERACTIVE, image, (GimpLayer **) layers->pdata, &new_image },
          &error))
    {
      GimpValueArray *values = gimp_procedure_new_return_values (procedure, GIMP_PDB_SUCCESS, NULL);

      if (new_image)
        GIMP_VALUES_SET_IMAGE (values, 1, new_image);
      return values;
    }
  return gimp_procedure_new_return_values (procedure, error ? GIMP_PDB_EXECUTION_ERROR : GIMP_PDB_CANCEL,
                                           error);
}

static GimpValueArray *
run_without_image (GimpProcedure *procedure, GimpProcedureConfig *config, gpointer entry)
{
  GimpRunMode mode = GIMP_RUN_NONINTERACTIVE;

  g_object_get (config, "run-mode", &mode, NULL);
  return run (procedure, mode, NULL, NULL, config, entry);
}

static void
add_text (GimpProcedure *procedure, const char *name, const char *label, const char *help)
{
  gimp_procedure_add_string_argument (procedure, name, label, help, "", G_PARAM_READWRITE);
}

static GimpProcedure *
new_procedure (GimpPlugIn *plug_in, const Entry *entry)
{
  GimpProcedure *procedure = NULL;

  if (entry->traits & TAKES_FOLDERS)
    {
      procedure = gimp_procedure_new (plug_in, entry->name, GIMP_PDB_PROC_TYPE_PLUGIN, run_without_image,
                                      (gpointer) entry, NULL);
      gimp_procedure_set_sensitivity_mask (procedure, GIMP_PROCEDURE_SENSITIVE_ALWAYS);
      gimp_procedure_add_enum_argument (procedure, "run-mode", _ ("Run mode"), _ ("Whether to show a dialog"),
                                        GIMP_TYPE_RUN_MODE, GIMP_RUN_NONINTERACTIVE, G_PARAM_READWRITE);
      add_text (procedure, "input", _ ("Input"), _ ("A folder, or a pattern such as in/*.png"));
      add_text (procedure, "output", _ ("Output"), _ ("The folder to write to"));
      return procedure;
    }
  procedure =
      gimp_image_procedure_new (plug_in, entry->name, GIMP_PDB_PROC_TYPE_PLUGIN, run, (gpointer) entry, NULL);
  gimp_procedure_set_image_types (procedure, "*");
  gimp_procedure_set_sensitivity_mask (
      procedure, GIMP_PROCEDURE_SENSITIVE_DRAWABLE | GIMP_PROCEDURE_SENSITIVE_DRAWABLES
                     | (entry->traits & WHOLE_IMAGE ? GIMP_PROCEDURE_SENSITIVE_NO_DRAWABLES : 0));
  return procedure;
}

/* GIMP sorts a plug-in's entries by path and label. A section, which it never shows, keeps them in our order.
 */
static void
add_menu (GimpProcedure *procedure, const char *parent, const Entry *entry)
{
  g_autofree char *path =
      g_strdup_printf ("%s/%s/[%02d]", parent, _ ("Layer St_yle"), (int) (entry - entries));

  gimp_procedure_add_menu_path (procedure, path);
}

static void
add_menus (GimpProcedure *procedure, const Entry *entry)
{
  gimp_procedure_set_menu_label (procedure, _ (entry->label));
  if (entry->menu)
    gimp_procedure_add_menu_path (procedure, entry->menu);
  else
    add_menu (procedure, "<Image>/Layer", entry);
  if (!entry->menu && !(entry->traits & TAKES_FOLDERS))
    add_menu (procedure, "<Layers>/Layers Menu", entry);
}

static GimpProcedure *
create_procedure (GimpPlugIn *plug_in, const char *name)
{
  GimpProcedure *for_files = lq_export_create_procedure (plug_in, name);
  const Entry *entry = entries;

  if (for_files || (for_files = lq_psd_create_procedure (plug_in, name))
      || (for_files = lq_openraster_create_procedure (plug_in, name)))
    return for_files;
  if (g_str_equal (name, LQ_STAND_INS))
    return lq_stand_ins_procedure_new (plug_in);
  while (strcmp (entry->name, name) != 0)
    entry++;

  GimpProcedure *procedure = new_procedure (plug_in, entry);

  gimp_procedure_set_documentation (procedure, _ (entry->help), NULL, name);
  gimp_procedure_set_attribution (procedure, "The Lacquer authors", "GPL-3.0-or-later", "2027");
  if (entry->label)
    add_menus (procedure, entry);
  if (entry->traits & TAKES_STYLE)
    {
      add_text (procedure, "style", _ ("Style"), _ ("A style as JSON text"));
      add_text (procedure, "file", _ ("File"),
                _ ("The path of a .json, .asl or .psd file; it wins over “style”"));
      add_text (procedure, "preset", _ ("Preset"), _ ("A style’s name in that file, or in the library"));
    }
  if (entry->traits & TAKES_SCALE)
    gimp_procedure_add_double_argument (procedure, "scale", _ ("Scale"),
                                        _ ("Multiplies every size and distance"), LQ_MIN_SCALE, LQ_MAX_SCALE,
                                        1, G_PARAM_READWRITE);
  if (entry->add_arguments)
    entry->add_arguments (procedure);
  return procedure;
}

static GList *
query_procedures (GimpPlugIn *plug_in)
{
  GList *names = g_list_concat (lq_export_procedure_names (),
                                g_list_concat (lq_psd_procedure_names (), lq_openraster_procedure_names ()));

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    names = g_list_append (names, g_strdup (entries[i].name));
  return g_list_append (names, g_strdup (LQ_STAND_INS));
}

/* The catalogues are shared with the operations, so they are not where GIMP would look. */
static gboolean
set_i18n (GimpPlugIn *plug_in, const char *procedure, char **domain, char **folder)
{
  lq_messages_init ();
  return FALSE;
}

static void
lq_plug_in_class_init (LqPlugInClass *class)
{
  GIMP_PLUG_IN_CLASS (class)->query_procedures = query_procedures;
  GIMP_PLUG_IN_CLASS (class)->create_procedure = create_procedure;
  GIMP_PLUG_IN_CLASS (class)->set_i18n = set_i18n;
}

static void
lq_plug_in_init (LqPlugIn *plug_in)
{
}

GIMP_MAIN (lq_plug_in_get_type ())
